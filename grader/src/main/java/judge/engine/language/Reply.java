package judge.engine.language;

import java.util.List;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Signals;

/** A worker's reply, as far as it can be believed. Only the measurement is made outside the sandbox. */
public record Reply(
        String status,
        Value payload,
        List<Value> frames,
        long claimedNanos,
        long memoryBytes,
        boolean reusable,
        Measurement measurement) {
    /** The process ended without a reply; the payload is its exit code. */
    static final String DIED = "died";

    /** What came was no reply. */
    static final String GARBLED = "garbled";

    private static final long TWO_TICKS = 20_000_000;

    static Reply none(String status, long code, Measurement measurement) {
        return new Reply(status, new Value.Int(code), List.of(), measurement.cpuNanos(), 0, false, measurement);
    }

    Reply with(String otherStatus, Value otherPayload) {
        return new Reply(otherStatus, otherPayload, frames, claimedNanos, memoryBytes, reusable, measurement);
    }

    public boolean isOk() {
        return status.equals("ok") && measurement.stop() == Measurement.Stop.NONE;
    }

    /** Whether the worker was ended by a hang-up, Ctrl-C or a kill that was not the judge's own. */
    public boolean wasKilledFromOutside() {
        long code = payload instanceof Value.Int number ? number.value() : 0;
        return measurement.stop() == Measurement.Stop.NONE
                && switch (status) {
                    case "stopped" -> true;
                    case "signal" -> Signals.comesFromOutside(code);
                    case DIED -> Signals.isKilledStatus(code);
                    default -> false;
                };
    }

    /** The worker's clock is finer than the kernel's, but may move the kernel's figure by two ticks at most. */
    long cpuNanos() {
        if (measurement.rough()) {
            // No such system isolates a worker, so one that could forge its figure could do worse.
            return measurement.stop() == Measurement.Stop.CPU
                    ? Math.max(claimedNanos, measurement.cpuNanos())
                    : Math.max(0, claimedNanos);
        }
        return new Range(Math.max(0, measurement.cpuNanos() - TWO_TICKS), measurement.cpuNanos() + TWO_TICKS)
                .clamp(claimedNanos);
    }

    String text() {
        return payload instanceof Value.Text text ? text.value() : payload.notation();
    }
}
