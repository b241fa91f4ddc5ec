package judge.engine.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;

/**
 * A program that runs as an ordinary process in the sandbox, with files and arguments, as a package's validator does.
 *
 * @param readable all that it needs in order to start
 */
public record Standalone(List<String> command, List<Path> readable, Map<String, String> environment) {
    /** The sources in a folder that are in this language. */
    public static List<Path> sources(Path folder, LanguageId language) {
        return TextFiles.list(folder).stream()
                .filter(file -> Files.isRegularFile(file)
                        && languageOf(TextFiles.name(file)).equals(Optional.of(language)))
                .toList();
    }

    /** Only a basic language can be counted on. The compiler for C++ builds C too. */
    public static Optional<LanguageId> languageOf(String fileName) {
        return LanguageId.ofFileName(fileName.replaceFirst("\\.c$", ".cpp")).filter(LanguageId.basic()::contains);
    }
}
