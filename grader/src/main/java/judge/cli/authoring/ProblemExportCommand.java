package judge.cli.authoring;

import java.nio.file.Path;
import java.util.List;
import judge.authoring.PackageExport;
import judge.cli.common.Exit;
import judge.cli.common.Help;
import judge.cli.common.Subcommand;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a problem on standard input and output as an ICPC or Kattis package.",
        footer = {"%nExample:", "  judge problem export difference --out packages/difference"})
final class ProblemExportCommand extends Subcommand {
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
        ProblemCommand.listLosses(io, losses);
        return Exit.DONE;
    }
}
