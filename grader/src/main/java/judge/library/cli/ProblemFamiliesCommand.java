package judge.library.cli;

import java.util.List;
import judge.engine.files.JsonText;
import judge.library.unseen.TechniqueProgress;
import judge.platform.cli.Exit;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.history.Journal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "families",
        description = "List the families of unseen games, with your progress in each technique.",
        footer = {"%nExample:", "  judge problem families"})
public final class ProblemFamiliesCommand extends Subcommand {
    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    @Override
    public Integer call() {
        List<TechniqueProgress> techniques = TechniqueProgress.of(
                services.catalog()
                        .families(broken -> io.err()
                                .add(Terminal.Ink.YELLOW, "Skipped a broken family: ")
                                .line(broken.getMessage())),
                services.catalog().summaries(),
                new Journal(services.home().folder()).progress(warning -> io.notice("Warning: " + warning)));
        if (json) {
            io.out().line(JsonText.of(techniques));
            return Exit.DONE;
        }
        int width = 2
                + techniques.stream().mapToInt(one -> one.name().length()).max().orElse(0);
        for (TechniqueProgress one : techniques) {
            io.out()
                    .add(Terminal.Ink.BOLD, Terminal.padded(one.name(), width))
                    .line(Terminal.padded(one.difficulty(), 8) + one.technique());
            io.out()
                    .line(
                            one.solvedUnseen() > 0 ? Terminal.Ink.GREEN : Terminal.Ink.DIM,
                            " ".repeat(width + 8) + one.words());
        }
        io.out()
                .line(techniques.stream()
                        .filter(one -> one.solvedUnseen() == 0)
                        .findFirst()
                        .or(() -> techniques.stream().findFirst())
                        .map(next -> "\nTry an unseen one: " + Shell.judge("problem", "draw", next.name()))
                        .orElse("There is no family here."));
        return Exit.DONE;
    }
}
