package judge.cli;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import judge.contest.Contest;
import judge.model.Notation;
import judge.model.Refusal;
import judge.queue.Rejudging;
import judge.store.Rejudges;
import judge.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rejudge",
        description = "Judge submissions again on the problems as they are now, and show what would change.",
        footer = {"%nExamples:", "  judge contest rejudge B", "  judge contest rejudge --apply"})
final class RejudgeCommand extends HostAction {
    private static final long POLL_NANOS = 250_000_000;

    @Parameters(paramLabel = "PROBLEM", arity = "0..1", description = "Its letter or slug. The default is all of them.")
    String problem = "";

    @Option(names = "--apply", description = "Put the new verdicts in place of the old.")
    boolean apply;

    @Option(names = "--discard", description = "Keep the old verdicts.")
    boolean discard;

    RejudgeCommand(App app) {
        super(app);
    }

    @Override
    void run(Store store, Contest contest) {
        if ((apply && discard) || ((apply || discard) && !problem.isEmpty())) {
            throw new Refusal(
                    "Start a rejudge first, and read what it would change. Then give --apply or --discard alone.");
        }
        if (apply) {
            store.rejudges().apply(contest.id());
            app.out.line("The new verdicts stand.");
        } else if (discard) {
            store.rejudges().discard(contest.id());
            app.out.line("The old verdicts stand.");
        } else {
            if (!problem.isEmpty() || store.rejudges().preview(contest).isEmpty()) {
                new Rejudging(store, app.catalog()).start(contest.id(), problem);
            }
            print(finished(store, contest).orElseThrow(() -> new Refusal("The rejudge was discarded meanwhile.")));
        }
    }

    private static void requireWorker(Store store) {
        if (store.workers().load().alive() == 0) {
            throw new Refusal(
                    "Nothing is judging. Start 'judge serve'; then 'judge contest rejudge' shows the result.");
        }
    }

    private Optional<Rejudges.Preview> finished(Store store, Contest contest) {
        Optional<Rejudges.Preview> preview = store.rejudges().preview(contest);
        while (preview.isPresent() && preview.get().left() > 0) {
            app.err.status(Progress.bar(
                    preview.get().total() - preview.get().left(), preview.get().total()));
            requireWorker(store);
            LockSupport.parkNanos(POLL_NANOS);
            preview = store.rejudges().preview(contest);
        }
        app.err.status("");
        return preview;
    }

    private void print(Rejudges.Preview preview) {
        app.out.line(preview.versions());
        app.out.line(
                Screen.Ink.BOLD,
                preview.changes().size() + " of " + Notation.count(preview.total(), "verdict") + " would change.");
        for (Rejudges.Change one : preview.changes()) {
            app.out.line("  " + one.problem() + ", submission " + one.submission() + " by " + one.team() + ": "
                    + one.oldVerdict() + " (" + one.oldScore() + ") -> " + one.verdict() + " (" + one.score() + ")");
        }
        preview.moves()
                .forEach(move -> app.out.line(
                        "  " + move.team() + " would go from rank " + move.oldRank() + " to " + move.rank()));
        app.out.line("Nothing has changed yet. Finish with: " + app.invocation() + " contest rejudge"
                + (id == null ? "" : " --contest " + id) + " --apply, or --discard");
    }
}
