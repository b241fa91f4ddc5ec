package judge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import judge.authoring.PackageExport;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a problem on standard input and output as an ICPC or Kattis package.",
        footer = {"%nExample:", "  judge problem export difference --out packages/difference"})
final class ProblemExportCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(paramLabel = "PROBLEM", description = ShowCommand.PROBLEM_HELP)
    String name = "";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The package's folder, which must not exist yet. By default the slug without dashes.")
    @Nullable
    String out;

    private final App app;

    ProblemExportCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Problem problem = app.catalog().find(name);
        Path folder = app.path(out != null ? out : problem.slug().replace("-", ""));
        List<String> losses = PackageExport.run(problem, folder);
        app.out.line("Wrote " + folder);
        ProblemCommand.listLosses(app, losses);
        return Exit.DONE;
    }
}
