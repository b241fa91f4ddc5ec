package judge.cli;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.problem.CaseFiles;
import judge.problem.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "submit",
        description = "Judge a solution on every group of cases.",
        footer = {
            "%nExamples:",
            "  judge submit nim-game Solution.java",
            "  judge submit Solution.java --watch",
            "  judge submit - --lang python < solution.py"
        })
final class SubmitCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Mixin
    SubmissionOptions submission;

    @Option(names = "--json", description = "Print one JSON document; with --watch, one a line for each save.")
    boolean json;

    @Option(names = "--all", description = "Run every case, also after a failure in its group.")
    boolean all;

    @Option(names = "--growth", description = "Also plot time and memory at growing sizes, beside the reference's.")
    boolean growth;

    @Option(names = "--watch", description = "Judge again on every save, until Ctrl-C.")
    boolean watch;

    private final App app;

    SubmitCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        if (watch && submission.file().equals("-")) {
            throw new Refusal("--watch needs a file to watch, not standard input.");
        }
        app.judge();
        SubmissionOptions.Handed handed = submission.read(app);
        List<Case> cases = CaseFiles.load(handed.problem());
        return watch ? watch(handed, cases) : Exit.of(judge(handed, cases).verdict());
    }

    private int watch(SubmissionOptions.Handed first, List<Case> cases) {
        app.keepCompilerWarm();
        Watcher watcher = new Watcher(app.path(submission.file()), first.bytes());
        Judgement last = judge(first, cases);
        while (!app.isClosed()) {
            app.judge().language(first.source().language()).warmUp(last.assignment());
            app.notice("\nWatching " + submission.file() + ". Save to judge it again; Ctrl-C ends.");
            try {
                watcher.awaitChange();
                if (!json) {
                    app.out.clear();
                }
                last = judge(submission.read(app, first.problem()), cases);
            } catch (Refusal e) {
                app.err.line(String.valueOf(e.getMessage()));
            } catch (InterruptedException stopped) {
                break;
            }
        }
        return Exit.of(last.verdict());
    }

    private Judgement judge(SubmissionOptions.Handed handed, List<Case> cases) {
        app.err.status("Compiling...");
        try (Trial trial = app.judge().open(handed.problem(), handed.source(), submission.wantedClass)) {
            Judgement judgement;
            try (Progress progress = new Progress(app.err, cases)) {
                judgement = trial.judge(
                        cases, all ? Trial.Extent.EVERY_CASE : Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, progress);
            }
            if (app.isClosed()) {
                throw new JudgeFault("Judging was interrupted");
            }
            try {
                app.journal().addSubmission(Instant.now(), judgement, handed.bytes());
            } catch (IOException e) {
                app.warnOfHistory(e);
            }
            try (Coaching coaching = new Coaching(app, trial, judgement, cases)) {
                if (json) {
                    printJson(judgement, coaching);
                } else {
                    print(judgement, coaching);
                }
            }
            return judgement;
        }
    }

    private void print(Judgement judgement, Coaching coaching) {
        new Report(app.out, judgement).submission();
        coaching.lesson().ifPresent(lesson -> coaching.print(lesson, submission));
        if (growth) {
            coaching.growth().ifPresent(measured -> GrowthView.print(app.out, measured));
        } else {
            coaching.reach().ifPresent(reach -> app.out.line("\n" + reach));
        }
    }

    private void printJson(Judgement judgement, Coaching coaching) {
        Map<String, Object> document = JudgementJson.of(judgement);
        coaching.lesson().ifPresent(lesson -> document.put("counterexample", coaching.toJson(lesson, submission)));
        if (growth) {
            coaching.growth().ifPresent(measured -> document.put("growth", measured.toJson()));
        }
        app.out.line(JsonText.of(document));
    }
}
