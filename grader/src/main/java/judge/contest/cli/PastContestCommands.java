package judge.contest.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import judge.contest.ContestFile;
import judge.contest.SitAgain;
import judge.contest.rules.Contest;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.ImportConsent;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.store.Account;
import judge.platform.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Bringing in a finished contest, and sitting one again. */
final class PastContestCommands {
    private PastContestCommands() {}

    @Command(
            name = "import",
            description = "Take in a contest that another judge has exported, with its problems.",
            footer = {"%nExample:", "  judge contest import contest.zip"})
    static final class Import extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "The contest.zip of 'judge contest export'.")
        String file = "";

        @Mixin
        DatabaseOption database;

        @Mixin
        ImportConsent consent;

        @Override
        public Integer call() {
            ContestFile importer = new ContestFile(database.open(io, services));
            Path scratch = services.sandbox().folders().scratch();
            long now = services.clock().millis();
            Contest contest = importer.take(io.path(file), file, scratch, services.catalog(), services.consents(), now);
            if (importer.needsConsent(contest, services.judge())) {
                consent.ask(io, services);
            }
            consent.record(io, services, importer.slugsOf(contest));
            io.out()
                    .add(Terminal.Ink.BOLD, contest.name())
                    .line(" is contest " + contest.id() + ". To sit it: " + Shell.judge() + " contest again --contest "
                            + contest.id());
            return Exit.DONE;
        }
    }

    @Command(
            name = "again",
            description =
                    "Sit a finished contest alone, against its teams. Without --contest, the newest finished one.",
            footer = {"%nExample:", "  judge contest again --contest 3"})
    static final class Again extends HostAction {
        @Override
        Contest usual(List<Contest> contests) {
            return super.usual(contests.stream()
                    .filter(one -> one.phase(services.clock().millis()) == Contest.Phase.FINISHED)
                    .max(Comparator.comparingLong(Contest::id))
                    .map(List::of)
                    .orElse(contests));
        }

        @Override
        void run(Store store, Contest contest) {
            Contest sitting = new SitAgain(store)
                    .sit(contest, Account.HOST, services.clock().millis());
            io.out().add(Terminal.Ink.BOLD, sitting.name()).line(", sat again, is contest " + sitting.id() + ".");
            ContestNewCommand.tellHowToSit(io, services, sitting);
        }
    }
}
