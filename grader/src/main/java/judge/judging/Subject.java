package judge.judging;

import java.util.List;
import java.util.Optional;
import judge.language.Entry;
import judge.language.Outcome;
import judge.language.Program;
import judge.model.Case;
import judge.model.Limits;
import judge.model.Value;
import judge.model.Verdict;
import judge.problem.Problem;
import judge.sandbox.Overseer;

/** A compiled submission, entered in one way. It has one worker, and so is for one thread at a time. */
record Subject(Program program, Entry entry, AnswerChecker answers) {
    private static final int REPEATS_NEAR_THE_LIMIT = 2;

    /** A run that ends just over the limit is repeated, so that one hiccup of the machine is not a TLE. */
    static boolean isWorthRepeating(Outcome outcome, int repeatsSoFar) {
        return outcome.verdict() == Verdict.TLE && !outcome.usage().killed() && repeatsSoFar < REPEATS_NEAR_THE_LIMIT;
    }

    /** Empty if the overseer calls it off. */
    Optional<Outcome> run(List<Value> arguments, Limits limits, long idleNanos, Overseer overseer) {
        Problem problem = program.assignment().problem();
        boolean counted = entry.wholeProgram() && !problem.isProgram();
        Optional<Outcome> outcome =
                program.run(entry, counted ? CountedLines.input(arguments) : arguments, limits, idleNanos, overseer);
        if (outcome.isEmpty()) {
            return outcome;
        }
        return Optional.of(answers.normalised(
                arguments, counted ? CountedLines.answer(outcome.get(), problem.signature()) : outcome.get()));
    }

    CaseResult check(Case one, Outcome outcome) {
        return answers.judgeRun(one, outcome);
    }

    Subject twin() {
        return new Subject(program.twin(), entry, answers);
    }

    boolean prepare(Limits limits, Overseer overseer) {
        return program.prepare(entry, limits, overseer);
    }

    void retire() {
        program.retire();
    }
}
