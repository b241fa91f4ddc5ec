package judge.contest.cli;

import judge.engine.model.Refusal;
import judge.platform.cli.Subcommand;
import picocli.CommandLine.Command;

@Command(
        description = "Run a mock contest, or take part in one.",
        subcommands = {
            ContestNewCommand.class,
            ContestResults.Listing.class,
            ContestControls.Start.class,
            ContestControls.Extend.class,
            ContestControls.Freeze.class,
            ContestControls.End.class,
            ContestControls.Announce.class,
            ContestControls.Hide.class,
            ContestControls.Password.class,
            RejudgeCommand.class,
            ContestControls.Reveal.class,
            ContestResults.Show.class,
            ContestResults.Export.class,
            PastContestCommands.Import.class,
            PastContestCommands.Again.class,
            ContestResults.Replay.class,
            ContestantCommands.Login.class,
            ContestantCommands.Submit.class
        },
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge contest new --random easy,medium,hard --duration 90m", "  judge serve --lan"})
public final class ContestCommand extends Subcommand {

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: new, start, standings, export or another. See: judge contest --help");
    }
}
