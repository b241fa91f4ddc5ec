package judge.practice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.Fix;
import judge.engine.diagnosis.Sizes;
import judge.engine.diagnosis.Slowness;
import judge.engine.files.JsonText;
import judge.engine.judging.Judgement;
import judge.engine.model.Notation;
import judge.engine.model.Verdict;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.platform.cli.Invocation;
import judge.platform.cli.Shell;
import judge.platform.cli.Terminal;
import judge.practice.Result;
import judge.practice.Submit;
import org.jspecify.annotations.Nullable;

/** Shows on the terminal what the coach finds after a verdict. */
record CoachView(Invocation io, Problem problem, SubmissionOptions submission) {
    private static final int LONGEST_COMMAND = 2000;

    /** A result whose counterexample also has the command that repeats it. */
    record Printed(
            @JsonUnwrapped Result.Coached result, @Nullable Repeatable counterexample) {}

    record Repeatable(
            @JsonUnwrapped Coach.LessonReport lesson,
            @Nullable String command) {}

    void seekingCause(Judgement judgement) {
        io.err()
                .status(
                        judgement.verdict() == Verdict.TLE
                                ? "Finding how large an input it can manage..."
                                : "Looking for a smaller input that fails...");
    }

    void measuring(long size) {
        io.err().status("Measuring growth at " + Sizes.name(problem) + " = " + Notation.grouped(size));
    }

    void print(Judgement judgement, Coach.Lesson lesson) {
        io.err().status("");
        String heading = lesson.counterexample().smallest()
                ? "\nThe smallest input that fails"
                : "\nThe smallest failing input found";
        io.out().line(Terminal.Ink.BOLD, heading);
        new JudgementView(io.out(), judgement).inFull(lesson.counterexample().result());
        command(InputText.format(
                        problem, lesson.counterexample().result().testCase().arguments()))
                .ifPresent(command -> io.out().command("Repeat", command));
        if (problem.hasRules()) {
            new ExplanationView(io.out(), lesson.explanation()).print();
        }
    }

    /** With {@code mayAsk}, someone at a terminal is shown a fix's change only when they ask. */
    void printRest(Submit.Submitted submitted, boolean mayAsk) {
        submitted.growth().ifPresent(growth -> GrowthView.print(io.out(), growth));
        submitted
                .slowness()
                .ifPresent(slowness -> io.out()
                        .line("\n" + slowness.words()
                                + (slowness.kind() == Slowness.Kind.GROWING ? " Add --growth to see how fast." : "")));
        submitted.mistake().ifPresent(mistake -> io.out().line("\n" + mistake.words()));
        if (submitted.soughtFix()) {
            submitted
                    .fix()
                    .ifPresentOrElse(
                            fix -> print(fix, mayAsk && io.out().isTerminal()),
                            () -> io.out().line("\nNo single small change was found that makes it pass every case."));
        }
    }

    private void print(Fix fix, boolean asks) {
        io.out().line(Terminal.Ink.BOLD, "\n" + fix.hint());
        if (asks) {
            io.out().line("  " + fix.code());
            io.out().line(Terminal.Ink.DIM, "Press Enter to see the change, or Ctrl-C to find it yourself.");
            // The end of the input is as good as Enter.
            new Scanner(io.in(), UTF_8).findWithinHorizon("\n", 0);
        }
        io.out().line(fix.change().indent(2).stripTrailing());
    }

    void printJson(Submit.Submitted submitted) {
        Result.Coached result = submitted.result();
        Coach.LessonReport lesson = result.counterexample();
        Repeatable repeatable = lesson == null
                ? null
                : new Repeatable(lesson, command(lesson.inputText()).orElse(null));
        io.out().line(JsonText.of(new Printed(result, repeatable)));
    }

    private Optional<String> command(String input) {
        List<String> words = new ArrayList<>(List.of("run", problem.slug()));
        words.addAll(submission.asTyped());
        Collections.addAll(words, "--input", input);
        return input.length() > LONGEST_COMMAND || !words.stream().allMatch(Shell.current()::canPass)
                ? Optional.empty()
                : Optional.of(Shell.judge(words.toArray(String[]::new)));
    }
}
