package judge.practice;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.CounterexampleSearch;
import judge.engine.diagnosis.Fix;
import judge.engine.diagnosis.Growth;
import judge.engine.diagnosis.Slowness;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.JudgementReport;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.Mistake;

/** Judges a solution on a problem's cases, and then looks for what helps its author. */
public record Submit(Judge judge) {
    /** What follows the verdict. */
    public enum Extra {
        /** A small input that fails, or how far a slow solution gets. */
        CAUSE,
        GROWTH,
        /** One small change that makes it right. */
        FIX
    }

    public record Request(Solution solution, List<Case> cases, Trial.Extent extent, Set<Extra> extras) {
        /** {@code all} goes on within a group after a failure. The cause is always sought, where there is a reference. */
        public static Request forPractice(Solution solution, List<Case> cases, boolean all, Set<Extra> asked) {
            Set<Extra> extras = EnumSet.of(Extra.CAUSE);
            extras.addAll(asked);
            if (solution.problem().isHandout()) {
                if (!asked.isEmpty()) {
                    throw new Refusal(solution.problem().slug()
                            + " is a handout here. Its samples are too few to find a fix or measure growth by.");
                }
                extras.clear();
            }
            return new Request(
                    solution, cases, all ? Trial.Extent.EVERY_CASE : Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, extras);
        }

        /** Unless groups are scored, the first failure decides everything. */
        public static Request forContest(Solution solution, List<Case> cases, boolean scoresGroups) {
            return new Request(
                    solution,
                    cases,
                    scoresGroups ? Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE : Trial.Extent.TO_FIRST_FAILURE,
                    Set.of());
        }
    }

    /** Hears of each step as it happens, so that the verdict can be shown before its cause is known. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void caseJudged(CaseResult result) {}

        /** The first failure, while other groups are still running. Not called if the score comes at once. */
        default void decided(CaseResult failure) {}

        default void judged(Judgement judgement) {}

        default void seekingCause(Judgement judgement) {}

        default void taught(Judgement judgement, Coach.Lesson lesson) {}

        default void measuring(long size) {}

        default void seekingFix() {}
    }

    /**
     * A verdict and what followed it.
     *
     * @param soughtFix whether a fix was looked for
     * @param apology why an extra is missing, if the problem's own code failed
     */
    public record Submitted(
            Judgement judgement,
            boolean decidedBySamples,
            Optional<Coach.Lesson> lesson,
            Optional<Slowness> slowness,
            Optional<Growth> growth,
            Optional<Mistake> mistake,
            boolean soughtFix,
            Optional<Fix> fix,
            Optional<String> apology) {
        public Result.Coached result() {
            return new Result.Coached(
                    JudgementReport.of(apology.map(judgement::noting).orElse(judgement)),
                    lesson.map(found -> found.report(judgement.problem())).orElse(null),
                    slowness.map(Slowness::words).orElse(null),
                    slowness.map(Slowness::kind).orElse(null),
                    growth.map(Growth::report).orElse(null),
                    mistake.map(Mistake::name).orElse(null),
                    mistake.map(Mistake::reason).orElse(null),
                    fix.orElse(null),
                    soughtFix ? true : null);
        }
    }

    public Submitted submit(Request request, Listener listener) {
        return coached(request.solution(), request.cases(), (trial, coach) -> {
            EarlyVerdict early = new EarlyVerdict(listener);
            Judgement judgement;
            try (early) {
                judgement = trial.judge(request.cases(), request.extent(), early);
            }
            listener.judged(judgement);
            boolean grows = request.extras().contains(Extra.GROWTH)
                    && !judgement.groups().isEmpty();
            boolean slow = judgement.verdict() == Verdict.TLE && !grows;
            Optional<Coach.Lesson> lesson = Optional.empty();
            Optional<Slowness> slowness = Optional.empty();
            Optional<Growth> growth = Optional.empty();
            Optional<Mistake> mistake = Optional.empty();
            Optional<Fix> fix = Optional.empty();
            boolean seeksFix = request.extras().contains(Extra.FIX) && judgement.verdict() != Verdict.AC;
            Optional<String> apology = Optional.empty();
            try {
                if (request.extras().contains(Extra.CAUSE)
                        && (slow || CounterexampleSearch.isWrong(judgement.verdict()))) {
                    listener.seekingCause(judgement);
                    lesson = coach.lesson(judgement);
                    lesson.ifPresent(found -> listener.taught(judgement, found));
                    slowness = coach.slowness(judgement);
                    mistake = coach.mistake(judgement);
                } else {
                    slowness = coach.stuck(judgement);
                }
                if (seeksFix) {
                    listener.seekingFix();
                    fix = coach.fix(judgement, List.of());
                }
                growth = grows ? Optional.of(coach.growth(judgement, listener::measuring)) : growth;
            } catch (Refusal | JudgeFault e) {
                apology = Optional.of(Coach.apology(e));
            }
            boolean bySamples = isDecidedBySamples(judgement, early.last());
            boolean soughtFix = seeksFix && apology.isEmpty();
            return new Submitted(judgement, bySamples, lesson, slowness, growth, mistake, soughtFix, fix, apology);
        });
    }

    /** A compile error that shows only in a run has no failing case, but the last one that ran is its cause. */
    private static boolean isDecidedBySamples(Judgement judgement, Optional<CaseResult> last) {
        CaseResult deciding = judgement.failure().orElse(last.orElse(null));
        return judgement.verdict() != Verdict.JE
                && (deciding == null || deciding.testCase().group().equals(Group.SAMPLE));
    }

    /** Growth alone, without a verdict on the cases. A source that does not compile gets its judgement instead. */
    public Result studyGrowth(Solution solution, List<Case> cases) {
        return coached(solution, cases, (trial, coach) -> {
            Judgement compiled = trial.judge(List.of(), Trial.Extent.TO_FIRST_FAILURE, result -> {});
            return compiled.verdict() == Verdict.AC
                    ? new Result.GrowthOnly(coach.growth(compiled, size -> {}).report())
                    : new Result.VerdictOnly(JudgementReport.of(compiled));
        });
    }

    private <T> T coached(Solution solution, List<Case> cases, BiFunction<Trial, Coach, T> work) {
        Trial trial = solution.open(judge);
        Coach coach = new Coach(judge, trial, cases);
        try {
            return work.apply(trial, coach);
        } finally {
            Solution.cleanUp(() -> {
                trial.close();
                coach.close();
            });
        }
    }
}
