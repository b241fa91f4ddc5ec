package judge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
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
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The process that runs Java inside the sandbox. It answers each request with
 * {@code [status, payload, frames, nanos, peak bytes, reusable]}, and never learns what was expected.
 */
public final class Worker implements Runnable {
    private static final int REHEARSALS = 600;

    private final BlockingQueue<List<?>> requests = new LinkedBlockingQueue<>();
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final ThreadGroup threads = new ThreadGroup("submission");
    private final Map<String, byte[]> classes = new HashMap<>();
    private List<?> entry = List.of();
    private @Nullable Toolkit toolkit;

    private Worker() {}

    public static void main(String[] args) {
        Worker worker = new Worker();
        InputStream in = System.in;
        new Thread(worker, "worker").start();
        try {
            while (true) {
                worker.requests.add(Wire.read(in, Integer.MAX_VALUE));
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    @Override
    public void run() {
        try {
            replies.write(Wire.encode(List.of("ready")));
            while (true) {
                replies.write(Wire.encode(answer(requests.take())));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8).println(e);
            Runtime.getRuntime().halt(e instanceof OutOfMemoryError ? 3 : 1);
        }
    }

    private List<?> answer(List<?> request) throws InterruptedException, IOException {
        if (request.get(0).equals("rehearse")) {
            return rehearse();
        }
        if (request.get(0).equals("load")) {
            return load((List<?>) request.get(1));
        }
        List<?> arguments = (List<?>) request.get(1);
        Toolkit tools = toolkit;
        if (tools != null) {
            return new Run(threads, null).perform(() -> tools.perform(arguments));
        }
        if (request.get(0).equals("sweep")) {
            return new Run(threads, null).perform(() -> sweep(arguments));
        }
        boolean program = entry.get(0).equals("program");
        return new Run(threads, program ? (String) arguments.get(0) : null)
                .perform(new Invocation(new CaseLoader(classes), entry, program ? List.of() : arguments));
    }

    /** Many inputs through one class loader: quick, but not clean, so only ever a lead to follow up. */
    private List<?> sweep(List<?> inputs) throws ReflectiveOperationException {
        ClassLoader loader = new CaseLoader(classes);
        List<@Nullable Object> answers = new ArrayList<>();
        for (Object input : inputs) {
            answers.add(new Invocation(loader, entry, (List<?>) input).call());
        }
        return answers;
    }

    /** Judges a class of its own while it waits, so that the JIT has compiled the worker before a submission comes. */
    private List<?> rehearse() throws InterruptedException, IOException {
        String name = Rehearsal.class.getName();
        try (InputStream bytes = Rehearsal.class.getResourceAsStream("Rehearsal.class")) {
            load(List.of(
                    "method",
                    List.of(List.of(
                            name, new String(requireNonNull(bytes).readAllBytes(), StandardCharsets.ISO_8859_1))),
                    name,
                    "play",
                    List.of("int[]"),
                    -1));
        }
        byte[] request = Wire.encode(List.of("call", List.of(List.of(1L, 2L, 3L))));
        for (int i = 0; i < REHEARSALS; i++) {
            Wire.encode(answer(Wire.read(new ByteArrayInputStream(request), request.length)));
        }
        return load(List.of("method", List.of()));
    }

    /** Takes {@code [mode, classes, class, method, parameter types, changed parameter]}. */
    private List<?> load(List<?> description) {
        entry = description;
        classes.clear();
        for (Object file : (List<?>) description.get(1)) {
            List<?> nameAndBytes = (List<?>) file;
            classes.put(
                    (String) nameAndBytes.get(0), ((String) nameAndBytes.get(1)).getBytes(StandardCharsets.ISO_8859_1));
        }
        toolkit = description.get(0).equals("kit") ? new Toolkit(classes) : null;
        return List.of("ok", List.of(), List.of(), 0, 0, true);
    }
}
