package judge.usecase;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.authoring.CaseBuilder;
import judge.authoring.Findings;
import judge.authoring.NewFolder;
import judge.authoring.Scaffold;
import judge.authoring.TimeLimits;
import judge.authoring.Verifier;
import judge.judging.Judge;
import judge.model.Case;
import judge.model.Coded;
import judge.model.Group;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Source;
import judge.model.Value;
import judge.model.Words;
import judge.practice.Aides;
import judge.problem.CaseFiles;
import judge.problem.Catalog;
import judge.problem.InputText;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.problem.Pictures;
import judge.problem.Problem;
import judge.problem.ProblemFile;
import judge.problem.Solutions;
import judge.problem.TextFiles;
import judge.problem.TypedValues;
import judge.sandbox.Folders;
import org.apache.commons.io.FileUtils;

/** Makes an ordinary problem folder from a signature, a statement, bounds and a reference, or changes one that was made so. */
public record WriteProblem(Judge judge, Catalog catalog) {
    private static final int SHOWN_CASES = 8;
    private static final int DRAWN_EXAMPLES = 2;
    private static final String STATEMENT = "statement.md";
    private static final List<String> KEYS =
            List.of("title", "signature", "difficulty", "tags", "private", "bounds", "comparison", "limits");

    /** Two saves of one problem must not swap its folder at once. */
    private static final Object SAVING = new Object();

    /** {@code expected} may be empty, for the reference to answer. */
    public record Example(String input, String expected) {}

    /**
     * What was typed.
     *
     * @param slug empty for one made from the title
     * @param replaces whether the problem of that slug is being changed
     * @param description some keys of {@code problem.json}; without {@code limits} they are measured
     */
    public record Draft(
            String slug,
            boolean replaces,
            Json description,
            String statement,
            Source reference,
            List<Example> examples,
            Map<String, byte[]> pictures) {}

    /** What a form needs to know of a signature. */
    public record Outline(List<BoundsForm.Parameter> parameters, Map<String, String> starters, Example example) {}

    /** A stored problem as the form has it. Pictures are in Base64. */
    public record Opened(
            String slug,
            Map<String, Object> description,
            String statement,
            LanguageId language,
            String reference,
            List<Example> examples,
            Map<String, String> pictures) {}

    public enum Weight implements Coded {
        FAULT,
        NOTE,
        OK
    }

    public record Finding(Weight weight, String text) {}

    /** {@code shown} are some of its cases, shortened. */
    public record Made(String name, int points, int size, List<Example> shown) {}

    /** It is saved only if that was asked for, and no finding is a fault. */
    public record Report(
            String slug,
            boolean saved,
            List<Made> groups,
            List<Finding> findings,
            Map<String, Long> timeMillis,
            Map<String, Long> suggestedMillis) {}

    public Outline outline(String declaration) {
        Signature signature = Signature.parse(declaration);
        Problem task = Problem.bare(signature, List.of(), Problem.TextForm.NONE);
        Map<String, String> starters = new LinkedHashMap<>();
        Stream.of(LanguageId.values())
                .forEach(language ->
                        starters.put(language.code(), judge.language(language).starter(task)));
        return new Outline(BoundsForm.of(signature), starters, brief(signature, Scaffold.example(signature)));
    }

    private static Example brief(Signature signature, Case one) {
        return new Example(signature.describe(one.arguments()), Notation.brief(one.expected()));
    }

    /** The form can show all that matters of a problem whose cases come from its bounds. */
    public static boolean isEditable(Problem problem) {
        return problem.shapes().generates();
    }

    private Problem editable(String slug) {
        Problem problem = ProblemFile.load(catalog.folderOf(slug)
                .orElseThrow(() -> new Declined(Declined.Reason.UNKNOWN, "There is no such problem.")));
        if (!isEditable(problem) || catalog.isShipped(slug)) {
            throw new Declined(
                    Declined.Reason.CONFLICT,
                    slug + " is shipped, or its cases do not come from its bounds. Change it in its folder.");
        }
        return problem;
    }

    public Opened open(String slug) {
        Problem problem = editable(slug);
        Solutions.Filed reference = Solutions.reference(problem);
        Map<String, Object> description = ProblemFile.members(problem.folder());
        description.keySet().retainAll(KEYS);
        Map<String, String> pictures = new TreeMap<>();
        Pictures.read(problem.folder())
                .forEach((name, bytes) -> pictures.put(name, Base64.getEncoder().encodeToString(bytes)));
        return new Opened(
                slug,
                description,
                problem.read(STATEMENT),
                reference.language(),
                TextFiles.read(reference.file()),
                problem.examples().stream()
                        .map(one -> new Example(
                                InputText.format(problem, one.arguments()),
                                one.expected().notation()))
                        .toList(),
                pictures);
    }

    /** Builds and verifies it in a hidden folder, which with {@code save} then takes the problem's place in one step. */
    public Report run(Draft draft, boolean save) {
        String title =
                Words.line(draft.description().withKeys(KEYS).get("title").text(), "The title", 200);
        String slug =
                draft.slug().isBlank() ? NewFolder.slugOf(title) : draft.slug().strip();
        if (slug.isEmpty()) {
            throw new Refusal("The title has no Latin letters to make a short name from. Type one, such as two-sum.");
        }
        Path place = draft.replaces() ? editable(slug).folder() : free(slug);
        Path shell = place.resolveSibling(".draft-" + UUID.randomUUID());
        Path folder = shell.resolve(slug);
        try {
            if (draft.replaces()) {
                FileUtils.copyDirectory(place.toFile(), folder.toFile());
            }
            Report report = checked(built(folder, draft, title), draft, save);
            if (report.saved()) {
                swap(folder, place, draft.replaces());
            }
            return report;
        } catch (IOException e) {
            throw new Refusal("Cannot write " + place + ": " + TextFiles.reason(e) + ". Nothing was changed.", e);
        } catch (Refusal e) {
            throw new Refusal(withoutPlace(String.valueOf(e.getMessage()), folder), e);
        } finally {
            Folders.delete(shell);
        }
    }

    private Path free(String slug) {
        NewFolder.requireSlug(slug);
        if (catalog.has(slug) || Files.exists(catalog.ownFolder().resolve(slug))) {
            throw new Declined(
                    Declined.Reason.CONFLICT,
                    "There is a problem '" + slug + "' already, and it was left as it is. Choose another short name.");
        }
        return catalog.ownFolder().resolve(slug);
    }

    /** The old folder is set aside outside the draft's, so that it outlives any failure here. */
    private static void swap(Path made, Path place, boolean replaces) throws IOException {
        synchronized (SAVING) {
            Path old = place.resolveSibling(".replaced-" + place.getFileName() + "-" + UUID.randomUUID());
            if (replaces) {
                Files.move(place, old);
            }
            try {
                Files.move(made, place);
            } catch (IOException e) {
                if (replaces) {
                    Files.move(old, place);
                }
                throw e;
            }
            Folders.delete(old);
        }
    }

    /** The form's user sees no files. */
    private static String withoutPlace(String message, Path folder) {
        return message.replaceAll(Pattern.quote(folder.resolve(ProblemFile.NAME).toString()) + ", line \\d+[,:] ", "")
                .replace(Solutions.Shelf.REFERENCE.in(folder) + File.separator, "")
                .replace(folder + File.separator, "");
    }

    private Problem built(Path folder, Draft draft, String title) {
        Map<String, Object> description = draft.replaces()
                ? ProblemFile.members(folder)
                : JsonText.object("formatVersion", ProblemFile.FORMAT_VERSION, "title", title);
        description.remove("limits");
        description.remove("examples");
        draft.description()
                .members()
                .forEach((key, member) -> description.put(key, BoundsForm.withNumbers(key, member.plain())));
        description.put("title", title);
        description.putIfAbsent("generate", true);
        description.putIfAbsent("groups", JsonText.object("small", 30, "edges", 30, "large", 40));
        writeFiles(folder, draft);
        Problem problem = describe(folder, description);
        List<Case> examples = examples(problem, draft.examples());
        if (examples.isEmpty()) {
            examples = telling(CaseBuilder.build(judge, problem, null, List.of()));
        }
        description.put(
                "examples",
                examples.stream()
                        .map(one -> ProblemFile.example(problem.signature(), one))
                        .toList());
        List<Case> cases = CaseBuilder.build(judge, describe(folder, description), null, List.of());
        if (!draft.description().has("limits")
                || !draft.description().get("limits").has("timeMillis")) {
            LanguageId language = draft.reference().language();
            long nanos = judge.judge(
                            problem.withLimits(
                                    language, problem.limits(language).scaled(10)),
                            draft.reference(),
                            cases)
                    .cpuNanos();
            description.put(
                    "limits",
                    JsonText.object(
                            "timeMillis",
                            TimeLimits.suggested(Map.of(language, nanos), judge.timeScale()),
                            "memoryMegabytes",
                            problem.limits(language).memoryMegabytes()));
        }
        return describe(folder, description);
    }

    private static Problem describe(Path folder, Map<String, Object> description) {
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(description));
        return ProblemFile.load(folder);
    }

    private static void writeFiles(Path folder, Draft draft) {
        if (draft.statement().isBlank()) {
            throw new Refusal("The statement is empty. Say what a solution must do.");
        }
        Folders.delete(Solutions.Shelf.REFERENCE.in(folder));
        Folders.delete(folder.resolve(Pictures.FOLDER));
        TextFiles.write(folder.resolve(STATEMENT), draft.statement().stripTrailing() + "\n");
        TextFiles.write(
                Solutions.Shelf.REFERENCE
                        .in(folder)
                        .resolve(draft.reference().language().starterFile()),
                draft.reference().text());
        draft.pictures().forEach((name, bytes) -> {
            if (!name.matches("\\w[\\w.-]{0,99}")
                    || Pictures.mediaType(name).isEmpty()
                    || bytes.length > Pictures.LARGEST) {
                throw new Refusal(Notation.brief(Value.of(name))
                        + " cannot be a picture. Use PNG, JPEG, GIF, WebP or SVG of up to "
                        + Notation.size(Pictures.LARGEST) + ", with a plain name.");
            }
            TextFiles.write(folder.resolve(Pictures.FOLDER).resolve(name), bytes);
        });
    }

    private List<Case> examples(Problem problem, List<Example> typed) {
        List<Case> examples = new ArrayList<>();
        try (Aides aides = new Aides(judge, problem)) {
            for (Example example : typed) {
                List<Value> input;
                Optional<Value> stated;
                try {
                    input = InputText.parse(problem, example.input());
                    stated = Optional.of(example.expected())
                            .filter(text -> !text.isBlank())
                            .map(text -> TypedValues.answer(Json.parse(text, ""), problem.signature(), input));
                } catch (Refusal e) {
                    throw new Refusal("Example " + (examples.size() + 1) + ": " + e.getMessage(), e);
                }
                examples.add(new Case(
                        Group.SAMPLE,
                        examples.size() + 1,
                        input,
                        stated.orElseGet(() -> aides.reference().answer(input))));
            }
        }
        return examples;
    }

    /** Short but not the shortest, and with different answers. */
    private static List<Case> telling(List<Case> cases) {
        Set<Value> answers = new HashSet<>();
        return cases.stream()
                .sorted(Comparator.comparingInt(one ->
                        Math.abs(new Value.Seq(one.arguments()).notation().length()
                                - (one.arguments().size() + 1) * 10
                                - (one.expected() instanceof Value.Seq ? 20 : 0))))
                .filter(one -> answers.add(one.expected()))
                .limit(DRAWN_EXAMPLES)
                .toList();
    }

    private Report checked(Problem problem, Draft draft, boolean save) {
        Collected collected = new Collected(problem.folder(), new ArrayList<>(), new LinkedHashMap<>());
        Verifier.verify(judge, problem, collected);
        if (draft.examples().stream().allMatch(example -> example.expected().isBlank())) {
            collected.warning("no example has an answer of yours, so nothing checks the reference");
        }
        List<Made> groups = new ArrayList<>();
        for (Group group : problem.groups()) {
            List<Case> cases = CaseFiles.load(problem, group.name());
            int count = Math.min(SHOWN_CASES, cases.size());
            groups.add(new Made(
                    group.name(),
                    group.points(),
                    cases.size(),
                    IntStream.range(0, count)
                            .mapToObj(i -> brief(problem.signature(), cases.get(i * cases.size() / count)))
                            .toList()));
        }
        Map<String, Long> limits = new LinkedHashMap<>();
        Stream.of(LanguageId.values())
                .forEach(language ->
                        limits.put(language.code(), problem.limits(language).cpuMillis()));
        List<Finding> findings = collected.findings().stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::weight))
                .toList();
        return new Report(
                problem.slug(),
                save && findings.stream().noneMatch(finding -> finding.weight() == Weight.FAULT),
                groups,
                findings,
                limits,
                collected.suggested());
    }

    private record Collected(Path folder, List<Finding> findings, Map<String, Long> suggested) implements Findings {
        @Override
        public void passed(String what) {
            findings.add(new Finding(Weight.OK, what));
        }

        @Override
        public void warning(String what) {
            findings.add(new Finding(Weight.NOTE, what));
        }

        @Override
        public void fault(String what) {
            findings.add(new Finding(Weight.FAULT, withoutPlace(what, folder)));
        }

        @Override
        public void suggestedLimits(Map<String, Long> millis) {
            suggested.putAll(millis);
        }
    }
}
