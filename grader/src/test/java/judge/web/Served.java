package judge.web;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import judge.Client;
import judge.Dial;
import judge.Fixtures;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Terms;
import judge.model.LanguageId;
import judge.practice.Journal;
import judge.problem.Catalog;
import judge.queue.Crew;
import judge.queue.JobRunner;
import judge.sandbox.Folders;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.Contests;
import judge.store.Database;
import judge.store.Store;

/** The real server, store, queue and judge in this JVM, on loopback, with a clock that the test turns. */
final class Served implements AutoCloseable {
    final Dial clock = new Dial();
    final Store store;
    final WebServer server;
    final Client stranger;
    final Client host;
    private final Crew crew;

    Served(Path home) {
        this(home, Set.of(), Fixtures.CATALOG);
    }

    /** With {@code names}, it behaves as it does on a network. */
    Served(Path home, Set<String> names, Catalog catalog) {
        Folders folders = Fixtures.SANDBOX.folders();
        store = Store.on(Database.sqlite(home.resolve("judge.db"), folders), folders, clock);
        var bell = new Bell(false);
        crew = new Crew(
                        store,
                        new JobRunner(store, Fixtures.JUDGE, "")::decide,
                        new Crew.Settings("test", EnumSet.allOf(LanguageId.class), 2),
                        Clock.systemUTC(),
                        bell::ring)
                .start();
        server = new WebServer(new Site(
                store,
                crew.dispatcher(),
                bell,
                catalog,
                Fixtures.JUDGE,
                new Journal(home),
                clock,
                new Exposure(InetAddress.getLoopbackAddress(), names),
                (language, owner) -> ""));
        stranger = new Client("http://127.0.0.1:" + server.start(0));
        host = stranger.as(store.accounts().issue(Account.HOST, Accounts.Purpose.SCRIPT));
    }

    /** A hundred minutes of Nim, frozen for the last twenty. It is not started. */
    Contest contest(Scoring scoring, Contest.Admission admission) {
        return contest(scoring, admission, "");
    }

    Contest contest(Scoring scoring, Contest.Admission admission, String ownFolder) {
        return store.contests()
                .create(
                        "Test",
                        new Terms(
                                scoring,
                                6_000_000,
                                admission == Contest.Admission.SOLO ? 0 : 1_200_000,
                                scoring.penaltyMinutes()),
                        admission,
                        List.of(new Contests.Task(
                                "A",
                                "nim-game",
                                "Nim Game",
                                scoring.points(0, 100),
                                store.bundles().put(Fixtures.CATALOG.find("nim-game")),
                                ownFolder)),
                        List.of());
    }

    /** A route's path, for the first of everything. */
    static String path(Route route, long submission) {
        return route.path()
                .replace("{problem}", "nim-game")
                .replace("{name}", "site.js")
                .replace("{file}", "standings.csv")
                .replace("{submission}", "" + submission)
                .replace("{team}", "2")
                .replaceAll("\\{\\w+}", "1");
    }

    @Override
    public void close() {
        server.close();
        crew.close();
        store.database().close();
    }
}
