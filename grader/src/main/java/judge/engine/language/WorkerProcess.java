package judge.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import judge.engine.model.JudgeFault;
import judge.engine.model.Value;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.SandboxedProcess;
import judge.engine.sandbox.Watchdog;
import judge.engine.worker.Wire;
import org.jspecify.annotations.Nullable;

/** The judge's end of a conversation with one worker. */
public final class WorkerProcess implements AutoCloseable {
    private static final int LARGEST_REPLY = 64 << 20;
    private static final int LARGEST_DUMP = 1 << 20;

    private final SandboxedProcess process;
    private final @Nullable Function<String, List<Value>> framesInDump;
    private boolean ready;
    private long peakBytes;

    public WorkerProcess(SandboxedProcess process) {
        this(process, null);
    }

    /** For a worker whose runtime, when it is stopped or crashes, may write its stack as text in place of a reply. */
    public WorkerProcess(SandboxedProcess process, @Nullable Function<String, List<Value>> framesInDump) {
        this.process = process;
        this.framesInDump = framesInDump;
    }

    /** Sends one request and waits for the reply, or for the budget to run out. */
    public Reply exchange(String command, Value subject, Budget budget) {
        return exchange(command, subject, budget, Watchdog.NONE);
    }

    Reply exchange(String command, Value subject, Budget budget, Watchdog watchdog) {
        Reply killed = awaitReady();
        if (killed != null) {
            return killed;
        }
        byte[] request = Wire.encode(Arrays.asList(command, subject.plain()));
        process.begin(budget, watchdog);
        Value message;
        try {
            process.requests().write(request);
            process.requests().flush();
            message = Value.of(Wire.read(process.replies(), LARGEST_REPLY));
        } catch (StreamCorruptedException e) {
            return framesInDump == null ? Reply.none(Reply.GARBLED, 0, process.end()) : dumped(framesInDump);
        } catch (IOException e) {
            return Reply.none(Reply.DIED, process.exitCode(), process.end());
        }
        Measurement measurement = process.end();
        try {
            measurement =
                    measurement.rough() ? refined(measurement, message.at(3).asLong(), budget) : measurement;
            long memory = message.at(4).asLong();
            // Reading the peak costs more than a short case does, and a short case cannot have moved it far.
            if (memory == 0 && (peakBytes == 0 || message.at(3).asLong() > 2_000_000)) {
                peakBytes = process.peakBytes();
            }
            return new Reply(
                    message.at(0).asText(),
                    message.at(1),
                    message.at(2).items(),
                    message.at(3).asLong(),
                    memory > 0 ? memory : peakBytes,
                    message.at(5).asBoolean() && measurement.stop() == Measurement.Stop.NONE,
                    measurement);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Reply.none(Reply.GARBLED, 0, measurement);
        }
    }

    /** A rough measure stops a run late, and may take sleep for work. The worker's own figure tells how it should have ended. */
    private static Measurement refined(Measurement measured, long claimed, Budget budget) {
        if (measured.stop() == Measurement.Stop.NONE && claimed > budget.cpuNanos()) {
            return new Measurement(
                    claimed,
                    measured.printed(),
                    measured.printedBytes(),
                    Measurement.Stop.CPU,
                    measured.idleNanos(),
                    true);
        }
        if (measured.stop() == Measurement.Stop.CPU && claimed > 0 && claimed < measured.cpuNanos() / 4) {
            return new Measurement(
                    claimed,
                    measured.printed(),
                    measured.printedBytes(),
                    Measurement.Stop.IDLE,
                    budget.idleNanos() + 1,
                    true);
        }
        return measured;
    }

    private Reply dumped(Function<String, List<Value>> frames) {
        String dump;
        try {
            dump = new String(process.replies().readNBytes(LARGEST_DUMP), UTF_8);
        } catch (IOException killedMeanwhile) {
            dump = "";
        }
        Value status = new Value.Int(process.exitCode());
        Measurement measured = process.end();
        return new Reply(Reply.DIED, status, frames.apply(dump), measured.cpuNanos(), 0, false, measured);
    }

    /**
     * No submitted code has run yet, so a failure here is the judge's, and the time is not charged. Returns a reply
     * only if the worker was killed from outside, when another may well start.
     */
    private @Nullable Reply awaitReady() {
        if (ready) {
            return null;
        }
        process.begin(Budget.generous(60));
        try {
            Wire.read(process.replies(), LARGEST_REPLY);
        } catch (StreamCorruptedException e) {
            throw failedToStart("", process.end());
        } catch (IOException e) {
            Reply died = Reply.none(Reply.DIED, process.exitCode(), process.end());
            if (died.wasKilledFromOutside()) {
                return died;
            }
            throw failedToStart(" with status " + died.text(), died.measurement());
        }
        process.end();
        process.settle();
        ready = true;
        return null;
    }

    private static JudgeFault failedToStart(String how, Measurement measurement) {
        return new JudgeFault("The worker failed to start" + how + ": "
                + measurement.printed().strip() + " Run 'judge doctor'.");
    }

    @Override
    public void close() {
        process.close();
    }
}
