package judge.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "completion",
        description = "Print a script that completes commands, options and problems in bash and zsh.",
        footer = {"%nExample:", "  source <(judge completion)"})
final class CompletionCommand implements Callable<Integer> {
    @Mixin
    Help help;

    private final App app;

    CompletionCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        app.out.line(picocli.AutoComplete.bash("judge", Commands.parser(app, Commands.NAMES)));
        return Exit.DONE;
    }
}
