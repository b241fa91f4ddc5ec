package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import judge.sandbox.Terminals;

/** The process: its streams, its exit status, and cleaning up after Ctrl-C. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Map<String, String> environment = System.getenv();
        App app = new App(
                environment,
                Path.of(""),
                System.in,
                screen(FileDescriptor.out, 1, environment),
                screen(FileDescriptor.err, 2, environment));
        Runtime.getRuntime().addShutdownHook(new Thread(app::close, "clean-up"));
        System.exit(Commands.execute(app, args));
    }

    private static Screen screen(FileDescriptor stream, int number, Map<String, String> environment) {
        return new Screen(
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)),
                Terminals.isTerminal(number),
                environment);
    }
}
