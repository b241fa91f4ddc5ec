package judge.store;

import java.util.Optional;
import judge.model.Coded;
import judge.model.LanguageId;
import judge.model.Points;
import judge.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A stored source with its current judging, without the bulk of either.
 *
 * @param verdict empty until the judging has finished
 */
public record Submission(
        long id,
        Kind kind,
        long accountId,
        String accountName,
        @Nullable Long contestId,
        String problem,
        String language,
        long receivedAt,
        String fileName,
        @Nullable Long startedAt,
        String verdict,
        Points score) {
    public String teamName() {
        return new Account(accountId, "", accountName).nameAsTeam();
    }

    public boolean isDone() {
        return !verdict.isEmpty();
    }

    public enum State implements Coded {
        QUEUED,
        RUNNING,
        DONE
    }

    public State state() {
        return isDone() ? State.DONE : startedAt == null ? State.QUEUED : State.RUNNING;
    }

    /** Empty until the judging has finished. */
    public Optional<Verdict> outcome() {
        return Verdict.named(verdict);
    }

    public boolean got(Verdict wanted) {
        return outcome().equals(Optional.of(wanted));
    }

    public LanguageId languageId() {
        return LanguageId.named(language).orElseThrow();
    }
}
