package judge.practice.cli;

import judge.engine.diagnosis.Explanation;
import judge.engine.files.JsonText;
import judge.engine.model.Notation;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.Play;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show an input's answer, and a line of best play.",
        footer = {"%nExample:", "  judge explain predict-the-winner --input '[1,5,233,7]'"})
public final class ExplainCommand extends Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = Help.PROBLEM, completionCandidates = Slugs.class)
    String name = "";

    @Option(names = "--input", paramLabel = "TEXT", description = Help.INPUT + " The first example by default.")
    @Nullable
    String input;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Override
    public Integer call() {
        Problem problem = services.catalog().find(name);
        try (Play games = new Play(services.judge())) {
            Play.Explained explained = games.explain(new Play.Start(problem, problem.slug(), input));
            Explanation explanation = explained.explanation();
            if (json) {
                io.out().line(JsonText.of(explanation));
            } else {
                io.out()
                        .add(problem.signature().call(explained.input()) + " is ")
                        .line(Terminal.Ink.BOLD, Notation.brief(explanation.answer()));
                new ExplanationView(io.out(), explanation).print();
            }
        }
        return Exit.DONE;
    }
}
