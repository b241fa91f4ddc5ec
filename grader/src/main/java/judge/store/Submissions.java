package judge.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import judge.contest.Contest;
import judge.model.Points;
import judge.model.Source;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The log of what was handed in. Nothing that counts is ever removed from it. */
public final class Submissions {
    static final String SELECT = """
            select s.id, kind, account_id, a.name as account_name, contest_id, problem, language, received_at, file_name,
                started_at, verdict, score
            from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT' join account a on a.id = account_id
            """;
    private static final Duration SCRATCH_LIFE = Duration.ofDays(1);

    private final Database database;
    private final Clock clock;

    /**
     * A source to store.
     *
     * @param requestKey the sender's own name for this request, so that sending it again stores nothing new
     */
    public record Draft(
            Kind kind,
            Account account,
            @Nullable Long contestId,
            String problem,
            String bundle,
            Source source,
            @Nullable String input,
            @Nullable String requestKey,
            long receivedAt) {}

    Submissions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns the submission's id once it is on the disk, together with the judging that it waits for. */
    public long add(Draft draft) {
        return database.write(handle -> add(handle, draft, clock.millis()));
    }

    static long add(Handle handle, Draft draft, long now) {
        Long contest = draft.contestId();
        Contest counted = draft.kind() == Kind.CONTEST ? Contests.touch(handle, requireNonNull(contest)) : null;
        Optional<Long> earlier = withKey(handle, draft.account(), draft.requestKey());
        if (earlier.isPresent()) {
            return earlier.get();
        }
        if (counted != null) {
            counted.requireRunning(draft.receivedAt());
        }
        List<Long> added = handle.select(
                        """
                    insert into submission (kind, account_id, contest_id, problem, language, received_at, request_key,
                        awaits_journal, file_name, input, source)
                    values (?, ?, cast(? as bigint), ?, ?, ?, cast(? as text), ?, ?, cast(? as text), ?)
                on conflict (account_id, request_key) do nothing returning id""",
                        draft.kind().name(),
                        draft.account().id(),
                        contest,
                        draft.problem(),
                        draft.source().language().code(),
                        draft.receivedAt(),
                        draft.requestKey(),
                        draft.kind() == Kind.PRACTICE && draft.account().isHost(),
                        draft.source().fileName(),
                        draft.input(),
                        draft.source().text().getBytes(UTF_8))
                .mapTo(Long.class)
                .list();
        if (added.isEmpty()) {
            // The same request came twice at once, and the other was first.
            return withKey(handle, draft.account(), draft.requestKey()).orElseThrow();
        }
        long id = added.get(0);
        // A rejudge may have moved the contest to other cases since the draft was made.
        String bundle = counted == null
                ? draft.bundle()
                : Contests.tasks(handle, counted.id()).stream()
                        .filter(task -> task.slug().equals(draft.problem()))
                        .findFirst()
                        .orElseThrow()
                        .bundle();
        Judgings.add(handle, id, "CURRENT", bundle, now);
        return id;
    }

    public Optional<Long> withKey(Account account, @Nullable String key) {
        return key == null ? Optional.empty() : database.read(handle -> withKey(handle, account, key));
    }

    private static Optional<Long> withKey(Handle handle, Account account, @Nullable String key) {
        return key == null
                ? Optional.empty()
                : Database.list(
                                handle,
                                Long.class,
                                "select id from submission where account_id = ? and request_key = ?",
                                account.id(),
                                key)
                        .stream()
                        .findFirst();
    }

    public Optional<Submission> find(long id) {
        return database.first(Submission.class, SELECT + "where s.id = ?", id);
    }

    public String source(long id) {
        return new String(
                database.list(byte[].class, "select source from submission where id = ?", id)
                        .get(0),
                UTF_8);
    }

    /** The current judging's JSON: its result, or how far it has come. */
    public String result(long id) {
        return database.list(
                        String.class, "select result from judging where submission_id = ? and standing = 'CURRENT'", id)
                .get(0);
    }

    /** A contest's submissions: the judge errors, which wait for the host, and then the newest. */
    public List<Submission> inContest(long contest, int most) {
        return database.list(
                Submission.class,
                SELECT + "where contest_id = ? and kind = 'CONTEST' order by verdict = 'JE' desc, s.id desc limit ?",
                contest,
                most);
    }

    public List<Submission> inContest(long contest, Account team) {
        return database.list(
                Submission.class,
                SELECT + "where contest_id = ? and account_id = ? and kind = 'CONTEST' order by s.id desc",
                contest,
                team.id());
    }

    /** One line of a history. Its number is its place in the account's judged practice, from 1. */
    public record Practised(
            int number,
            long id,
            long receivedAt,
            String problem,
            String language,
            String fileName,
            String verdict,
            Points score,
            Points maxScore) {}

    private static final String PRACTISED =
            " from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT' where account_id = ? and kind = 'PRACTICE' and verdict <> '' ";

    /** The newest first, from those numbered below {@code before}. The slug is empty for all problems. */
    public List<Practised> practised(Account account, String slug, long before, int most) {
        return database.list(
                Practised.class,
                "select * from (select row_number() over (order by s.id) as number, s.id, received_at, problem, language, file_name, verdict, score, max_score"
                        + PRACTISED + ") past where number < ? and ? in ('', problem) order by number desc limit ?",
                account.id(),
                before,
                slug,
                most);
    }

    public record Tried(String problem, String verdict) {}

    /** Each verdict that an account has had for each problem in practice. */
    public List<Tried> tried(Account account) {
        return database.list(Tried.class, "select distinct problem, verdict" + PRACTISED, account.id());
    }

    /** The submission that a line of the owner's journal was copied from. */
    public Optional<Long> journaled(String problem, long receivedAt) {
        return database.first(
                Long.class,
                "select id from submission where kind = 'PRACTICE' and received_at = ? and account_id = ? and problem = ?",
                receivedAt,
                Account.HOST.id(),
                problem);
    }

    /** The host's judged practice that the command line's history does not have yet. */
    public List<Submission> awaitingJournal() {
        // As a plain condition, SQLite reads every judging for it.
        return database.list(
                Submission.class,
                SELECT
                        + "where s.id in (select id from submission where awaits_journal) and verdict <> '' order by s.id");
    }

    public void markJournaled(long id) {
        database.execute("update submission set awaits_journal = false where id = ?", id);
    }

    /** Runs, growth plots and what {@code grade} sent are of no use once whoever asked has their result. */
    public void dropOldScratch() {
        database.execute(
                "delete from submission where kind in ('RUN', 'GROWTH', 'GRADE', 'FIX', 'CAUSE', 'MEND', 'TRYOUT') and received_at < ?",
                clock.millis() - SCRATCH_LIFE.toMillis());
    }
}
