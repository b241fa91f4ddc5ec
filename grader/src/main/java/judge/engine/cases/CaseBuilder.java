package judge.engine.cases;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.WrongAnswers;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Spelling;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CaseFolder;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/** Makes a problem's cases: the generator and the author give the inputs, and the reference gives every answer. */
public final class CaseBuilder {
    public static final long PUBLISHED_SEED = 1;

    private final Problem problem;
    private final ProblemCode code;
    private final Reference reference;
    /** The names of the groups with hidden cases. */
    private final List<String> scoring;

    /** The answers that are known without asking the reference again. */
    private final Map<List<Value>, Value> answers = new HashMap<>();

    public CaseBuilder(Problem problem, ProblemCode code, Reference reference) {
        this.problem = problem;
        this.code = code;
        this.reference = reference;
        this.scoring = problem.groups().stream().skip(1).map(Group::name).toList();
    }

    /** Makes a problem's case files. Inputs to keep are as they were typed, and go to the last group if none is named. */
    public static List<Case> build(Judge judge, Problem problem, @Nullable String group, List<String> kept) {
        String last = problem.groups().get(problem.groups().size() - 1).name();
        try (ProblemCode code = judge.code(problem);
                Reference reference = judge.reference(problem)) {
            List<Case> cases = new CaseBuilder(problem, code, reference)
                    .store(
                            Objects.requireNonNullElse(group, last),
                            kept.stream()
                                    .map(typed -> InputText.parse(problem, typed))
                                    .toList());
            WrongAnswers.build(judge, problem, cases);
            return cases;
        }
    }

    /** Builds and stores the cases, with further inputs kept in one group. Nothing is written until all are made. */
    public List<Case> store(String group, List<List<Value>> kept) {
        requireGroup(group, "The input to keep");
        Map<String, List<List<Value>>> inputs = inputs(PUBLISHED_SEED, group, kept);
        List<Case> cases = answered(inputs);
        if (!kept.isEmpty()) {
            InputFiles.append(problem, group, isStoredOnly(group) ? requireNonNull(inputs.get(group)) : kept);
        }
        CaseFolder.replace(problem, cases);
        return cases;
    }

    public List<Case> cases(long seed) {
        return answered(inputs(seed));
    }

    public Map<String, List<List<Value>>> inputs(long seed) {
        return inputs(seed, "", List.of());
    }

    private Map<String, List<List<Value>>> inputs(long seed, String keptGroup, List<List<Value>> kept) {
        List<ProblemCode.Input> drawn = new ArrayList<>(problem.hasGenerator() ? code.generate(seed) : List.of());
        drawn.forEach(input -> requireGroup(input.group(), "Cases.java"));
        for (Case one : new DrawnCases(problem, code, reference).of(seed)) {
            drawn.add(new ProblemCode.Input(one.group(), one.arguments()));
            answers.put(one.arguments(), one.expected());
        }
        for (Path file : TextFiles.list(problem.folder().resolve("inputs"))) {
            String group = TextFiles.name(file).replace(".json", "");
            if (TextFiles.name(file).endsWith(".json")
                    && !InputFiles.read(problem, group).isEmpty()) {
                requireGroup(group, file.toString());
            }
        }
        Map<String, List<List<Value>>> inputs = new LinkedHashMap<>();
        inputs.put(
                Group.SAMPLE, problem.examples().stream().map(Case::arguments).toList());
        for (String group : scoring) {
            inputs.put(group, new ArrayList<>());
            listed(group).forEach(input -> drawn.add(new ProblemCode.Input(group, input)));
        }
        int listedUpTo = drawn.size();
        kept.forEach(input -> drawn.add(new ProblemCode.Input(keptGroup, input)));
        // Samples earn nothing, so a solution that failed only there would get full marks unless they also count
        // somewhere.
        if (!drawn.isEmpty()) {
            problem.examples()
                    .forEach(example -> drawn.add(new ProblemCode.Input(scoring.get(0), example.arguments())));
        }
        Set<List<Value>> seen = new HashSet<>();
        // A package's groups may share inputs, and its validator arguments go by a case's place.
        Set<ProblemCode.Input> stored = Collections.newSetFromMap(new IdentityHashMap<>());
        if (problem.isProgram()) {
            drawn.stream()
                    .limit(listedUpTo)
                    .filter(input -> isStoredOnly(input.group()))
                    .forEach(stored::add);
        }
        drawn.stream()
                .filter(input -> seen.add(input.arguments()) || stored.contains(input))
                .forEach(input -> requireNonNull(inputs.get(input.group())).add(input.arguments()));
        for (String group : scoring) {
            // Where few inputs are possible at all, an earlier group may have had every one.
            if (requireNonNull(inputs.get(group)).isEmpty()
                    && problem.shapes().generated().containsKey(group)) {
                List<List<Value>> own = drawn.stream()
                        .filter(input -> input.group().equals(group))
                        .map(ProblemCode.Input::arguments)
                        .distinct()
                        .toList();
                inputs.put(group, own);
            }
            if (requireNonNull(inputs.get(group)).isEmpty()) {
                throw new Refusal("The group '" + group + "' has no inputs of its own. List some in "
                        + InputFiles.path(problem, group)
                        + (problem.shapes().generated().containsKey(group)
                                ? ". None that was drawn from the bounds was allowed by the rules and the reference."
                                : ", or make them in Cases.java."));
            }
        }
        return inputs;
    }

    private List<List<Value>> listed(String group) {
        if (!isStoredOnly(group)) {
            return InputFiles.read(problem, group);
        }
        List<Case> stored = CaseFiles.load(problem, group);
        // What a package's validator reads as the answer need not be an output at all.
        if (CheckerFiles.isValidator(problem.folder())) {
            Stream.concat(problem.examples().stream(), stored.stream())
                    .forEach(one -> answers.put(one.arguments(), one.expected()));
        }
        return stored.stream().map(Case::arguments).toList();
    }

    /** An imported problem has its inputs in its cases alone. */
    private boolean isStoredOnly(String group) {
        return !problem.hasGenerator()
                && !Files.exists(InputFiles.path(problem, group))
                && Files.exists(CaseFiles.path(problem, group));
    }

    private void requireGroup(String name, String who) {
        if (!scoring.contains(name)) {
            throw new Refusal(
                    who + " names the group '" + name + "', but the groups with hidden cases in problem.json are "
                            + String.join(", ", scoring) + "." + Spelling.suggestion(name, scoring));
        }
    }

    private List<Case> answered(Map<String, List<List<Value>>> inputs) {
        List<Case> cases = new ArrayList<>();
        inputs.forEach((group, members) -> {
            List<Optional<String>> violations = code.violations(members);
            for (int i = 0; i < members.size(); i++) {
                if (violations.get(i).isPresent()) {
                    throw new Refusal("The input " + problem.signature().describe(members.get(i)) + " for the group '"
                            + group + "' is not valid: " + violations.get(i).get() + ".");
                }
                cases.add(new Case(
                        group, i + 1, members.get(i), answers.computeIfAbsent(members.get(i), reference::answer)));
            }
        });
        for (Case example : problem.examples()) {
            CaseResult result = reference
                    .trial()
                    .check(example, Outcome.returned(reference.answer(example.arguments()), Outcome.Usage.NONE));
            if (!result.passed()) {
                throw new Refusal("The reference disagrees with example " + example.index() + " in problem.json: "
                        + result.message());
            }
        }
        return cases;
    }
}
