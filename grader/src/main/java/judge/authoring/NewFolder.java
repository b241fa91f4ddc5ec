package judge.authoring;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.problem.DraftFolders;
import judge.engine.problem.Pictures;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;

/** A private folder that appears whole or not at all, and never in place of an existing one. */
public final class NewFolder {
    private NewFolder() {}

    /** A title or a file's name as a slug. */
    public static String slugOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}|['’]", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
    }

    public static void requireSlug(String slug) {
        if (!slug.matches("[a-z0-9]+(-[a-z0-9]+)*") || slug.length() > 100) {
            throw new Refusal(
                    "'" + slug + "' cannot name a problem. Use lower-case letters, digits and dashes, as in two-sum.");
        }
    }

    /** Writes files by their paths inside the folder. */
    public static void write(Path folder, Map<String, String> files) {
        write(folder, files, Map.of(), draft -> {}, true);
    }

    /** For one of a thousand, which can be made again: it does not wait for the disk. */
    public static void writeInBulk(Path folder, Map<String, String> files) {
        write(folder, files, Map.of(), draft -> {}, false);
    }

    public static void requireAbsent(Path folder) {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(folder + " already exists and was left as it is. Choose another name, or move it away.");
        }
    }

    /** With pictures by their names. {@code finish} may still change or refuse the draft. */
    public static void write(
            Path folder, Map<String, String> files, Map<String, byte[]> pictures, Consumer<Path> finish) {
        write(folder, files, pictures, finish, true);
    }

    private static void write(
            Path folder,
            Map<String, String> files,
            Map<String, byte[]> pictures,
            Consumer<Path> finish,
            boolean durably) {
        requireAbsent(folder);
        Path draft = DraftFolders.draftBeside(folder);
        try {
            PrivateFiles.createFolders(draft);
            files.forEach((name, text) -> TextFiles.write(draft.resolve(name), text));
            pictures.forEach((name, bytes) ->
                    TextFiles.write(draft.resolve(Pictures.FOLDER).resolve(name), bytes));
            finish.accept(draft);
            if (durably) {
                Disk.syncTree(draft);
            }
            Files.move(draft, folder);
            if (durably) {
                Disk.sync(requireNonNull(folder.toAbsolutePath().getParent()));
            }
        } catch (IOException e) {
            throw new Refusal("Cannot write " + folder + ": " + TextFiles.reason(e) + ".", e);
        } finally {
            Folders.delete(draft);
        }
    }
}
