package judge.engine.sandbox;

/** Follows a process and those that it starts, from outside, as closely as the system allows. */
interface Meter {
    /** The program has said that it is ready, and has no children yet. */
    default void settle() {}

    /** A step starts, and its CPU time is counted from here. */
    void begin();

    /** Once for each sample, before the readings. {@code still} tells that the last one saw no use of the CPU. */
    void refresh(boolean still);

    /** Before a step's last reading. */
    default void end() {}

    /** Since the step began. */
    long cpuNanos();

    /** Whether {@link #cpuNanos} is good enough to stop a run by, but not to judge one that has ended. */
    default boolean isRough() {
        return true;
    }

    /** Tells a process that a busy machine is starving from one that sleeps. */
    boolean wantsToRun();

    /** The resident memory of the largest process; 0 where the system does not tell. */
    long residentBytes();

    /** The most that the program itself has held; 0 where the system does not tell. */
    long peakBytes();

    /** Lets a worker that is out of time say where it was. */
    void askToStop();

    /** The same more firmly, for one that has not answered. */
    default void insist() {}

    /** The process has ended. */
    default void close() {}
}
