package judge.usecase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import judge.judging.JudgementReport;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.JsonRecords;
import judge.store.Account;
import judge.store.Store;
import judge.store.Submission;

/** Past practice. The machine's owner has one history, the command line's journal; everyone else's is in the database. */
public final class ServedHistories {
    private final Store store;
    private final Journal journal;
    private boolean mayBeJournaled = true;

    public ServedHistories(Store store, Journal journal) {
        this.store = store;
        this.journal = journal;
    }

    public History of(Account account) {
        if (account.isHost()) {
            catchUp();
            return History.in(journal);
        }
        return new History(() -> {
            List<Journal.Attempt> attempts = new ArrayList<>();
            store.submissions()
                    .practiceOf(account)
                    .forEach(one -> attempts.add(attempt(attempts.size() + 1, one, result(one))));
            return attempts;
        });
    }

    /** Copies the owner's new verdicts to the journal. After a kill or a failure, the first may be there already. */
    public synchronized void catchUp() {
        try {
            for (Submission judged : store.submissions().awaitingJournal()) {
                JudgementReport result = result(judged);
                Journal.Attempt attempt = attempt(0, judged, result);
                if (!mayBeJournaled
                        || journal.attempts().stream()
                                .noneMatch(old -> old.time().equals(attempt.time())
                                        && old.encodedSource().equals(attempt.encodedSource()))) {
                    journal.addSubmission(attempt, result.message());
                }
                mayBeJournaled = true;
                store.submissions().markJournaled(judged.id());
                mayBeJournaled = false;
            }
        } catch (IOException e) {
            Logger.getLogger("judge").warning(History.unusable(journal, e));
        } catch (JudgeFault | Refusal e) {
            Logger.getLogger("judge").warning(e.getMessage());
        }
    }

    private JudgementReport result(Submission judged) {
        return JsonRecords.read(store.submissions().result(judged.id()), JudgementReport.class);
    }

    private Journal.Attempt attempt(int number, Submission judged, JudgementReport result) {
        return new Journal.Attempt(
                number,
                Instant.ofEpochMilli(judged.receivedAt()),
                judged.problem(),
                judged.language(),
                judged.fileName(),
                judged.verdict(),
                judged.score(),
                Objects.requireNonNullElse(result.maxScore(), 0),
                Base64.getEncoder()
                        .encodeToString(store.submissions().source(judged.id()).getBytes(UTF_8)));
    }
}
