package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.logging.Logger;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.Json;
import judge.problem.TextFiles;
import judge.store.Account;
import judge.store.Submission;

/** Past practice. The machine's owner has one history, the command line's journal; everyone else's is in the database. */
final class PracticeHistory {
    private final Site site;
    private boolean mayBeJournaled = true;

    PracticeHistory(Site site) {
        this.site = site;
    }

    /** The oldest first. */
    List<Journal.Attempt> of(Account account) {
        if (!account.isHost()) {
            List<Journal.Attempt> attempts = new ArrayList<>();
            site.store()
                    .submissions()
                    .practiceOf(account)
                    .forEach(one -> attempts.add(attempt(attempts.size() + 1, one, result(one))));
            return attempts;
        }
        catchUp();
        try {
            return site.journal().attempts();
        } catch (IOException e) {
            warn(e);
            return List.of();
        }
    }

    /** Copies the owner's new verdicts to the journal. After a kill or a failure, the first may be there already. */
    synchronized void catchUp() {
        try {
            for (Submission judged : site.store().submissions().awaitingJournal()) {
                Json result = result(judged);
                Journal.Attempt attempt = attempt(0, judged, result);
                if (!mayBeJournaled
                        || site.journal().attempts().stream()
                                .noneMatch(old -> old.time().equals(attempt.time())
                                        && old.encodedSource().equals(attempt.encodedSource()))) {
                    site.journal().addSubmission(attempt, result.get("message").text());
                }
                mayBeJournaled = true;
                site.store().submissions().markJournaled(judged.id());
                mayBeJournaled = false;
            }
        } catch (IOException e) {
            warn(e);
        } catch (JudgeFault | Refusal e) {
            Logger.getLogger("judge").warning(e.getMessage());
        }
    }

    private void warn(IOException failure) {
        Logger.getLogger("judge")
                .warning("The history in " + site.journal().file() + " cannot be used: " + TextFiles.reason(failure)
                        + ".");
    }

    private Json result(Submission judged) {
        return Json.parse(site.store().submissions().result(judged.id()), "");
    }

    private Journal.Attempt attempt(int number, Submission judged, Json result) {
        return new Journal.Attempt(
                number,
                Instant.ofEpochMilli(judged.receivedAt()),
                judged.problem(),
                judged.language(),
                judged.fileName(),
                judged.verdict(),
                judged.score(),
                result.has("maxScore") ? result.get("maxScore").integer(0, Integer.MAX_VALUE) : 0,
                Base64.getEncoder()
                        .encodeToString(
                                site.store().submissions().source(judged.id()).getBytes(UTF_8)));
    }
}
