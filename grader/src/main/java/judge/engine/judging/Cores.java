package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;

/**
 * Shares this machine's cores between the submissions that are being judged.
 *
 * <p>A submission runs at once until it has had its first turn. After that it is slow: no more slow ones run than there
 * are cores, and between two cases they give way to those that have had less. One slow one always runs, so none waits
 * for ever. A core that nobody wants is lent to a submission that has one already, and taken back without notice.
 */
final class Cores {
    static final long FIRST_TURN_NANOS = 1_500_000_000L;
    /** A submission that has waited this long leaves its core unused, so another may as well start. */
    private static final long DOZING_NANOS = 200_000_000;

    private final int count;
    private final List<Turn> running = new ArrayList<>();
    private final List<Turn> waiting = new ArrayList<>();
    private long arrivals;

    Cores(int count) {
        this.count = count;
    }

    /** {@code onSlow} is told, perhaps more than once, when the submission has had its turn or has gone to sleep. */
    synchronized Turn turn(Runnable onSlow) {
        return new Turn(arrivals++, onSlow);
    }

    private int busy() {
        int busy = 0;
        for (Turn turn : running) {
            busy += turn.held;
        }
        return busy;
    }

    /** One submission's claim on the cores. Each of its threads takes one, and gives it back. */
    final class Turn {
        private final long arrival;
        private final Runnable onSlow;
        private long cpuNanos;
        private long idleNanos;
        private boolean slow;
        private int held;

        private Turn(long arrival, Runnable onSlow) {
            this.arrival = arrival;
            this.onSlow = onSlow;
        }

        /** Waits for the submission's first core. If it has one, takes another only if that is spare. */
        boolean take() {
            synchronized (Cores.this) {
                if (held > 0) {
                    return takeSpare();
                }
                waiting.add(this);
                try {
                    while (slow && (isBehindAWaiter() || (running.size() >= count && otherSlowOnes() > 0))) {
                        Cores.this.wait();
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new JudgeFault("Judging was interrupted", e);
                } finally {
                    waiting.remove(this);
                    Cores.this.notifyAll();
                }
                return hold();
            }
        }

        boolean takeSpare() {
            synchronized (Cores.this) {
                return waiting.isEmpty() && busy() < count && hold();
            }
        }

        private boolean hold() {
            if (held++ == 0) {
                running.add(this);
            }
            return true;
        }

        void giveBack() {
            synchronized (Cores.this) {
                if (--held == 0) {
                    running.remove(this);
                }
                Cores.this.notifyAll();
            }
        }

        /** Whether a thread that is between two cases should give its core back. */
        boolean mustGiveWay() {
            synchronized (Cores.this) {
                return held > 1
                        ? busy() > count
                        : slow && (isBehindAWaiter() || (running.size() > count && otherSlowOnes() > 0));
            }
        }

        /**
         * Whether a case may run on. It loses at most a first turn's work, unless it is on a lent core.
         *
         * @param leading whether it is the earliest of the submission's running cases
         */
        boolean goesOn(long caseCpuNanos, long caseIdleNanos, boolean leading) {
            synchronized (Cores.this) {
                boolean wasSlow = slow;
                weigh(caseCpuNanos, caseIdleNanos);
                if (slow && !wasSlow && otherSlowOnes() >= count) {
                    return false;
                }
                return leading || held == 1 || busy() <= count;
            }
        }

        void spend(Outcome.Usage usage) {
            synchronized (Cores.this) {
                cpuNanos += usage.cpuNanos();
                idleNanos += usage.idleNanos();
                weigh(0, 0);
            }
        }

        private void weigh(long moreCpuNanos, long moreIdleNanos) {
            slow |= cpuNanos + moreCpuNanos > FIRST_TURN_NANOS;
            if (slow || idleNanos + moreIdleNanos > DOZING_NANOS) {
                onSlow.run();
            }
        }

        private int otherSlowOnes() {
            int others = 0;
            for (Turn other : running) {
                others += other.slow && !other.equals(this) ? 1 : 0;
            }
            return others;
        }

        private boolean isBehindAWaiter() {
            for (Turn other : waiting) {
                if (other.level() < level() || (other.level() == level() && other.arrival < arrival)) {
                    return true;
                }
            }
            return false;
        }

        /** Rises when the time used has grown fourfold. Finer levels would make equal submissions all finish last. */
        private int level() {
            return (Long.SIZE - Long.numberOfLeadingZeros(cpuNanos / FIRST_TURN_NANOS)) / 2;
        }
    }
}
