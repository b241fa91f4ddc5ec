package judge.practice;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.logging.Logger;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.practice.history.History;
import judge.practice.history.Journal;
import judge.practice.history.Progress;
import judge.practice.store.StoredHistory;
import org.jspecify.annotations.Nullable;

/** Everyone's history on a server. The owner's verdicts are copied to the journal, which the command line reads too. */
public final class Histories {
    private static final Logger LOG = Logger.getLogger("judge");

    private final Store store;
    private final Journal journal;
    private final BiConsumer<Account, Progress> inContests;
    /** By account and length. */
    private final Cache<String, StoredHistory> recent =
            Caffeine.newBuilder().maximumSize(64).executor(Runnable::run).build();

    private boolean lastCopyIsUnsure = true;

    /** {@code submission} is where its whole result is; null if it came from the command line, which keeps none. */
    public record Opened(
            @JsonUnwrapped History.Entry entry,
            String source,
            String message,
            @Nullable Long submission) {}

    /** {@code inContests} adds what an account has done in finished contests. */
    public Histories(Store store, Journal journal, BiConsumer<Account, Progress> inContests) {
        this.store = store;
        this.journal = journal;
        this.inContests = inContests;
    }

    public History of(Account account) {
        if (!account.isHost()) {
            return stored(account);
        }
        catchUp();
        return journal;
    }

    private StoredHistory stored(Account account) {
        String key = account.id() + " " + StoredHistory.length(store, account);
        return recent.get(key, unused -> new StoredHistory(store, account));
    }

    public Opened open(Account account, long number) {
        StoredHistory stored = stored(account);
        History.Whole whole = (account.isHost() ? of(account) : stored).open(number);
        return new Opened(
                whole.entry(),
                TextFiles.decode(whole.source()),
                whole.message(),
                stored.submissionOf(whole.entry()).orElse(null));
    }

    /** Only the owner's is kept. */
    public void noteHelp(Account account, String problem) {
        if (account.isHost()) {
            journal.addHelp(new History.Help(problem, store.clock().instant()));
        }
    }

    public Progress progress(Account account) {
        Progress progress = of(account).progress(LOG::warning);
        inContests.accept(account, progress);
        return progress;
    }

    /** What fails is tried again by the next call. After a failure or a kill, the first verdict may be in the journal already. */
    public synchronized void catchUp() {
        try {
            StoredHistory.copyOwnersNew(store, whole -> {
                if (!lastCopyIsUnsure || !isJournaled(whole)) {
                    journal.add(whole);
                }
                lastCopyIsUnsure = false;
            });
        } catch (JudgeFault | Refusal e) {
            lastCopyIsUnsure = true;
            LOG.warning(e.getMessage());
        }
    }

    private boolean isJournaled(History.Whole whole) {
        return journal.entries().stream()
                .anyMatch(old -> old.time().equals(whole.entry().time())
                        && Arrays.equals(journal.whole(old).source(), whole.source()));
    }
}
