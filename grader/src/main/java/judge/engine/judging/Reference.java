package judge.engine.judging;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.language.Outcome;
import judge.engine.model.Calls;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/** A problem's reference solution, as a source of expected answers. */
public final class Reference implements AutoCloseable {
    /** Each costs a run of the whole sequence. */
    private static final int MOST_DROPPED_CALLS = 40;

    private static final Pattern THROWING = Pattern.compile("\\b(raise|throw)\\b");

    private final Trial trial;
    private final Path file;

    private @Nullable DeclinedInputs declined;

    /** How often the reference turned an invented input or call down, and what it did the first time. */
    public record DeclinedInputs(int times, String first) {}

    Reference(Trial trial, Path file) {
        this.trial = trial;
        this.file = file;
    }

    public Trial trial() {
        return trial;
    }

    /** An input that is in no group, with its expected answer. */
    public Case caseOf(List<Value> arguments) {
        return new Case(Group.SAMPLE, 1, arguments, answer(arguments));
    }

    /** A reference that gives no answer is a fault in the problem's folder. */
    public Value answer(List<Value> arguments) {
        return answer(arguments, trial.run(arguments, trial.request().limits()));
    }

    /**
     * The case of an invented input; empty if the reference declines it. Of a class's calls, those that it declines are left
     * out, and where there are many, all from there on.
     */
    public Optional<Case> allowed(List<Value> invented) {
        Problem problem = trial.request().problem();
        List<Value> input = invented;
        for (int dropped = 0; ; dropped++) {
            Outcome outcome = trial.run(input, trial.request().limits());
            if (!declines(outcome)) {
                return Optional.of(new Case(Group.SAMPLE, 1, input, answer(input, outcome)))
                        .filter(one -> one.arguments().equals(invented)
                                || problem.violation(one.arguments()).isEmpty());
            }
            declined = declined == null
                    ? new DeclinedInputs(1, problem.signature().describe(input) + ": it " + outcome.message())
                    : new DeclinedInputs(declined.times() + 1, declined.first());
            if (outcome.call() <= 1) {
                return Optional.empty();
            }
            Calls calls = new Calls(problem.signature(), input);
            input = calls.without(outcome.call() - 1, dropped < MOST_DROPPED_CALLS ? outcome.call() : calls.size());
        }
    }

    public Optional<DeclinedInputs> declined() {
        return Optional.ofNullable(declined);
    }

    /** Libraries throw the same, as Python's max does for an empty list, and that is a fault in the reference. */
    private boolean declines(Outcome outcome) {
        return outcome.declined()
                && THROWING.matcher(trial.request().source().text()).find();
    }

    private Value answer(List<Value> arguments, Outcome outcome) {
        Signature signature = trial.request().problem().signature();
        if (declines(outcome)) {
            throw new Refusal("The reference does not allow the input " + signature.describe(arguments) + ": it "
                    + outcome.cause());
        }
        if (outcome.hasAnswer() && AnswerChecker.isAnswer(outcome.answer(), signature, arguments)) {
            return outcome.answer();
        }
        if (outcome.verdict() == Verdict.JE) {
            throw new JudgeFault("The reference " + file + ": " + outcome.message());
        }
        String fault = outcome.verdict() == Verdict.CE
                ? "does not compile. " + outcome.message()
                : "fails on " + signature.describe(arguments) + ": it "
                        + (outcome.hasAnswer()
                                ? "returned " + Notation.brief(outcome.answer())
                                        + (signature.isClass()
                                                ? ", in which an answer is not of its method's type"
                                                : ", which is no " + signature.answerType())
                                : outcome.message());
        boolean mayDecline = outcome.verdict() == Verdict.RE
                && trial.request().problem().shapes().generates();
        throw new Refusal(("The reference " + file + " " + fault + "\n" + outcome.details()).strip()
                + (mayDecline
                        ? "\nIf that input breaks the problem's rules, have the reference turn it down: see docs/teacher/bounds.md."
                        : ""));
    }

    @Override
    public void close() {
        trial.close();
    }
}
