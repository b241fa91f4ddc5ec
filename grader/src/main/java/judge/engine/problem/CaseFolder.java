package judge.engine.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import org.apache.commons.io.file.PathUtils;

/**
 * Replaces all of a problem's case files at once. No system that Java knows swaps two folders in one step, so a kill
 * between the two renames leaves the new cases whole under another name, and whoever next loads the problem finishes.
 */
public final class CaseFolder {
    static final String NAME = "cases";

    private static final String READY = ".cases-ready";
    private static final String OLD = ".cases-old";
    private static final String DRAFT = ".cases-draft-";

    private CaseFolder() {}

    public static void replace(Problem problem, List<Case> cases) {
        Path folder = problem.folder().resolve(NAME);
        Path draft = folder.resolveSibling(DRAFT + ProcessHandle.current().pid());
        try {
            clearLeftovers(problem.folder());
            if (Files.isDirectory(folder)) {
                // Whatever else the author keeps there stays.
                PathUtils.copyDirectory(folder.toRealPath(), draft);
            }
            for (Group group : problem.groups()) {
                TextFiles.write(
                        draft.resolve(group.name() + ".json"),
                        CaseFiles.format(problem.signature(), group.among(cases)));
            }

            if (PrivateFiles.isPrivate(problem.folder())) {
                PrivateFiles.restrictTree(draft);
            }
            Disk.commit(draft, folder.resolveSibling(READY));
            if (Files.exists(folder)) {
                Folders.replace(folder, folder.resolveSibling(OLD));
            }
            finish(problem.folder());
        } catch (IOException e) {
            throw new Refusal("Cannot write " + folder + ": " + TextFiles.reason(e) + ".", e);
        } finally {
            Folders.delete(draft);
        }
    }

    private static void clearLeftovers(Path problemFolder) throws IOException {
        try (Stream<Path> entries = Files.list(problemFolder)) {
            entries.filter(entry -> TextFiles.name(entry).startsWith(".cases-")).forEach(Folders::delete);
        }
    }

    /** Does nothing unless a replacement has come as far as moving the old cases away. */
    static void finish(Path problemFolder) {
        Path ready = problemFolder.resolve(READY);
        if (Files.exists(ready) && !Files.exists(problemFolder.resolve(NAME))) {
            try {
                Folders.replace(ready, problemFolder.resolve(NAME));
            } catch (NoSuchFileException finishedByAnother) {
                // A build and a reader may both be here.
            } catch (IOException e) {
                throw new Refusal("Cannot rename " + ready + " to " + NAME + ": " + TextFiles.reason(e) + ".", e);
            }
            Folders.delete(problemFolder.resolve(OLD));
        }
    }
}
