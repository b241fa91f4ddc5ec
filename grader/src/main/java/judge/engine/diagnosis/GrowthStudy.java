package judge.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.Program;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;

/** Runs a solution and the reference at growing sizes within the bounds, until one is too much for the solution. */
final class GrowthStudy {
    private static final int BISECTIONS = 5;
    private static final long NOISE_NANOS = 1_500_000;
    private static final long WORTH_REPEATING_NANOS = 100_000_000;

    private final Judge judge;
    private final Trial trial;
    private final Trial reference;
    private final Sizes sizes;
    private final NavigableMap<Long, List<Value>> inputs = new TreeMap<>();
    private final NavigableMap<Long, Outcome.Usage> usage = new TreeMap<>();
    private Verdict stop = Verdict.AC;
    private String failure = "";

    GrowthStudy(Judge judge, Trial trial, Reference reference, Sizes sizes) {
        this.judge = judge;
        this.trial = trial;
        this.reference = reference.trial();
        this.sizes = sizes;
    }

    private void stoppedBy(List<Value> input, Outcome outcome) {
        stop = outcome.verdict();
        Problem problem = trial.request().problem();
        String subject =
                problem.isProgram() ? "The program" : problem.signature().call(input);
        failure = (subject + " " + outcome.message() + "\n" + outcome.details()).strip();
    }

    /** Starts from what a verdict has shown. */
    Growth run(Judgement judgement, LongConsumer progress) {
        judgement
                .failure()
                .filter(result -> !result.outcome().hasAnswer())
                .ifPresent(result -> stoppedBy(result.testCase().arguments(), result.outcome()));
        // Peak memory is that of the process, so both start from a new one.
        trial.refresh();
        reference.refresh();
        long failed = Long.MAX_VALUE;
        for (long size : sizes.ladder()) {
            progress.accept(size);
            if (!manages(size)) {
                failed = size;
                break;
            }
        }
        long managed = inputs.isEmpty() ? failed : inputs.lastKey();
        for (int i = 0; i < BISECTIONS && failed != Long.MAX_VALUE && failed - managed > 1; i++) {
            long middle = (managed + failed) / 2;
            progress.accept(middle);
            if (manages(middle)) {
                managed = middle;
            } else {
                failed = middle;
            }
        }
        // A steep climb has left no point between no time at all and nearly the limit, and a slope needs one.
        for (int percent = 85; percent >= 75 && stop == Verdict.TLE && !inputs.isEmpty(); percent -= 10) {
            manages(Math.max(inputs.firstKey(), managed * percent / 100));
        }
        NavigableMap<Long, Outcome.Usage> referenceUsage = new TreeMap<>();
        inputs.forEach(
                (size, input) -> referenceUsage.put(size, best(reference, input).usage()));
        List<Growth.Point> points = usage.keySet().stream()
                .map(size -> new Growth.Point(
                        size, requireNonNull(usage.get(size)), requireNonNull(referenceUsage.get(size))))
                .toList();
        String sizeName = Sizes.name(trial.request().problem());
        return new Growth(sizeName, points, ownClass(), classOf(reference, referenceUsage), stop, failure);
    }

    /** Code that ran out of time is never called quick, and code that crashed early is not called anything. */
    private GrowthClass ownClass() {
        GrowthClass measured = classOf(trial, usage);
        boolean contradicted = measured == GrowthClass.TOO_FAST_TO_TELL
                ? stop != Verdict.AC
                : measured == GrowthClass.CONSTANT && stop == Verdict.TLE;
        return contradicted ? GrowthClass.UNKNOWN : measured;
    }

    private boolean manages(long size) {
        List<Value> input = sizes.near(size);
        Outcome outcome = inputs.containsKey(Sizes.of(input)) ? null : best(trial, input);
        if (outcome != null && !outcome.hasAnswer()) {
            stoppedBy(input, outcome);
            return false;
        }
        if (outcome != null) {
            inputs.put(Sizes.of(input), input);
            usage.put(Sizes.of(input), outcome.usage());
        }
        return true;
    }

    /** The quickest of a few runs, as noise only ever adds time. */
    private static Outcome best(Trial subject, List<Value> input) {
        Outcome best = subject.run(input, subject.request().limits());
        for (int i = 0;
                i < 4
                        && best.hasAnswer()
                        && best.usage().cpuNanos() + best.usage().idleNanos() < WORTH_REPEATING_NANOS;
                i++) {
            Outcome again = subject.run(input, subject.request().limits());
            best = again.hasAnswer() && again.usage().cpuNanos() < best.usage().cpuNanos() ? again : best;
        }
        return best;
    }

    /** Java's time bends as the JIT sets in, so its class comes from counted steps where there are any to count. */
    private GrowthClass classOf(Trial subject, NavigableMap<Long, Outcome.Usage> measured) {
        NavigableMap<Long, Long> nanos = new TreeMap<>();
        measured.forEach((size, used) -> nanos.put(size, used.cpuNanos()));
        Program counter = judge.stepCounter(subject).orElse(null);
        if (counter == null) {
            return GrowthClass.of(nanos, NOISE_NANOS);
        }
        NavigableMap<Long, Long> steps = new TreeMap<>();
        try (counter) {
            for (Map.Entry<Long, List<Value>> input : inputs.entrySet()) {
                if (!(counter.run(
                                        counter.entries().get(0),
                                        input.getValue(),
                                        subject.request().limits())
                                .answer()
                        instanceof Value.Int count)) {
                    break;
                }
                steps.put(input.getKey(), count.value());
            }
        }
        GrowthClass counted = GrowthClass.of(steps, 0);
        GrowthClass timed = GrowthClass.of(nanos, 4 * NOISE_NANOS);
        // Work done inside the library is not counted, but does take time.
        return counted == GrowthClass.CONSTANT && timed != GrowthClass.TOO_FAST_TO_TELL ? timed : counted;
    }
}
