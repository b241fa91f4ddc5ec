package judge.engine.language;

import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;

/**
 * How one run of a program on one input ended, before any answer is compared.
 *
 * @param verdict AC if it returned an answer, whether right or not
 * @param cause why there is no answer, without the line; empty if there is one
 * @param message the cause with its line
 * @param details the user's own lines that led there
 * @param line where it failed; 0 if that is not known
 * @param overflowed whether it ran out of stack, which takes as long as many cases do
 * @param call the call of a class that it failed in, from 1; 0 if that is not known
 * @param declined whether it threw what its language has for a bad argument, by which a reference turns an input down
 */
public record Outcome(
        Verdict verdict,
        Value answer,
        String cause,
        String message,
        String details,
        Usage usage,
        long line,
        boolean overflowed,
        int call,
        boolean declined) {

    /**
     * What the run used.
     *
     * @param idleNanos how long it slept or waited
     * @param killed whether it was stopped, so that it needed more than is shown
     */
    public record Usage(
            long cpuNanos, long memoryBytes, String printed, long printedBytes, boolean killed, long idleNanos) {
        public static final Usage NONE = new Usage(0, 0, "", 0, false, 0);
    }

    public static Outcome returned(Value answer, Usage usage) {
        return new Outcome(Verdict.AC, answer, "", "", "", usage, 0, false, 0, false);
    }

    /** For a message that names no line. */
    public static Outcome failed(Verdict verdict, String message, String details, Usage usage) {
        return new Outcome(verdict, Value.NULL, message, message, details, usage, 0, false, 0, false);
    }

    public static Outcome notCompiled(CompileError e, Source source, Usage usage) {
        String message = e.headline(source);
        return new Outcome(e.verdict(), Value.NULL, e.reason(), message, e.details(), usage, e.line(), false, 0, false);
    }

    public boolean hasAnswer() {
        return verdict == Verdict.AC;
    }
}
