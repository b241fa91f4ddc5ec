package judge.engine.sandbox;

import java.util.List;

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

    /** Sends SIGTERM to the process that runs the case: the worker's child, if it forks for each. */
    static void terminateCase(ProcessHandle worker) {
        List<ProcessHandle> children = worker.children().toList();
        (children.isEmpty() ? List.of(worker) : children).forEach(ProcessHandle::destroy);
    }

    /** The status of a worker that Windows ended, as that of the signal which stands for the same. Others are kept. */
    static int fromWindows(int status) {
        return switch (status) {
            // What Task Manager and taskkill leave, and no worker ends with; then Ctrl-C.
            case 1, 0xC000013A -> 128 + 9;
            // An access violation.
            case 0xC0000005 -> 128 + 11;
            default -> status;
        };
    }
}
