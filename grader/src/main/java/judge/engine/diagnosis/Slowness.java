package judge.engine.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Coded;
import judge.engine.model.Group;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;

/** Why a solution ran out of time, as far as the cases tell, and that in words. */
public record Slowness(Kind kind, String words) {
    /** Even a search of every order of so few things is quick. */
    private static final long TINY = 8;

    /** Up to this size it is stuck too, on an example or right after sizes that took no time. */
    private static final long SMALL = 100;

    private static final long HICCUP_NANOS = 100_000_000;
    private static final int REPEATS = 4;

    /** Counting up to one takes long, however short the input is. */
    private static final Pattern LARGE_NUMBER = Pattern.compile("(?<![.\\d])\\d{8}");

    public enum Kind implements Coded {
        /** On an input so small that no approach is too slow for it. */
        STUCK,
        GROWING
    }

    /** Empty unless the failure is on a tiny input, or comes straight after smaller ones that took no time. */
    static Optional<Slowness> stuck(Judgement judgement, Trial trial) {
        CaseResult failure = judgement.failure().filter(Slowness::ranTooLong).orElse(null);
        if (failure == null) {
            return Optional.empty();
        }
        long size = Sizes.of(failure.testCase().arguments());
        boolean sample = failure.testCase().group().equals(Group.SAMPLE);
        Value input = new Value.Seq(failure.testCase().arguments());
        boolean few = SmallInputs.length(input) <= SMALL
                && !LARGE_NUMBER.matcher(input.notation()).find();
        return few && size <= SMALL && (size <= TINY || sample || isCliff(size, judgement, trial))
                ? Optional.of(
                        new Slowness(
                                Kind.STUCK,
                                "It is stuck on a tiny input (" + Sizes.name(judgement.problem()) + " = " + size
                                        + "), so a faster approach would not help. Look for a loop or a recursion that never ends."))
                : Optional.empty();
    }

    private static boolean isCliff(long size, Judgement judgement, Trial trial) {
        List<CaseResult> smaller = judgement.cases().stream()
                .filter(result -> result.passed() && Sizes.of(result.testCase().arguments()) < size)
                .toList();
        return smaller.stream().anyMatch(result -> Sizes.of(result.testCase().arguments()) >= size - 2)
                && smaller.stream().allMatch(result -> takesNoTime(result, trial));
    }

    /** A case that a busy machine may have held up is measured again, as noise only ever adds time. */
    private static boolean takesNoTime(CaseResult passed, Trial trial) {
        Limits limits = trial.request().limits();
        long noTime = limits.cpuNanos() / 50;
        long nanos = passed.outcome().usage().cpuNanos();
        for (int again = 0; again < REPEATS && nanos >= noTime && nanos < noTime + HICCUP_NANOS; again++) {
            Outcome outcome = trial.run(passed.testCase().arguments(), limits);
            if (!outcome.hasAnswer()) {
                return false;
            }
            nanos = outcome.usage().cpuNanos();
        }
        return nanos < noTime;
    }

    static Slowness growing(Problem problem, long managed, long failed) {
        String name = Sizes.name(problem) + " = ";
        if (managed > failed - failed / 100) {
            return new Slowness(
                    Kind.GROWING,
                    "It manages some inputs of about " + name + Notation.grouped(failed)
                            + ", but not this one. Look for what makes this one its worst case.");
        }
        return new Slowness(
                Kind.GROWING,
                "It manages " + name + Notation.grouped(managed) + ", but not " + name + Notation.grouped(failed)
                        + ". Its time grows too fast.");
    }

    /** As opposed to having slept. */
    static boolean ranTooLong(CaseResult result) {
        Outcome.Usage usage = result.outcome().usage();
        return result.verdict() == Verdict.TLE && usage.cpuNanos() > usage.idleNanos();
    }
}
