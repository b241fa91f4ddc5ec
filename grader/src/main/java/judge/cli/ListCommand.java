package judge.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import judge.practice.Headway;
import judge.practice.Journal;
import judge.practice.Particulars;
import judge.problem.JsonText;
import judge.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "List the problems along the suggested path, with what you have solved and tried.",
        footer = {"%nExample:", "  judge list"})
final class ListCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    private final App app;

    ListCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        List<Problem> problems = app.catalog()
                .all(broken -> app.err
                        .add(Screen.Ink.YELLOW, "Skipped a broken problem: ")
                        .line(String.valueOf(broken.getMessage())));
        Headway headway = new Headway(attempts());
        if (json) {
            app.out.line(JsonText.of(problems.stream().map(headway::toJson).toList()));
            return Exit.DONE;
        }
        int width = problems.stream()
                        .mapToInt(problem -> problem.slug().length())
                        .max()
                        .orElse(0)
                + 2;
        for (Problem problem : problems) {
            String status = headway.status(problem);
            app.out
                    .add(
                            status.equals("solved") ? Screen.Ink.GREEN : Screen.Ink.YELLOW,
                            Screen.padded(status.equals("new") ? "" : status, 8))
                    .add(Screen.Ink.BOLD, Screen.padded(problem.slug(), width))
                    .add(Screen.padded(problem.listing().difficulty(), 8))
                    .line(Screen.Ink.DIM, Particulars.origins(problem));
        }
        List<Problem> open = headway.unsolved(problems);
        app.out.line("\nSolved " + (problems.size() - open.size()) + " of " + problems.size() + "."
                + (open.isEmpty()
                        ? ""
                        : " Next: " + app.invocation() + " show " + open.get(0).slug()));
        return Exit.DONE;
    }

    private List<Journal.Attempt> attempts() {
        try {
            return app.journal().attempts();
        } catch (IOException e) {
            app.warnOfHistory(e);
            return List.of();
        }
    }
}
