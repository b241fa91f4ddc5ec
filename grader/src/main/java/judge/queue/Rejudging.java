package judge.queue;

import judge.problem.Catalog;
import judge.store.Store;
import judge.usecase.contest.Rejudge;

/**
 * Starts a rejudge.
 *
 * @deprecated use {@link Rejudge}
 */
@Deprecated
public record Rejudging(Store store, Catalog catalog) {
    public void start(long contest, String problem) {
        new Rejudge(store, catalog).start(contest, problem);
    }
}
