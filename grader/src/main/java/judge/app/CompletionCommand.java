package judge.app;

import judge.platform.cli.Exit;
import judge.platform.cli.Subcommand;
import picocli.CommandLine.Command;

@Command(
        description = "Print a script that completes commands, options and problems in bash and zsh.",
        footer = {"%nExample:", "  source <(judge completion)"})
final class CompletionCommand extends Subcommand {

    @Override
    public Integer call() {
        io.out().line(picocli.AutoComplete.bash("judge", Commands.parser(io, services)));
        return Exit.DONE;
    }
}
