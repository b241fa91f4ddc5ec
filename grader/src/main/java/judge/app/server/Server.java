package judge.app.server;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import judge.app.web.WebApp;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.problem.Catalog;
import judge.platform.network.NetworkSettings;
import judge.platform.queue.Dispatcher;
import judge.platform.queue.LanguageOffer;
import judge.platform.queue.QueueWorker;
import judge.platform.queue.VerdictSignal;
import judge.platform.store.Store;
import judge.platform.web.Site;
import org.jspecify.annotations.Nullable;

/** The one assembly of a server, for {@code judge serve} and for tests: the web app, and the worker that judges for it. */
public final class Server implements AutoCloseable {
    private final Store store;
    private final LanguageOffer languages;
    private final @Nullable QueueWorker worker;
    private final WebApp web;

    /**
     * Where it listens, and how much it judges.
     *
     * @param isOwnersConnection takes the peer's address and the server's
     * @param slots 0 to leave all judging to workers on other machines
     */
    public record Settings(
            NetworkSettings network,
            BiPredicate<InetSocketAddress, InetSocketAddress> isOwnersConnection,
            String machineName,
            int slots) {}

    /** The store is opened while the toolchains are looked for, since each takes a second. It stays the caller's to close. */
    public Server(Settings settings, Supplier<Store> opening, Judge judge, Catalog catalog, Path home, Clock clock) {
        CompletableFuture<Map<LanguageId, String>> lacks =
                CompletableFuture.supplyAsync(() -> LanguageOffer.lacks(judge));
        store = opening.get();
        languages = LanguageOffer.of(judge, store, lacks.join());
        VerdictSignal verdicts = new VerdictSignal(store.database().isShared());
        QueueWorker.Settings machine =
                new QueueWorker.Settings(settings.machineName(), languages.judgedHere(), settings.slots());
        worker = settings.slots() == 0
                ? null
                : QueueWorker.judging(store, new JobRunner(store, judge), machine, verdicts::ring);
        Dispatcher dispatcher = worker == null ? new Dispatcher(store, Clock.systemUTC()) : worker.dispatcher();
        web = new WebApp(new Site(
                store,
                dispatcher,
                verdicts,
                catalog,
                judge,
                home,
                clock,
                settings.network(),
                settings.isOwnersConnection(),
                languages,
                worker == null ? Map::of : worker::outages));
    }

    /** Returns the port, which the system chooses if 0 is asked for. */
    public int start(int port) {
        int bound = web.start(port);
        if (worker != null) {
            worker.start();
        }
        return bound;
    }

    public Store store() {
        return store;
    }

    public LanguageOffer languages() {
        return languages;
    }

    public WebApp web() {
        return web;
    }

    /** Takes no more requests and stores no more verdicts, so the sandbox may be closed before {@link #close}. */
    public void stop() {
        try {
            web.close();
        } finally {
            if (worker != null) {
                worker.abandonJobs();
            }
        }
    }

    @Override
    public void close() {
        if (worker != null) {
            worker.close();
        }
    }
}
