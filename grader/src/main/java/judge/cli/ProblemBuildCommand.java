package judge.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import judge.authoring.CaseBuilder;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.model.Case;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.InputText;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
final class ProblemBuildCommand implements Callable<Integer> {
    @Mixin
    Help help;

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

    private final App app;

    ProblemBuildCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        if (!kept.isEmpty() && names.size() != 1) {
            throw new Refusal("--keep needs exactly one problem to be named.");
        }
        int status = Exit.DONE;
        for (String name : names.isEmpty() ? app.catalog().slugs() : names) {
            try {
                build(app.catalog().find(name));
            } catch (Refusal e) {
                app.err
                        .add(Screen.Ink.RED, name + " was not built, and its cases are as they were: ")
                        .line(String.valueOf(e.getMessage()));
                status = Exit.USER_FAULT;
            }
        }
        return status;
    }

    private void build(Problem problem) {
        if (!problem.folder().getFileSystem().equals(FileSystems.getDefault())) {
            if (names.isEmpty()) {
                return;
            }
            throw new Refusal("It is inside the jar. Build it in a checkout of the project.");
        }
        try (ProblemCode code = app.judge().code(problem);
                Reference reference = app.judge().reference(problem)) {
            List<Case> cases = new CaseBuilder(problem, code, reference)
                    .store(
                            group != null
                                    ? group
                                    : problem.groups()
                                            .get(problem.groups().size() - 1)
                                            .name(),
                            kept.stream()
                                    .map(typed -> InputText.parse(problem, typed))
                                    .toList());
            app.out
                    .add(Screen.Ink.BOLD, problem.slug())
                    .line(": " + Notation.count(cases.size(), "case")
                            + problem.groups().stream()
                                    .map(one -> one.name() + " "
                                            + cases.stream()
                                                    .filter(member ->
                                                            member.group().equals(one.name()))
                                                    .count())
                                    .collect(joining(", ", " (", ")")));
        }
    }
}
