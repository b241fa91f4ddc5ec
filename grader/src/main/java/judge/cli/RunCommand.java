package judge.cli;

import java.util.List;
import java.util.concurrent.Callable;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.Group;
import judge.model.Refusal;
import judge.model.Value;
import judge.problem.CaseFiles;
import judge.problem.JsonText;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Run a solution on the samples, or on your own input beside the reference.",
        footer = {
            "%nExamples:",
            "  judge run nim-game Solution.java",
            "  judge run predict-the-winner solution.py --input '[1,5,2]'"
        })
final class RunCommand implements Callable<Integer> {
    static final String INPUT_HELP = "As the sites show it: '[1,5,2]', 'nums = [1,5,2]', '10, 11' or a JSON object.";

    @Mixin
    Help help;

    @Mixin
    SubmissionOptions submission;

    @Option(names = "--input", paramLabel = "TEXT", description = INPUT_HELP)
    @Nullable
    String input;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    private final App app;

    RunCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        SubmissionOptions.Handed handed = submission.read(app);
        Problem problem = handed.problem();
        List<Case> cases = input == null ? CaseFiles.load(problem, Group.SAMPLE) : List.of(ownCase(problem, input));
        if (cases.isEmpty()) {
            throw new Refusal(problem.slug() + " has no samples. Give an input of your own with --input.");
        }
        Judgement judgement;
        try (Trial trial = app.judge().open(problem, handed.source(), submission.wantedClass)) {
            judgement = trial.judge(cases, Trial.Extent.EVERY_CASE, result -> {});
        }
        if (json) {
            app.out.line(JsonText.of(JudgementJson.of(judgement)));
        } else if (!app.isClosed()) {
            new Report(app.out, judgement).run(input == null ? "on the samples" : "on your input");
        }
        return Exit.of(judgement.verdict());
    }

    private Case ownCase(Problem problem, String typed) {
        try (ProblemCode code = app.judge().code(problem)) {
            List<Value> arguments = code.arguments(typed);
            try (Reference reference = app.judge().reference(problem)) {
                return reference.caseOf(arguments);
            }
        }
    }
}
