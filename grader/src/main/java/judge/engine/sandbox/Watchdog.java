package judge.engine.sandbox;

/** Is asked at every sample whether a step is still wanted. It must answer at once. */
public interface Watchdog {
    Watchdog NONE = new Watchdog() {
        @Override
        public boolean goesOn(long cpuNanos, long idleNanos) {
            return true;
        }
    };

    /** Is told what the step has used so far. */
    boolean goesOn(long cpuNanos, long idleNanos);
}
