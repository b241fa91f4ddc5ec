package judge.practice;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import judge.engine.judging.Background;
import judge.engine.judging.CaseResult;
import org.jspecify.annotations.Nullable;

/** Passes each case on to a listener, and tells it of the first failure if the score is then slow to follow. */
final class EarlyVerdict implements Consumer<CaseResult>, AutoCloseable {
    private static final long PATIENCE_NANOS = 250_000_000;

    private final Submit.Listener listener;
    private @Nullable CaseResult last;
    private boolean hasFailed;
    private boolean closed;

    EarlyVerdict(Submit.Listener listener) {
        this.listener = listener;
    }

    @Override
    public synchronized void accept(CaseResult result) {
        last = result;
        listener.caseJudged(result);
        if (!hasFailed && !result.passed()) {
            hasFailed = true;
            Background.start("early verdict", () -> announceSoon(result));
        }
    }

    private void announceSoon(CaseResult failure) {
        LockSupport.parkNanos(PATIENCE_NANOS);
        synchronized (this) {
            if (!closed) {
                listener.decided(failure);
            }
        }
    }

    synchronized Optional<CaseResult> last() {
        return Optional.ofNullable(last);
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
