package judge.engine.language;

import static java.util.stream.Collectors.joining;

import java.util.List;
import judge.engine.model.Calls;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/**
 * The path from how a run ended to its verdict, the same for every language.
 *
 * @param calls null unless one sequence of calls was run
 */
record ReplyVerdicts(
        Language.CompileRequest request,
        Runner runner,
        Limits limits,
        @Nullable Calls calls) {
    /** A run that is stopped for time after printing this much was a flood that had not reached the limit yet. */
    private static final int FLOOD_BYTES = 128 << 10;

    private static final int WINDOWS_STACK_OVERFLOW = 0xC00000FD;
    private static final int SHOWN_FRAMES = 6;
    private static final int LONGEST_MESSAGE = 500;

    Outcome of(Reply reply) {
        Measurement measured = reply.measurement();
        // The stack ran out first, and the time went on the runtime's handling of that.
        if (measured.stop() == Measurement.Stop.CPU && reply.status().equals("overflow")) {
            return reported(reply);
        }
        return switch (measured.stop()) {
            case OUTPUT -> failed(Verdict.OLE, "printed more than " + Notation.size(Limits.OUTPUT_BYTES), reply);
            case MEMORY -> outOfMemory(reply);
            case IDLE ->
                failed(
                        Verdict.TLE,
                        "was stopped while it slept or waited"
                                + (measured.idleNanos() > limits.idleNanos()
                                        ? ""
                                        : ", which it may do for " + Notation.duration(Limits.TOTAL_IDLE_NANOS)
                                                + " over all its cases"),
                        reply);
            case CALLED_OFF -> failed(Verdict.JE, "was called off", reply);
            case CPU ->
                measured.printedBytes() > FLOOD_BYTES
                        ? failed(
                                Verdict.OLE,
                                "spent its time printing (" + Notation.size(measured.printedBytes()) + " and counting)",
                                reply)
                        : tooSlow(reply);
            case NONE ->
                reply.wasKilledFromOutside()
                        ? failed(Verdict.JE, "was killed from outside the judge", reply)
                        : reported(reply);
        };
    }

    private Outcome reported(Reply reply) {
        return switch (reply.status()) {
            case "ok" ->
                reply.memoryBytes() > limits.memoryBytes() + runner.overheadBytes()
                        ? outOfMemory(reply)
                        : reply.cpuNanos() > limits.cpuNanos()
                                ? tooSlow(reply)
                                : Outcome.returned(reply.payload(), usage(reply));
            case "unfit" -> failed(Verdict.WA, "returned " + text(reply), reply);
            case "memory" -> outOfMemory(reply);
            case "threads" ->
                failed(
                        Verdict.RE,
                        "ran into the limit of " + Sandbox.MOST_THREADS
                                + " threads at once, the runtime's own included",
                        reply);
            case "output" ->
                failed(Verdict.OLE, "gave an answer of more than " + Notation.size(Limits.OUTPUT_BYTES), reply);
            case "forbidden" ->
                failed(Verdict.SV, "tried to use " + text(reply) + ", which the sandbox forbids", reply);
            case "overflow" -> failed(Verdict.RE, "overflowed the stack: look for recursion that does not end", reply);
            case "error" -> failed(Verdict.RE, "threw " + text(reply), reply);
            case "crash" -> failed(Verdict.RE, text(reply), reply);
            case "exit" -> failed(Verdict.RE, "exited with status " + text(reply) + " before it had answered", reply);
            case "signal" -> signalled(text(reply), reply);
            case "missing" ->
                Outcome.notCompiled(runner.missingMethod(request, reply.payload()), request.source(), usage(reply));
            case Reply.DIED -> died(reply);
            default -> failed(Verdict.RE, "wrote to the judge's own channel", reply);
        };
    }

    private Outcome died(Reply reply) {
        long code = reply.payload() instanceof Value.Int number ? number.value() : 0;
        if (runner.diedOfMemory(code, reply.measurement().printed())) {
            return outOfMemory(reply);
        }
        if (code == WINDOWS_STACK_OVERFLOW) {
            return reported(new Reply(
                    "overflow", Value.NULL, reply.frames(), reply.claimedNanos(), 0, false, reply.measurement()));
        }
        return code > 128
                ? signalled(Long.toString(code - 128), reply)
                : failed(Verdict.RE, "ended the process with status " + code + " before it had answered", reply);
    }

    /** Every check that the compiler adds ends in the same trap, so only the line can tell them apart. */
    private Outcome trapped(Reply reply) {
        String others = "reached the end of a function without a return, "
                + (Processors.trapDivisionByZero() ? "" : "divided by zero, ") + "or followed a null pointer";
        Outcome outcome = failed(Verdict.RE, others, reply);
        return outcome.line() == 0 || request.source().line(outcome.line()).contains("[")
                ? failed(Verdict.RE, "used an array's index that is out of range, or else " + others, reply)
                : outcome;
    }

    private Outcome signalled(String signal, Reply reply) {
        return switch (signal) {
            case "7", "10", "11" ->
                failed(
                        Verdict.RE,
                        "crashed with a segmentation fault: it used memory that is not its own,"
                                + " through an index out of range or a null pointer",
                        reply);
            case "8" -> failed(Verdict.RE, "crashed on arithmetic, most likely a division or remainder by zero", reply);
            case "6" ->
                failed(
                        Verdict.RE,
                        runner.abortCause(reply.measurement().printed()).orElse("aborted, as a failed assertion does"),
                        reply);
            case "4", "5" -> trapped(reply);
            case "25" -> failed(Verdict.OLE, "wrote more than " + Notation.size(Limits.OUTPUT_BYTES), reply);
            case "27" -> tooSlow(reply);
            default -> failed(Verdict.RE, "was ended by signal " + signal, reply);
        };
    }

    private Outcome tooSlow(Reply reply) {
        String limit = Notation.duration(limits.cpuNanos());
        return failed(
                Verdict.TLE,
                reply.measurement().stop() == Measurement.Stop.CPU
                        ? "was still running after the limit of " + limit
                        : "took " + Notation.duration(reply.cpuNanos()) + "; the limit is " + limit,
                reply);
    }

    private Outcome outOfMemory(Reply reply) {
        return failed(Verdict.MLE, "needed more than " + limits.memoryMegabytes() + " MB", reply);
    }

    private Outcome failed(Verdict verdict, String fault, Reply reply) {
        List<Value> reported = reply.frames();
        int call = 0;
        String message = fault;
        if (!reported.isEmpty() && reported.get(0) instanceof Value.Text number) {
            reported = reported.subList(1, reported.size());
            if (calls != null
                    && number.value().matches("[1-9]\\d{0,8}")
                    && Integer.parseInt(number.value()) <= calls.size()) {
                call = Integer.parseInt(number.value());
                message += ", at " + calls.named(call - 1);
            }
        }
        List<Runner.Frame> frames;
        try {
            frames = reported.isEmpty() ? List.of() : runner.frames(reported);
        } catch (IllegalArgumentException | IndexOutOfBoundsException forged) {
            frames = List.of();
        }
        return new Outcome(
                verdict,
                Value.NULL,
                message,
                message
                        + (frames.isEmpty()
                                ? ""
                                : " (" + request.source().where(frames.get(0).line()) + ")"),
                trace(frames),
                usage(reply),
                frames.isEmpty() ? 0 : frames.get(0).line(),
                reply.status().equals("overflow"),
                call,
                reply.status().equals("error") && runner.isBadArgument(reply.text()));
    }

    /** Each distinct line once, so that deep recursion stays short. */
    private String trace(List<Runner.Frame> frames) {
        Source source = request.source();
        return frames.stream()
                .distinct()
                .limit(SHOWN_FRAMES)
                .map(frame -> (frame.file() != null
                        ? "at " + frame.file() + ":" + frame.line()
                        : "at " + source.place(frame.line()) + ", in " + frame.function() + "\n    "
                                + Notation.shortened(source.line(frame.line()).strip(), LONGEST_MESSAGE)))
                .collect(joining("\n"));
    }

    private static String text(Reply reply) {
        return Notation.shortened(reply.text(), LONGEST_MESSAGE);
    }

    private static Outcome.Usage usage(Reply reply) {
        Measurement measured = reply.measurement();
        return new Outcome.Usage(
                reply.cpuNanos(),
                reply.memoryBytes(),
                measured.printed(),
                measured.printedBytes(),
                measured.stop() != Measurement.Stop.NONE,
                measured.idleNanos());
    }
}
