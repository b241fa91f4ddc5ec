package judge.cli;

import java.util.concurrent.Callable;
import java.util.stream.Stream;
import judge.model.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "contest",
        description = "Run a mock contest, or take part in one.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge contest new --random easy,medium,hard --duration 90m", "  judge serve --lan"})
final class ContestCommand implements Callable<Integer> {
    @Mixin
    Help help;

    static CommandLine withSubcommands(App app) {
        CommandLine contest = Commands.parent(app, new ContestCommand());
        Stream.of(
                        new ContestNewCommand(app),
                        new ContestResults.Listing(app),
                        new ContestControls.Start(app),
                        new ContestControls.Extend(app),
                        new ContestControls.Freeze(app),
                        new ContestControls.End(app),
                        new ContestControls.Announce(app),
                        new ContestControls.Hide(app),
                        new ContestControls.Password(app),
                        new RejudgeCommand(app),
                        new ContestControls.Reveal(app),
                        new ContestResults.Show(app),
                        new ContestResults.Export(app),
                        new ContestResults.Replay(app),
                        new ContestantCommands.Login(app),
                        new ContestantCommands.Submit(app))
                .forEach(contest::addSubcommand);
        return contest;
    }

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: new, start, standings, export or another. See: judge contest --help");
    }
}
