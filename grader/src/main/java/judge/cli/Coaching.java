package judge.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import judge.judging.Judgement;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.practice.Coach;
import judge.practice.Growth;
import judge.practice.Sizes;
import judge.problem.InputText;
import judge.problem.Problem;

/** Shows on the terminal what the coach finds after a verdict. */
final class Coaching implements AutoCloseable {
    private static final int LONGEST_COMMAND = 2000;

    private final App app;
    private final Judgement judgement;
    private final Problem problem;
    private final Coach coach;

    Coaching(App app, Trial trial, Judgement judgement, List<Case> cases) {
        this.app = app;
        this.judgement = judgement;
        this.problem = judgement.problem();
        this.coach = new Coach(app.judge(), trial, cases);
    }

    Optional<Coach.Lesson> lesson() {
        return attempt("Looking for a smaller input that fails...", () -> coach.lesson(judgement));
    }

    Optional<Growth> growth() {
        return judgement.groups().isEmpty()
                ? Optional.empty()
                : attempt(
                        "Measuring growth...",
                        () -> Optional.of(coach.growth(size -> app.err.status(
                                "Measuring growth at " + Sizes.name(problem) + " = " + Notation.grouped(size)))));
    }

    Optional<String> reach() {
        return attempt("Finding how large an input it can manage...", () -> coach.reach(judgement))
                .map(reach -> reach + " Add --growth to see how its time grows.");
    }

    private <T> Optional<T> attempt(String status, Supplier<Optional<T>> work) {
        if (judgement.verdict() != Verdict.AC) {
            app.err.status(status);
        }
        try {
            return work.get();
        } catch (Refusal | JudgeFault e) {
            if (!app.isClosed()) {
                app.notice(Coach.apology(e));
            }
            return Optional.empty();
        } finally {
            app.err.status("");
        }
    }

    void print(Coach.Lesson lesson, SubmissionOptions submission) {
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

    Map<String, Object> toJson(Coach.Lesson lesson, SubmissionOptions submission) {
        Map<String, Object> json = lesson.toJson(problem);
        command(lesson, submission).ifPresent(command -> json.put("command", command));
        return json;
    }

    private Optional<String> command(Coach.Lesson lesson, SubmissionOptions submission) {
        String input = InputText.format(
                problem, lesson.counterexample().result().testCase().arguments());
        return input.length() > LONGEST_COMMAND
                ? Optional.empty()
                : Optional.of(app.invocation() + " run " + Shell.quoted(problem.slug()) + " " + submission.asTyped()
                        + " --input " + Shell.quoted(input));
    }

    @Override
    public void close() {
        coach.close();
    }
}
