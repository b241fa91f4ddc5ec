package judge.web;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import judge.Client;
import judge.Dial;
import judge.Fixtures;
import judge.authoring.suites.SuiteBuild;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Terms;
import judge.judging.Judge;
import judge.model.Points;
import judge.problem.Catalog;
import judge.problem.Consents;
import judge.sandbox.Folders;
import judge.sandbox.LoopbackPeers;
import judge.sandbox.Sandbox;
import judge.server.Server;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.ContestSetups;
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
    private final Sandbox sandbox;
    private final Server assembly;

    Served(Path home) {
        this(home, Set.of(), Fixtures.CATALOG);
    }

    /** With {@code names}, it behaves as it does on a network. */
    Served(Path home, Set<String> names, Catalog catalog) {
        this(home, names, catalog, Map.of(), false);
    }

    Served(Path home, Set<String> names, Catalog catalog, Map<String, String> environment, boolean noSandbox) {
        this(home, names, catalog, environment, noSandbox, 0);
    }

    Served(
            Path home,
            Set<String> names,
            Catalog catalog,
            Map<String, String> environment,
            boolean noSandbox,
            int port) {
        // Where the system cannot tell, the tests are the owner all the same.
        this(
                home,
                new Exposure(InetAddress.getLoopbackAddress(), names),
                LoopbackPeers.canTell() ? LoopbackPeers::isOwn : (peer, own) -> true,
                catalog,
                environment,
                noSandbox,
                port);
    }

    Served(
            Path home,
            Exposure exposure,
            BiPredicate<InetSocketAddress, InetSocketAddress> isOwners,
            Catalog catalog,
            Map<String, String> environment,
            boolean noSandbox,
            int port) {
        sandbox = Fixtures.sandbox(environment);
        Judge strict = Judge.on(sandbox, notice -> {}, 1).allowing(new Consents(home));
        Judge judge = noSandbox ? strict.allowingUnconfined() : strict;
        Folders folders = sandbox.folders();
        store = Store.on(Database.sqlite(home.resolve("judge.db"), folders), folders, clock);
        assembly = new Server(
                new Server.Settings(exposure, isOwners, "test", 2),
                () -> store,
                judge,
                catalog.keptIn(home.resolve("problems"), folders.cache(), problem -> SuiteBuild.run(judge, problem)),
                home,
                clock);
        server = assembly.web();
        stranger = new Client("http://127.0.0.1:" + assembly.start(port));
        host = stranger.as(store.accounts().issue(Account.HOST, Accounts.Purpose.SCRIPT));
    }

    /** A hundred minutes of Nim, frozen for the last twenty. It is not started. */
    Contest contest(Scoring scoring, Contest.Admission admission) {
        return contest(scoring, admission, "");
    }

    Contest contest(Scoring scoring, Contest.Admission admission, String ownFolder) {
        return new ContestSetups(store)
                .create(new ContestSetups.Setup(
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
                                scoring.points(0, Points.of(100)),
                                store.bundles().put(Fixtures.CATALOG.find("nim-game")),
                                ownFolder)),
                        List.of()));
    }

    /** A route's path, for the first of everything. */
    static String path(Route route, long submission) {
        return route.path()
                .replace("{problem}", "nim-game")
                .replace("{file}", "standings.csv")
                .replace("{submission}", "" + submission)
                .replace("{team}", "2")
                .replaceAll("\\{\\w+}", "1");
    }

    @Override
    public void close() {
        assembly.stop();
        sandbox.close();
        assembly.close();
        store.database().close();
    }
}
