package judge.contest;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.practice.history.Journal;

/** Tells the journal what the owner has solved in contests that are now finished, so that the command line knows. */
public final class JournalSolves {
    private final Store store;
    private final Journal journal;
    private List<Contest> journaled = List.of();

    public JournalSolves(Store store, Journal journal) {
        this.store = store;
        this.journal = journal;
    }

    public synchronized void catchUp() {
        List<Contest> finished = new Contests(store)
                .all().stream()
                        .filter(one -> one.sitterId() == Account.HOST.id()
                                && one.phase(store.clock().millis()) == Contest.Phase.FINISHED)
                        .toList();
        if (!finished.equals(journaled)) {
            Set<String> known = new HashSet<>(journal.contestSolves());
            for (ContestProgress one : ContestProgress.of(store, Account.HOST)) {
                if (one.solved() && finished.contains(one.contest()) && known.add(one.slug())) {
                    journal.addContestSolve(one.slug());
                }
            }
            journaled = finished;
        }
    }
}
