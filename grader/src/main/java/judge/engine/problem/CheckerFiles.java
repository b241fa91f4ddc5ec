package judge.engine.problem;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;

/** Where a problem keeps its checker. */
public final class CheckerFiles {
    /** Is compiled with the problem's other Java. */
    public static final String JAVA = "Checker.java";

    /** The folder of a package's output validator. */
    public static final String VALIDATOR = "validator";

    private CheckerFiles() {}

    /** One source, or the files of a validator; none if there is no checker. */
    public static List<Path> in(Path folder) {
        for (LanguageId language : LanguageId.basic()) {
            Path file = folder.resolve(language == LanguageId.JAVA ? JAVA : "checker" + language.extension());
            if (Files.isRegularFile(file)) {
                return List.of(file);
            }
        }
        return below(folder.resolve(VALIDATOR));
    }

    private static List<Path> below(Path folder) {
        return TextFiles.list(folder).stream()
                .flatMap(entry ->
                        Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? below(entry).stream() : Stream.of(entry))
                .toList();
    }

    /** By their paths in the problem's folder. */
    public static Map<String, String> read(Path folder) {
        Map<String, String> files = new TreeMap<>();
        in(folder)
                .forEach(
                        file -> files.put(folder.relativize(file).toString().replace('\\', '/'), TextFiles.read(file)));
        return files;
    }

    public static boolean isValidator(Path folder) {
        return in(folder).stream().anyMatch(file -> file.startsWith(folder.resolve(VALIDATOR)));
    }
}
