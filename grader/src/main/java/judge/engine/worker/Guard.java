package judge.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What rewritten bytecode calls in place of the parts of the JDK that reach outside the process. */
public final class Guard {
    private static final String OUTPUT_PATH = "output.txt";
    private static final List<String> HARMLESS_PROPERTIES =
            List.of("line.separator", "file.separator", "java.version", "ONLINE_JUDGE");

    private Guard() {}

    /** Placed before each call that the allowlist does not have. It never returns. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void forbid(String api) {
        throw forbidden(api);
    }

    private static Run.Ended forbidden(String api) {
        return Run.current().end("forbidden", api, new Throwable());
    }

    public static void exit(int status) {
        Run run = Run.current();
        if (run.isProgram && status == 0) {
            run.runExitHooks();
            throw run.end("ok", run.output(), null);
        }
        throw run.end("exit", status, new Throwable());
    }

    public static void exit(Runtime unused, int status) {
        exit(status);
    }

    /** A method's hooks never run. A whole program's do, since one may be what writes its answer. */
    public static void addShutdownHook(Runtime unused, Thread hook) {
        Run.current().exitHooks.add(hook);
    }

    public static boolean removeShutdownHook(Runtime unused, Thread hook) {
        return Run.current().exitHooks.remove(hook);
    }

    /** Placed in each method and loop when growth is measured. */
    public static void step() {
        Run.STEPS[0]++;
    }

    public static String getenv(String name) {
        if (name.equals("OUTPUT_PATH")) {
            return OUTPUT_PATH;
        }
        throw forbidden("java.lang.System.getenv");
    }

    public static @Nullable String getProperty(String name) {
        if (HARMLESS_PROPERTIES.contains(name)) {
            return System.getProperty(name);
        }
        throw forbidden("java.lang.System.getProperty");
    }

    /** A thread may ask for any stack, but endless recursion on a huge one would use up memory or time first. */
    public static long stackSize(long asked) {
        return asked <= 0 ? 0 : Math.min(asked, 4 * Run.STACK_BYTES);
    }

    /** The stream behind OUTPUT_PATH or standard output. Any other file is absent. */
    public static OutputStream open(Object target, String api) throws FileNotFoundException {
        if (FileDescriptor.out.equals(target) || FileDescriptor.err.equals(target)) {
            return FileDescriptor.out.equals(target) ? Run.current().out : System.err;
        }
        if (Run.current().isProgram && OUTPUT_PATH.equals(String.valueOf(target))) {
            return Run.current().outputFile;
        }
        throw AbsentFiles.notFound(api, true);
    }

    /** Stands in for FileOutputStream. Its descriptor is invalid, so no inherited method reaches a file. */
    public static final class FileOut extends FileOutputStream {
        private final OutputStream stream;

        public FileOut(Object target) throws FileNotFoundException {
            super(new FileDescriptor());
            this.stream = open(target, "java.io.FileOutputStream");
        }

        public FileOut(Object target, boolean unusedAppend) throws FileNotFoundException {
            this(target);
        }

        @Override
        public void write(int next) throws IOException {
            stream.write(next);
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            stream.write(bytes);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            stream.write(bytes, offset, length);
        }
    }

    /** Stands in for FileWriter. */
    public static final class FileText extends FileWriter {
        private final Writer writer;

        @SuppressWarnings("DefaultCharset") // The superclass never writes.
        public FileText(Object target) throws FileNotFoundException {
            super(new FileDescriptor());
            this.writer = new OutputStreamWriter(open(target, "java.io.FileWriter"), UTF_8);
        }

        public FileText(Object target, boolean unusedAppend) throws FileNotFoundException {
            this(target);
        }

        @Override
        public void write(int next) throws IOException {
            writer.write(next);
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            writer.write(text, offset, length);
        }

        @Override
        public void write(String text, int offset, int length) throws IOException {
            writer.write(text, offset, length);
        }

        @Override
        public Writer append(@Nullable CharSequence text) throws IOException {
            return writer.append(text);
        }

        @Override
        public void flush() throws IOException {
            writer.flush();
        }

        @Override
        public void close() throws IOException {
            writer.flush();
        }
    }

    /** Stands in for FileInputStream, on standard input alone. */
    public static final class FileIn extends FileInputStream {
        private final InputStream stream = Run.current().standardInput;

        public FileIn(Object source) throws FileNotFoundException {
            super(new FileDescriptor());
            if (!FileDescriptor.in.equals(source) && !"/dev/stdin".equals(String.valueOf(source))) {
                throw AbsentFiles.notFound("java.io.FileInputStream", false);
            }
        }

        @Override
        public int read() throws IOException {
            return stream.read();
        }

        @Override
        public int read(byte[] bytes) throws IOException {
            return stream.read(bytes);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return stream.read(bytes, offset, length);
        }

        @Override
        public byte[] readAllBytes() throws IOException {
            return stream.readAllBytes();
        }

        @Override
        public int available() throws IOException {
            return stream.available();
        }
    }
}
