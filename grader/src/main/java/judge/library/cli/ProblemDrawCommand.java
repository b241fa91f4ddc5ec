package judge.library.cli;

import java.nio.file.Path;
import judge.authoring.cli.ProblemPlaces;
import judge.engine.files.JsonText;
import judge.engine.problem.Family;
import judge.library.unseen.TryUnseen;
import judge.platform.cli.Exit;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draw an unseen game from a family, as a new problem of your own.",
        footer = {"%nExamples:", "  judge problem draw take-from-one-heap", "  judge problem draw nim-game --seed 42"})
public final class ProblemDrawCommand extends Subcommand {
    @Parameters(paramLabel = "FAMILY", description = "A family, or a problem whose technique the game should take.")
    String name = "";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same game on every machine. The default is a new one.")
    @Nullable
    Long seed;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Override
    public Integer call() {
        TryUnseen unseen = new TryUnseen(services.judge(), services.catalog());
        Family family = unseen.family(name);
        io.err().status("Drawing a game, and proving its cases...");
        TryUnseen.Drawn drawn = seed == null ? unseen.atRandom(family) : unseen.ofSeed(family, seed);
        io.err().status("");
        ProblemPlaces.remember(io, services, Path.of(drawn.folder()));
        if (json) {
            io.out().line(JsonText.of(drawn));
        } else {
            io.out().add(Terminal.Ink.BOLD, drawn.title()).line(" is in " + drawn.folder());
            io.out().field("Read it", Shell.judge("show", drawn.slug()));
            io.out().field("Start it", Shell.judge("new", drawn.slug()));
        }
        return Exit.DONE;
    }
}
