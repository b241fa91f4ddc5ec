package judge.authoring.cli;

import java.nio.file.Path;
import java.util.List;
import judge.authoring.packages.PackageExport;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a problem on standard input and output as an ICPC or Kattis package.",
        footer = {"%nExample:", "  judge problem export difference --out packages/difference"})
public final class ProblemExportCommand extends Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = Help.PROBLEM)
    String name = "";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The package's folder, which must not exist yet. By default the slug without dashes.")
    @Nullable
    String out;

    @Override
    public Integer call() {
        Problem problem = services.catalog().find(name);
        Path folder = io.path(out != null ? out : problem.slug().replace("-", ""));
        List<String> losses = PackageExport.run(problem, folder);
        io.out().line("Wrote " + folder);
        ProblemPlaces.listLosses(io, losses);
        return Exit.DONE;
    }
}
