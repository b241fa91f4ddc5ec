package judge.library.build;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** The CPU time that the judge itself may spend on drawing. Mending a large input to some rules takes long, and seldom works. */
final class Effort {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final long endNanos;

    /** For this thread, from now. */
    Effort(Duration allowed) {
        this.endNanos = THREADS.getCurrentThreadCpuTime() + allowed.toNanos();
    }

    boolean isLeft() {
        return THREADS.getCurrentThreadCpuTime() < endNanos;
    }
}
