package judge.practice.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.judging.CaseResult;
import judge.engine.judging.GroupResult;
import judge.engine.judging.Judgement;
import judge.engine.language.Outcome;
import judge.engine.model.Calls;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.platform.cli.Terminal;

/** A judgement, for a learner to read. */
final class JudgementView {
    private static final int SHOWN_LINES = 12;
    private static final int SHOWN_CHARACTERS = 1200;

    private final Terminal out;
    private final Judgement judgement;
    private final Problem problem;

    JudgementView(Terminal out, Judgement judgement) {
        this.out = out;
        this.judgement = judgement;
        this.problem = judgement.problem();
    }

    /** The verdict ahead of the report. */
    static void decided(Terminal out, CaseResult failure) {
        out.add(Terminal.Ink.of(failure.verdict()), failure.verdict().title())
                .line(" on case " + failure.testCase().index() + " of "
                        + failure.testCase().group() + ". The score follows.");
        out.line(Terminal.Ink.DIM, failure.message());
        out.line();
    }

    void submission() {
        headline(
                problem.isHandout()
                        ? "on the samples only"
                        : judgement.isPartlyChecked() ? "" : judgement.score() + "/" + problem.maxScore() + " points");
        if (judgement.groups().isEmpty()) {
            notes();
            return;
        }
        int width = 0;
        for (Group group : problem.groups()) {
            width = Math.max(width, group.name().length() + 2);
        }
        for (GroupResult group : judgement.groups()) {
            group(group, width);
        }
        out.line();
        usage();
        Optional<CaseResult> failure = judgement.failure();
        if (failure.isPresent()) {
            out.line();
            out.line(
                    Terminal.Ink.BOLD,
                    "First failure: case " + failure.get().testCase().index() + " of "
                            + failure.get().testCase().group());
            inFull(failure.get());
        } else {
            firstPrints();
        }
        notes();
    }

    /** Every case in full, for the samples or the user's own input. */
    void run(String subject) {
        headline(subject);
        for (CaseResult result : judgement.cases()) {
            out.add(Terminal.Ink.of(result.verdict()), result.verdict().name())
                    .line(
                            Terminal.Ink.DIM,
                            "  " + Notation.duration(result.outcome().usage().cpuNanos()));
            inFull(result);
        }
        notes();
    }

    private void headline(String subject) {
        if (judgement.verdict() == Verdict.JE) {
            subject = "not counted against you";
        }
        out.add(
                        judgement.isPartlyChecked() ? Terminal.Ink.YELLOW : Terminal.Ink.of(judgement.verdict()),
                        judgement.title())
                .add(subject.isEmpty() ? "" : "  " + subject)
                .line(
                        Terminal.Ink.DIM,
                        "  " + problem.slug() + ", "
                                + judgement.request().source().language().title());
        out.line();
        if (judgement.groups().isEmpty()) {
            out.line(judgement.message());
            if (!judgement.details().isEmpty()) {
                out.line("\n" + judgement.details().indent(2).stripTrailing());
            }
        }
    }

    private void group(GroupResult group, int width) {
        out.add("  " + Terminal.padded(group.group().name(), width))
                .add(
                        Terminal.Ink.of(group.verdict()),
                        Terminal.padded(group.verdict().name(), 4));
        String cases = group.cases().size() < group.size()
                ? "at case " + group.cases().size() + " of " + group.size()
                : group.passedCount() + " of " + group.size() + " passed";
        String points = Points.of(group.score()) + "/" + Points.of(group.group().points());
        boolean barred = !group.barredBy().isEmpty() && group.verdict() == Verdict.AC;
        String why = barred ? ", as " + Notation.listed(group.barredBy(), "and") + " must pass too" : "";
        String scored = Terminal.padded(cases, 20) + Terminal.rightAligned(points, 7) + " points" + why;
        out.line(group.group().points() == 0 || judgement.isPartlyChecked() ? cases : scored);
    }

    private void usage() {
        Limits limits = judgement.request().limits();
        out.field(
                "Time",
                Notation.duration(judgement.cpuNanos()) + " on the slowest case (limit "
                        + Notation.duration(limits.cpuNanos()) + ")");
        if (judgement.memoryBytes() > 0 && judgement.verdict() != Verdict.MLE) {
            out.field(
                    "Memory",
                    Notation.size(judgement.memoryBytes()) + " with the runtime (limit " + limits.memoryMegabytes()
                            + " MB of data)");
        }
    }

    void inFull(CaseResult result) {
        Case one = result.testCase();
        Outcome outcome = result.outcome();
        if (problem.signature().isClass()) {
            out.field("Calls", calls(result));
        } else {
            out.field(
                    "Input",
                    problem.isProgram()
                            ? shown(one.arguments().get(0))
                            : problem.signature().describe(one.arguments()));
            out.field("Expected", shown(one.expected()));
            if (outcome.hasAnswer()) {
                out.field("Actual", shown(outcome.answer()));
            }
        }
        if (!result.passed() && !result.plainMismatch()) {
            out.field("Why", outcome.hasAnswer() ? result.message() : "It " + outcome.message());
        }
        if (!outcome.details().isEmpty()) {
            out.field("Where", outcome.details());
        }
        if (!outcome.usage().printed().isEmpty()) {
            out.field(
                    "Printed",
                    excerpt(outcome.usage().printed(), outcome.usage().printedBytes()));
        }
    }

    /** One on each line with its answer, up to the one that went wrong. */
    private String calls(CaseResult result) {
        Calls calls = new Calls(problem.signature(), result.testCase().arguments());
        Outcome outcome = result.outcome();
        Value expected = result.testCase().expected();
        int wrong = !outcome.hasAnswer()
                ? outcome.call() - 1
                : problem.comparison().byChecker()
                        ? -1
                        : calls.firstWrong(problem.comparison(), expected, outcome.answer());
        int end = wrong >= 0 ? wrong + 1 : Math.min(calls.size(), SHOWN_LINES);
        int start = Math.max(1, end - SHOWN_LINES + 1);
        List<String> lines = new ArrayList<>(List.of(calls.spelled(0)));
        lines.addAll(start > 1 ? List.of("... " + Notation.count(start - 1L, "call")) : List.of());
        for (int call = start; call < end; call++) {
            boolean answered = outcome.hasAnswer() && !calls.member(call).isVoid();
            lines.add(calls.spelled(call)
                    + (answered ? "  ->  " + Notation.brief(outcome.answer().at(call)) : "")
                    + (call == wrong ? answered ? ", expected " + Notation.brief(expected.at(call)) : "  failed" : ""));
        }
        lines.addAll(
                wrong < 0 && end < calls.size()
                        ? List.of("... " + Notation.count((long) calls.size() - end, "more call"))
                        : List.of());
        return String.join("\n", lines);
    }

    private void firstPrints() {
        for (CaseResult result : judgement.cases()) {
            Outcome.Usage usage = result.outcome().usage();
            if (!usage.printed().isEmpty()) {
                out.field(
                        "Printed",
                        "on case " + result.testCase().index() + " of "
                                + result.testCase().group() + ":\n" + excerpt(usage.printed(), usage.printedBytes()));
                return;
            }
        }
    }

    private void notes() {
        for (String note : judgement.notes()) {
            out.line(Terminal.Ink.DIM, "\n" + note);
        }
    }

    private String shown(Value value) {
        return problem.isProgram() && value instanceof Value.Text text
                ? excerpt(text.value(), text.value().length())
                : Notation.brief(value);
    }

    private static String excerpt(String text, long bytes) {
        String whole = text.replace("\r\n", "\n").stripTrailing();
        String start = whole.substring(0, Math.min(whole.length(), SHOWN_CHARACTERS))
                .lines()
                .limit(SHOWN_LINES)
                .collect(joining("\n"));
        return start.length() < whole.length() ? start + "\n... (" + Notation.count(bytes, "byte") + " in all)" : start;
    }
}
