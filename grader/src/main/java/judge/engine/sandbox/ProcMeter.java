package judge.engine.sandbox;

import java.util.List;

/** Linux's meter, which reads {@code /proc}. */
final class ProcMeter implements Meter {
    private final ProcessHandle root;
    private ProcessHandle payload;
    private List<ProcessHandle> others = List.of();
    private long cpuAtStart;

    ProcMeter(ProcessHandle root) {
        this.root = root;
        this.payload = root;
    }

    /** Finds the process at the end of the chain of wrappers. */
    @Override
    public void settle() {
        List<ProcessHandle> tree = root.descendants().toList();
        for (int depth = 0; depth < tree.size(); depth++) {
            for (ProcessHandle process : tree) {
                if (payload.equals(process.parent().orElse(null))) {
                    payload = process;
                }
            }
        }
    }

    @Override
    public void begin() {
        cpuAtStart = totalNanos();
    }

    /** While the known processes all wait, the time may be going to a new one. Looking reads the whole process table. */
    @Override
    public void refresh(boolean still) {
        if (still && !wantsToRun()) {
            others = root.descendants()
                    .filter(process -> !process.equals(payload))
                    .toList();
        }
    }

    @Override
    public void end() {
        others = List.of();
    }

    @Override
    public void askToStop() {
        Signals.terminateCase(payload);
    }

    @Override
    public long cpuNanos() {
        return totalNanos() - cpuAtStart;
    }

    private long totalNanos() {
        // The parent first: a child that ends between the two readings is then missed once, never counted twice.
        long total = ProcFiles.cpuNanos(payload.pid());
        for (ProcessHandle process : others) {
            total += ProcFiles.cpuNanos(process.pid());
        }
        return total;
    }

    @Override
    public boolean isRough() {
        return false;
    }

    @Override
    public boolean wantsToRun() {
        return ProcFiles.wantsToRun(payload.pid())
                || others.stream().anyMatch(process -> ProcFiles.wantsToRun(process.pid()));
    }

    @Override
    public long residentBytes() {
        long largest = ProcFiles.kilobytesAsBytes(payload.pid(), "VmRSS:");
        for (ProcessHandle process : others) {
            largest = Math.max(largest, ProcFiles.kilobytesAsBytes(process.pid(), "VmRSS:"));
        }
        return largest;
    }

    @Override
    public long peakBytes() {
        return ProcFiles.kilobytesAsBytes(payload.pid(), "VmHWM:");
    }
}
