package judge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import judge.authoring.PackageImport;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Make a problem from an ICPC or Kattis package.",
        footer = {"%nExample:", "  judge problem import difference.zip"})
final class ProblemImportCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(paramLabel = "PACKAGE", description = "A folder or a zip.")
    String from = "";

    @Option(names = "--slug", paramLabel = "SLUG", description = "The problem's name; the package's by default.")
    @Nullable
    String slug;

    @Option(names = "--dir", paramLabel = "DIR", description = ProblemCommand.DIR_HELP)
    @Nullable
    String dir;

    private final App app;

    ProblemImportCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Path source = app.path(from).toAbsolutePath().normalize();
        String name = slug != null
                ? slug
                : TextFiles.name(source)
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("\\.(zip|kpp)$", "")
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceAll("^-|-$", "");
        Path folder = ProblemCommand.destination(app, dir, name);
        List<String> losses = PackageImport.run(source, folder);
        app.out.line("Wrote " + folder);
        ProblemCommand.listLosses(app, losses);
        ProblemCommand.adviseIfUnlisted(app, folder);
        app.out.line("Check it with: judge problem verify " + name);
        return Exit.DONE;
    }
}
