package judge.contest.store;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.List;
import judge.contest.rules.Contest;
import judge.contest.rules.ScoredVerdict;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Store;
import judge.platform.store.Submission;
import judge.platform.store.Submissions;
import org.jspecify.annotations.Nullable;

/** A contest's submissions, for looking through. */
public final class ContestEntries {
    public static final int PAGE_SIZE = 50;

    /** An empty argument matches everything. */
    private static final String MATCHING = """
         where contest_id = ? and kind = 'CONTEST' and ? in (0, account_id) and ? in ('', problem)
            and ? in ('', language) and ? in ('', case verdict when '' then 'PENDING' else verdict end)
        """;

    private final Database database;
    private final Clock clock;

    /**
     * Which to list. Each part is empty, or 0, for any.
     *
     * @param verdict a code, or PENDING for those that have none yet
     */
    public record Filter(long team, String slug, String language, String verdict) {}

    /** Pages count from 1. {@code total} is over all of them. */
    public record Page(List<Submission> submissions, int number, int total) {
        public int last() {
            return Math.max(1, (total + PAGE_SIZE - 1) / PAGE_SIZE);
        }
    }

    /** The best that an account has had for one group of a problem's cases is in one of these. */
    public record Outcome(
            long contestId, String problem, @Nullable Verdict verdict, String groupScores, Points points) {
        public ScoredVerdict scored() {
            return ScoredVerdict.of(verdict == null ? "" : verdict.name(), Contests.groupScores(groupScores));
        }
    }

    public ContestEntries(Store store) {
        this.database = store.database();
        this.clock = store.clock();
    }

    /** Returns the submission's id once it is on the disk. The contest is locked meanwhile, so it cannot end or be rejudged. */
    public long add(Submissions.Draft draft) {
        return database.write(handle -> {
            Contest contest = Contests.touch(handle, requireNonNull(draft.contestId()));
            return Submissions.withKey(handle, draft.account(), draft.requestKey())
                    .orElseGet(() -> {
                        contest.requireRunning(draft.receivedAt());
                        // A rejudge may have moved the contest to other cases since the draft was made.
                        String bundle = Contests.tasks(handle, contest.id()).stream()
                                .filter(task -> task.slug().equals(draft.problem()))
                                .findFirst()
                                .orElseThrow()
                                .bundle();
                        return Submissions.add(handle, draft.withBundle(bundle), clock.millis());
                    });
        });
    }

    /** A contest's submissions: the judge errors, which wait for the host, and then the newest. */
    public List<Submission> latest(long contest, int most) {
        String clause = "where contest_id = ? and kind = 'CONTEST' order by verdict = 'JE' desc, s.id desc limit ?";
        return database.list(Submission.class, Submissions.SELECT + clause, contest, most);
    }

    public List<Submission> ofTeam(long contest, Account team) {
        String clause = "where contest_id = ? and account_id = ? and kind = 'CONTEST' order by s.id desc";
        return database.list(Submission.class, Submissions.SELECT + clause, contest, team.id());
    }

    /** The judge errors, which wait for the host, and then the newest. A page past the last is the last. */
    public Page page(long contest, Filter filter, long wanted) {
        Object[] arguments = {contest, filter.team(), filter.slug(), filter.language(), filter.verdict()};
        String count =
                "select count(*) from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT'";
        int total = database.one(Integer.class, count + MATCHING, arguments);
        int number = (int) Math.max(1, Math.min(wanted, new Page(List.of(), 1, total).last()));
        String order =
                "order by verdict = 'JE' desc, s.id desc limit " + PAGE_SIZE + " offset " + (number - 1) * PAGE_SIZE;
        return new Page(
                database.list(Submission.class, Submissions.SELECT + MATCHING + order, arguments), number, total);
    }

    /** For each team and problem, the last accepted submission, or else the last that compiled. */
    public List<Submission> finalOnes(long contest) {
        return database.list(Submission.class, Submissions.SELECT + """
        where s.id in (
            select coalesce(max(case when verdict = 'AC' then s.id end), max(s.id))
            from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT'
            where contest_id = ? and kind = 'CONTEST' and verdict not in ('', 'CE') group by account_id, problem)
        order by s.id""", contest);
    }

    /** Each different result that an account has had in any contest. */
    public List<Outcome> outcomes(Account account) {
        return database.list(Outcome.class, """
        select distinct s.contest_id, problem, verdict, group_scores, points
        from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT'
            join contest_problem t on t.contest_id = s.contest_id and t.slug = problem
        where account_id = ? and kind = 'CONTEST'""", account.id());
    }

    /** The judge errors that could change the board. A cross join makes SQLite start from the few errors. */
    public int faults(Contest contest) {
        return database.one(
                Integer.class, """
                select count(*) from judging j cross join submission s cross join team t
                where j.verdict = 'JE' and j.standing = 'CURRENT' and s.id = j.submission_id and s.kind = 'CONTEST'
                  and s.contest_id = ? and t.contest_id = s.contest_id and t.account_id = s.account_id and not hidden
                  and not exists (
                    select 1 from submission e join judging ej on ej.submission_id = e.id and ej.standing = 'CURRENT'
                    where e.contest_id = s.contest_id and e.account_id = s.account_id and e.problem = s.problem
                      and e.kind = 'CONTEST' and e.id < s.id and ej.verdict = 'AC'
                      and (ej.score >= ej.max_score or not ?))""", contest.id(), contest.format().scoring().scoresGroups());
    }
}
