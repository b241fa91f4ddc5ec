package judge.cli;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import judge.judging.CaseResult;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.Notation;
import judge.model.Range;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.practice.Counterexample;
import judge.practice.CounterexampleSearch;
import judge.practice.Explainer;
import judge.practice.Explanation;
import judge.practice.Growth;
import judge.practice.GrowthStudy;
import judge.practice.Sizes;
import judge.problem.InputText;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;

/** What follows a verdict: a small counterexample with its explanation, and growth. None of it can change the verdict. */
final class Coaching implements AutoCloseable {
    /** With the fresh run and the explanation after it, the search adds under two seconds. */
    private static final long SEARCH_NANOS = 1_300_000_000;

    private static final long REACH_NANOS = 2_000_000_000;
    private static final long EXPLANATION_EFFORT = 30_000;
    private static final int LONGEST_COMMAND = 2000;

    private final App app;
    private final Trial trial;
    private final Judgement judgement;
    private final List<Case> cases;
    private final Problem problem;
    private final ProblemCode code;
    private @Nullable Reference reference;

    /** A counterexample, and why its answer is what it is. */
    record Lesson(Counterexample counterexample, Explanation explanation) {}

    Coaching(App app, Trial trial, Judgement judgement, List<Case> cases) {
        this.app = app;
        this.trial = trial;
        this.judgement = judgement;
        this.cases = cases;
        this.problem = judgement.problem();
        this.code = app.judge().code(problem);
    }

    private Reference reference() {
        if (reference == null) {
            reference = app.judge().reference(problem);
        }
        return reference;
    }

    Optional<Lesson> lesson() {
        if (!CounterexampleSearch.isWrong(judgement.verdict())) {
            return Optional.empty();
        }
        long deadline = System.nanoTime() + SEARCH_NANOS;
        return attempt("Looking for a smaller input that fails...", () -> {
            Counterexample found = new CounterexampleSearch(
                            trial, reference(), code, () -> deadline - System.nanoTime())
                    .find(judgement, cases);
            Case failing = found.result().testCase();
            return new Lesson(
                    found,
                    new Explainer(problem, code, EXPLANATION_EFFORT).explain(failing.arguments(), failing.expected()));
        });
    }

    Optional<Growth> growth() {
        return judgement.groups().isEmpty()
                ? Optional.empty()
                : attempt(
                        "Measuring growth...",
                        () -> new GrowthStudy(app.judge(), trial, reference(), new Sizes(problem, code, cases))
                                .run(size -> app.err.status("Measuring growth at " + Sizes.name(problem) + " = "
                                        + Notation.grouped(size))));
    }

    /** A fault in the problem's own code costs the extra, not the verdict. */
    private <T> Optional<T> attempt(String status, Supplier<T> work) {
        app.err.status(status);
        try {
            return Optional.of(work.get());
        } catch (Refusal | JudgeFault e) {
            if (!app.isClosed()) {
                app.notice("The verdict stands, but no more can be shown. " + e.getMessage());
            }
            return Optional.empty();
        } finally {
            app.err.status("");
        }
    }

    void print(Lesson lesson, SubmissionOptions submission) {
        app.out.line(
                Screen.Ink.BOLD,
                lesson.counterexample().smallest()
                        ? "\nThe smallest input that fails"
                        : "\nThe smallest failing input found");
        new Report(app.out, judgement).inFull(lesson.counterexample().result());
        command(lesson, submission).ifPresent(command -> app.out.field("Repeat", command));
        if (problem.hasRules()) {
            new ExplanationView(app.out, lesson.explanation()).print();
        }
    }

    Map<String, Object> toJson(Lesson lesson, SubmissionOptions submission) {
        Map<String, Object> json =
                JudgementJson.failure(problem, lesson.counterexample().result());
        json.put("smallest", lesson.counterexample().smallest());
        command(lesson, submission).ifPresent(command -> json.put("command", command));
        json.put("explanation", lesson.explanation().toJson());
        return json;
    }

    private Optional<String> command(Lesson lesson, SubmissionOptions submission) {
        String input = InputText.format(
                problem, lesson.counterexample().result().testCase().arguments());
        return input.length() > LONGEST_COMMAND
                ? Optional.empty()
                : Optional.of(app.invocation() + " run " + Shell.quoted(problem.slug()) + " " + submission.asTyped()
                        + " --input " + Shell.quoted(input));
    }

    /** A slow solution's reach: what the cases tell, narrowed down by as many runs as fit in two seconds. */
    Optional<String> reach() {
        if (judgement.verdict() != Verdict.TLE) {
            return Optional.empty();
        }
        LongSummaryStatistics slow = judgement.cases().stream()
                .filter(result -> result.verdict() == Verdict.TLE)
                .mapToLong(result -> Sizes.of(result.testCase().arguments()))
                .summaryStatistics();
        OptionalLong managed = judgement.cases().stream()
                .filter(CaseResult::passed)
                .mapToLong(result -> Sizes.of(result.testCase().arguments()))
                .filter(size -> size < slow.getMin())
                .max();
        String name = Sizes.name(problem) + " = ";
        return managed.isEmpty()
                ? Optional.empty()
                : attempt("Finding how large an input it can manage...", () -> {
                    long deadline = System.nanoTime() + REACH_NANOS;
                    Range gap = new Sizes(problem, code, cases)
                            .narrow(
                                    trial,
                                    new Range(managed.getAsLong(), slow.getMin()),
                                    () -> deadline - System.nanoTime());
                    return "It manages " + name + Notation.grouped(gap.min()) + ", but not " + name
                            + Notation.grouped(gap.max()) + ". Add --growth to see how its time grows.";
                });
    }

    @Override
    public void close() {
        code.close();
        if (reference != null) {
            reference.close();
        }
    }
}
