package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judgement;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Calls;
import judge.engine.model.Case;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.DrawnInputs;
import judge.engine.problem.inputs.SmallInputs;

/** Looks for the smallest input on which a submission fails, for as long as it is given. */
public final class CounterexampleSearch {
    /** How many inputs are tried from the smallest up, or drawn from the bounds, before a failed case is shrunk instead. */
    private static final int SMALL_NUMBERS = 6000;

    private static final int SMALL_LISTS = 2000;
    private static final int SMALL_DRAWS = 600;
    private static final int VALUES_IN_A_BATCH = 20_000;

    /** A submission that needs longer for a small input is of no use to the search. */
    private static final long RUN_MILLIS = 250;

    private final Trial trial;
    private final Reference reference;
    private final ProblemCode code;
    private final LongSupplier nanosLeft;
    private final Problem problem;
    private final Limits limits;
    private final boolean startsSlowly;
    private boolean sweepsMislead;
    private boolean skippedSome;

    /** {@code startNanos} is what even the smallest input takes the two solutions, if that is notable, and else 0. */
    public CounterexampleSearch(
            Trial trial, Reference reference, ProblemCode code, LongSupplier nanosLeft, long startNanos) {
        this.startsSlowly = startNanos > 0;
        this.trial = trial;
        this.reference = reference;
        this.code = code;
        this.nanosLeft = nanosLeft;
        this.problem = trial.request().problem();
        this.limits = trial.request().limits().withCpuMillis(RUN_MILLIS + 2 * startNanos / 1_000_000);
    }

    public static boolean isWrong(Verdict verdict) {
        return verdict == Verdict.WA || verdict == Verdict.RE;
    }

    /** Starts from the smallest case that the judgement failed on, which is also what is left if the search finds nothing. */
    public Counterexample find(Judgement judgement, List<Case> stored) {
        CaseResult known = judgement.cases().stream()
                .filter(result -> isWrong(result.verdict()))
                .min(Comparator.comparing(result -> result.testCase().arguments(), SmallInputs.bySize()))
                .orElseThrow();
        List<Value> best = known.testCase().arguments();
        boolean smallest = false;
        boolean invented = false;
        if (problem.isProgram()
                && (problem.comparison().byChecker()
                        || !problem.comparison().arguments().isEmpty())) {
            return stored(smallestStored(known, stored));
        }
        if (problem.signature().isClass()) {
            best = shrunk(upToTheFailure(known));
        } else if (mayInventInputs()) {
            boolean numbers = problem.signature().parameters().stream()
                    .allMatch(parameter -> parameter.type().isInteger());
            Optional<List<Value>> first = firstFailing(SmallInputs.first(problem, numbers ? SMALL_NUMBERS : SMALL_LISTS)
                    .iterator());
            smallest = first.isPresent() && !skippedSome;
            if (first.isEmpty() && problem.shapes().isComplete()) {
                first = firstFailing(
                        new DrawnInputs(problem, 0).tiny(SMALL_DRAWS).iterator());
            }
            invented = first.isPresent();
            best = smallest ? first.get() : shrunk(first.orElse(best));
        } else {
            best = firstFailing(Stream.concat(stored.stream().map(Case::arguments), smallPositions(stored))
                            .sorted(SmallInputs.bySize())
                            .iterator())
                    .orElse(best);
            invented = smallPositions(stored).anyMatch(best::equals);
        }
        boolean isHidden = !invented && stored.stream().map(Case::arguments).anyMatch(best::equals) && !isSample(best);
        boolean isKnown = best.equals(known.testCase().arguments());
        if (isKnown && known.outcome().usage().cpuNanos() >= limits.cpuNanos()) {
            return new Counterexample(known, smallest, isHidden);
        }
        trial.refresh();
        CaseResult confirmed = trial.attempt(isKnown ? known.testCase() : reference.caseOf(best), limits);
        return isWrong(confirmed.verdict()) ? new Counterexample(confirmed, smallest, isHidden) : stored(known);
    }

    private Counterexample stored(CaseResult result) {
        return new Counterexample(result, false, !isSample(result.testCase().arguments()));
    }

    private boolean isSample(List<Value> input) {
        return problem.examples().stream().map(Case::arguments).anyMatch(input::equals);
    }

    /** The rules of a game on one number hold from the least that any case has, though no bounds say so. */
    private Stream<List<Value>> smallPositions(List<Case> stored) {
        List<Signature.Parameter> parameters = problem.signature().parameters();
        if (!problem.hasRules()
                || parameters.size() != 1
                || !parameters.get(0).type().isInteger()) {
            return Stream.empty();
        }
        LongSummaryStatistics known = stored.stream()
                .mapToLong(one -> one.arguments().get(0).asLong())
                .summaryStatistics();
        return LongStream.range(known.getMin(), known.getMax())
                .limit(SMALL_NUMBERS)
                .mapToObj(number -> List.of(new Value.Int(number)));
    }

    /** A validator needs each case's own answer file and arguments, so the reference cannot stand in for them. */
    private CaseResult smallestStored(CaseResult known, List<Case> stored) {
        return stored.stream()
                .filter(one -> SmallInputs.bySize()
                                .compare(one.arguments(), known.testCase().arguments())
                        < 0)
                .sorted(Comparator.comparing(Case::arguments, SmallInputs.bySize()))
                .takeWhile(one -> nanosLeft.getAsLong() > 0)
                .map(one -> trial.attempt(one, limits))
                .filter(result -> isWrong(result.verdict()))
                .findFirst()
                .orElse(known);
    }

    private List<Value> upToTheFailure(CaseResult failed) {
        Calls calls = new Calls(problem.signature(), failed.testCase().arguments());
        Outcome outcome = failed.outcome();
        int last = outcome.hasAnswer()
                ? calls.firstWrong(problem.comparison(), failed.testCase().expected(), outcome.answer()) + 1
                : outcome.call();
        List<Value> shorter = calls.without(last, calls.size());
        return last > 0
                        && !problem.comparison().byChecker()
                        && code.violation(shorter).isEmpty()
                ? shorter
                : calls.input();
    }

    private Stream<List<Value>> smallerThan(List<Value> input) {
        return problem.signature().isClass()
                ? Shrinking.candidates(
                        new Calls(problem.signature(), input), problem.shapes(), problem.statesEveryRule())
                : Shrinking.candidates(input, problem.bounds());
    }

    /** A generator states the rules that bounds cannot. Without one, only plain bounded numbers are known to be valid. */
    private boolean mayInventInputs() {
        if (problem.isProgram() || problem.listing().isOfLibrary()) {
            return problem.shapes().isComplete();
        }
        return problem.statesEveryRule()
                || IntStream.range(0, problem.bounds().size())
                        .allMatch(i ->
                                problem.signature().parameters().get(i).type().isInteger()
                                        && problem.bounds().get(i).value().isStated());
    }

    private List<Value> shrunk(List<Value> input) {
        List<Value> best = input;
        for (Optional<List<Value>> next = Optional.of(input);
                next.isPresent();
                next = firstFailing(smallerThan(best).limit(candidatesFor(best)).iterator())) {
            best = next.get();
        }
        return best;
    }

    private static long candidatesFor(List<Value> input) {
        return Math.max(8, 20L * VALUES_IN_A_BATCH / SmallInputs.length(new Value.Seq(input)));
    }

    /** Batches start small, as the answer is usually near, and grow. */
    private Optional<List<Value>> firstFailing(Iterator<List<Value>> inputs) {
        for (int size = 16;
                inputs.hasNext() && nanosLeft.getAsLong() > 0;
                size = Math.min(2 * size, trial.isWholeProgram() ? 16 : 512)) {
            List<List<Value>> batch = new ArrayList<>();
            for (long values = 0; batch.size() < size && values < VALUES_IN_A_BATCH && inputs.hasNext(); ) {
                batch.add(inputs.next());
                values += SmallInputs.length(new Value.Seq(batch.get(batch.size() - 1)));
            }
            Optional<List<Value>> failing = firstFailingOf(code.valid(batch));
            if (failing.isPresent()) {
                return failing;
            }
        }
        return Optional.empty();
    }

    private Optional<List<Value>> firstFailingOf(List<List<Value>> batch) {
        if (batch.isEmpty() || nanosLeft.getAsLong() <= 0) {
            skippedSome |= !batch.isEmpty();
            return Optional.empty();
        }
        if (batch.size() == 1) {
            return fails(batch.get(0)) ? Optional.of(batch.get(0)) : Optional.empty();
        }
        List<Outcome> actual = sweepsMislead ? null : trial.sweep(batch, limits).orElse(null);
        List<Outcome> expected =
                actual == null ? null : reference.trial().sweep(batch, limits).orElse(null);
        // Halving the batch would only spend that start again and again.
        sweepsMislead |= expected == null && startsSlowly;
        for (int i = 0; expected != null && actual != null && !sweepsMislead; i++) {
            if (i == batch.size()) {
                return Optional.empty();
            }
            if (!trial.check(new Case("", i, batch.get(i), expected.get(i).answer()), actual.get(i))
                    .passed()) {
                if (fails(batch.get(i))) {
                    return Optional.of(batch.get(i));
                }
                // Right when alone: the submission keeps state between calls.
                sweepsMislead = true;
            }
        }
        return firstFailingOf(batch.subList(0, batch.size() / 2))
                .or(() -> firstFailingOf(batch.subList(batch.size() / 2, batch.size())));
    }

    private boolean fails(List<Value> input) {
        Outcome expected = reference.trial().run(input, limits);
        Verdict verdict = expected.hasAnswer()
                ? trial.attempt(new Case("", 1, input, expected.answer()), limits)
                        .verdict()
                : Verdict.JE;
        skippedSome |= verdict != Verdict.AC && !isWrong(verdict);
        return isWrong(verdict);
    }
}
