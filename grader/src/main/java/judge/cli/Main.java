package judge.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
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
        if (args.length > 1 && (args[0].equals("submit") || args[0].equals("run"))) {
            app.anticipate(args);
        }
        System.exit(Commands.execute(app, args));
    }

    private static Screen screen(FileDescriptor stream, int number, Map<String, String> environment) {
        return new Screen(new FileOutputStream(stream), Terminals.isTerminal(number), environment);
    }
}
