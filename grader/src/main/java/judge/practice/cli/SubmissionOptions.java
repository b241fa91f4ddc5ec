package judge.practice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.ProblemGuess;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.marking.work.SolutionFolder;
import judge.platform.cli.Help;
import judge.platform.cli.Invocation;
import judge.platform.cli.LanguageCodes;
import judge.platform.cli.Services;
import judge.platform.cli.Slugs;
import judge.platform.cli.Terminal;
import judge.practice.Solution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a file to judge and its problem. */
final class SubmissionOptions {
    @Parameters(
            index = "0",
            paramLabel = "[PROBLEM]",
            completionCandidates = Slugs.class,
            description = Help.PROBLEM + " Leave it out where the file's path or method tells it.")
    String first = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            hideParamSyntax = true,
            description =
                    "The source file or notebook, a folder or zip with a solution of several files, or - for standard input.")
    @Nullable
    String second;

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            completionCandidates = LanguageCodes.class,
            description = "One of ${COMPLETION-CANDIDATES}, where the file's name does not tell.")
    @Nullable
    String language;

    @Option(names = "--class", paramLabel = "NAME", description = "The class to judge, where several have the method.")
    String wantedClass = "";

    /** A file as it was handed in, and what it was understood to be. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Handed(Solution solution, byte[] bytes) {
        /** For the history. Of a notebook, that is the code without its outputs. */
        byte[] toKeep() {
            Source source = solution.source();
            return SourceFiles.isNotebook(source.fileName()) ? source.text().getBytes(UTF_8) : bytes;
        }
    }

    String file() {
        return second == null ? first : second;
    }

    /** The file and the options about it, to be typed again. */
    List<String> asTyped() {
        List<String> words = new ArrayList<>(List.of(file()));
        words.addAll(language == null ? List.of() : List.of("--lang", language));
        words.addAll(wantedClass.isEmpty() ? List.of() : List.of("--class", wantedClass));
        return words;
    }

    Handed read(Invocation io, Services services) {
        if (second != null
                && Files.isRegularFile(io.path(first))
                && !services.catalog().has(first)) {
            throw new Refusal("'" + first + "' is a file. Name the problem first, and then one file.");
        }
        return read(io, services, second == null ? null : services.catalog().find(first));
    }

    Handed read(Invocation io, Services services, @Nullable Problem named) {
        boolean piped = file().equals("-");
        Path path = io.path(file());
        if (named == null && services.catalog().has(first) && !Files.exists(path)) {
            throw new Refusal("Name the source file too, after '" + first + "'. To start one: judge new " + first);
        }
        if (!piped && SolutionFolder.isOne(path)) {
            SolutionFolder found = named != null
                    ? SolutionFolder.read(path, List.of(named), statedLanguage())
                    : guessFolder(services, path);
            Problem built = services.catalog().built(found.problem());
            return handed(
                    io, services, built, found.source(), found.source().text().getBytes(UTF_8));
        }
        byte[] bytes = piped ? standardInput(io) : SourceFiles.bytes(path);
        Source source = SourceFiles.decode(piped ? "stdin" : TextFiles.name(path), bytes, statedLanguage());
        TextFiles.doubtAbout(source.fileName(), bytes)
                .ifPresent(doubt -> io.err().line(Terminal.Ink.DIM, doubt + " If that garbles it, save it as UTF-8."));
        Problem problem = named != null
                ? named
                : guess(services, piped ? Path.of("") : path.toAbsolutePath().normalize(), source);
        return handed(io, services, problem, source, bytes);
    }

    private SolutionFolder guessFolder(Services services, Path path) {
        try {
            return SolutionFolder.read(path, services.catalog().allButLibrary(), statedLanguage());
        } catch (Refusal perhapsAnImportedOne) {
            return SolutionFolder.read(path, services.catalog().all(), statedLanguage());
        }
    }

    /** What {@link Handed#bytes} would be now. */
    byte[] bytes(Invocation io, Problem problem) {
        Path path = io.path(file());
        return SolutionFolder.isOne(path)
                ? SolutionFolder.read(path, List.of(problem), statedLanguage())
                        .source()
                        .text()
                        .getBytes(UTF_8)
                : SourceFiles.bytes(path);
    }

    private @Nullable LanguageId statedLanguage() {
        return language == null ? null : LanguageCodes.parse(language);
    }

    private Handed handed(Invocation io, Services services, Problem problem, Source source, byte[] bytes) {
        if (services.judge().isUnconfined(source.language()) && services.judge().isInstalled(source.language())) {
            io.notice("Running your " + source.language().title() + " without a sandbox: "
                    + services.sandbox().lack());
        }
        return new Handed(new Solution(problem, source, wantedClass, Author.OWNER), bytes);
    }

    private static byte[] standardInput(Invocation io) {
        try {
            return io.in().readNBytes(Source.LARGEST + 1);
        } catch (IOException e) {
            throw new Refusal("Cannot read standard input: " + TextFiles.reason(e) + ".", e);
        }
    }

    private Problem guess(Services services, Path path, Source source) {
        List<String> parts = new ArrayList<>();
        path.forEach(part -> parts.add(part.toString()));
        List<Problem> fitting = ProblemGuess.of(services.catalog(), parts, source);
        if (fitting.isEmpty()) {
            throw new Refusal("Neither the path nor the methods of " + source.fileName()
                    + " tell its problem. Name the problem before the file; 'judge list' shows them.");
        }
        if (fitting.size() > 1) {
            throw new Refusal(source.fileName() + " fits several problems: "
                    + fitting.stream().map(Problem::slug).collect(joining(", ")) + ". Name one before the file.");
        }
        return services.catalog().built(fitting.get(0));
    }
}
