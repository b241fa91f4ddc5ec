package judge.judging;

import java.nio.file.Path;
import java.util.List;
import judge.language.Outcome;
import judge.model.Case;
import judge.model.Group;
import judge.model.JudgeFault;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Value;
import judge.model.Verdict;

/** A problem's reference solution, as a source of expected answers. */
public final class Reference implements AutoCloseable {
    private final Trial trial;
    private final Path file;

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
        Outcome outcome = trial.run(arguments, trial.assignment().limits());
        Signature signature = trial.assignment().problem().signature();
        if (outcome.hasAnswer() && AnswerChecker.hasType(outcome.answer(), signature.answerType())) {
            return outcome.answer();
        }
        if (outcome.verdict() == Verdict.JE) {
            throw new JudgeFault("The reference " + file + ": " + outcome.message());
        }
        String fault = outcome.verdict() == Verdict.CE
                ? "does not compile. " + outcome.message()
                : "fails on " + signature.describe(arguments) + ": it "
                        + (outcome.hasAnswer()
                                ? "returned " + Notation.brief(outcome.answer()) + ", which is no "
                                        + signature.answerType()
                                : outcome.message());
        throw new Refusal(("The reference " + file + " " + fault + "\n" + outcome.details()).strip());
    }

    @Override
    public void close() {
        trial.close();
    }
}
