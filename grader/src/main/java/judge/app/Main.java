package judge.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.Map;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Terminals;
import judge.engine.sandbox.WindowsConsole;
import judge.platform.cli.Invocation;
import judge.platform.cli.JarWatch;
import judge.platform.cli.Services;
import judge.platform.cli.Terminal;

/** The process: its streams, its exit status, and cleaning up after Ctrl-C. */
public final class Main {
    private Main() {}

    public static void main(String[] given) {
        String[] args = Platform.current() == Platform.WINDOWS ? WindowsConsole.arguments(given) : given;
        Map<String, String> environment = System.getenv();
        Terminal out = terminal(FileDescriptor.out, 1, environment);
        Terminal err = terminal(FileDescriptor.err, 2, environment);
        Invocation io = new Invocation(System.in, out, err, Path.of(""));
        Services services = new Services(environment, io.workingFolder(), io::notice, new AllFeatures());
        Runtime.getRuntime().addShutdownHook(new Thread(services::close, "clean-up"));
        if (args.length > 1 && (args[0].equals("submit") || args[0].equals("run"))) {
            services.anticipate(args);
        }
        if (args.length > 0 && (args[0].equals("serve") || args[0].equals("worker"))) {
            JarWatch.start(io.err());
        }
        System.exit(Commands.execute(io, services, args));
    }

    private static Terminal terminal(FileDescriptor stream, int number, Map<String, String> environment) {
        if (Platform.current() == Platform.WINDOWS) {
            return WindowsConsole.of(number)
                    .map(console -> new Terminal(console, console.takesEscapes(), environment))
                    .orElseGet(() -> new Terminal(new FileOutputStream(stream), false, environment));
        }
        return new Terminal(new FileOutputStream(stream), Terminals.isTerminal(number), environment);
    }
}
