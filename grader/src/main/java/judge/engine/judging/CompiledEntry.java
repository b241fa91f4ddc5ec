package judge.engine.judging;

import java.util.List;
import java.util.Optional;
import judge.engine.language.Entry;
import judge.engine.language.Outcome;
import judge.engine.language.Program;
import judge.engine.model.Case;
import judge.engine.model.Limits;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Watchdog;

/** A compiled submission, entered in one way. It has one worker, and so is for one thread at a time. */
record CompiledEntry(Program program, Entry entry, AnswerChecker answers) {
    private static final int REPEATS_NEAR_THE_LIMIT = 2;

    /** A run that ends just over the limit is repeated, so that one hiccup of the machine is not a TLE. */
    static boolean isWorthRepeating(Outcome outcome, int repeatsSoFar) {
        return outcome.verdict() == Verdict.TLE && !outcome.usage().killed() && repeatsSoFar < REPEATS_NEAR_THE_LIMIT;
    }

    /** Empty if the watchdog calls it off. */
    Optional<Outcome> run(List<Value> arguments, Limits limits, long idleNanos, Watchdog watchdog) {
        Problem problem = program.request().problem();
        boolean counted = entry.wholeProgram() && !problem.isProgram();
        Optional<Outcome> outcome =
                program.run(entry, counted ? CountedLines.input(arguments) : arguments, limits, idleNanos, watchdog);
        if (outcome.isEmpty()) {
            return outcome;
        }
        return Optional.of(answers.normalised(
                arguments, counted ? CountedLines.answer(outcome.get(), problem.signature()) : outcome.get()));
    }

    CaseResult check(Case one, Outcome outcome) {
        return answers.judgeRun(one, outcome);
    }

    CompiledEntry twin() {
        return new CompiledEntry(program.twin(), entry, answers);
    }

    boolean prepare(Limits limits, Watchdog watchdog) {
        return program.prepare(entry, limits, watchdog);
    }

    void retire() {
        program.retire();
    }
}
