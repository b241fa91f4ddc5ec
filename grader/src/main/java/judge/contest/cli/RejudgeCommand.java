package judge.contest.cli;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import judge.contest.RunContest;
import judge.contest.rules.Contest;
import judge.contest.store.Rejudges;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Shell;
import judge.platform.cli.Terminal;
import judge.platform.store.Store;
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

    @Override
    void run(Store store, Contest contest) {
        if ((apply && discard) || ((apply || discard) && !problem.isEmpty())) {
            throw new Refusal(
                    "Start a rejudge first, and read what it would change. Then give --apply or --discard alone.");
        }
        RunContest running = new RunContest(store, contest.id());
        if (apply) {
            running.applyRejudge();
            io.out().line("The new verdicts stand.");
        } else if (discard) {
            running.discardRejudge();
            io.out().line("The old verdicts stand.");
        } else {
            if (!problem.isEmpty() || new Rejudges(store).preview(contest).isEmpty()) {
                running.startRejudge(services.catalog(), problem);
            }
            print(
                    finished(store, contest).orElseThrow(() -> new Refusal("The rejudge was discarded meanwhile.")),
                    contest.format().scoring().scoresGroups());
        }
    }

    private static void requireWorker(Store store) {
        if (store.workers().load().alive() == 0) {
            throw new Refusal(
                    "Nothing is judging. Start 'judge serve'; then 'judge contest rejudge' shows the result.");
        }
    }

    private Optional<Rejudges.Preview> finished(Store store, Contest contest) {
        Optional<Rejudges.Preview> preview = new Rejudges(store).preview(contest);
        while (preview.isPresent() && preview.get().left() > 0) {
            io.err()
                    .status(ProgressBar.bar(
                            preview.get().total() - preview.get().left(),
                            preview.get().total()));
            requireWorker(store);
            LockSupport.parkNanos(POLL_NANOS);
            preview = new Rejudges(store).preview(contest);
        }
        io.err().status("");
        return preview;
    }

    /** Under other rules than IOI's, judging stops before the score is known. */
    private void print(Rejudges.Preview preview, boolean scores) {
        io.out().line(preview.versions());
        String share = preview.changes().size() + " of " + Notation.count(preview.total(), "verdict");
        io.out().line(Terminal.Ink.BOLD, share + " would change.");
        for (Rejudges.Change one : preview.changes()) {
            io.out()
                    .line("  " + one.problem() + ", submission " + one.submission() + " by " + one.team() + ": "
                            + one.oldVerdict() + (scores ? " (" + one.oldScore() + ")" : "") + " -> " + one.verdict()
                            + (scores ? " (" + one.score() + ")" : ""));
        }
        preview.moves()
                .forEach(move -> io.out()
                        .line("  " + move.team() + " would go from rank " + move.oldRank() + " to " + move.rank()));
        io.out()
                .line("Nothing has changed yet. Finish with: " + Shell.judge() + " contest rejudge"
                        + (id == null ? "" : " --contest " + id) + " --apply, or --discard");
    }
}
