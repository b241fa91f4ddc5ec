package judge.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.judging.ProblemGuess;
import judge.language.SourceFiles;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.model.Source;
import judge.problem.Problem;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a file to judge and its problem. */
final class SubmissionOptions {
    @Parameters(
            index = "0",
            paramLabel = "[PROBLEM]",
            completionCandidates = Slugs.class,
            description = ShowCommand.PROBLEM_HELP + " Leave it out where the file's path or method tells it.")
    String first = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            hideParamSyntax = true,
            description = "The source file, or - for standard input.")
    @Nullable
    String second;

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            description = "java, python or cpp, where the file's name does not tell.")
    @Nullable
    String language;

    @Option(names = "--class", paramLabel = "NAME", description = "The class to judge, where several have the method.")
    String wantedClass = "";

    /** A file as it was handed in, and what it was understood to be. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Handed(Problem problem, Source source, byte[] bytes) {}

    static LanguageId language(String name) {
        return LanguageId.named(name)
                .orElseThrow(() -> new Refusal("There is no language '" + name + "'. Use java, python or cpp."));
    }

    String file() {
        return second == null ? first : second;
    }

    /** The file and the options about it, to be typed again. */
    String asTyped() {
        return (file().equals("-") ? "-" : Shell.quoted(file()))
                + (language == null ? "" : " --lang " + Shell.quoted(language))
                + (wantedClass.isEmpty() ? "" : " --class " + Shell.quoted(wantedClass));
    }

    Handed read(App app) {
        if (second != null
                && Files.isRegularFile(app.path(first))
                && !app.catalog().slugs().contains(first)) {
            throw new Refusal("'" + first + "' is a file. Name the problem first, and then one file.");
        }
        return read(app, second == null ? null : app.catalog().find(first));
    }

    Handed read(App app, @Nullable Problem named) {
        boolean piped = file().equals("-");
        Path path = app.path(file());
        if (named == null && app.catalog().slugs().contains(first) && !Files.isRegularFile(path)) {
            throw new Refusal("Name the source file too, after '" + first + "'. To start one: judge new " + first);
        }
        byte[] bytes = piped ? standardInput(app) : SourceFiles.bytes(path);
        Source source = SourceFiles.decode(
                piped ? "stdin" : TextFiles.name(path), bytes, language == null ? null : language(language));
        Problem problem = named != null
                ? named
                : guess(app, piped ? Path.of("") : path.toAbsolutePath().normalize(), source);
        if (source.language() != LanguageId.JAVA && !app.sandbox().isIsolating()) {
            app.notice("Running your " + source.language().title() + " without a sandbox: "
                    + app.sandbox().lack());
        }
        return new Handed(problem, source, bytes);
    }

    private static byte[] standardInput(App app) {
        try {
            return app.in.readNBytes(SourceFiles.LARGEST + 1);
        } catch (IOException e) {
            throw new Refusal("Cannot read standard input: " + TextFiles.reason(e) + ".", e);
        }
    }

    private Problem guess(App app, Path path, Source source) {
        List<String> parts = new ArrayList<>();
        path.forEach(part -> parts.add(part.toString()));
        List<Problem> fitting = ProblemGuess.of(app.catalog().all(), parts, source);
        if (fitting.isEmpty()) {
            throw new Refusal("Neither the path nor the methods of " + source.fileName()
                    + " tell its problem. Name the problem before the file; 'judge list' shows them.");
        }
        if (fitting.size() > 1) {
            throw new Refusal(source.fileName() + " fits several problems: "
                    + fitting.stream().map(Problem::slug).collect(joining(", ")) + ". Name one before the file.");
        }
        return fitting.get(0);
    }
}
