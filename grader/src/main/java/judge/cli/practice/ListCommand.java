package judge.cli.practice;

import java.util.List;
import judge.cli.common.Exit;
import judge.cli.common.Shell;
import judge.cli.common.Subcommand;
import judge.cli.common.Terminal;
import judge.practice.Headway;
import judge.practice.Particulars;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.usecase.History;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "List the problems along the suggested path, with what you have solved and tried.",
        footer = {"%nExample:", "  judge list"})
public final class ListCommand extends Subcommand {
    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    @Override
    public Integer call() {
        List<Problem> problems = services.catalog()
                .all(broken -> io.err()
                        .add(Terminal.Ink.YELLOW, "Skipped a broken problem: ")
                        .line(String.valueOf(broken.getMessage())));
        Headway headway = History.in(services.journal()).headway(warning -> io.notice("Warning: " + warning));
        if (json) {
            io.out().line(JsonText.of(problems.stream().map(headway::listed).toList()));
            return Exit.DONE;
        }
        int width = problems.stream()
                        .mapToInt(problem -> problem.slug().length())
                        .max()
                        .orElse(0)
                + 2;
        for (Problem problem : problems) {
            Headway.Status status = headway.of(problem);
            io.out()
                    .add(
                            status == Headway.Status.SOLVED ? Terminal.Ink.GREEN : Terminal.Ink.YELLOW,
                            Terminal.padded(status == Headway.Status.NEW ? "" : status.code(), 8))
                    .add(Terminal.Ink.BOLD, Terminal.padded(problem.slug(), width))
                    .add(Terminal.padded(problem.listing().difficulty(), 8))
                    .line(Terminal.Ink.DIM, Particulars.origins(problem));
        }
        List<Problem> open = headway.unsolved(problems);
        io.out()
                .line("\nSolved " + (problems.size() - open.size()) + " of " + problems.size() + "."
                        + (open.isEmpty()
                                ? ""
                                : " Next: " + Shell.judge() + " show "
                                        + open.get(0).slug()));
        return Exit.DONE;
    }
}
