package judge.app.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import judge.engine.cases.CaseBuilder;
import judge.engine.model.Case;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import judge.library.build.LibraryBuild;
import judge.library.cli.LibraryView;
import judge.platform.cli.Exit;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Make the cases: inputs from the generator and inputs/, answers from the reference.",
        footer = {
            "%nExamples:",
            "  judge problem build two-sum",
            "  judge problem build nim-game --keep 1000 --group edges"
        })
final class ProblemBuildCommand extends Subcommand {
    @Parameters(
            paramLabel = "PROBLEM",
            description = "The problems to build; all that can be written to, if none is named.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "INPUT",
            description = "Keep this input as a case from now on. May be repeated.")
    List<String> kept = new ArrayList<>();

    @Option(names = "--group", paramLabel = "NAME", description = "The group for kept inputs; the last one by default.")
    @Nullable
    String group;

    @Override
    public Integer call() {
        if (!kept.isEmpty() && names.size() != 1) {
            throw new Refusal("--keep needs exactly one problem to be named.");
        }
        int status = Exit.DONE;
        List<Problem> suites = new ArrayList<>();
        for (String name : names.isEmpty() ? services.catalog().slugs() : names) {
            try {
                Problem problem = kept.isEmpty()
                        ? services.catalog().described(name)
                        : services.catalog().find(name);
                if (LibraryBuild.isDue(services.judge(), problem)) {
                    suites.add(problem);
                } else if (!names.isEmpty() || !Summary.of(problem).isOfLibrary()) {
                    build(problem);
                }
            } catch (Refusal e) {
                io.err()
                        .add(Terminal.Ink.RED, name + " was not built, and its cases are as they were: ")
                        .line(e.getMessage());
                status = Exit.USER_FAULT;
            }
        }
        return suites.isEmpty() ? status : Math.max(status, new LibraryView(io, services).buildAll(suites));
    }

    private void build(Problem problem) {
        if (!problem.folder().getFileSystem().equals(FileSystems.getDefault())) {
            if (names.isEmpty()) {
                return;
            }
            throw new Refusal("It is inside the jar. Build it in a checkout of the project.");
        }
        List<Case> cases = CaseBuilder.build(services.judge(), problem, group, kept);
        String groups = problem.groups().stream()
                .map(one -> one.name() + " " + one.among(cases).size())
                .collect(joining(", ", " (", ")"));
        io.out().add(Terminal.Ink.BOLD, problem.slug()).line(": " + Notation.count(cases.size(), "case") + groups);
    }
}
