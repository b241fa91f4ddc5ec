package judge.app.web;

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
import judge.app.server.Server;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.Scoring;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.engine.judging.Judge;
import judge.engine.model.Points;
import judge.engine.problem.Catalog;
import judge.engine.problem.ImportConsents;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.LoopbackPeers;
import judge.engine.sandbox.Sandbox;
import judge.library.build.LibraryBuild;
import judge.platform.network.NetworkSettings;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Database;
import judge.platform.store.Store;
import judge.platform.web.Route;

/** The real server, store, queue and judge in this JVM, on loopback, with a clock that the test turns. */
public final class Served implements AutoCloseable {
    public final Dial clock = new Dial();
    public final Store store;
    public final WebApp server;
    public final Client stranger;
    public final Client host;
    private final Sandbox sandbox;
    private final Server assembly;

    public Served(Path home) {
        this(home, Set.of(), Fixtures.CATALOG);
    }

    /** With {@code names}, it behaves as it does on a network. */
    public Served(Path home, Set<String> names, Catalog catalog) {
        this(home, names, catalog, Map.of(), false);
    }

    public Served(Path home, Set<String> names, Catalog catalog, Map<String, String> environment, boolean noSandbox) {
        this(home, names, catalog, environment, noSandbox, 0);
    }

    public Served(
            Path home,
            Set<String> names,
            Catalog catalog,
            Map<String, String> environment,
            boolean noSandbox,
            int port) {
        // Where the system cannot tell, the tests are the owner all the same.
        this(
                home,
                new NetworkSettings(InetAddress.getLoopbackAddress(), names),
                LoopbackPeers.canTell() ? LoopbackPeers::isOwn : (peer, own) -> true,
                catalog,
                environment,
                noSandbox,
                port);
    }

    Served(
            Path home,
            NetworkSettings network,
            BiPredicate<InetSocketAddress, InetSocketAddress> isOwners,
            Catalog catalog,
            Map<String, String> environment,
            boolean noSandbox,
            int port) {
        sandbox = Fixtures.sandbox(environment);
        Judge strict = Judge.on(sandbox, notice -> {}, 1).allowing(new ImportConsents(home));
        Judge judge = noSandbox ? strict.allowingUnconfined() : strict;
        Folders folders = sandbox.folders();
        store = Store.on(Database.sqlite(home.resolve("judge.db"), folders), folders, clock);
        assembly = new Server(
                new Server.Settings(network, isOwners, "test", 2),
                () -> store,
                judge,
                catalog.keptIn(home.resolve("problems"), folders.cache(), problem -> LibraryBuild.run(judge, problem)),
                home,
                clock);
        server = assembly.web();
        stranger = new Client("http://127.0.0.1:" + assembly.start(port));
        host = stranger.as(store.accounts().issue(Account.HOST, Accounts.Purpose.SCRIPT));
    }

    /** A hundred minutes of Nim, frozen for the last twenty. It is not started. */
    public Contest contest(Scoring scoring, Contest.Admission admission) {
        return contest(scoring, admission, "");
    }

    public Contest contest(Scoring scoring, Contest.Admission admission, String ownFolder) {
        return new ContestSetups(store)
                .create(new ContestSetups.Setup(
                        "Test",
                        new ContestFormat(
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
    public static String path(Route route, long submission) {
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
