package judge.engine.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import judge.engine.files.TextFiles;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/** The code that a problem brings: its own solutions, and the files that it adds to everyone's. */
public final class ProblemSources {
    private ProblemSources() {}

    public static Source of(Solutions.Filed filed) {
        return Files.isDirectory(filed.file())
                ? Source.of(entryFirst(below(filed.file())))
                : SourceFiles.read(filed.file());
    }

    /** A file of the problem's takes the place of one with its name, and a driver among them is where the program starts. */
    public static Source withIncluded(Problem problem, Source source) {
        Path folder = problem.includedFolder(source.language());
        if (!problem.isProgram() || !Files.isDirectory(folder)) {
            return source;
        }
        List<Source> included = below(folder);
        List<Source> files = new ArrayList<>();
        source.parts().stream()
                .filter(part ->
                        included.stream().noneMatch(file -> file.fileName().equals(part.name())))
                .forEach(part -> files.add(source.alone(part)));
        included.forEach(file -> files.add(isDriver(file) ? 0 : files.size(), file));
        return source.withText(Source.of(files).text());
    }

    /** Whether a line of a source is the submitter's own, and not in a file that the problem has added. */
    public static LongPredicate ownLines(Problem problem, Source source) {
        Path folder = problem.includedFolder(source.language());
        Set<String> added = below(folder).stream().map(Source::fileName).collect(Collectors.toSet());
        BitSet others = new BitSet();
        source.parts().stream()
                .filter(part -> problem.isProgram() && added.contains(part.name()))
                .forEach(part -> others.set(
                        part.offset() + 1,
                        part.offset() + 1 + (int) part.text().lines().count()));
        return line -> !others.get((int) line);
    }

    private static List<Source> below(Path folder) {
        List<Source> files = new ArrayList<>();
        for (Path file : Solutions.sourcesOf(folder)) {
            if (!TextFiles.read(file).isBlank()) {
                Source source = SourceFiles.read(file);
                files.add(new Source(
                        folder.relativize(file).toString().replace('\\', '/'), source.language(), source.text()));
            }
        }
        return files;
    }

    private static boolean isDriver(Source file) {
        return LanguageProvider.of(file.language()).isDriver(file);
    }

    /** A driver, or else a file that no other needs. */
    private static List<Source> entryFirst(List<Source> files) {
        return files.stream()
                .sorted(Comparator.comparing((Source file) -> !isDriver(file))
                        .thenComparing(file -> files.stream()
                                .anyMatch(other -> !other.equals(file)
                                        && !Collections.disjoint(
                                                links(other).needs(),
                                                links(file).provides()))))
                .toList();
    }

    private static Links links(Source file) {
        return LanguageProvider.of(file.language()).links(file);
    }
}
