package judge.server;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import judge.judging.Judge;
import judge.model.LanguageId;
import judge.problem.Catalog;
import judge.queue.Crew;
import judge.queue.Dispatcher;
import judge.store.Store;
import judge.usecase.LanguageOffer;
import judge.web.Bell;
import judge.web.Exposure;
import judge.web.Site;
import judge.web.WebServer;
import org.jspecify.annotations.Nullable;

/** The one assembly of a server, for {@code judge serve} and for tests: the web app, and the crew that judges for it. */
public final class Server implements AutoCloseable {
    private final Store store;
    private final LanguageOffer languages;
    private final @Nullable Crew crew;
    private final WebServer web;

    /**
     * Where it listens, and how much it judges.
     *
     * @param isOwnersConnection takes the peer's address and the server's
     * @param slots 0 to leave all judging to workers on other machines
     */
    public record Settings(
            Exposure exposure,
            BiPredicate<InetSocketAddress, InetSocketAddress> isOwnersConnection,
            String machineName,
            int slots) {}

    /** The store is opened while the toolchains are looked for, since each takes a second. It stays the caller's to close. */
    public Server(Settings settings, Supplier<Store> opening, Judge judge, Catalog catalog, Path home, Clock clock) {
        CompletableFuture<Map<LanguageId, String>> lacks =
                CompletableFuture.supplyAsync(() -> LanguageOffer.lacks(judge));
        store = opening.get();
        languages = LanguageOffer.of(judge, store, lacks.join());
        Bell verdicts = new Bell(store.database().isShared());
        crew = settings.slots() == 0
                ? null
                : Crew.judging(
                        store,
                        judge,
                        new Crew.Settings(settings.machineName(), languages.judgedHere(), settings.slots()),
                        verdicts::ring);
        Dispatcher dispatcher = crew == null ? new Dispatcher(store, Clock.systemUTC()) : crew.dispatcher();
        web = new WebServer(new Site(
                store,
                dispatcher,
                verdicts,
                catalog,
                judge,
                home,
                clock,
                settings.exposure(),
                settings.isOwnersConnection(),
                languages,
                crew == null ? Map::of : crew::troubles));
    }

    /** Returns the port, which the system chooses if 0 is asked for. */
    public int start(int port) {
        int bound = web.start(port);
        if (crew != null) {
            crew.start();
        }
        return bound;
    }

    public Store store() {
        return store;
    }

    public LanguageOffer languages() {
        return languages;
    }

    public WebServer web() {
        return web;
    }

    /** Takes no more requests and stores no more verdicts, so the sandbox may be closed before {@link #close}. */
    public void stop() {
        try {
            web.close();
        } finally {
            if (crew != null) {
                crew.abandonJobs();
            }
        }
    }

    @Override
    public void close() {
        if (crew != null) {
            crew.close();
        }
    }
}
