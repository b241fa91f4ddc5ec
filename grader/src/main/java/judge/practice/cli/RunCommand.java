package judge.practice.cli;

import judge.engine.files.JsonText;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.Run;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Run a solution on the samples, or on your own input beside the reference.",
        footer = {
            "%nExamples:",
            "  judge run nim-game Solution.java",
            "  judge run predict-the-winner solution.py --input '[1,5,2]'"
        })
public final class RunCommand extends Subcommand {

    @Mixin
    SubmissionOptions submission;

    @Option(names = "--input", paramLabel = "TEXT", description = Help.INPUT)
    @Nullable
    String input;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Override
    public Integer call() {
        Run.Ran ran = new Run(services.judge())
                .run(new Run.Request(submission.read(io, services).solution(), input, false));
        if (json) {
            io.out().line(JsonText.of(ran.result()));
        } else if (ran.judgement().isEmpty()) {
            ran.runs().forEach(this::printUnjudged);
        } else if (!services.isClosed()) {
            new JudgementView(io.out(), ran.judgement().orElseThrow())
                    .run(input == null ? "on the samples" : "on your input");
        }
        return Exit.of(ran.verdict());
    }

    private void printUnjudged(Run.Shown run) {
        io.out().field("Input", run.input());
        io.out().field("Yours", run.message() == null ? run.actual().asText() : run.message());
        if (!run.details().isEmpty()) {
            io.out().field("Where", run.details());
        }
        if (!run.printed().isEmpty()) {
            io.out().field("Printed", run.printed());
        }
        io.out().line(Terminal.Ink.DIM, "\nThis answer was not checked: a handout knows only the samples' answers.");
    }
}
