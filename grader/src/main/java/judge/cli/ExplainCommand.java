package judge.cli;

import java.util.List;
import java.util.concurrent.Callable;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Value;
import judge.practice.Explainer;
import judge.practice.Explanation;
import judge.problem.JsonText;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Show an input's answer, and a line of best play.",
        footer = {"%nExample:", "  judge explain predict-the-winner --input '[1,5,233,7]'"})
final class ExplainCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(paramLabel = "PROBLEM", description = ShowCommand.PROBLEM_HELP, completionCandidates = Slugs.class)
    String name = "";

    @Option(
            names = "--input",
            paramLabel = "TEXT",
            description = RunCommand.INPUT_HELP + " The first example by default.")
    @Nullable
    String input;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    private final App app;

    ExplainCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Problem problem = app.catalog().find(name);
        if (input == null && problem.examples().isEmpty()) {
            throw new Refusal(problem.slug() + " has no examples. Give an input with --input.");
        }
        try (ProblemCode code = app.judge().code(problem)) {
            List<Value> arguments = input == null ? problem.examples().get(0).arguments() : code.arguments(input);
            Explanation explanation;
            try (Reference reference = app.judge().reference(problem)) {
                explanation = new Explainer(problem, code, Explainer.FULL_EFFORT)
                        .explain(arguments, reference.answer(arguments));
            }
            if (json) {
                app.out.line(JsonText.of(explanation.toJson()));
            } else {
                app.out
                        .add(problem.signature().call(arguments) + " is ")
                        .line(Screen.Ink.BOLD, Notation.brief(explanation.answer()));
                new ExplanationView(app.out, explanation).print();
            }
        }
        return Exit.DONE;
    }
}
