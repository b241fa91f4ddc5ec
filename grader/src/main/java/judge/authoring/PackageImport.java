package judge.authoring;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.model.Case;
import judge.model.Group;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Value;
import judge.problem.CaseFiles;
import judge.problem.Pictures;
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

    private final Path root;
    private final PackageFiles source;
    private final Map<String, byte[]> pictures = new TreeMap<>();
    private final Map<Path, Value> texts = new HashMap<>();
    private final Map<String, String> files = new TreeMap<>();
    private final List<String> losses = new ArrayList<>();

    private PackageImport(Path root) {
        this.root = root;
        this.source = new PackageFiles(root);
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
        PackageSettings settings = new PackageSettings(source, losses::add);
        PackageGroups scoring = new PackageGroups(source, losses::add);
        PackageValidation validation = new PackageValidation(source, losses::add);
        Map<String, List<Path>> groups = new LinkedHashMap<>(
                Map.of(Group.SAMPLE, PackageGroups.inputsIn(root.resolve("data").resolve(Group.SAMPLE))));
        Map<String, Integer> points = new LinkedHashMap<>();
        for (PackageGroups.Part part : scoring.parts()) {
            groups.put(part.name(), part.inputs());
            points.put(part.name(), (int) part.worth());
        }
        groups.forEach((group, inputs) ->
                files.put("cases/" + group + ".json", CaseFiles.format(Signature.PROGRAM, cases(group, inputs))));
        if (groups.values().stream().flatMap(List::stream).anyMatch(this::needsMore)) {
            throw new Refusal(
                    "A case gives the solution arguments or files, which this judge cannot do. Nothing was imported.");
        }
        String title = statement();
        submissions();
        files.putAll(validation.sources(scoring.isScored()));
        files.put(
                ProblemFile.NAME,
                settings.problemJson(
                        title.isEmpty() ? TextFiles.name(folder) : title,
                        validation.comparison(groups),
                        points,
                        cases(Group.SAMPLE, requireNonNull(groups.get(Group.SAMPLE)))));
        for (String part : List.of(
                "input_validators", "input_format_validators", "generators", "graders", "attachments", "include")) {
            if (Files.exists(root.resolve(part))) {
                losses.add(part + "/ has no counterpart here.");
            }
        }
        NewFolder.write(folder, files, pictures);
        return losses;
    }

    private boolean needsMore(Path input) {
        return Files.isDirectory(PackageFiles.beside(input, ".files"))
                || !source.yaml(PackageFiles.beside(input, ".yaml"))
                        .path("args")
                        .isEmpty()
                || !source.inherited(requireNonNull(input.getParent()), "args").isEmpty();
    }

    private List<Case> cases(String group, List<Path> inputs) {
        List<Case> cases = new ArrayList<>();
        for (Path input : inputs) {
            Path answer = PackageFiles.beside(input, ".ans");
            if (!Files.exists(answer)) {
                throw new Refusal(input + " has no " + answer.getFileName() + " beside it.");
            }
            cases.add(new Case(group, cases.size() + 1, List.of(text(input)), text(answer)));
        }
        return cases;
    }

    /** A case may be in several groups. */
    private Value text(Path file) {
        return texts.computeIfAbsent(file, unused -> new Value.Text(source.read(file)));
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
        for (Path part : parts) {
            String name = TextFiles.name(part);
            byte[] picture =
                    Pictures.mediaType(name).isPresent() && Files.isRegularFile(part) ? source.bytes(part) : null;
            if (picture != null && picture.length <= Pictures.LARGEST) {
                pictures.put(name.replace('\\', '_'), picture);
            } else if (!name.matches("problem(\\.en)?\\.(md|tex)") && !part.equals(text)) {
                losses.add(root.relativize(part) + ": a statement is one text, with pictures for the web of up to "
                        + Notation.size(Pictures.LARGEST) + ".");
            }
        }
        if (text == null) {
            losses.add("There is no statement in Markdown or LaTeX. Write statement.md.");
            files.put("statement.md", "The package had no statement as text.\n");
            return "";
        }
        boolean latex = TextFiles.name(text).endsWith(".tex");
        String content = source.withConstants(text);
        if (latex) {
            losses.add("The statement was LaTeX, and is now Markdown with formulas. Read statement.md through.");
        }
        files.put("statement.md", latex ? Statements.toMarkdown(content) : content);
        return Statements.titleOf(content).orElse("");
    }

    private Optional<String> whyUnusable(Path solution) {
        if (Solutions.isSetAside(TextFiles.name(solution))
                || Files.isDirectory(solution)
                || LanguageId.ofFileName(TextFiles.name(solution)).isEmpty()) {
            return Optional.of(
                    "a solution is one file of " + Notation.listed(LanguageId.titles(any -> true), "or") + ".");
        }
        return source.read(solution).lines().limit(1).anyMatch(line -> line.matches("#!.*python2.*"))
                ? Optional.of("it is in Python 2.")
                : Optional.empty();
    }

    private void submissions() {
        boolean hasReference = false;
        for (Path folder : TextFiles.list(root.resolve("submissions"))) {
            for (Path file : TextFiles.list(folder)) {
                Solutions.Shelf shelf = SHELVES.get(TextFiles.name(folder));
                Optional<String> unusable = whyUnusable(file);
                if (shelf == null) {
                    losses.add(root.relativize(file) + ": only the solutions in "
                            + Notation.listed(SHELVES.keySet().stream().sorted().toList(), "and") + " are checked.");
                } else if (unusable.isPresent()) {
                    losses.add(root.relativize(file) + ": " + unusable.get());
                } else {
                    boolean isReference = shelf == Solutions.Shelf.ACCEPTED && !hasReference;
                    hasReference |= isReference;
                    files.put(
                            "solutions/" + (isReference ? Solutions.Shelf.REFERENCE : shelf).folderName() + "/"
                                    + TextFiles.name(file).replace('\\', '_'),
                            source.withConstants(file));
                }
            }
        }
        if (!hasReference) {
            losses.add(
                    "No accepted solution could be taken as the reference. Judging works, but 'run --input' and 'problem verify' need one.");
        }
    }
}
