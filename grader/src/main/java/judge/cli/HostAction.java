package judge.cli;

import java.util.List;
import java.util.concurrent.Callable;
import judge.contest.Contest;
import judge.contest.Times;
import judge.model.Refusal;
import judge.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command of the host's on one contest. It works on the database, so the server need not be running. */
abstract class HostAction implements Callable<Integer> {
    @Mixin
    Help help;

    @Mixin
    DatabaseOption database;

    @Option(
            names = "--contest",
            paramLabel = "ID",
            description = "The contest's number. The default is the one that is running, or else the newest.")
    @Nullable
    Long id;

    final App app;

    HostAction(App app) {
        this.app = app;
    }

    abstract void run(Store store, Contest contest);

    @Override
    public final Integer call() {
        Store store = database.open(app);
        run(
                store,
                id != null ? store.contests().get(id) : usual(store.contests().all()));
        return Exit.DONE;
    }

    Contest usual(List<Contest> contests) {
        return contests.stream()
                .filter(contest -> contest.phase(app.clock.millis()) == Contest.Phase.RUNNING)
                .findFirst()
                .or(() -> contests.stream().findFirst())
                .orElseThrow(() -> new Refusal(noContest(app)));
    }

    static String noContest(App app) {
        return app.home()
                .login()
                .map(login -> "This machine hosts no contest. Yours and their scoreboards are at "
                        + login.get("url").text() + "/contests")
                .orElse("There is no contest yet. Make one with: judge contest new");
    }

    void report(Contest contest) {
        long now = app.clock.millis();
        long elapsed = contest.elapsed(now);
        app.out
                .add(Screen.Ink.BOLD, contest.name())
                .line(": " + contest.status(now)
                        + (contest.phase(now) == Contest.Phase.RUNNING
                                ? ", " + Times.clock(contest.terms().durationMillis() - elapsed + 999) + " left"
                                : elapsed < 0 && contest.startsAt() != null
                                        ? ", in " + Times.clock(999 - elapsed)
                                        : ""));
    }
}
