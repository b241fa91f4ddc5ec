package judge.sandbox;

/** What the signal that ended a process says about who ended it. */
public final class Signals {
    private Signals() {}

    /** Whether it is a hang-up, Ctrl-C or a kill, which no fault in a program raises. */
    public static boolean comesFromOutside(long signal) {
        return signal == 1 || signal == 2 || signal == 9 || signal == 15;
    }

    /** The same, for the status that a process has when a signal has ended it. */
    public static boolean isKilledStatus(long exitCode) {
        return comesFromOutside(exitCode - 128);
    }
}
