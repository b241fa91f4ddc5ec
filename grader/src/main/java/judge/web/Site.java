package judge.web;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import judge.judging.Judge;
import judge.model.LanguageId;
import judge.problem.Catalog;
import judge.queue.Dispatcher;
import judge.store.Store;
import judge.usecase.LanguageOffer;

/**
 * What the web app is made from.
 *
 * @param troubles the languages that this machine cannot judge just now, each with the reason
 * @param isOwnersConnection takes the peer's address and the server's
 */
public record Site(
        Store store,
        Dispatcher dispatcher,
        Bell verdicts,
        Catalog catalog,
        Judge judge,
        Path home,
        Clock clock,
        Exposure exposure,
        BiPredicate<InetSocketAddress, InetSocketAddress> isOwnersConnection,
        LanguageOffer languages,
        Supplier<Map<LanguageId, String>> troubles) {}
