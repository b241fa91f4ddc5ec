package judge.usecase;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import judge.contest.Contest;
import judge.judging.JudgementReport;
import judge.model.JudgeFault;
import judge.model.Points;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.practice.Headway;
import judge.practice.Journal;
import judge.practice.JournalIndex;
import judge.problem.JsonRecords;
import judge.problem.TextFiles;
import judge.store.Account;
import judge.store.Store;
import judge.store.Submission;
import judge.store.Submissions;
import org.jspecify.annotations.Nullable;

/** Past practice. The machine's owner has one history, the command line's journal; everyone else's is in the database. */
public final class ServedHistories {
    private static final Logger LOG = Logger.getLogger("judge");

    private final Store store;
    private final Journal journal;
    private final JournalIndex index;
    private final Clock clock;
    private boolean mayBeJournaled = true;
    private List<Contest> journaledContests = List.of();

    /**
     * A past submission with its code.
     *
     * @param message the reason that was given for its verdict
     * @param submission where its whole result is; null if it came from the command line, which keeps none
     */
    public record Opened(
            @JsonUnwrapped History.Entry entry,
            String source,
            String message,
            @Nullable Long submission) {}

    public ServedHistories(Store store, Journal journal, Clock clock) {
        this.store = store;
        this.journal = journal;
        this.index = new JournalIndex(journal);
        this.clock = clock;
    }

    /** The newest first, from those numbered below {@code before}. The slug is empty for all problems. */
    public List<History.Entry> latest(Account account, String slug, long before, int most) {
        if (!account.isHost()) {
            return store.submissions().practised(account, slug, before, most).stream()
                    .map(ServedHistories::entry)
                    .toList();
        }
        List<Journal.Attempt> all = ownersAttempts();
        return IntStream.iterate((int) Math.min(all.size(), before - 1) - 1, i -> i >= 0, i -> i - 1)
                .mapToObj(all::get)
                .filter(attempt -> slug.isEmpty() || attempt.problem().equals(slug))
                .limit(most)
                .map(History.Entry::of)
                .toList();
    }

    /** The oldest first. */
    public List<History.Entry> all(Account account) {
        return latest(account, "", Long.MAX_VALUE, Integer.MAX_VALUE).stream()
                .sorted(Comparator.comparingInt(History.Entry::number))
                .toList();
    }

    private List<Journal.Attempt> ownersAttempts() {
        catchUp();
        return History.read(journal, index::attempts);
    }

    private static History.Entry entry(Submissions.Practised one) {
        return History.Entry.of(new Journal.Attempt(
                one.number(),
                Instant.ofEpochMilli(one.receivedAt()),
                one.problem(),
                one.language(),
                one.fileName(),
                one.verdict(),
                one.score(),
                one.maxScore(),
                ""));
    }

    public Opened open(Account account, long number) {
        Optional<Opened> found;
        if (account.isHost()) {
            catchUp();
            found = History.read(journal, () -> index.whole(number))
                    .map(whole -> new Opened(
                            History.Entry.of(whole.attempt()),
                            TextFiles.decode(whole.attempt().source()),
                            whole.message(),
                            store.submissions()
                                    .journaled(
                                            whole.attempt().problem(),
                                            whole.attempt().time().toEpochMilli())
                                    .orElse(null)));
        } else {
            found = store.submissions().practised(account, "", number + 1, 1).stream()
                    .filter(one -> one.number() == number)
                    .findFirst()
                    .map(one -> new Opened(
                            entry(one),
                            store.submissions().source(one.id()),
                            result(one.id()).message(),
                            one.id()));
        }
        return found.orElseThrow(
                () -> new Declined(Declined.Reason.UNKNOWN, "There is no submission " + number + " in your history."));
    }

    /** With the contests that are finished. The problems can be listed without a journal, so a bad one costs only a warning. */
    public Headway headway(Account account) {
        Headway headway = new Headway(List.of());
        if (account.isHost()) {
            try {
                ownersAttempts().forEach(attempt -> headway.note(attempt.problem(), attempt.outcome()));
                History.read(journal, index::contestSolves).forEach(slug -> headway.note(slug, Verdict.AC));
            } catch (Refusal e) {
                LOG.warning(e.getMessage());
            }
        } else {
            store.submissions()
                    .tried(account)
                    .forEach(one -> headway.note(one.problem(), Verdict.valueOf(one.verdict())));
        }
        ContestProgress.of(store, account).stream()
                .filter(one -> one.contest().phase(clock.millis()) == Contest.Phase.FINISHED)
                .forEach(one -> headway.note(one.slug(), one.solved() ? Verdict.AC : Verdict.WA));
        return headway;
    }

    /** Copies the owner's new verdicts to the journal. After a kill or a failure, the first may be there already. */
    public synchronized void catchUp() {
        patiently(() -> {
            for (Submission judged : store.submissions().awaitingJournal()) {
                JudgementReport result = result(judged.id());
                Journal.Attempt attempt = attempt(judged, result);
                if (!mayBeJournaled || !isJournaled(attempt)) {
                    journal.addSubmission(attempt, result.message());
                }
                mayBeJournaled = true;
                store.submissions().markJournaled(judged.id());
                mayBeJournaled = false;
            }
        });
    }

    private boolean isJournaled(Journal.Attempt attempt) throws IOException {
        for (Journal.Attempt old : index.attempts()) {
            if (old.time().equals(attempt.time())
                    && index.whole(old.number())
                            .orElseThrow()
                            .attempt()
                            .encodedSource()
                            .equals(attempt.encodedSource())) {
                return true;
            }
        }
        return false;
    }

    /** Tells the journal what the owner has solved in contests that are now finished, so that the command line knows. */
    public synchronized void noteContestSolves() {
        patiently(() -> {
            Set<String> known = new HashSet<>(index.contestSolves());
            List<Contest> finished = store.contests().all().stream()
                    .filter(one ->
                            one.sitterId() == Account.HOST.id() && one.phase(clock.millis()) == Contest.Phase.FINISHED)
                    .toList();
            if (!finished.equals(journaledContests)) {
                for (ContestProgress one : ContestProgress.of(store, Account.HOST)) {
                    if (one.solved() && finished.contains(one.contest()) && known.add(one.slug())) {
                        journal.addContestSolve(one.slug());
                    }
                }
                journaledContests = finished;
            }
        });
    }

    private interface Chore {
        void run() throws IOException;
    }

    private void patiently(Chore triedAgainSoon) {
        try {
            triedAgainSoon.run();
        } catch (IOException e) {
            LOG.warning(History.unusable(journal, e));
        } catch (JudgeFault | Refusal e) {
            LOG.warning(e.getMessage());
        }
    }

    private JudgementReport result(long submission) {
        return JsonRecords.read(store.submissions().result(submission), JudgementReport.class);
    }

    private Journal.Attempt attempt(Submission judged, JudgementReport result) {
        return new Journal.Attempt(
                0,
                Instant.ofEpochMilli(judged.receivedAt()),
                judged.problem(),
                judged.language(),
                judged.fileName(),
                judged.verdict(),
                judged.score(),
                Objects.requireNonNullElse(result.maxScore(), Points.NONE),
                Base64.getEncoder()
                        .encodeToString(store.submissions().source(judged.id()).getBytes(UTF_8)));
    }
}
