package judge.cli;

import java.util.List;
import java.util.concurrent.Callable;
import judge.judging.Judge;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.Trial;
import judge.model.Case;
import judge.problem.CaseFiles;
import judge.problem.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "submit",
        description = "Judge a solution on every group of cases.",
        footer = {"%nExamples:", "  judge submit nim-game Solution.java", "  judge submit - --lang python < solution.py"
        })
final class SubmitCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Mixin
    SubmissionOptions submission;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Option(names = "--all", description = "Run every case, also after a failure in its group.")
    boolean all;

    private final App app;

    SubmitCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Judge judge = app.judge();
        SubmissionOptions.Handed handed = submission.read(app);
        List<Case> cases = CaseFiles.load(handed.problem());
        app.err.status("Compiling...");
        try (Trial trial = judge.open(handed.problem(), handed.source(), submission.wantedClass)) {
            Judgement judgement;
            try (Progress progress = new Progress(app.err, cases)) {
                judgement = trial.judge(
                        cases, all ? Trial.Extent.EVERY_CASE : Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, progress);
            }
            if (app.isClosed()) {
                return Exit.JUDGE_FAULT;
            }
            if (json) {
                app.out.line(JsonText.of(JudgementJson.of(judgement)));
            } else {
                new Report(app.out, judgement).submission();
            }
            return Exit.of(judgement.verdict());
        }
    }
}
