package judge.engine.language;

import java.util.List;
import java.util.Optional;
import judge.engine.language.calls.CallScript;
import judge.engine.model.Value;
import org.jspecify.annotations.Nullable;

/** What a language adds to the running of its compiled code. */
public interface Runner extends AutoCloseable {
    /** One call in a stack trace. The file is null for the submission's own. */
    record Frame(long line, String function, @Nullable String file) {
        public Frame(long line, String function) {
            this(line, function, null);
        }
    }

    WorkerProcess startWorker();

    /** Whether its worker is sent a {@link CallScript} in place of a case. */
    default boolean takesCallScripts() {
        return false;
    }

    /** Whether a case costs so much beside a new worker that many cases are done sooner with a second from the start. */
    default boolean gainsFromEarlyHelp() {
        return false;
    }

    /** Resident memory that is not the submission's data: the runtime, and the deep stack. */
    long overheadBytes();

    /** Reads a worker's frames, innermost first. */
    default List<Frame> frames(List<Value> reported) {
        return reported.stream()
                .map(frame -> new Frame(frame.at(0).asLong(), frame.at(1).asText()))
                .toList();
    }

    /** For a worker that finds out only while loading that the method is missing. */
    default CompileError missingMethod(Language.CompileRequest request, Value found) {
        return CompileError.missingMethod(request, request.problem().signature().inSolution(), List.of());
    }

    /** Whether an exception, as the worker describes it, is the language's own for a bad argument. */
    default boolean isBadArgument(String exception) {
        return false;
    }

    /** Whether a worker that died without a reply had run out of memory. */
    default boolean diedOfMemory(long exitCode, String printed) {
        return false;
    }

    /** Why the process aborted, where what its runtime printed tells. */
    default Optional<String> abortCause(String printed) {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
