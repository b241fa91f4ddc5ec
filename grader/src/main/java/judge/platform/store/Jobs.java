package judge.platform.store;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.JsonText;
import judge.engine.judging.Author;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Each run of the judge that is wanted, under way or done, in the table {@code judging}. A job can be started twice, so every write names the attempt
 * that it comes from, and only the latest attempt of an unfinished job is heard.
 */
public final class Jobs {
    /**
     * Not on the queue, and at the head of its lane. A lane is one team's submissions, which run one at a time. One in a
     * language that no live worker takes holds up no other language.
     */
    private static final String READY = """
            select id, task, priority from judging j where finished_at is null
            and not exists (select 1 from judging e where e.lane = j.lane and e.finished_at is null and e.id < j.id
                and (e.task = j.task or exists (select 1 from worker where seen_at > ? and ' ' || languages || ' ' like '% ' || e.task || ' %')))
            and not exists (select 1 from scheduled_tasks t where t.task_name = j.task and t.task_instance = cast(j.id as text))
            """;

    private static final String OWN_ATTEMPT = " where id = ? and attempts = ? and finished_at is null";

    private final Database database;
    private final Clock clock;

    /** A job that can be put on the queue. Its task is the code of its language. */
    public record Ready(long id, String task, int priority) {}

    /** One attempt at a job. */
    public record Job(
            long id,
            int attempts,
            long submissionId,
            SubmissionKind kind,
            long accountId,
            @Nullable Long contestId,

            @Nullable Long lane,
            String bundle,
            LanguageId language,
            String fileName,
            @Nullable String input) {

        public Author author() {
            return kind.authorFor(accountId);
        }
    }

    /** How a job ended, with its whole result as JSON. */
    public record Decision(
            Verdict verdict, Points score, Points maxScore, Map<String, Double> groupScores, String result) {}

    Jobs(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** People who are waiting come before a rejudge or a class. The host's own work shares the machine with nobody's lane. */
    public static void add(Handle handle, long submission, String standing, String bundle, long now) {
        boolean rejudge = standing.equals("PROPOSED");
        handle.execute("""
                insert into judging (submission_id, standing, bundle, task, lane, priority, queued_at)
                select id, ?, ?, language, case when ? or account_id = ? then null else account_id end,
                    case when ? then 1 when kind in ('GRADE', 'MARK') then 0 when account_id = ? then 2 else 3 end, ?
                from submission where id = ?""", standing, bundle, rejudge, Account.HOST.id(), rejudge, Account.HOST.id(), now, submission);
    }

    public List<Ready> ready() {
        return database.list(Ready.class, READY + "order by id", aliveSince());
    }

    private long aliveSince() {
        return clock.millis() - Workers.SILENCE_MILLIS;
    }

    /** Empties the queue, with whatever a killed server had taken from it. Every unfinished job is then ready again. */
    public void forgetJobs() {
        database.execute("delete from scheduled_tasks");
    }

    public List<Ready> readyOf(long submission) {
        return database.list(Ready.class, READY + "and submission_id = ?", aliveSince(), submission);
    }

    public List<Ready> readyInLane(long lane) {
        return database.list(Ready.class, READY + "and lane = ?", aliveSince(), lane);
    }

    /** How many of an account's submissions wait for a verdict. */
    public int unfinished(Account account) {
        return database.one(Integer.class, """
                        select count(*) from judging j join submission s on s.id = submission_id
                        where finished_at is null and standing = 'CURRENT' and account_id = ? and kind not in ('GRADE', 'MARK')""", account.id());
    }

    /** Empty if it is finished, or gone. */
    public Optional<Integer> attempts(long id) {
        return database.first(Integer.class, "select attempts from judging where id = ? and finished_at is null", id);
    }

    /** Starts the next attempt, which silences the earlier ones. */
    public Optional<Job> claim(long id, String worker) {
        return database.write(handle -> handle.execute(
                                "update judging set attempts = attempts + 1, worker = ?, started_at = ? where id = ? and finished_at is null",
                                worker,
                                clock.millis(),
                                id)
                        == 0
                ? Optional.empty()
                : Optional.of(Database.list(handle, Job.class, """
                                select j.id, attempts, submission_id, kind, account_id, contest_id, lane, bundle, language, file_name, input
                                from judging j join submission s on s.id = submission_id
                                where j.id = ?""", id).get(0)));
    }

    /** Takes back an attempt that was cut short by an orderly stop, so that it is not held against the job. */
    public void release(Job job) {
        database.execute(
                "update judging set attempts = attempts - 1, worker = '', started_at = null" + OWN_ATTEMPT,
                job.id(),
                job.attempts());
    }

    public void progress(Job job, String json) {
        database.execute("update judging set result = ?" + OWN_ATTEMPT, json, job.id(), job.attempts());
    }

    /** Returns whether this attempt's decision is the one that was stored. */
    public boolean finish(Job job, Decision decision) {
        return database.write(handle -> {
            if (job.kind() == SubmissionKind.CONTEST) {
                // In the same transaction, so that no cached scoreboard can miss the verdict.
                handle.execute("update contest set revision = revision + 1 where id = ?", job.contestId());
            }
            return handle.execute(
                            "update judging set finished_at = ?, verdict = ?, score = ?, max_score = ?, group_scores = ?, result = ?"
                                    + OWN_ATTEMPT,
                            clock.millis(),
                            decision.verdict().name(),
                            decision.score().value(),
                            decision.maxScore().value(),
                            JsonText.of(decision.groupScores()),
                            decision.result(),
                            job.id(),
                            job.attempts())
                    > 0;
        });
    }
}
