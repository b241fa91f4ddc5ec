package judge.engine.diagnosis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.JudgementReport;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.Range;
import judge.engine.problem.InputText;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;

/** What follows a verdict: a small counterexample with its explanation, reach and growth. None of it can change the verdict. */
public final class Coach implements AutoCloseable {
    /** With the fresh run and the explanation after it, the search adds about two seconds at most. */
    private static final Duration SEARCH = Duration.ofMillis(1300);

    /** Code that needs this long for any input, as to fill a table, is given more runs, up to the longest wait. */
    private static final Duration SLOW_START = Duration.ofMillis(40);

    private static final int SLOW_RUNS = 40;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);
    private static final Duration REACH = Duration.ofMillis(200);
    private static final long EXPLANATION_EFFORT = 30_000;

    private final Judge judge;
    private final Trial trial;
    private final List<Case> cases;
    private final Problem problem;
    private final ProblemTools tools;

    /** A counterexample, and why its answer is what it is. */
    public record Lesson(Counterexample counterexample, Explanation explanation) {
        public LessonReport report(Problem problem) {
            return new LessonReport(
                    JudgementReport.Failure.of(problem, counterexample.result()),
                    InputText.format(problem, counterexample.result().testCase().arguments()),
                    counterexample.smallest(),
                    explanation);
        }
    }

    /** A lesson as scripts and pages get it. */
    public record LessonReport(
            @JsonUnwrapped JudgementReport.Failure failure,
            String inputText,
            boolean smallest,
            Explanation explanation) {}

    public Coach(Judge judge, Trial trial, List<Case> cases) {
        this(judge, trial, cases, new ProblemTools(judge, trial.request().problem()));
    }

    /** Borrows tools that outlive one submission. Closing the coach closes them too. */
    public Coach(Judge judge, Trial trial, List<Case> cases, ProblemTools tools) {
        this.judge = judge;
        this.trial = trial;
        this.cases = cases;
        this.problem = trial.request().problem();
        this.tools = tools;
    }

    /** A fault in the problem's own code costs the extra, not the verdict. */
    public static String apology(RuntimeException fault) {
        return "The verdict stands, but no more can be shown. " + fault.getMessage();
    }

    /** For a wrong answer or a crash. */
    public Counterexample counterexample(Judgement judgement, Duration allowed) {
        // Starting the reference and the problem's code takes a slow machine all the time that the search has.
        long least = judgement.cases().stream()
                .mapToLong(result -> result.outcome().usage().cpuNanos())
                .min()
                .orElse(0);
        for (Case example : problem.examples().stream().limit(1).toList()) {
            Trial reference = tools.reference().trial();
            least += reference
                    .run(example.arguments(), reference.request().limits())
                    .usage()
                    .cpuNanos();
            tools.code().violation(example.arguments());
        }
        // Code that fills a whole table first is as slow on the smallest input as on any.
        boolean startsSlowly = least > SLOW_START.toNanos();
        Duration time = startsSlowly ? allowed.plusNanos(Math.min(SLOW_RUNS * least, LONGEST_WAIT.toNanos())) : allowed;
        return new CounterexampleSearch(
                        trial, tools.reference(), tools.code(), countdown(time), startsSlowly ? least : 0)
                .find(judgement, cases);
    }

    private static LongSupplier countdown(Duration allowed) {
        long deadline = System.nanoTime() + allowed.toNanos();
        return () -> deadline - System.nanoTime();
    }

    public Optional<Lesson> lesson(Judgement judgement) {
        if (!CounterexampleSearch.isWrong(judgement.verdict())) {
            return Optional.empty();
        }
        Counterexample found = counterexample(judgement, SEARCH);
        Case failing = found.result().testCase();
        return Optional.of(new Lesson(
                found,
                new Explainer(problem, tools.code(), EXPLANATION_EFFORT)
                        .explain(failing.arguments(), failing.expected())));
    }

    /** The known wrong approach whose answers these are. */
    public Optional<Mistake> mistake(Judgement judgement) {
        return MistakeSearch.find(trial, judgement, cases);
    }

    /** One small change that makes the solution right, without any of the forbidden names of the library. */
    public Optional<Fix> fix(Judgement judgement, List<String> forbidden) {
        return new FixSearch(judge, trial, cases, forbidden).find(judgement);
    }

    /** The verdict's failure counts even if no input of the study meets it again. Tells {@code progress} each size as it comes to it. */
    public Growth growth(Judgement judgement, LongConsumer progress) {
        return new GrowthStudy(judge, trial, tools.reference(), new Sizes(problem, tools, cases))
                .run(judgement, progress);
    }

    /** For a time limit: what the cases tell, and a few brief runs. */
    public Optional<Slowness> slowness(Judgement judgement) {
        if (judgement.failure().filter(Slowness::ranTooLong).isEmpty()) {
            return Optional.empty();
        }
        return stuck(judgement).or(() -> growing(judgement));
    }

    /** Only the cause that is a bug, which takes next to no time to tell. */
    public Optional<Slowness> stuck(Judgement judgement) {
        return Slowness.stuck(judgement, trial);
    }

    private Optional<Slowness> growing(Judgement judgement) {
        long failed = judgement.cases().stream()
                .filter(Slowness::ranTooLong)
                .mapToLong(result -> Sizes.of(result.testCase().arguments()))
                .min()
                .orElseThrow();
        return judgement.cases().stream()
                .filter(CaseResult::passed)
                .map(result -> Sizes.of(result.testCase().arguments()))
                .filter(size -> size < failed)
                .max(Long::compare)
                .map(managed ->
                        new Sizes(problem, tools, cases).climb(trial, new Range(managed, failed), countdown(REACH)))
                .map(managed -> Slowness.growing(problem, managed, failed));
    }

    @Override
    public void close() {
        tools.close();
    }
}
