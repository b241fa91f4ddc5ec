package judge.platform.store;

import judge.engine.model.Coded;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A stored source with its current job, without the bulk of either.
 *
 * @param verdict null until the job has finished
 */
public record Submission(
        long id,
        SubmissionKind kind,
        long accountId,
        String accountName,
        @Nullable Long contestId,
        String problem,
        LanguageId language,
        long receivedAt,
        String fileName,
        @Nullable Long startedAt,
        @Nullable Verdict verdict,
        Points score) {
    public String teamName() {
        return new Account(accountId, "", accountName).nameAsTeam();
    }

    public boolean isDone() {
        return verdict != null;
    }

    public enum State implements Coded {
        QUEUED,
        RUNNING,
        DONE
    }

    public State state() {
        return isDone() ? State.DONE : startedAt == null ? State.QUEUED : State.RUNNING;
    }

    public boolean got(Verdict wanted) {
        return verdict == wanted;
    }
}
