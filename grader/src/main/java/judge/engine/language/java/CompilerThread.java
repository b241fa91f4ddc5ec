package judge.engine.language.java;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import judge.engine.language.CompileError;
import judge.engine.model.JudgeFault;

/**
 * Runs javac on a thread that can be walked away from. A thread cannot be killed, so one that hangs spins on until the
 * process ends.
 */
final class CompilerThread {
    private static final long CPU_SECONDS = 4;
    private static final long STACK_BYTES = 64 << 20;
    private static final long MOST_GROWTH_BYTES = 600 << 20;

    private CompilerThread() {}

    static <T> T run(Callable<T> compilation) throws CompileError {
        FutureTask<T> task = new FutureTask<>(compilation);
        Thread thread = new Thread(null, task, "javac", STACK_BYTES);
        thread.setDaemon(true);
        long heapBefore = Runtime.getRuntime().totalMemory();
        thread.start();
        for (long waitMillis = 2000; ; waitMillis = 100) {
            try {
                return task.get(waitMillis, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillWorking) {
                // CPU time, so that a busy machine never turns a right solution into a compile error.
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())
                        > CPU_SECONDS * 1_000_000_000L) {
                    throw CompileError.exhausted("time (" + CPU_SECONDS + " s)");
                }
                if (Runtime.getRuntime().totalMemory() - heapBefore > MOST_GROWTH_BYTES) {
                    throw CompileError.exhausted("memory");
                }
            } catch (ExecutionException e) {
                throw compileError(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new JudgeFault("Compiling was interrupted", e);
            }
        }
    }

    private static CompileError compileError(ExecutionException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CompileError error) {
                return error;
            }
            if (cause instanceof StackOverflowError || cause instanceof OutOfMemoryError) {
                return CompileError.exhausted("memory");
            }
        }
        throw new JudgeFault("The Java compiler failed", requireNonNull(failure.getCause()));
    }
}
