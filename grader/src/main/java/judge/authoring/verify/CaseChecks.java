package judge.authoring.verify;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import judge.engine.cases.CaseBuilder;
import judge.engine.cases.InputFiles;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;

/** Checks a problem's stored cases against its bounds, its generator, its reference and its game's rules. */
final class CaseChecks {
    private static final int SMALL_INPUTS = 300;
    private static final long SEARCH_EFFORT = 150_000;

    private final Problem problem;
    private final ProblemCode code;
    private final CheckLog log;
    private final List<Case> cases = new ArrayList<>();

    CaseChecks(Problem problem, ProblemCode code, CheckLog log) {
        this.problem = problem;
        this.code = code;
        this.log = log;
    }

    /** The cases that can be read and are within the bounds. */
    List<Case> load() {
        for (Group group : problem.groups()) {
            log.attempt(
                    () -> cases.addAll(CaseFiles.load(problem, group.name(), fault -> log.fault(fault.getMessage()))));
        }
        log.attempt(() -> {
            List<Optional<String>> violations =
                    code.violations(cases.stream().map(Case::arguments).toList());
            report(
                    IntStream.range(0, cases.size())
                            .mapToObj(i -> violations.get(i).map(rule -> place(cases.get(i)) + ": " + rule))
                            .flatMap(Optional::stream)
                            .toList(),
                    Notation.count(cases.size(), "input") + " within the bounds");
        });
        for (Group group : problem.groups()) {
            List<Value> answers = group.among(cases).stream()
                    .map(Case::expected)
                    .distinct()
                    .limit(2)
                    .toList();
            if (group.points() > 0 && answers.size() == 1) {
                log.warning("always answering " + Notation.brief(answers.get(0)) + " earns the group '" + group.name()
                        + "'");
            }
        }
        return cases;
    }

    void checkAgainst(Reference reference) {
        Trial trial = reference.trial();
        List<String> faults = new ArrayList<>();
        for (Case one : Lists.joined(problem.examples(), cases)) {
            CaseResult result =
                    trial.check(one, Outcome.returned(reference.answer(one.arguments()), Outcome.Usage.NONE));
            String where =
                    problem.examples().contains(one) ? "example " + one.index() + " in problem.json" : place(one);
            if (!result.passed()) {
                faults.add(where + ": the reference disagrees: " + result.message());
            }
        }
        report(faults.stream().distinct().toList(), "the reference gives every stored answer");
    }

    void checkFresh(Reference reference) {
        List<String> faults = new ArrayList<>();
        new CaseBuilder(problem, code, reference)
                .inputs(CaseBuilder.PUBLISHED_SEED)
                .forEach((group, inputs) -> {
                    // An imported package may repeat an input or leave out the samples, and is whole as it is.
                    boolean built = problem.hasGenerator()
                            || Files.exists(InputFiles.path(problem, group))
                            || group.equals(Group.SAMPLE);
                    if (built
                            && !inputs.equals(cases.stream()
                                    .filter(one -> one.group().equals(group))
                                    .map(Case::arguments)
                                    .toList())) {
                        faults.add("cases/" + group + ".json is not what a build makes. Run: judge problem build "
                                + problem.slug());
                    }
                });
        report(faults, "a build makes these same inputs");
        reference
                .declined()
                .ifPresent(declined -> log.warning("the reference turned down "
                        + Notation.count(declined.times(), problem.signature().isClass() ? "drawn call" : "drawn input")
                        + ", so see that the statement rules " + (declined.times() == 1 ? "it" : "them")
                        + " out. The first was in " + declined.first()));
    }

    /** The smallest inputs of all, and then the stored ones for as long as they can be searched. */
    void checkRules(Reference reference) {
        Set<List<Value>> inputs = new LinkedHashSet<>(code.valid(SmallInputs.first(problem, SMALL_INPUTS)));
        cases.stream().map(Case::arguments).sorted(SmallInputs.bySize()).forEach(inputs::add);
        List<String> faults = new ArrayList<>();
        int searched = 0;
        int tooLarge = 0;
        for (List<Value> input : inputs) {
            Optional<Position> start = tooLarge < 8 ? code.look(input, List.of(), SEARCH_EFFORT) : Optional.empty();
            if (start.isEmpty()) {
                tooLarge++;
            } else {
                searched++;
                Outcome answered = Outcome.returned(reference.answer(input), Outcome.Usage.NONE);
                Case byTheRules = new Case("", 1, input, start.get().answer());
                CaseResult result = reference.trial().check(byTheRules, answered);
                if (!result.passed()) {
                    faults.add("the reference disagrees with a search of Game.java: " + result.message());
                }
            }
        }
        if (searched == 0) {
            faults.add("no input is small enough to search Game.java on");
        }
        report(
                faults,
                "the reference equals an exhaustive search of the rules on " + Notation.count(searched, "input"));
    }

    private static String place(Case one) {
        return "cases/" + one.group() + ".json, case " + one.index();
    }

    private void report(List<String> faults, String otherwise) {
        faults.stream().limit(10).forEach(log::fault);
        if (faults.size() > 10) {
            log.fault("and " + (faults.size() - 10) + " more of that kind");
        }
        if (faults.isEmpty()) {
            log.passed(otherwise);
        }
    }
}
