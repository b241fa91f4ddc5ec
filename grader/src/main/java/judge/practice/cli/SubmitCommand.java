package judge.practice.cli;

import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import judge.engine.diagnosis.Coach;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judgement;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.platform.cli.Exit;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.practice.Submit;
import judge.practice.history.Journal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Judge a solution on every group of cases.",
        footer = {
            "%nExamples:",
            "  judge submit nim-game Solution.java",
            "  judge submit Solution.java --watch",
            "  judge submit nim-game my-project/ --fix",
            "  judge submit - --lang python < solution.py"
        })
public final class SubmitCommand extends Subcommand {
    @Mixin
    SubmissionOptions submission;

    @Option(names = "--json", description = "Print one JSON document; with --watch, one a line for each save.")
    boolean json;

    @Option(names = "--all", description = "Run every case, also after a failure in its group.")
    boolean all;

    @Option(names = "--growth", description = "Also plot time and memory at growing sizes, beside the reference's.")
    boolean growth;

    @Option(
            names = "--fix",
            description = "Look for one small change that makes it right: the line first, then the change.")
    boolean fix;

    @Option(names = "--watch", description = "Judge again on every save, until Ctrl-C.")
    boolean watch;

    @Override
    public Integer call() {
        if (watch && submission.file().equals("-")) {
            throw new Refusal("--watch needs a file to watch, not standard input.");
        }
        services.judge();
        SubmissionOptions.Handed handed = submission.read(io, services);
        List<Case> cases = CaseFiles.load(handed.solution().problem());
        return watch ? watch(handed, cases) : Exit.of(judge(handed, cases).verdict());
    }

    private int watch(SubmissionOptions.Handed first, List<Case> cases) {
        services.warmJudge(false);
        Watcher watcher = new Watcher(
                io.path(submission.file()),
                () -> submission.bytes(io, first.solution().problem()),
                first.bytes());
        Judgement last = judge(first, cases);
        while (!services.isClosed()) {
            services.judge().language(first.solution().source().language()).warmUp(last.request());
            io.notice("\nWatching " + submission.file() + ". Save to judge it again; Ctrl-C ends.");
            try {
                watcher.awaitChange();
                if (!json) {
                    io.out().clear();
                }
                last = judge(submission.read(io, services, first.solution().problem()), cases);
            } catch (Refusal e) {
                io.err().line(e.getMessage());
            } catch (InterruptedException stopped) {
                break;
            }
        }
        return Exit.of(last.verdict());
    }

    private Judgement judge(SubmissionOptions.Handed handed, List<Case> cases) {
        io.err().status("Compiling...");
        CoachView coach = new CoachView(io, handed.solution().problem(), submission);
        ProgressBar progress = new ProgressBar(io.err(), cases);
        Set<Submit.Extra> extras = EnumSet.noneOf(Submit.Extra.class);
        extras.addAll(growth ? Set.of(Submit.Extra.GROWTH) : Set.of());
        extras.addAll(fix ? Set.of(Submit.Extra.FIX) : Set.of());
        Submit.Request request = Submit.Request.forPractice(handed.solution(), cases, all, extras);
        Submit.Submitted submitted = new Submit(services.judge()).submit(request, new Submit.Listener() {
            @Override
            public void caseJudged(CaseResult result) {
                progress.accept(result);
            }

            @Override
            public void decided(CaseResult failure) {
                io.err().status("");
                JudgementView.decided(json ? io.err() : io.out(), failure);
                io.err().status("Running the other groups for the score...");
            }

            @Override
            public void judged(Judgement judgement) {
                progress.close();
                record(judgement, handed.toKeep());
                if (!json) {
                    new JudgementView(io.out(), judgement).submission();
                }
            }

            @Override
            public void seekingCause(Judgement judgement) {
                coach.seekingCause(judgement);
            }

            @Override
            public void taught(Judgement judgement, Coach.Lesson lesson) {
                if (!json) {
                    coach.print(judgement, lesson);
                }
            }

            @Override
            public void measuring(long size) {
                coach.measuring(size);
            }

            @Override
            public void seekingFix() {
                io.err().status("Looking for one small change that makes it right...");
            }
        });
        io.err().status("");
        submitted.apology().filter(apology -> !services.isClosed()).ifPresent(io::notice);
        if (json) {
            coach.printJson(submitted);
        } else {
            coach.printRest(submitted, !watch);
            offerUnseen(submitted.judgement());
        }
        return submitted.judgement();
    }

    private void offerUnseen(Judgement judgement) {
        if (judgement.verdict() == Verdict.AC && !judgement.problem().isHandout()) {
            services.catalog()
                    .familyFor(judgement.problem())
                    .ifPresent(family ->
                            io.out().line("\nTry an unseen one: " + Shell.judge("problem", "draw", family.name())));
        }
    }

    private void record(Judgement judgement, byte[] source) {
        if (services.isClosed()) {
            throw new JudgeFault("Judging was interrupted");
        }
        try {
            new Journal(services.home().folder()).addSubmission(Instant.now(), judgement, source);
        } catch (Refusal unusable) {
            io.notice("Warning: " + unusable.getMessage());
        }
    }
}
