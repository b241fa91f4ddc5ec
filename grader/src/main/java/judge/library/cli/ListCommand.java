package judge.library.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import judge.engine.files.JsonText;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Summary;
import judge.library.ProblemList;
import judge.platform.cli.Exit;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.history.Journal;
import judge.practice.history.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the problems along the suggested path, with what you have solved and tried.",
        footer = {
            "%nExamples:",
            "  judge list",
            "  judge list stone --difficulty hard",
            "  judge list --tag tree --unsolved --random 1"
        })
public final class ListCommand extends Subcommand {
    /** A few very long ones must not push every line off the screen. */
    private static final int WIDEST_SLUG = 46;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    @Parameters(paramLabel = "WORD", description = "As --search.")
    List<String> words = new ArrayList<>();

    @Mixin
    FilterOptions filter;

    @Option(names = "--random", paramLabel = "N", description = "Draw this many at random, unsolved ones first.")
    @Nullable
    Integer drawn;

    @Override
    public Integer call() {
        if (drawn != null && drawn < 1) {
            throw new Refusal("--random takes how many problems to draw, 1 or more.");
        }
        ProblemList list = ProblemList.of(
                services.catalog()
                        .summaries(broken -> io.err()
                                .add(Terminal.Ink.YELLOW, "Skipped a broken problem: ")
                                .line(broken.getMessage())),
                filter.filter(words),
                new Journal(services.home().folder()).progress(warning -> io.notice("Warning: " + warning)));
        list = drawn == null ? list : list.drawn(drawn, new Random());
        if (json) {
            io.out().line(JsonText.of(list.listed()));
        } else if (list.matching().isEmpty()) {
            io.out().line("None of the " + Notation.count(list.all().size(), "problem") + " matches.");
        } else {
            table(list);
        }
        return Exit.DONE;
    }

    private void table(ProblemList list) {
        int width = 0;
        for (Summary problem : list.matching()) {
            width = Math.max(width, Math.min(WIDEST_SLUG, problem.slug().length()));
        }
        for (Summary problem : list.matching()) {
            Progress.Status status = list.progress().of(problem.slug());
            io.out()
                    .add(
                            status == Progress.Status.SOLVED ? Terminal.Ink.GREEN : Terminal.Ink.YELLOW,
                            Terminal.padded(status == Progress.Status.NEW ? "" : status.code(), 8))
                    .add(Terminal.Ink.BOLD, Terminal.padded(problem.slug(), width) + "  ")
                    .add(Terminal.padded(problem.listing().difficulty(), 8))
                    .add(
                            Terminal.Ink.DIM,
                            problem.origins() + (problem.listing().isPrivate() ? " private" : ""))
                    .add("\n");
        }
        List<Summary> open = list.unsolved();
        io.out()
                .line("\nSolved " + Notation.grouped(list.matching().size() - open.size()) + " of "
                        + Notation.grouped(list.matching().size()) + "."
                        + (open.isEmpty()
                                ? ""
                                : " Next: " + Shell.judge() + " show "
                                        + open.get(0).slug()));
    }
}
