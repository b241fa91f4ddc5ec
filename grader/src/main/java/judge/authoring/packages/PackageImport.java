package judge.authoring.packages;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.authoring.NewFolder;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;

/** Makes a problem folder from an ICPC or Kattis package, in the legacy format or that of 2025-09. */
public final class PackageImport {
    private Judge judge;
    private final BooleanSupplier consent;
    private final Consumer<String> progress;
    private final Path root;
    private final PackageTree tree;
    private final PackageFiles source;
    private final Map<String, byte[]> pictures = new TreeMap<>();
    private final Map<Path, Value> texts = new HashMap<>();
    private final Map<String, String> files = new TreeMap<>();
    private final List<String> losses = new ArrayList<>();

    private PackageImport(Judge judge, BooleanSupplier consent, Consumer<String> progress, PackageTree tree) {
        this.consent = consent;
        this.progress = progress;
        this.judge = judge;
        this.root = tree.root();
        this.tree = tree;
        this.source = new PackageFiles(tree);
    }

    /** Takes a folder or a zip. Returns what was left out or decided, none of which changes a verdict.
     * {@code consent} is asked once, and only if some of the package's code would have to run unconfined. */
    public static List<String> run(
            Judge judge, Path from, Path to, Consumer<String> progress, BooleanSupplier consent) {
        NewFolder.requireSlug(TextFiles.name(to));
        NewFolder.requireAbsent(to);
        if (Files.isDirectory(from)) {
            return new PackageImport(judge, consent, progress, new PackageTree(from)).writeTo(to);
        }
        try (Zip zip = PackageTree.open(from)) {
            return new PackageImport(judge, consent, progress, new PackageTree(from, zip)).writeTo(to);
        } catch (IOException e) {
            throw new Refusal(
                    from + (Files.exists(from) ? " is neither a folder nor a readable zip." : " does not exist.")
                            + " Name the package's folder or zip.",
                    e);
        }
    }

    private List<String> writeTo(Path folder) {
        PackageSettings settings = new PackageSettings(source, losses::add);
        PackageValidation validation = new PackageValidation(source, losses::add);
        PackageSolutions solutions = new PackageSolutions(source, losses::add);
        files.putAll(validation.sources());
        List<PackageGroups.Part> parts = new PackageGroups(source)
                .parts(files.values().stream().anyMatch(text -> text.contains("score.txt")), losses::add);
        List<Path> samples = source.inputsIn(root.resolve("data").resolve(Group.SAMPLE));
        Map<String, List<Path>> inputs = new LinkedHashMap<>(Map.of(Group.SAMPLE, samples));
        Map<String, Object> groups = new LinkedHashMap<>();
        for (PackageGroups.Part part : parts) {
            inputs.put(part.group().name(), part.inputs());
            groups.put(part.group().name(), PackageGroups.member(part.group()));
        }
        Map<String, Object> members = JsonText.object("comparison", validation.comparison(inputs), "groups", groups);

        files.putAll(solutions.included(settings.languages()));
        addCases(inputs);
        members.put("examples", examples(samples, List.of(".in"), List.of(".ans")));
        List<ProblemFile.Example> shown =
                examples(samples, List.of(".in.statement", ".in"), List.of(".ans.statement", ".out", ".ans"));
        if (!shown.equals(members.get("examples"))) {
            members.put("shownExamples", shown);
        }
        String stated = statement();
        String title = stated.isEmpty() ? TextFiles.name(folder) : stated;
        files.putAll(solutions.submissions(Points.of(
                parts.stream().mapToDouble(part -> part.group().points()).sum())));
        noteWhatIsLeftOut();
        Optional<Long> timeMillis = settings.timeMillis();
        files.put(
                ProblemFile.NAME,
                settings.problemJson(title, timeMillis.orElse(PackageTiming.PATIENCE_MILLIS), members));
        NewFolder.write(folder, files, pictures, draft -> {
            Problem problem = ProblemFile.load(draft);
            if (judge.needsConsent() && hasUnconfinedCode(problem) && consent.getAsBoolean()) {
                judge = judge.allowingUnconfined();
            }
            requireWorkingValidator(problem);
            if (timeMillis.isEmpty()) {
                TextFiles.write(
                        draft.resolve(ProblemFile.NAME),
                        settings.problemJson(title, derivedMillis(problem, solutions), members));
            }
        });
        return losses;
    }

    private boolean hasUnconfinedCode(Problem problem) {
        return Solutions.of(problem).stream().anyMatch(filed -> judge.isUnconfined(filed.language()))
                || Stream.of(LanguageId.values())
                        .anyMatch(language ->
                                judge.objectionToProblem(problem, language).isPresent());
    }

    private void requireWorkingValidator(Problem problem) {
        try (ProblemCode code = judge.code(problem)) {
            code.buildValidator();
        } catch (Refusal e) {
            String place = problem.folder().resolve(CheckerFiles.VALIDATOR).toString();
            String reason = e.getMessage().replace(place, "The package's output validator");
            throw new Refusal(reason + "\nNothing was imported.", e);
        }
    }

    private long derivedMillis(Problem problem, PackageSolutions solutions) {
        if (!solutions.hasAccepted()) {
            losses.add(
                    "The package has neither a time limit nor an accepted solution to derive one from, so the limit is 2 s.");
            return 2000;
        }
        long millis = PackageTiming.millis(judge, problem, source, solutions.timed(), progress)
                .orElseThrow(() -> new Refusal(
                        "The package states no time limit, so it follows from its accepted solutions, but none of them"
                                + " can be run and passes here. Write the limit in seconds in a file .timelimit beside problem.yaml."
                                + (judge.needsConsent()
                                        ? " There is no sandbox here, so --no-sandbox would let more of them run."
                                        : "")));
        millis = new Range(50, 600_000).clamp(millis);
        losses.add("The package states no time limit. By its slowest accepted solution on this machine, it is "
                + Notation.duration(millis * 1_000_000) + ".");
        return millis;
    }

    private void noteWhatIsLeftOut() {
        source.ignored()
                .forEach(item -> losses.add(
                        tree.name(item) + ": the format ignores a name with other than letters, digits, _, . and -."));
        Stream.of("input_validators", "input_format_validators", "generators", "attachments")
                .filter(part -> tree.has(root.resolve(part)))
                .forEach(part -> losses.add(part + "/ has no counterpart here."));
    }

    private void addCases(Map<String, List<Path>> inputs) {
        List<Path> all = inputs.values().stream().flatMap(List::stream).toList();
        for (Path input : all) {
            if (!tree.has(PackageFiles.beside(input, ".ans"))) {
                throw new Refusal(tree.name(input) + " has no "
                        + PackageFiles.beside(input, ".ans").getFileName() + " beside it.");
            }
            if (needsMore(input)) {
                throw PackageFiles.cannotHonour(tree.name(input) + " gives the solution arguments or files");
            }
        }
        tree.requireRoomFor(all.stream()
                .flatMap(input -> Stream.of(input, PackageFiles.beside(input, ".ans")))
                .toList());
        inputs.forEach((group, members) -> files.put(
                "cases/" + group + ".json",
                CaseFiles.format(Signature.PROGRAM, cases(group, members, List.of(".in"), List.of(".ans")))));
    }

    private List<ProblemFile.Example> examples(List<Path> samples, List<String> inputs, List<String> answers) {
        return cases(Group.SAMPLE, samples, inputs, answers).stream()
                .map(sample -> ProblemFile.example(Signature.PROGRAM, sample))
                .toList();
    }

    private boolean needsMore(Path input) {
        return tree.isFolder(PackageFiles.beside(input, ".files"))
                || !source.yaml(PackageFiles.beside(input, ".yaml"))
                        .path("args")
                        .isEmpty()
                || !source.inherited(requireNonNull(input.getParent()), "args").isEmpty();
    }

    /** Of each list of endings, the first that a case has a file with. */
    private List<Case> cases(String group, List<Path> members, List<String> inputs, List<String> answers) {
        List<Case> cases = new ArrayList<>();
        for (Path input : members) {
            cases.add(new Case(group, cases.size() + 1, List.of(text(input, inputs)), text(input, answers)));
        }
        return cases;
    }

    /** A case may be in several groups. */
    private Value text(Path input, List<String> endings) {
        Path file = endings.stream()
                .map(ending -> PackageFiles.beside(input, ending))
                .filter(tree::has)
                .findFirst()
                .orElse(input);
        return texts.computeIfAbsent(file, unused -> new Value.Text(tree.read(file)));
    }

    /** Returns the title that the statement gives, if any. */
    private String statement() {
        List<Path> parts = Stream.of("statement", "problem_statement")
                .flatMap(name -> tree.list(root.resolve(name)).stream())
                .toList();
        Path text = Stream.of("problem.en.md", "problem.md", "problem.en.tex", "problem.tex", ".md", ".tex")
                .flatMap(ending ->
                        parts.stream().filter(part -> TextFiles.name(part).endsWith(ending)))
                .findFirst()
                .orElse(null);
        for (Path part : parts) {
            String name = TextFiles.name(part);
            if (Pictures.mediaType(name).isPresent() && !tree.isFolder(part) && tree.size(part) <= Pictures.LARGEST) {
                pictures.put(name.replace('\\', '_'), tree.bytes(part));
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
}
