package judge.course.store;

import java.util.List;
import java.util.Optional;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.platform.store.Database;
import judge.platform.store.Store;
import judge.platform.store.Submissions;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The jobs that an assignment's marks rest on, each under a key that names its source, cases and rules. */
public final class StoredFindings {
    private static final String FROM =
            " from finding f join judging j on j.submission_id = f.submission_id and standing = 'CURRENT' where assignment_id = ? ";

    private final Database database;

    public record Wanted(String key, Submissions.Draft draft) {}

    /** One job for a key. The verdict is null until it has finished. */
    public record Row(
            long submissionId, String findingKey, @Nullable Verdict verdict) {
        public boolean isDone() {
            return verdict != null;
        }
    }

    public StoredFindings(Store store) {
        this.database = store.database();
    }

    public void request(long assignment, List<Wanted> wanted) {
        database.write(handle -> {
            Assignments.touch(handle, assignment);
            return wanted.stream().map(one -> add(handle, assignment, one)).toList();
        });
    }

    static long add(Handle handle, long assignment, Wanted wanted) {
        long submission = Submissions.add(handle, wanted.draft(), wanted.draft().receivedAt());
        handle.execute("insert into finding values (?, ?, ?)", submission, assignment, wanted.key());
        return submission;
    }

    /** The oldest first. */
    public List<Row> from(long assignment, long submission) {
        String sql = "select f.submission_id, finding_key, verdict" + FROM + "and f.submission_id >= ? order by 1";
        return database.list(Row.class, sql, assignment, submission);
    }

    /** For each key, the row that decides it: the oldest with a verdict, else one that waits, else a judge error. */
    public Optional<Row> deciding(long assignment, String key) {
        String clause = "and finding_key = ? order by verdict = 'JE', verdict = '', 1 limit 1";
        return database.first(
                Row.class, "select f.submission_id, finding_key, verdict" + FROM + clause, assignment, key);
    }

    /** Empty until the submission has been judged. */
    public Optional<Finding> of(long submission) {
        return database.first(
                        String.class,
                        "select result from judging where submission_id = ? and standing = 'CURRENT' and verdict <> ''",
                        submission)
                .map(stored ->
                        Finding.fromJson(stored).orElseGet(() -> Finding.unjudged("Its stored result is damaged.")));
    }
}
