package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.Limits;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.inputs.SmallInputs;

/**
 * Looks for one small change after which a failing solution passes every case. It is bounded by counts and not by time, so
 * that it finds the same on every run.
 *
 * @param forbidden names of the library that the changed solution must not use
 */
record FixSearch(Judge judge, Trial trial, List<Case> cases, List<String> forbidden) {
    private static final int MOST_TRIES = 100;

    /** A copy that overruns a limit or its stack costs as much as dozens that do not, and so does a judgement in full. */
    private static final int MOST_OVERRUNS = 12;

    private static final int MOST_JUDGEMENTS = 6;
    private static final int SMALL_CASES = 30;
    private static final long SAMPLE_MILLIS = 200;

    /** Changes this close to the line of a crash are tried first. */
    private static final int NEARBY_LINES = 2;

    Optional<Fix> find(Judgement judgement) {
        OwnCode code = OwnCode.of(trial);
        if (!isWorthTrying(judgement, code)) {
            return Optional.empty();
        }
        CandidateFixes candidates = new CandidateFixes(code);
        Optional<Change> found;
        if (judgement.verdict() == Verdict.CE) {
            found = (trial.errorLine() > 0
                            ? candidates.inSyntax(trial.errorLine())
                            : candidates.inName(judgement.problem()))
                    .stream()
                            .limit(MOST_JUDGEMENTS)
                            .filter(change -> judged(change).passes())
                            .findFirst();
        } else {
            found = screened(judgement, nearestFirst(candidates.inLogic(textAnswers()), judgement));
        }
        return found.map(change -> change.asFix(code.source()));
    }

    /** No small change speeds up a slow solution, and none may turn a constant or a table into a solution. */
    private boolean isWorthTrying(Judgement judgement, OwnCode code) {
        boolean mendable = judgement.verdict() == Verdict.CE
                || judgement.cases().stream()
                        .anyMatch(result -> CounterexampleSearch.isWrong(result.verdict())
                                || (result.overran() && isSample(result.testCase())));
        boolean constant =
                code.isBrief() && cases.stream().map(Case::expected).distinct().count() == 1;
        return mendable
                && judgement.verdict() != Verdict.JE
                && !constant
                && code.tableLine().isEmpty();
    }

    private static boolean isCostly(CaseResult result) {
        return result.overran() || result.outcome().overflowed();
    }

    private static boolean isSample(Case one) {
        return one.group().equals(Group.SAMPLE);
    }

    private Set<String> textAnswers() {
        return cases.stream()
                .flatMap(one -> one.expected() instanceof Value.Text text
                        ? text.value().lines().limit(10)
                        : Stream.empty())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toSet());
    }

    private static List<Change> nearestFirst(List<Change> changes, Judgement judgement) {
        long crash = judgement.failure().orElseThrow().outcome().line();
        return changes.stream()
                .sorted(Comparator.comparing(change -> crash > 0 && Math.abs(change.line() - crash) > NEARBY_LINES))
                .limit(MOST_TRIES)
                .toList();
    }

    private Optional<Change> screened(Judgement judgement, List<Change> changes) {
        List<Case> sieve = sieve(judgement);
        Source source = trial.request().source();
        int overruns = 0;
        int judgements = 0;
        try (Trial.Screen screen = trial.screen(
                changes.stream().map(change -> change.appliedTo(source)).toList())) {
            for (int i = 0; i < changes.size() && overruns < MOST_OVERRUNS && judgements < MOST_JUDGEMENTS; i++) {
                BiFunction<Case, Limits, CaseResult> copy = screen.copy(i).orElse(null);
                if (copy == null) {
                    continue;
                }
                Optional<CaseResult> failure = sieve.stream()
                        .map(one -> copy.apply(one, limitsFor(one, judgement)))
                        .filter(result -> !result.passed())
                        .findFirst();
                if (failure.filter(result -> result.verdict() == Verdict.JE).isPresent()) {
                    throw new JudgeFault(failure.get().message());
                }
                if (failure.isEmpty()) {
                    judgements++;
                    Judged whole = judged(changes.get(i));
                    if (whole.passes()) {
                        return Optional.of(changes.get(i));
                    }
                    failure = whole.failure();
                    failure.filter(result -> !result.overran()).ifPresent(result -> sieve.add(0, result.testCase()));
                }
                overruns += failure.filter(FixSearch::isCostly).isPresent() ? 1 : 0;
            }
        }
        return Optional.empty();
    }

    /** A sample, on which an endless loop costs little; then the inputs known to fail; then the smallest of the others. */
    private List<Case> sieve(Judgement judgement) {
        Comparator<Case> bySize = Comparator.comparing(Case::arguments, SmallInputs.bySize());
        List<Case> failing = judgement.cases().stream()
                .filter(result -> !result.passed() && (!result.overran() || isSample(result.testCase())))
                .map(CaseResult::testCase)
                .sorted(bySize)
                .toList();
        return Stream.of(
                        Stream.concat(failing.stream(), cases.stream())
                                .filter(FixSearch::isSample)
                                .limit(1),
                        failing.stream().limit(SMALL_CASES),
                        cases.stream().sorted(bySize).limit(SMALL_CASES))
                .flatMap(some -> some)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Limits limitsFor(Case one, Judgement judgement) {
        Limits limits = trial.request().limits();
        if (!isSample(one)) {
            return limits;
        }
        long slowest = judgement.cases().stream()
                .filter(result -> isSample(result.testCase()) && !isCostly(result))
                .mapToLong(result -> result.outcome().usage().cpuNanos() / 1_000_000)
                .max()
                .orElse(0);
        return limits.withCpuMillis(
                Math.min(limits.cpuMillis(), Math.round((double) SAMPLE_MILLIS * judge.timeScale()) + 4 * slowest));
    }

    private record Judged(boolean passes, Optional<CaseResult> failure) {}

    /** As any submission is, in a process of its own. */
    private Judged judged(Change change) {
        try (Trial changed =
                judge.openChanged(trial, change.appliedTo(trial.request().source()))) {
            Judgement judgement = changed.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
            if (judgement.verdict() == Verdict.JE) {
                throw new JudgeFault(judgement.message());
            }
            return new Judged(
                    judgement.verdict() == Verdict.AC && changed.uses(forbidden).isEmpty(), judgement.failure());
        }
    }
}
