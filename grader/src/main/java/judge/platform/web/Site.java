package judge.platform.web;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.problem.Catalog;
import judge.platform.network.NetworkSettings;
import judge.platform.queue.Dispatcher;
import judge.platform.queue.LanguageOffer;
import judge.platform.queue.VerdictSignal;
import judge.platform.store.Store;

/**
 * What the web app is made from.
 *
 * @param outages the languages that this machine cannot judge just now, each with the reason
 * @param isOwnersConnection takes the peer's address and the server's
 */
public record Site(
        Store store,
        Dispatcher dispatcher,
        VerdictSignal verdicts,
        Catalog catalog,
        Judge judge,
        Path home,
        Clock clock,
        NetworkSettings network,
        BiPredicate<InetSocketAddress, InetSocketAddress> isOwnersConnection,
        LanguageOffer languages,
        Supplier<Map<LanguageId, String>> outages) {}
