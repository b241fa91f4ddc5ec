package judge.store;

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
        int score) {

    public boolean isDone() {
        return !verdict.isEmpty();
    }

    public String status() {
        return isDone() ? "done" : startedAt == null ? "queued" : "running";
    }
}
