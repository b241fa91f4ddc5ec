package judge.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.platform.cli.Help;
import judge.platform.cli.Services;
import picocli.CommandLine.Option;

/** How this machine judges for a server or as a worker. */
final class JudgingOptions {
    @Option(
            names = "--slots",
            paramLabel = "N",
            description = "How many submissions to judge at once. The default is two more than the cores.")
    int slots = Runtime.getRuntime().availableProcessors() + 2;

    @Option(names = "--no-sandbox", description = Help.NO_SANDBOX)
    boolean noSandbox;

    void check(int least) {
        if (slots < least || slots > 256) {
            throw new Refusal("--slots must be from " + least + " to 256.");
        }
    }

    /** Read and not looked up, since a lookup can hang where there is no network. */
    static String machineName(Services services) {
        Path kernel = Path.of("/proc/sys/kernel/hostname");
        Map<String, String> environment = services.environment();
        String named = environment.getOrDefault("HOSTNAME", environment.getOrDefault("COMPUTERNAME", "localhost"));
        return (Files.isReadable(kernel) ? TextFiles.read(kernel) : named)
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
