package judge.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/**
 * The process that runs Java inside the sandbox. It answers each request with
 * {@code [status, payload, frames, nanos, peak bytes, reusable]}, and never learns what was expected.
 *
 * <p>One thread reads, runs and replies, since handing each case between threads would cost more than most cases do.
 * The main thread only watches over it.
 */
public final class Worker implements Runnable {
    private static final int REHEARSALS = 3000;
    private static final int WATCH_MILLIS = 50;
    private static final int SETTLING_MILLIS = 20;
    private static final InputStream RAW_INPUT = new FileInputStream(FileDescriptor.in);
    private static final List<?> LOADED = List.of("ok", List.of(), List.of(), 0, 0, true);

    private final InputStream requests = System.in;
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final ThreadGroup threads = new ThreadGroup("submission");
    private final Map<String, byte[]> classes = new HashMap<>();
    private List<?> entry = List.of();
    private boolean needsOwnThread;
    private boolean isFirstCase;
    private @Nullable Invocation stateless;
    private @Nullable Toolkit toolkit;

    private Worker() {}

    /** Outside bubblewrap, the argument is the judge's process id, so that the worker does not outlive it. */
    public static void main(String[] args) throws InterruptedException, IOException {
        Worker worker = new Worker();
        new Thread(null, worker, "main", Run.STACK_BYTES).start();
        // The judge asks a run to stop with the signal that starts the JVM's shutdown.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                Run stopped = Run.stop();
                try {
                    worker.send(stopped == null ? null : stopped.takeReply(false));
                } catch (IOException judgeIsGone) {
                    // Then nobody wants the line.
                }
            }
        });
        while (true) {
            Thread.sleep(WATCH_MILLIS);
            try {
                Run overflowed = Run.overflowed();
                Run ended = overflowed != null ? overflowed : Run.stuck();
                if (ended != null) {
                    worker.send(ended.takeReply(false));
                }
                if (Run.WINDOWS && isAskedToStop()) {
                    System.exit(0);
                }
                if (args.length > 0 && ProcessHandle.of(Long.parseLong(args[0])).isEmpty()) {
                    Runtime.getRuntime().halt(0);
                }
            } catch (OutOfMemoryError theSubmissionHasItAll) {
                // It meets the same error, and that is reported.
            }
        }
    }

    /** Windows has no signals, so the judge writes to the input, where nothing else comes during a run. */
    private static boolean isAskedToStop() {
        Run run = Run.underWay();
        try {
            return run != null && RAW_INPUT.available() > 0 && run.equals(Run.underWay());
        } catch (IOException judgeIsGone) {
            return true;
        }
    }

    @Override
    public void run() {
        try {
            send(List.of("ready"));
            while (true) {
                send(answer(Wire.read(requests, Integer.MAX_VALUE)));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8).println(e);
            Runtime.getRuntime().halt(e instanceof OutOfMemoryError ? 3 : 2);
        }
    }

    private void send(@Nullable List<?> reply) throws IOException {
        if (reply != null) {
            Run.ERRORS.flush();
            replies.write(Wire.encode(reply));
        }
    }

    private @Nullable List<?> answer(List<?> request) throws InterruptedException, IOException {
        if (request.get(0).equals("rehearse")) {
            return rehearse();
        }
        List<?> subject = (List<?>) request.get(1);
        if (request.get(0).equals("load")) {
            return load(subject);
        }
        Toolkit tools = toolkit;
        boolean program = entry.get(0).equals("program");
        Run run = new Run(threads, program ? (String) subject.get(0) : null);
        ThreadGroup all = threads.getParent().getParent();
        int threadsBefore = busyThreads(all);
        // Not lambdas, whose first use would add to the start of every worker.
        run.perform(
                new Callable<@Nullable Object>() {
                    @Override
                    public @Nullable Object call() throws ReflectiveOperationException {
                        if (tools != null) {
                            return tools.perform(subject);
                        }
                        return request.get(0).equals("sweep")
                                ? sweep(subject)
                                : cleanStart().call(program ? List.of() : subject);
                    }
                },
                needsOwnThread);
        return run.takeReply(busyThreads(all) <= threadsBefore);
    }

    /** The common pool's threads outlive the work that started them, and hold nothing of it once it is done. */
    private static int busyThreads(ThreadGroup all) throws InterruptedException {
        Thread[] live = new Thread[all.activeCount() + 1];
        int count = all.enumerate(live);
        int pooled = 0;
        for (int i = 0; i < count; i++) {
            pooled += live[i] instanceof ForkJoinWorkerThread thread
                            && thread.getPool().equals(ForkJoinPool.commonPool())
                    ? 1
                    : 0;
        }
        for (int waited = 0; pooled > 0 && waited < SETTLING_MILLIS; waited++) {
            if (ForkJoinPool.commonPool().isQuiescent()) {
                return count - pooled;
            }
            Thread.sleep(1);
        }
        return count;
    }

    private Invocation cleanStart() throws ReflectiveOperationException {
        if (stateless != null) {
            return stateless;
        }
        CaseLoader loader = new CaseLoader(classes);
        Invocation invocation = new Invocation(loader, entry);
        // Defining the classes again would cost more than most cases do.
        stateless = isFirstCase && loader.isStateless() ? invocation : null;
        isFirstCase = false;
        return invocation;
    }

    /** Many inputs through one class loader: quick, but not clean, so only ever a lead to follow up. */
    private List<?> sweep(List<?> inputs) throws ReflectiveOperationException {
        Invocation invocation = new Invocation(new CaseLoader(classes), entry);
        List<@Nullable Object> answers = new ArrayList<>();
        for (Object input : inputs) {
            answers.add(invocation.call((List<?>) input));
        }
        return answers;
    }

    /** Judges a class of its own while it waits, so that the JIT has compiled the worker before a submission comes. */
    private List<?> rehearse() throws InterruptedException, IOException {
        String name = WarmUpSolution.class.getName();
        try (InputStream bytes =
                WarmUpSolution.class.getResourceAsStream(WarmUpSolution.class.getSimpleName() + ".class")) {
            String code = new String(requireNonNull(bytes).readAllBytes(), StandardCharsets.ISO_8859_1);
            load(List.of("method", List.of(List.of(name, code)), name, "play", List.of("int[]"), -1, "PLAIN"));
        }
        byte[] request = Wire.encode(List.of("call", List.of(List.of(1L, 2L, 3L))));
        for (int i = 0; i < REHEARSALS; i++) {
            // Now and then as for a submission with static fields.
            isFirstCase = i % 10 == 1;
            stateless = i % 10 == 0 ? null : stateless;
            Wire.encode(answer(Wire.read(new ByteArrayInputStream(request), request.length)));
        }
        return load(List.of("method", List.of()));
    }

    /** Takes {@code [mode, classes, class, method, parameter types, changed parameter, calling]}. */
    private List<?> load(List<?> description) {
        entry = description;
        classes.clear();
        stateless = null;
        isFirstCase = true;
        needsOwnThread = description.get(0).equals("program");
        for (Object file : (List<?>) description.get(1)) {
            List<?> nameAndBytes = (List<?>) file;
            String bytes = (String) nameAndBytes.get(1);
            classes.put((String) nameAndBytes.get(0), bytes.getBytes(StandardCharsets.ISO_8859_1));
            // Thread and ThreadLocal could leave something on a shared thread for the next case.
            needsOwnThread |= bytes.contains("Thread");
        }
        toolkit = description.get(0).equals("kit") ? new Toolkit(classes) : null;
        return LOADED;
    }
}
