package judge.engine.problem;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Folders;
import org.jspecify.annotations.Nullable;

/** The hidden folders beside a problem's own while it is written, and what becomes of them when the judge is killed meanwhile. */
public final class DraftFolders {
    private static final String ID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final Pattern DRAFT = Pattern.compile("\\.draft-(?:(\\d{1,18})\\.)?" + ID);
    private static final Pattern REPLACED = Pattern.compile("\\.replaced-(.+)-" + ID);

    private DraftFolders() {}

    /** Where a problem is put together. It names this process, whose work no other may clear away. */
    public static Path draftBeside(Path place) {
        return place.resolveSibling(".draft-" + ProcessHandle.current().pid() + "." + UUID.randomUUID());
    }

    /** Where the old folder waits while the new one takes its place. */
    public static Path asideFrom(Path place) {
        return place.resolveSibling(".replaced-" + place.getFileName() + "-" + UUID.randomUUID());
    }

    private static List<Path> hiddenIn(Path root) {
        File[] hidden = root.toFile().listFiles((folder, name) -> name.startsWith("."));
        return hidden == null
                ? List.of()
                : Stream.of(hidden).map(File::toPath).sorted().toList();
    }

    /** The problems that were moved aside and never replaced, by slug. */
    public static Map<String, Path> strandedIn(Path root) {
        Map<String, Path> stranded = new TreeMap<>();
        for (Path folder : hiddenIn(root)) {
            Matcher name = REPLACED.matcher(TextFiles.name(folder));
            if (name.matches() && !Files.exists(root.resolve(name.group(1))) && Catalog.isProblem(folder)) {
                stranded.put(name.group(1), folder);
            }
        }
        return stranded;
    }

    /** For a process that has not begun to write there. A stranded problem goes back to its place. */
    public static void clear(Path root) {
        try {
            for (Map.Entry<String, Path> stranded : strandedIn(root).entrySet()) {
                Files.move(stranded.getValue(), root.resolve(stranded.getKey()));
            }
        } catch (IOException itStaysForTheNextStart) {
            return;
        }
        for (Path folder : hiddenIn(root)) {
            Matcher draft = DRAFT.matcher(TextFiles.name(folder));
            if (draft.matches()
                    ? !isAnothers(draft.group(1))
                    : REPLACED.matcher(TextFiles.name(folder)).matches()) {
                Folders.delete(folder);
            }
        }
    }

    private static boolean isAnothers(@Nullable String pid) {
        return pid != null
                && ProcessHandle.of(Long.parseLong(pid))
                        .filter(process -> !process.equals(ProcessHandle.current()))
                        .isPresent();
    }

    /** Whether a file or folder inside a problem's is one of the judge's own, of a step that is under way or was cut short. */
    public static boolean isTransient(Path entry) {
        return TextFiles.name(entry).matches("\\.lock|\\.cases-(old|draft-\\d+)|\\..+\\.\\d+\\.tmp");
    }
}
