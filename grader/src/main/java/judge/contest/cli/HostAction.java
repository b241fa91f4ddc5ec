package judge.contest.cli;

import java.util.Comparator;
import java.util.List;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.engine.model.Refusal;
import judge.engine.model.text.Times;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Services;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.store.Account;
import judge.platform.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command of the host's on one contest. It works on the database, so the server need not be running. */
abstract class HostAction extends Subcommand {
    @Mixin
    DatabaseOption database;

    @Option(
            names = "--contest",
            paramLabel = "ID",
            description = "The contest's number. The default is the one that is running, or else the newest.")
    @Nullable
    Long id;

    abstract void run(Store store, Contest contest);

    @Override
    public Integer call() {
        Store store = database.open(io, services);
        run(store, id != null ? new Contests(store).get(id) : usual(ownIn(store)));
        return Exit.DONE;
    }

    /** Without what others sit alone. The newest first, and then the imported, which nobody runs. */
    static List<Contest> ownIn(Store store) {
        return new Contests(store)
                .all().stream()
                        .filter(one -> !one.isAnothers(Account.HOST.id()))
                        .sorted(Comparator.comparing(Contest::isImported))
                        .toList();
    }

    Contest usual(List<Contest> contests) {
        return contests.stream()
                .filter(contest -> contest.phase(services.clock().millis()) == Contest.Phase.RUNNING)
                .findFirst()
                .or(() -> contests.stream().findFirst())
                .orElseThrow(() -> new Refusal(noContest(services)));
    }

    static String noContest(Services services) {
        return services.home()
                .login()
                .map(login -> "This machine hosts no contest. Yours and their scoreboards are at " + login.url()
                        + "/contests")
                .orElse("There is no contest yet. Make one with: judge contest new");
    }

    void report(Contest contest) {
        long now = services.clock().millis();
        long elapsed = contest.elapsed(now);
        String left = Times.clock(contest.format().durationMillis() - elapsed + 999) + " left";
        String countdown = elapsed < 0 && contest.startsAt() != null ? ", in " + Times.clock(999 - elapsed) : "";
        io.out()
                .add(Terminal.Ink.BOLD, contest.name())
                .line(": " + contest.status(now)
                        + (contest.phase(now) == Contest.Phase.RUNNING ? ", " + left : countdown));
    }
}
