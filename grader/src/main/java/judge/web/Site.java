package judge.web;

import java.time.Clock;
import java.util.function.BiFunction;
import judge.judging.Judge;
import judge.model.LanguageId;
import judge.practice.Journal;
import judge.problem.Catalog;
import judge.queue.Dispatcher;
import judge.store.Store;

/**
 * What the web app is made from.
 *
 * @param unavailable why a language cannot be taken, from the machine's owner or (false) from others; empty if it can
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
        BiFunction<LanguageId, Boolean, String> unavailable) {}
