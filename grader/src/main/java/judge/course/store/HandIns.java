package judge.course.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import judge.engine.files.JsonRecords;
import judge.engine.files.JsonText;
import judge.engine.model.Source;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The work that has come in for assignments, with every file as it was sent. Nothing is ever removed from it. */
public final class HandIns {
    private static final String SELECT =
            "select h.*, a.name as sender from hand_in h join account a on a.id = account_id ";
    private static final String OF_STUDENT =
            " join hand_in h on h.id = hand_in_id where assignment_id = ? and student_key = ? ";

    private final Database database;

    /** A hand-in to store. The ids in it and its sender's name are not read. */
    public record Draft(HandIn handIn, List<HandIn.File> files, List<AnswerDraft> answers) {}

    public record AnswerDraft(String path, String sourceDigest, StoredFindings.Wanted judging) {}

    public HandIns(Store store) {
        this.database = store.database();
    }

    /** Stores files under their digests. */
    public void keep(Map<String, byte[]> contents) {
        database.write(handle -> keep(handle, contents));
    }

    private static int keep(Handle handle, Map<String, byte[]> contents) {
        contents.forEach((digest, bytes) ->
                handle.execute("insert into file_content values (?, ?) on conflict do nothing", digest, bytes));
        return contents.size();
    }

    public byte[] content(String digest) {
        return database.one(byte[].class, "select content from file_content where digest = ?", digest);
    }

    /** Returns their ids once they are on the disk, with their files and the jobs that they wait for. */
    public List<Long> add(
            long assignment,
            Account sender,
            @Nullable String requestKey,
            List<Draft> drafts,
            Map<String, byte[]> contents) {
        return database.write(handle -> {
            Assignments.touch(handle, assignment);
            keep(handle, contents);
            return drafts.stream()
                    .map(draft -> add(handle, assignment, sender, requestKey, draft))
                    .toList();
        });
    }

    private static long add(Handle handle, long assignment, Account sender, @Nullable String requestKey, Draft draft) {
        HandIn handIn = draft.handIn();
        long id = Database.insert(
                handle,
                """
                insert into hand_in (assignment_id, student_key, student_id, name, account_id, received_at, digest, request_key, origin, doubts)
                values (?, ?, ?, ?, ?, ?, ?, cast(? as text), cast(? as text), ?)""",
                assignment,
                handIn.studentKey(),
                handIn.studentId(),
                handIn.name(),
                sender.id(),
                handIn.receivedAt(),
                handIn.digest(),
                requestKey,
                handIn.origin() == null ? null : JsonText.of(handIn.origin()),
                String.join("\n", handIn.doubts()));
        for (HandIn.File file : draft.files()) {
            String sql = "insert into handed_file values (?, ?, ?, ?, ?, nullif(?, ''))";
            String digest = Objects.requireNonNullElse(file.digest(), "");
            handle.execute(sql, id, file.place(), file.path(), file.fault(), file.size(), digest);
        }
        for (AnswerDraft answer : draft.answers()) {
            handle.execute(
                    "insert into handed_answer values (?, ?, ?, ?)",
                    StoredFindings.add(handle, assignment, answer.judging()),
                    id,
                    answer.path(),
                    answer.sourceDigest());
        }
        return id;
    }

    /** The oldest first. */
    public List<HandIn> after(long assignment, long id) {
        return select("where assignment_id = ? and h.id > ? order by h.id", assignment, id);
    }

    public List<HandIn> of(long assignment, String studentKey) {
        return select("where assignment_id = ? and student_key = ? order by h.id", assignment, studentKey);
    }

    public Optional<HandIn> withKey(long assignment, Account sender, @Nullable String key) {
        return key == null
                ? Optional.empty()
                : select("where assignment_id = ? and account_id = ? and request_key = ?", assignment, sender.id(), key)
                        .stream()
                        .findFirst();
    }

    private List<HandIn> select(String clause, Object... arguments) {
        return database.read(handle -> handle.select(SELECT + clause, arguments)
                .map((row, context) -> new HandIn(
                        row.getLong("id"),
                        row.getString("student_key"),
                        row.getString("student_id"),
                        row.getString("name"),
                        row.getString("sender"),
                        row.getLong("received_at"),
                        row.getString("digest"),
                        row.getString("origin") == null
                                ? null
                                : JsonRecords.read(row.getString("origin"), HandIn.Origin.class),
                        row.getString("doubts").lines().toList()))
                .list());
    }

    public List<HandIn.File> files(long assignment, String studentKey) {
        String sql = "select f.* from handed_file f" + OF_STUDENT + "order by h.id, place";
        return database.list(HandIn.File.class, sql, assignment, studentKey);
    }

    /** The oldest first. */
    public List<HandIn.Answer> answers(long assignment, String studentKey) {
        String columns = "select a.*, problem, language from handed_answer a join submission s on s.id = submission_id";
        return database.list(HandIn.Answer.class, columns + OF_STUDENT + "order by s.id", assignment, studentKey);
    }

    public Source source(HandIn.Answer answer) {
        return database.read(handle -> handle.select(
                        "select file_name, source from submission where id = ?", answer.submissionId())
                .map((row, context) ->
                        new Source(row.getString(1), answer.language(), new String(row.getBytes(2), UTF_8)))
                .one());
    }

    /** The assignment that a submission was handed in for. */
    public Optional<Long> assignmentOf(long submission) {
        return database.first(Long.class, "select assignment_id from finding where submission_id = ?", submission);
    }
}
