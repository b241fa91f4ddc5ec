package judge.authoring;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.model.Case;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Value;
import judge.problem.CaseFiles;
import judge.problem.ProblemFile;
import judge.problem.Solutions;
import judge.problem.TextFiles;

/** Makes a problem folder from an ICPC or Kattis package, in the legacy format or that of 2025-09. */
public final class PackageImport {
    /** The package's folders of submissions that have a shelf here. */
    static final Map<String, Solutions.Shelf> SHELVES = Map.of(
            "accepted",
            Solutions.Shelf.ACCEPTED,
            "wrong_answer",
            Solutions.Shelf.WRONG_ANSWER,
            "time_limit_exceeded",
            Solutions.Shelf.TIME_LIMIT,
            "run_time_error",
            Solutions.Shelf.RUNTIME_ERROR);

    private static final long LARGEST_PACKAGE = 128 << 20;
    private static final int DEEPEST = 8;

    private final Path root;
    private final Map<String, String> files = new TreeMap<>();
    private final List<String> losses = new ArrayList<>();
    private long bytesRead;

    private PackageImport(Path root) {
        this.root = root;
    }

    /** Takes a folder or a zip. Returns what could not be carried over. */
    public static List<String> run(Path from, Path to) {
        NewFolder.requireSlug(TextFiles.name(to));
        if (Files.isDirectory(from)) {
            return new PackageImport(rootIn(from, from)).writeTo(to);
        }
        try (java.nio.file.FileSystem zip = FileSystems.newFileSystem(from)) {
            return new PackageImport(rootIn(zip.getPath("/"), from)).writeTo(to);
        } catch (IOException | ProviderNotFoundException e) {
            throw new Refusal(
                    from + (Files.exists(from) ? " is neither a folder nor a readable zip." : " does not exist.")
                            + " Name the package's folder or zip.",
                    e);
        }
    }

    private static Path rootIn(Path folder, Path named) {
        return Stream.concat(Stream.of(folder), TextFiles.list(folder).stream())
                .filter(candidate -> Files.exists(candidate.resolve("problem.yaml")))
                .findFirst()
                .orElseThrow(() -> new Refusal(named + " has no problem.yaml, so it is not a problem package."));
    }

    private List<String> writeTo(Path folder) {
        PackageSettings settings = new PackageSettings(root, this::read, losses::add);
        List<Case> samples = cases("sample");
        List<Case> secret = cases("secret");
        if (secret.isEmpty()) {
            throw new Refusal("The package has no cases in data/secret, so nothing could be judged.");
        }
        String title = statement();
        submissions();
        files.put("cases/sample.json", CaseFiles.format(Signature.PROGRAM, samples));
        files.put("cases/secret.json", CaseFiles.format(Signature.PROGRAM, secret));
        files.put(ProblemFile.NAME, settings.problemJson(title.isEmpty() ? TextFiles.name(folder) : title, samples));
        for (String part : List.of(
                "input_validators", "input_format_validators", "generators", "graders", "attachments", "include")) {
            if (Files.exists(root.resolve(part))) {
                losses.add(part + "/ has no counterpart here.");
            }
        }
        NewFolder.write(folder, files);
        return losses;
    }

    private List<Case> cases(String group) {
        Path folder = root.resolve("data").resolve(group);
        if (TextFiles.list(folder).stream().anyMatch(Files::isDirectory)) {
            losses.add("The groups in data/" + group + " became one, which is all or nothing.");
        }
        List<Case> cases = new ArrayList<>();
        for (Path input : inputsIn(folder, 0)) {
            Path answer = input.resolveSibling(TextFiles.name(input).replaceFirst("\\.in$", ".ans"));
            if (!Files.exists(answer)) {
                throw new Refusal(input + " has no " + answer.getFileName() + " beside it.");
            }
            cases.add(new Case(
                    group, cases.size() + 1, List.of(new Value.Text(read(input))), new Value.Text(read(answer))));
        }
        return cases;
    }

    private static List<Path> inputsIn(Path folder, int depth) {
        if (depth > DEEPEST) {
            throw new Refusal(folder + " lies more than " + DEEPEST + " folders deep. Is it a link to itself?");
        }
        return TextFiles.list(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry)
                        ? inputsIn(entry, depth + 1).stream()
                        : Stream.of(entry).filter(file -> TextFiles.name(file).endsWith(".in")))
                .toList();
    }

    /** Returns the title that the statement gives, if any. */
    private String statement() {
        List<Path> parts = Stream.of("statement", "problem_statement")
                .flatMap(name -> TextFiles.list(root.resolve(name)).stream())
                .toList();
        Path text = Stream.of("problem.en.md", "problem.md", "problem.en.tex", "problem.tex", ".md", ".tex")
                .flatMap(ending ->
                        parts.stream().filter(part -> TextFiles.name(part).endsWith(ending)))
                .findFirst()
                .orElse(null);
        parts.stream()
                .filter(part -> !TextFiles.name(part).matches("problem(\\.en)?\\.(md|tex)") && !part.equals(text))
                .forEach(part -> losses.add(
                        root.relativize(part) + ": a statement is one text, without pictures or translations."));
        if (text == null) {
            losses.add("There is no statement in Markdown or LaTeX. Write statement.md.");
            files.put("statement.md", "The package had no statement as text.\n");
            return "";
        }
        boolean latex = TextFiles.name(text).endsWith(".tex");
        String content = read(text);
        if (latex) {
            losses.add("The statement was LaTeX, and its formulas still are. Read statement.md through.");
        }
        files.put("statement.md", latex ? Statements.toMarkdown(content) : content);
        return Statements.titleOf(content).orElse("");
    }

    private void submissions() {
        boolean hasReference = false;
        for (Path folder : TextFiles.list(root.resolve("submissions"))) {
            for (Path file : TextFiles.list(folder)) {
                Solutions.Shelf shelf = SHELVES.get(TextFiles.name(folder));
                if (shelf == null
                        || Files.isDirectory(file)
                        || LanguageId.ofFileName(TextFiles.name(file)).isEmpty()) {
                    losses.add(root.relativize(file) + ": a solution is one file of "
                            + Notation.listed(LanguageId.titles(any -> true), "or") + ", under one verdict.");
                } else {
                    boolean isReference = shelf == Solutions.Shelf.ACCEPTED && !hasReference;
                    hasReference |= isReference;
                    files.put(
                            "solutions/" + (isReference ? Solutions.Shelf.REFERENCE : shelf).folderName() + "/"
                                    + TextFiles.name(file).replace('\\', '_'),
                            read(file));
                }
            }
        }
        if (!hasReference) {
            losses.add(
                    "No accepted solution could be taken as the reference. Judging works, but 'run --input' and 'problem verify' need one.");
        }
    }

    private String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (!file.toRealPath().startsWith(root.toRealPath())) {
                throw new Refusal(file + " is a link that leads out of the package.");
            }
            byte[] bytes = in.readNBytes(Limits.OUTPUT_BYTES + 1);
            bytesRead += bytes.length;
            if (bytes.length > Limits.OUTPUT_BYTES || bytesRead > LARGEST_PACKAGE) {
                throw new Refusal("The package passes the limit of " + Notation.size(Limits.OUTPUT_BYTES)
                        + " a file or " + Notation.size(LARGEST_PACKAGE) + " in all, at " + file
                        + ". Leave out its largest cases.");
            }
            return TextFiles.decode(bytes);
        } catch (IOException e) {
            throw new Refusal("Cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
        }
    }
}
