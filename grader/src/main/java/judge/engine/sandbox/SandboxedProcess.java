package judge.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import judge.engine.model.JudgeFault;
import org.jspecify.annotations.Nullable;

/**
 * A running process, and the thread that holds it to a budget.
 *
 * <p>Three pipes cross the boundary: requests go in on standard input, replies come out on standard output, and whatever
 * the process prints goes to standard error. Between {@link #begin} and {@link #end} the watchdog drains the prints,
 * measures from outside, and kills the whole tree when the budget runs out, which ends the caller's blocked read. A
 * worker that is out of time is first asked to stop, so that it can say where it was.
 */
public final class SandboxedProcess implements AutoCloseable {
    static final long SAMPLE_NANOS = 20_000_000;
    private static final long IDLE_WINDOW_NANOS = 2 * SAMPLE_NANOS;
    private static final int SAMPLES_FOR_LAST_WORDS = 25;
    private static final long EAGER_NANOS = 2_000_000;
    private static final int KEPT_PRINT_BYTES = 64 << 10;

    private final CompletableFuture<Process> started = new CompletableFuture<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Platform platform;
    private final Path ps;
    private final BooleanSupplier isWrapped;
    private final Consumer<SandboxedProcess> onClose;
    private @Nullable Meter meter;
    private @Nullable Step step;
    private long printedBytes;
    private volatile boolean settled;

    /** The watchdog's notes on the step that is running. */
    private static final class Step {
        final Budget budget;
        final Watchdog watchdog;

        long sampledAt = System.nanoTime();
        long cpu;
        long stillNanos;
        long idleNanos;
        int samplesToLive;
        Measurement.Stop stop = Measurement.Stop.NONE;

        Step(Budget budget, Watchdog watchdog) {
            this.watchdog = watchdog;
            this.budget = budget;
        }
    }

    SandboxedProcess(Platform platform, Path ps, BooleanSupplier isWrapped, Consumer<SandboxedProcess> onClose) {
        this.platform = platform;
        this.ps = ps;
        this.isWrapped = isWrapped;
        this.onClose = onClose;
    }

    /**
     * Starts the process without waiting for it. The watchdog does the starting because Linux kills the sandbox when
     * the thread that started it ends, and only this thread is sure to last as long as the process.
     */
    void start(Supplier<ProcessBuilder> builder) {
        Thread watchdog = new Thread(
                () -> {
                    Process process;
                    try {
                        if (platform == Platform.WINDOWS) {
                            // Loaded first, so that the process is in its job before it can start another.
                            Win32.isAvailable();
                        }
                        process = spawn(builder);
                    } catch (IOException | RuntimeException e) {
                        started.completeExceptionally(e);
                        return;
                    }
                    synchronized (this) {
                        meter = switch (platform) {
                            case LINUX -> new ProcMeter(process.toHandle());
                            case MAC -> new PsMeter(process.toHandle(), ps);
                            case WINDOWS -> new JobMeter(process);
                        };
                    }
                    started.complete(process);
                    watchWhileAlive(process);
                },
                "sandbox watchdog");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** A system now and then refuses a start that works a moment later. Nothing has run, so it is safe to repeat. */
    private static Process spawn(Supplier<ProcessBuilder> builder) throws IOException {
        try {
            return builder.get().start();
        } catch (IOException perhapsPassing) {
            LockSupport.parkNanos(SAMPLE_NANOS);
            return builder.get().start();
        }
    }

    private void watchWhileAlive(Process process) {
        long pause = SAMPLE_NANOS;
        long printedAt = System.nanoTime() - EAGER_NANOS;
        while (process.isAlive()) {
            // On Windows a pipe holds 4 KB and a pause may take 15 ms, so a program would spend its time waiting to
            // print.
            if (platform == Platform.WINDOWS && System.nanoTime() - printedAt < EAGER_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(pause);
            }
            boolean printing = watch(process);
            printedAt = printing ? System.nanoTime() : printedAt;
            pause = printing ? SAMPLE_NANOS / 64 : Math.min(SAMPLE_NANOS, pause * 2);
        }
    }

    public OutputStream requests() {
        return process().getOutputStream();
    }

    public InputStream replies() {
        return process().getInputStream();
    }

    /** Call once the program has said that it is ready, so that its wrappers' time is never charged. */
    public synchronized void settle() {
        requireNonNull(meter).settle();
        settled = true;
    }

    public void begin(Budget budget) {
        begin(budget, Watchdog.NONE);
    }

    public void begin(Budget budget, Watchdog watchdog) {
        process();
        synchronized (this) {
            requireNonNull(meter).begin();
            step = new Step(budget, watchdog);
        }
    }

    public synchronized Measurement end() {
        Step ended = requireNonNull(step);
        step = null;
        drain(process(), ended.budget);
        requireNonNull(meter).end();
        long cpu = Math.max(ended.cpu, meter.cpuNanos());
        boolean flooded = ended.stop == Measurement.Stop.NONE && printedBytes > ended.budget.printedBytes();
        Measurement.Stop stop = flooded ? Measurement.Stop.OUTPUT : ended.stop;
        Measurement measurement =
                new Measurement(cpu, printed.toString(UTF_8), printedBytes, stop, ended.idleNanos, meter.isRough());
        printed.reset();
        printedBytes = 0;
        return measurement;
    }

    /** The most memory that the program itself has held; 0 where the system does not tell. */
    public synchronized long peakBytes() {
        return requireNonNull(meter).peakBytes();
    }

    /** Waits for a process that has closed its output. The budget of the running step bounds the wait. */
    public int exitCode() {
        try {
            int status = process().waitFor();
            return platform == Platform.WINDOWS && settled ? Signals.fromWindows(status) : status;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("Judging was interrupted", e);
        }
    }

    /** Returns whether the process is printing, and so must be drained again soon. */
    private synchronized boolean watch(Process process) {
        Step running = step;
        if (running == null || (running.stop != Measurement.Stop.NONE && running.samplesToLive == 0)) {
            return false;
        }
        boolean printing = drain(process, running.budget);
        long now = System.nanoTime();
        boolean due = now - running.sampledAt >= SAMPLE_NANOS;
        running.sampledAt = due ? now : running.sampledAt;
        if (running.stop != Measurement.Stop.NONE) {
            running.samplesToLive -= due ? 1 : 0;
            if (due && running.samplesToLive == SAMPLES_FOR_LAST_WORDS / 2) {
                requireNonNull(meter).insist();
            }
        } else if (printedBytes > running.budget.printedBytes()) {
            running.stop = Measurement.Stop.OUTPUT;
        } else if (due) {
            running.stop = sample(running, requireNonNull(meter));
            if (settled && (running.stop == Measurement.Stop.CPU || running.stop == Measurement.Stop.IDLE)) {
                running.samplesToLive = SAMPLES_FOR_LAST_WORDS;
                meter.askToStop();
            }
        }
        if (running.stop != Measurement.Stop.NONE && running.samplesToLive == 0) {
            kill(process);
        }
        return printing;
    }

    /** Idleness is counted in samples, not by the clock, so suspending the judge or the laptop is not held against anyone. */
    private static Measurement.Stop sample(Step running, Meter meter) {
        meter.refresh(running.cpu == 0 || running.stillNanos > 0);
        long cpu = meter.cpuNanos();
        running.stillNanos = cpu > running.cpu ? 0 : running.stillNanos + SAMPLE_NANOS;
        running.cpu = Math.max(running.cpu, cpu);
        if (running.stillNanos >= IDLE_WINDOW_NANOS && !meter.wantsToRun()) {
            running.idleNanos += running.stillNanos == IDLE_WINDOW_NANOS ? IDLE_WINDOW_NANOS : SAMPLE_NANOS;
        }
        if (meter.residentBytes() > running.budget.residentBytes()) {
            return Measurement.Stop.MEMORY;
        }
        if (running.cpu > running.budget.cpuNanos()) {
            return Measurement.Stop.CPU;
        }
        if (running.idleNanos > running.budget.idleNanos()) {
            return Measurement.Stop.IDLE;
        }
        return running.watchdog.goesOn(running.cpu, running.idleNanos)
                ? Measurement.Stop.NONE
                : Measurement.Stop.CALLED_OFF;
    }

    /** Never blocks, so that all which was printed before a reply can be collected as soon as the reply has come. */
    private boolean drain(Process process, Budget budget) {
        long before = printedBytes;
        try {
            InputStream prints = process.getErrorStream();
            for (int waiting = prints.available();
                    waiting > 0 && printedBytes <= budget.printedBytes();
                    waiting = prints.available()) {
                // The readNBytes that makes its own array takes a pipe for a file on Windows, and fails.
                byte[] bytes = new byte[waiting];
                int count = prints.readNBytes(bytes, 0, waiting);
                printed.write(bytes, 0, Math.min(count, KEPT_PRINT_BYTES - printed.size()));
                printedBytes += count;
                // A steady trickle must not keep the watchdog from its other duties.
                if (waiting < 4096) {
                    break;
                }
            }
        } catch (IOException closed) {
            return false;
        }
        return printedBytes > before;
    }

    private List<ProcessHandle> kill(Process process) {
        if (platform == Platform.WINDOWS) {
            // Closing its job ends the others. A list of them could hold a stranger, as Windows reuses ids at once.
            process.toHandle().destroyForcibly();
            return List.of();
        }
        List<ProcessHandle> tree = process.descendants().toList();
        // Bubblewrap's child waits for ever if its parent dies just after the fork, so it must be seen and killed too.
        for (int tries = 0; tries < 2000 && tree.isEmpty() && isWrapped.getAsBoolean() && process.isAlive(); tries++) {
            LockSupport.parkNanos(500_000);
            tree = process.descendants().toList();
        }
        process.toHandle().destroyForcibly();
        tree.forEach(ProcessHandle::destroyForcibly);
        return tree;
    }

    private Process process() {
        try {
            return started.join();
        } catch (CompletionException e) {
            throw new JudgeFault("Cannot start a process", requireNonNull(e.getCause()));
        }
    }

    /** Kills the process and all that it started, and returns once they have stopped running. */
    @Override
    public void close() {
        Process process = started.exceptionally(failed -> null).join();
        if (process != null) {
            List<ProcessHandle> tree = process.isAlive() ? kill(process) : List.of();
            process.onExit().join();
            process.destroy();
            synchronized (this) {
                requireNonNull(meter).close();
            }
            for (ProcessHandle child : tree) {
                for (int tries = 0; tries < 2000 && ProcFiles.kilobytesAsBytes(child.pid(), "VmRSS:") > 0; tries++) {
                    LockSupport.parkNanos(500_000);
                }
            }
        }
        onClose.accept(this);
    }
}
