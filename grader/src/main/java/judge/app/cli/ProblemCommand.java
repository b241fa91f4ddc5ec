package judge.app.cli;

import judge.authoring.cli.ProblemExportCommand;
import judge.authoring.cli.ProblemNewCommand;
import judge.authoring.cli.ProblemVerifyCommand;
import judge.engine.model.Refusal;
import judge.library.cli.ProblemDrawCommand;
import judge.library.cli.ProblemFamiliesCommand;
import judge.library.cli.ProblemImportCommand;
import judge.platform.cli.Subcommand;
import picocli.CommandLine.Command;

@Command(
        description = "Write and check problems, and draw unseen games.",
        subcommands = {
            ProblemNewCommand.class,
            ProblemBuildCommand.class,
            ProblemVerifyCommand.class,
            ProblemFamiliesCommand.class,
            ProblemDrawCommand.class,
            ProblemImportCommand.class,
            ProblemAllowCommand.class,
            ProblemExportCommand.class
        },
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge problem new two-sum --signature 'int[] twoSum(int[] nums, int target)'"})
public final class ProblemCommand extends Subcommand {

    @Override
    public Integer call() {
        throw new Refusal(
                "Say what to do: judge problem new, build, verify, families, draw, import, allow or export. See: judge problem --help");
    }
}
