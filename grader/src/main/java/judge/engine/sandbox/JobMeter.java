package judge.engine.sandbox;

import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * The meter for Windows. It puts the process in a job object, which adds up the CPU time of all that is in it, and which
 * Windows kills as a whole when the job is closed or the judge dies.
 */
final class JobMeter implements Meter {
    private static final int BASIC_ACCOUNTING = 1;
    private static final int EXTENDED_LIMITS = 9;
    /** A crash must not wait for someone to close a dialog. */
    private static final int DIE_ON_EXCEPTION = 0x400;

    private static final int KILL_ON_CLOSE = 0x2000;
    private static final int TERMINATE_READ_QUOTA_QUERY = 0x1 | 0x10 | 0x100 | 0x400;
    private static final int SET_EVENT = 0x2;
    /** Windows does not say who waits for a core, but leaves nobody waiting for this many samples. */
    private static final int SAMPLES_OF_STARVING = 10;

    private final Process process;
    private final EstimatedCpu estimate = new EstimatedCpu();
    private @Nullable Pointer job;
    private @Nullable Pointer handle;
    private long cpuAtStart;
    private int stillSamples;

    JobMeter(Process process) {
        this.process = process;
        job = Win32.handle("CreateJobObjectW", null, null);
        handle = Win32.handle("OpenProcess", TERMINATE_READ_QUOTA_QUERY, 0, (int) process.pid());
        // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
        int[] limits = new int[36];
        limits[4] = KILL_ON_CLOSE | DIE_ON_EXCEPTION;
        Win32.call("SetInformationJobObject", job, EXTENDED_LIMITS, limits, limits.length * Integer.BYTES);
        Win32.call("AssignProcessToJobObject", job, handle);
    }

    @Override
    public void begin() {
        estimate.begin();
        cpuAtStart = totalNanos();
        stillSamples = 0;
    }

    @Override
    public void refresh(boolean still) {
        estimate.tick();
        stillSamples = still ? stillSamples + 1 : 0;
    }

    /** Wine's jobs count no time, and what it tells Java of a child is the judge's own. */
    @Override
    public long cpuNanos() {
        long total = totalNanos();
        return total == 0 ? estimate.cpuNanos() : total - cpuAtStart;
    }

    private long totalNanos() {
        // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION starts with the user's and the kernel's time, in steps of 100 ns.
        long[] times = new long[6];
        return job != null && Win32.call("QueryInformationJobObject", job, BASIC_ACCOUNTING, times, 48, null)
                ? (times[0] + times[1]) * 100
                : 0;
    }

    @Override
    public boolean wantsToRun() {
        return stillSamples < SAMPLES_OF_STARVING || totalNanos() == 0;
    }

    @Override
    public long residentBytes() {
        return memoryCounters()[2];
    }

    @Override
    public long peakBytes() {
        return memoryCounters()[1];
    }

    /** PROCESS_MEMORY_COUNTERS: two 32-bit fields, then the working set's peak and its size. */
    private long[] memoryCounters() {
        long[] counters = new long[9];
        if (handle != null) {
            Win32.call("K32GetProcessMemoryInfo", handle, counters, counters.length * Long.BYTES);
        }
        return counters;
    }

    /** There are no signals, so a worker watches its input while it runs a case. */
    @Override
    public void askToStop() {
        // From a thread of its own, since the writer of a request that nobody reads holds the stream.
        Sandbox.feed(process.getOutputStream(), new byte[1]);
    }

    @Override
    public void insist() {
        char[] name = ("judge-stop-" + process.pid() + "\0").toCharArray();
        Pointer event = Win32.handle("OpenEventW", SET_EVENT, 0, name);
        if (event != null) {
            Win32.call("SetEvent", event);
            Win32.close(event);
        }
    }

    @Override
    public void close() {
        Win32.close(job);
        Win32.close(handle);
        job = null;
        handle = null;
    }
}
