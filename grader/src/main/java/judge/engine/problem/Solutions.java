package judge.engine.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;

/** The solutions that a problem ships, each filed under the verdict that it must get. */
public final class Solutions {
    private Solutions() {}

    /** A folder of {@code solutions/}. */
    public enum Shelf {
        REFERENCE(Verdict.AC),
        ACCEPTED(Verdict.AC),
        WRONG_ANSWER(Verdict.WA),
        TIME_LIMIT(Verdict.TLE),
        MEMORY_LIMIT(Verdict.MLE),
        RUNTIME_ERROR(Verdict.RE),
        /** Those that earn a part of the points, or may fail in several ways. {@link Expectation} says what each must get. */
        OTHER(Verdict.WA, Verdict.TLE, Verdict.RE);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
        private final Set<Verdict> verdicts;

        Shelf(Verdict... verdicts) {
            this.verdicts = Set.of(verdicts);
        }

        public Set<Verdict> verdicts() {
            return verdicts;
        }

        public boolean isRight() {
            return verdicts.contains(Verdict.AC);
        }

        public String folderName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Path in(Path problemFolder) {
            return problemFolder.resolve("solutions").resolve(folderName());
        }
    }

    /** {@code file} is a folder for a solution of several files. */
    public record Filed(Shelf shelf, Path file, LanguageId language) {
        /** Its sources, in the order of their paths. */
        public List<Path> sources() {
            return sourcesOf(file);
        }

        /** All its sources, one after another. */
        public String text() {
            return sources().stream().map(TextFiles::read).collect(joining("\n"));
        }

        public String name() {
            return shelf.folderName() + "/" + file.getFileName();
        }
    }

    public static List<Filed> of(Problem problem) {
        List<Filed> solutions = new ArrayList<>();
        for (Shelf shelf : Shelf.values()) {
            for (Path file : TextFiles.list(shelf.in(problem.folder()))) {
                languageOf(sourcesOf(file)).ifPresent(language -> solutions.add(new Filed(shelf, file, language)));
            }
        }
        return solutions;
    }

    /** The files at or below a path that are in one of the judge's languages. */
    public static List<Path> sourcesOf(Path path) {
        if (isSetAside(TextFiles.name(path))) {
            return List.of();
        }
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return isSource(TextFiles.name(path)) && Files.isRegularFile(path) ? List.of(path) : List.of();
        }
        List<Path> sources = new ArrayList<>();
        for (Path entry : TextFiles.list(path)) {
            sources.addAll(sourcesOf(entry));
        }
        return sources;
    }

    public static boolean isSource(String fileName) {
        return LanguageId.ofFileName(fileName).isPresent() && !isSetAside(fileName) && !fileName.endsWith(".pyc");
    }

    /** Empty unless they are all in one. */
    public static Optional<LanguageId> languageOf(List<Path> sources) {
        Set<Optional<LanguageId>> languages = new HashSet<>();
        Set<Optional<LanguageId>> ofHeaders = new HashSet<>();
        for (Path source : sources) {
            (LanguageId.isHeader(TextFiles.name(source)) ? ofHeaders : languages)
                    .add(LanguageId.ofFileName(TextFiles.name(source)));
        }
        if (languages.stream()
                .flatMap(Optional::stream)
                .noneMatch(language -> language.is(LanguageDescriptor.Trait.USES_HEADERS))) {
            languages.addAll(ofHeaders);
        }
        return languages.size() == 1 ? languages.iterator().next() : Optional.empty();
    }

    /** An editor's backup, or a file that its author has turned off. */
    public static boolean isSetAside(String fileName) {
        return fileName.matches("(?i).*(\\.(bak|disabled|orig|old|skip|off)|~)");
    }

    /** An accepted solution in Java, which runs wherever there is no sandbox, if the reference is not in Java. */
    public static Optional<Filed> standIn(Path problemFolder) {
        return languageOf(sourcesOf(Shelf.REFERENCE.in(problemFolder))).equals(Optional.of(LanguageId.JAVA))
                ? Optional.empty()
                : TextFiles.list(Shelf.ACCEPTED.in(problemFolder)).stream()
                        .filter(file -> languageOf(sourcesOf(file)).equals(Optional.of(LanguageId.JAVA)))
                        .findFirst()
                        .map(file -> new Filed(Shelf.ACCEPTED, file, LanguageId.JAVA));
    }

    public static Filed reference(Problem problem) {
        if (problem.isHandout()) {
            throw new Refusal(
                    problem.slug()
                            + " is a handout here, with the samples and no reference solution. Use 'judge run' or 'judge submit'.");
        }
        List<Filed> references = of(problem).stream()
                .filter(filed -> filed.shelf() == Shelf.REFERENCE)
                .toList();
        if (references.size() != 1) {
            throw new Refusal(Shelf.REFERENCE.in(problem.folder()) + " must hold exactly one solution, but holds "
                    + references.size() + ".");
        }
        return references.get(0);
    }
}
