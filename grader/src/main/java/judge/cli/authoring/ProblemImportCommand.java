package judge.cli.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import judge.authoring.PackageImport;
import judge.cli.common.Exit;
import judge.cli.common.Subcommand;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Make a problem from an ICPC or Kattis package.",
        footer = {"%nExample:", "  judge problem import difference.zip"})
final class ProblemImportCommand extends Subcommand {
    @Parameters(paramLabel = "PACKAGE", description = "A folder or a zip.")
    String from = "";

    @Option(names = "--slug", paramLabel = "SLUG", description = "The problem's name; the package's by default.")
    @Nullable
    String slug;

    @Option(names = "--dir", paramLabel = "DIR", description = ProblemCommand.DIR_HELP)
    @Nullable
    String dir;

    @Override
    public Integer call() {
        Path source = io.path(from).toAbsolutePath().normalize();
        String name = slug != null
                ? slug
                : TextFiles.name(source)
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("\\.(zip|kpp)$", "")
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceAll("^-|-$", "");
        Path folder = ProblemCommand.destination(io, services, dir, name);
        List<String> losses = PackageImport.run(source, folder);
        io.out().line("Wrote " + folder);
        ProblemCommand.listLosses(io, losses);
        ProblemCommand.adviseIfUnlisted(io, services, folder);
        io.out().line("Check it with: judge problem verify " + name);
        return Exit.DONE;
    }
}
