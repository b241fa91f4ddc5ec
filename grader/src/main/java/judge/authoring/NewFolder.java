package judge.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import judge.model.Refusal;
import judge.problem.TextFiles;
import judge.sandbox.Folders;

/** A folder that appears whole or not at all, and never in place of an existing one. */
final class NewFolder {
    private NewFolder() {}

    static void requireSlug(String slug) {
        if (!slug.matches("[a-z0-9]+(-[a-z0-9]+)*") || slug.length() > 80) {
            throw new Refusal(
                    "'" + slug + "' cannot name a problem. Use lower-case letters, digits and dashes, as in two-sum.");
        }
    }

    /** Writes files by their paths inside the folder. */
    static void write(Path folder, Map<String, String> files) {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(folder + " already exists and was left as it is. Choose another name, or move it away.");
        }
        Path draft = folder.resolveSibling(
                "." + folder.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            files.forEach((name, text) -> TextFiles.write(draft.resolve(name), text));
            Files.move(draft, folder);
        } catch (IOException e) {
            throw new Refusal("Cannot write " + folder + ": " + TextFiles.reason(e) + ".", e);
        } finally {
            Folders.delete(draft);
        }
    }
}
