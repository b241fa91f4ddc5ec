package judge.sandbox;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Reads a process tree's CPU time and memory from outside it. */
final class Meter {
    private final ProcessHandle root;
    private final boolean linux;
    private ProcessHandle payload;
    private List<ProcessHandle> others = List.of();

    Meter(ProcessHandle root, boolean linux) {
        this.root = root;
        this.payload = root;
        this.linux = linux;
    }

    /** Finds the process at the end of the chain of wrappers. Call it while that process has no children. */
    void findPayload() {
        List<ProcessHandle> tree = root.descendants().toList();
        for (int depth = 0; depth < tree.size(); depth++) {
            for (ProcessHandle process : tree) {
                if (payload.equals(process.parent().orElse(null))) {
                    payload = process;
                }
            }
        }
    }

    /** Looks for processes that the payload has started. It reads the whole process table, so it is done sparingly. */
    void findOthers() {
        others = root.descendants().filter(process -> !process.equals(payload)).toList();
    }

    /** Sends SIGTERM to the process that runs the case: the payload's child, if it forks for each. */
    void askToStop() {
        List<ProcessHandle> children = payload.children().toList();
        (children.isEmpty() ? List.of(payload) : children).forEach(ProcessHandle::destroy);
    }

    void forgetOthers() {
        others = List.of();
    }

    /** Elapsed time stands in where the system tells no other process's CPU time, as on macOS. */
    long cpuNanos() {
        if (!linux) {
            Optional<Duration> own = payload.info().totalCpuDuration();
            return own.isPresent() ? own.get().toNanos() : System.nanoTime();
        }
        // The parent first: a child that ends between the two readings is then missed once, never counted twice.
        long total = ProcFiles.cpuNanos(payload.pid());
        for (ProcessHandle process : others) {
            total += ProcFiles.cpuNanos(process.pid());
        }
        return total;
    }

    /** Tells a process that a busy machine is starving from one that sleeps. */
    boolean wantsToRun() {
        return linux
                && (ProcFiles.wantsToRun(payload.pid())
                        || others.stream().anyMatch(process -> ProcFiles.wantsToRun(process.pid())));
    }

    /** The resident memory of the largest process; 0 where the system does not tell. */
    long residentBytes() {
        long largest = ProcFiles.kilobytesAsBytes(payload.pid(), "VmRSS:");
        for (ProcessHandle process : others) {
            largest = Math.max(largest, ProcFiles.kilobytesAsBytes(process.pid(), "VmRSS:"));
        }
        return largest;
    }

    long peakBytes() {
        return ProcFiles.kilobytesAsBytes(payload.pid(), "VmHWM:");
    }
}
