package judge.web;

import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import judge.judging.Author;
import judge.judging.Judge;
import judge.model.LanguageId;
import judge.practice.Journal;
import judge.problem.Catalog;
import judge.queue.Dispatcher;
import judge.store.Store;
import judge.usecase.LanguageOffer;

/**
 * What the web app is made from.
 *
 * @param troubles the languages that this machine cannot judge just now, each with the reason
 */
public record Site(
        Store store,
        Dispatcher dispatcher,
        Bell verdicts,
        Catalog catalog,
        Judge judge,
        Journal journal,
        Clock clock,
        Exposure exposure,
        LanguageOffer languages,
        Supplier<Map<LanguageId, String>> troubles) {
    /** @deprecated pass a {@link LanguageOffer} */
    @Deprecated
    public Site(
            Store store,
            Dispatcher dispatcher,
            Bell verdicts,
            Catalog catalog,
            Judge judge,
            Journal journal,
            Clock clock,
            Exposure exposure,
            BiFunction<LanguageId, Boolean, String> unavailable) {
        this(
                store,
                dispatcher,
                verdicts,
                catalog,
                judge,
                journal,
                clock,
                exposure,
                new LanguageOffer(
                        Set.of(),
                        (language, author) -> Optional.of(unavailable.apply(language, author == Author.OWNER))
                                .filter(reason -> !reason.isEmpty())),
                Map::of);
    }

    /** @deprecated use {@link #languages} */
    @Deprecated
    public BiFunction<LanguageId, Boolean, String> unavailable() {
        return (language, owner) -> languages
                .objection()
                .apply(language, owner ? Author.OWNER : Author.OTHERS)
                .orElse("");
    }
}
