package judge.platform.queue;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.platform.store.Store;

/**
 * The languages of a server or a worker.
 *
 * @param judgedHere those whose jobs this machine takes
 * @param objection why a source would not be judged, here or by any worker
 * @param objectionToProblem the same for any source in a language, on a problem whose own code must not run
 */
public record LanguageOffer(
        Set<LanguageId> judgedHere,
        BiFunction<LanguageId, Author, Optional<String>> objection,
        BiFunction<Problem, LanguageId, Optional<String>> objectionToProblem) {
    /** Whether it is installed here, or else on a worker. */
    public boolean isJudged(LanguageId language) {
        return objection.apply(language, Author.OWNER).isEmpty();
    }

    /** What is missing from this machine, for each language that it cannot run. */
    public static Map<LanguageId, String> lacks(Judge judge) {
        Map<LanguageId, String> lacks = new EnumMap<>(LanguageId.class);
        for (LanguageId language : LanguageId.values()) {
            try {
                judge.language(language).toolchain();
            } catch (Refusal missing) {
                lacks.put(language, missing.getMessage());
            }
        }
        return lacks;
    }

    /** On a shared database anyone's job may come, so a language that is unsafe for others is not taken at all. */
    public static LanguageOffer of(Judge judge, Store store, Map<LanguageId, String> lacks) {
        boolean shared = store.database().isShared();
        Set<LanguageId> here = EnumSet.allOf(LanguageId.class);
        here.removeIf(language -> lacks.containsKey(language)
                || (shared && judge.objection(language, Author.OTHERS).isPresent()));
        return new LanguageOffer(
                here,
                (language, author) -> {
                    if (shared) {
                        return store.workers().mayTake(language)
                                ? Optional.empty()
                                : Optional.of(
                                        "No worker has that language. Use another, or ask the host to start one that has.");
                    }
                    return Optional.ofNullable(lacks.get(language))
                            .or(() -> judge.objection(language, author).map(reason -> "Here " + reason));
                },
                (problem, language) -> shared ? Optional.empty() : judge.objectionToProblem(problem, language));
    }
}
