package judge.authoring.verify;

import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.engine.cases.CaseBuilder;
import judge.engine.cases.InputFiles;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.SmallInputs;

/** Looks for inputs that a problem's cases lack: its costliest, and those that defeat a shortcut or a finite infinity. */
public final class MissingCases {
    private final Judge judge;
    private final Problem problem;
    private final CheckLog log;
    private final List<Gap> gaps = new ArrayList<>();

    private MissingCases(Judge judge, Problem problem, CheckLog log) {
        this.judge = judge;
        this.problem = problem;
        this.log = log;
    }

    /** Tells {@code log} of each search that finds nothing. A problem whose inputs cannot be invented is not searched. */
    public static List<Gap> search(Judge judge, Problem problem, CheckLog log) {
        MissingCases coverage = new MissingCases(judge, problem, log);
        if (ExtremeSearch.canInvent(problem)) {
            List<Case> stored = CaseFiles.load(problem);
            List<List<Value>> inputs = stored.stream().map(Case::arguments).toList();
            try (ProblemCode code = judge.code(problem)) {
                coverage.infinities(inputs);
                if (ProblemFile.wantsCostliestCases(problem.folder())) {
                    coverage.costs(code, inputs);
                }
                coverage.shortcuts(code, stored);
            }
        }
        return coverage.gaps;
    }

    static List<Solutions.Filed> acceptedJava(Problem problem) {
        return Solutions.of(problem).stream()
                .filter(filed -> filed.shelf().isRight() && filed.language() == LanguageId.JAVA)
                .toList();
    }

    private void shortcuts(ProblemCode code, List<Case> stored) {
        try (Reference reference = judge.reference(problem)) {
            List<Case> tiny = TinyInputs.of(problem, code, reference);
            ShortcutSearch.Result result = new ShortcutSearch(reference.trial(), stored, tiny).run();
            for (Gap gap : result.gaps()) {
                // The tiny inputs were answered with no clean start between them.
                Case alone = reference.caseOf(gap.input());
                if (tiny.stream()
                        .anyMatch(one -> one.arguments().equals(gap.input())
                                && one.expected().equals(alone.expected()))) {
                    gaps.add(gap);
                }
            }
            if (result.gaps().isEmpty() && result.wrongShortcuts() > 0) {
                log.passed("the cases defeat every shortcut that " + Notation.count(tiny.size(), "tiny input")
                        + " show to be wrong");
            }
        }
    }

    private void infinities(List<List<Value>> stored) {
        InfinitySearch.Result result = new InfinitySearch(judge, problem, stored).run(acceptedJava(problem));
        result.skipped().forEach(log::warning);
        gaps.addAll(result.gaps());
        if (result.gaps().isEmpty() && result.largestWrong() > 0) {
            log.passed("the cases catch a finite infinity in " + Notation.count(result.places(), "place")
                    + ", up to the largest found to be wrong, about " + Notation.grouped(result.largestWrong()));
        }
    }

    private void costs(ProblemCode code, List<List<Value>> stored) {
        List<List<Value>> known = new ArrayList<>(stored);
        List<Solutions.Filed> solutions = acceptedJava(problem);
        for (Solutions.Filed filed : solutions) {
            try (StepCosts costs = StepCosts.of(judge, problem, filed)) {
                Optional<Gap> found = costs == null ? Optional.empty() : costs.costlierThan(known, code);
                found.ifPresent(gap -> {
                    known.add(gap.input());
                    gaps.add(gap);
                });
            }
        }
        if (known.size() == stored.size() && !solutions.isEmpty()) {
            log.passed("no input was found that costs much more than the cases");
        }
    }

    /** Adds inputs to {@code inputs/}, each to the first scoring group that has a case as large, and builds the cases. */
    public static void keep(Judge judge, Problem problem, List<List<Value>> inputs) {
        if (!problem.folder().getFileSystem().equals(FileSystems.getDefault())) {
            throw new Refusal(
                    "Nothing can be kept inside the jar. Verify " + problem.slug() + " in a checkout of the project.");
        }
        List<Case> stored = CaseFiles.load(problem);
        List<Group> scoring = problem.groups().subList(1, problem.groups().size());
        inputs.stream()
                .distinct()
                .collect(Collectors.groupingBy(input -> scoring.stream()
                        .map(Group::name)
                        .filter(group -> stored.stream()
                                .anyMatch(one -> one.group().equals(group)
                                        && SmallInputs.bySize().compare(one.arguments(), input) >= 0))
                        .findFirst()
                        .orElse(scoring.get(scoring.size() - 1).name())))
                .forEach((group, members) -> InputFiles.append(problem, group, members));
        CaseBuilder.build(judge, problem, null, List.of());
    }
}
