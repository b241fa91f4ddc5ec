package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.files.TextFiles;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.judging.WrongAnswers;
import judge.engine.model.Case;
import judge.engine.model.Verdict;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/** Tells whether a submission answers as one of the problem's known wrong solutions does. */
final class MistakeSearch {
    /** Of the cases not judged yet, this many that the wrong solution fails are tried, and as many that it passes. */
    private static final int FURTHER_CASES = 16;

    private static final long RUN_MILLIS = 250;

    private MistakeSearch() {}

    static Optional<Mistake> find(Trial trial, Judgement judgement, List<Case> cases) {
        if (judgement.cases().stream().noneMatch(result -> result.verdict() == Verdict.WA)) {
            return Optional.empty();
        }
        Problem problem = judgement.problem();
        List<CaseResult> seen = new ArrayList<>(judgement.cases());
        for (WrongAnswers known : WrongAnswers.of(problem)) {
            if (agrees(known, seen) && agreesFurther(known, trial, cases, seen) && !isConstant(trial, seen)) {
                return Solutions.of(problem).stream()
                        .filter(filed -> filed.shelf() == Solutions.Shelf.WRONG_ANSWER
                                && TextFiles.name(filed.file()).equals(known.solution()))
                        .findFirst()
                        .map(filed -> Mistake.of(problem, filed));
            }
        }
        return Optional.empty();
    }

    /** A case that ran out of time says nothing of the approach. */
    private static boolean agrees(WrongAnswers known, List<CaseResult> seen) {
        List<CaseResult> comparable = seen.stream()
                .filter(result ->
                        !result.overran() && known.on(result.testCase()).isPresent())
                .toList();
        return comparable.stream().anyMatch(result -> result.verdict() == Verdict.WA)
                && comparable.stream()
                        .allMatch(result -> known.on(result.testCase()).equals(Optional.of(WrongAnswers.word(result))));
    }

    private static boolean agreesFurther(WrongAnswers known, Trial trial, List<Case> cases, List<CaseResult> seen) {
        Set<String> run = seen.stream().map(result -> label(result.testCase())).collect(Collectors.toSet());
        Collection<List<Case>> failedAndPassed = cases.stream()
                .filter(one -> !run.contains(label(one)) && known.on(one).isPresent())
                .collect(Collectors.partitioningBy(
                        one -> known.on(one).orElseThrow().equals(WrongAnswers.RIGHT)))
                .values();
        for (int step = 0; step < FURTHER_CASES; step++) {
            for (List<Case> kind : failedAndPassed) {
                int count = Math.min(FURTHER_CASES, kind.size());
                if (step < count) {
                    Case one = kind.get(step * kind.size() / count);
                    CaseResult result =
                            trial.attempt(one, trial.request().limits().withCpuMillis(RUN_MILLIS));
                    seen.add(result);
                    if (result.overran() || !known.on(one).orElseThrow().equals(WrongAnswers.word(result))) {
                        return result.overran();
                    }
                }
            }
        }
        return true;
    }

    private static String label(Case one) {
        return one.group() + " " + one.index();
    }

    /** Some mistakes always give the same answer, but {@code return true} has made none of them. */
    private static boolean isConstant(Trial trial, List<CaseResult> seen) {
        return seen.stream().map(result -> result.outcome().answer()).distinct().count() == 1
                && OwnCode.of(trial).isBrief();
    }
}
