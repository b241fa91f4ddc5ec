package judge.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One call of submitted code, on a thread with a deep stack. The first thing that ends it decides the reply. */
final class Run implements Thread.UncaughtExceptionHandler {
    static final long STACK_BYTES = 48 << 20;

    /** Rewritten code reaches its run through this, as it has no other way to hold a reference. */
    private static final AtomicReference<Run> CURRENT = new AtomicReference<>();

    static final boolean WINDOWS = File.separatorChar == '\\';
    /** A write to a pipe costs several times more on Windows, so there the prints are gathered. */
    static final OutputStream ERRORS = WINDOWS
            ? new BufferedOutputStream(new FileOutputStream(FileDescriptor.err))
            : new FileOutputStream(FileDescriptor.err);

    private static final PrintStream PRINTS = new PrintStream(ERRORS, !WINDOWS, UTF_8) {
        @Override
        public void close() {
            // Later cases print here too.
        }
    };

    /** Of the current run. A field of the run would take several times as long to reach. */
    static final long[] STEPS = new long[1];

    /** The call of a class that is under way, from 1. */
    static final int[] CALL = new int[1];

    private static final int MOST_FRAMES = 200;
    private static final long STUCK_NANOS = 50_000_000;

    final Capture standardOutput = new Capture();
    final Capture outputFile = new Capture();
    final AbsentFiles absentFiles = new AbsentFiles();
    final Queue<Thread> exitHooks = new ConcurrentLinkedQueue<>();
    final ByteArrayInputStream standardInput;
    final PrintStream out;
    final boolean isProgram;

    private final int inputBytes;
    private final ThreadGroup threads;
    private final CaseClock clock = new CaseClock();
    private final List<@Nullable Object> reply = new ArrayList<>(6);
    private volatile long endedAt;
    private volatile boolean hasEnded;

    /** Given up when memory runs out, so that there is room to say so. */
    private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>(new byte[1 << 20]);

    /** Unwinds code whose run has ended. Catching it changes nothing. */
    static final class Ended extends Error {
        Ended() {
            super(null, null, false, false);
        }
    }

    /** Holds a whole program's answer. */
    final class Capture extends OutputStream {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        @Override
        public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
        }

        @Override
        public void write(byte[] data, int offset, int length) {
            if (bytes.size() + length > 8 << 20) {
                throw end("output", "", null);
            }
            bytes.write(data, offset, length);
        }
    }

    /** A run with input is a whole program: what it prints is its answer. */
    Run(ThreadGroup threads, @Nullable String input) {
        this.threads = threads;
        this.isProgram = input != null;
        this.standardInput = new ByteArrayInputStream(input == null ? new byte[0] : input.getBytes(UTF_8));
        this.inputBytes = standardInput.available();
        this.out = isProgram ? new PrintStream(standardOutput, false, UTF_8) : PRINTS;
    }

    static Run current() {
        return requireNonNull(CURRENT.get());
    }

    /** Runs the code on this thread, or on a new one for code that could tell the difference. */
    void perform(Callable<@Nullable Object> code, boolean onNewThread) throws InterruptedException {
        // Before the run is current, or it could be blamed for the last one's overflow.
        Overflow.UNWINDING[0] = null;
        CURRENT.set(this);
        STEPS[0] = 0;
        CALL[0] = 0;
        System.setIn(standardInput);
        System.setOut(out);
        System.setErr(PRINTS);
        Thread.setDefaultUncaughtExceptionHandler(this);
        if (onNewThread) {
            Thread thread = new Thread(threads, () -> execute(code), "main", STACK_BYTES);
            thread.start();
            thread.join();
        } else {
            execute(code);
            Thread.interrupted();
        }
    }

    /** The run that has ended without its code having returned, as when that catches everything and carries on. */
    static @Nullable Run stuck() {
        Run run = CURRENT.get();
        return run != null && run.hasEnded && System.nanoTime() - run.endedAt > STUCK_NANOS ? run : null;
    }

    /** Ends the run whose stack has overflowed and is still being unwound. */
    static @Nullable Run overflowed() {
        Run run = underWay();
        StackOverflowError error = Overflow.UNWINDING[0];
        if (run == null || error == null) {
            return null;
        }
        run.finish("overflow", "", error);
        return run;
    }

    static @Nullable Run underWay() {
        Run run = CURRENT.get();
        return run == null || run.hasEnded ? null : run;
    }

    /** The reply, for whichever thread asks first; null after that. */
    synchronized @Nullable List<?> takeReply(boolean clean) {
        if (reply.size() != 4) {
            return null;
        }
        Collections.addAll(reply, 0, clean && RESERVE.get() != null);
        return reply;
    }

    private void execute(Callable<@Nullable Object> code) {
        try {
            Object answer = code.call();
            if (isProgram) {
                awaitOtherThreads();
                runExitHooks();
            }
            finish("ok", isProgram ? output() : answer, null);
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    /** As the JVM does when main returns. */
    private void awaitOtherThreads() throws InterruptedException {
        Thread[] others = new Thread[threads.activeCount() + 1];
        for (Thread other : Arrays.copyOf(others, threads.enumerate(others))) {
            if (!other.equals(Thread.currentThread()) && !other.isDaemon()) {
                other.join();
                awaitOtherThreads();
            }
        }
    }

    /** As the JVM does at its exit, where a hook that fails changes nothing. */
    @SuppressWarnings("DoNotCall") // On this thread, so that its failure can be caught.
    void runExitHooks() {
        for (Thread hook = exitHooks.poll(); hook != null; hook = exitHooks.poll()) {
            try {
                hook.run();
            } catch (Exception ignored) {
                // Most often it wanted a file, to fake a site's timing.
            }
        }
    }

    /** Ends the run that the judge has asked to stop, at the line that its code has reached. */
    static @Nullable Run stop() {
        Run run = CURRENT.get();
        if (run != null && overflowed() == null) {
            List<List<?>> frames = List.of();
            for (Map.Entry<Thread, StackTraceElement[]> stack :
                    Thread.getAllStackTraces().entrySet()) {
                List<List<?>> own = frames(stack.getValue());
                if (!own.isEmpty() && (frames.isEmpty() || stack.getKey().getState() == Thread.State.RUNNABLE)) {
                    frames = own;
                }
            }
            run.settle("stopped", "", frames, run.clock.nanos());
        }
        return run;
    }

    /** A program that writes to OUTPUT_PATH is free to print other things. */
    String output() {
        if (outputFile.bytes.size() == 0) {
            return standardOutput.bytes.toString(UTF_8);
        }
        PRINTS.writeBytes(standardOutput.bytes.toByteArray());
        return outputFile.bytes.toString(UTF_8);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException
                        || cause instanceof ExceptionInInitializerError
                        || cause instanceof ExecutionException
                        || cause instanceof CompletionException)
                && cause.getCause() != null) {
            cause = requireNonNull(cause.getCause());
        }
        if (cause instanceof OutOfMemoryError
                && String.valueOf(cause.getMessage()).contains("native thread")) {
            finish("threads", "", cause);
        } else if (cause instanceof OutOfMemoryError) {
            RESERVE.set(null);
            finish("memory", "", cause);
        } else if (cause instanceof StackOverflowError) {
            finish("overflow", "", cause);
        } else if (cause instanceof Conversions.UnfitAnswer) {
            finish("unfit", cause.getMessage(), null);
        } else {
            finish("error", cause.toString(), cause);
        }
    }

    Ended end(String status, Object payload, @Nullable Throwable where) {
        finish(status, payload, where);
        return new Ended();
    }

    private void finish(String status, @Nullable Object payload, @Nullable Throwable where) {
        long nanos = clock.nanos();
        AbsentFiles.Attempt blamed = isProgram && !status.equals("forbidden")
                ? absentFiles.blame(
                        where,
                        standardInput.available() < inputBytes,
                        standardOutput.bytes.size() + outputFile.bytes.size() > 0)
                : null;
        if (blamed != null) {
            settle("forbidden", blamed.api(), frames(blamed.where().getStackTrace()), nanos);
        } else {
            settle(status, payload, where == null ? List.of() : frames(where.getStackTrace()), nanos);
        }
    }

    private static List<List<?>> frames(StackTraceElement[] stack) {
        List<List<?>> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (CaseLoader.NAME.equals(frame.getClassLoaderName()) && frames.size() < MOST_FRAMES) {
                frames.add(List.of(frame.getLineNumber(), frame.getMethodName(), String.valueOf(frame.getFileName())));
            }
        }
        return frames;
    }

    private synchronized void settle(String status, @Nullable Object payload, List<List<?>> frames, long nanos) {
        if (reply.isEmpty()) {
            List<Object> where = new ArrayList<>(CALL[0] > 0 ? List.of(Integer.toString(CALL[0])) : List.of());
            where.addAll(frames);
            Collections.addAll(reply, status, payload, where, nanos);
            endedAt = System.nanoTime();
            hasEnded = true;
        }
    }
}
