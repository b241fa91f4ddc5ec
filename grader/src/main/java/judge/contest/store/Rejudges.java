package judge.contest.store;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestLog;
import judge.contest.rules.ContestResult;
import judge.contest.rules.Standings;
import judge.engine.files.JsonText;
import judge.engine.judging.JudgementReport;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.platform.store.Bundles;
import judge.platform.store.Database;
import judge.platform.store.Jobs;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;

/** Judges a contest's submissions again beside their verdicts, which stand until the host has seen the changes and applies them. */
public final class Rejudges {
    private static final String IN_CONTEST = " submission_id in (select id from submission where contest_id = ?)";

    private final Database database;
    private final Bundles bundles;
    private final Clock clock;

    /** A submission's verdict as it stands, and as it would be. {@code verdict} is empty until it has been judged. */
    public record Change(
            long submission,
            String team,
            String problem,
            String oldVerdict,
            Points oldScore,
            String verdict,
            Points score) {
        public Optional<Verdict> outcome() {
            return Verdict.named(verdict);
        }

        public boolean isFault() {
            return outcome().equals(Optional.of(Verdict.JE));
        }

        boolean losesItsVerdict() {
            return isFault() && !verdict.equals(oldVerdict);
        }
    }

    public record Move(String team, int oldRank, int rank) {}

    /**
     * What a rejudge would change. The moves are known once nothing is left to judge.
     *
     * @param mended the letters of the problems whose files differ from the contest's copies
     */
    public record Preview(int total, int left, List<String> mended, List<Change> changes, List<Move> moves) {
        public String versions() {
            return mended.isEmpty()
                    ? "No changed files were found, so this is on the contest's own copies."
                    : "The files of " + String.join(", ", mended) + " have changed.";
        }
    }

    public Rejudges(Store store) {
        this.database = store.database();
        this.bundles = store.bundles();
        this.clock = store.clock();
    }

    /** {@code versions} has the bundle to judge on for each problem's slug. */
    public void start(long contest, Map<String, String> versions) {
        database.write(handle -> {
            Contests.touch(handle, contest);
            if (!versions(handle, contest).isEmpty()) {
                throw new Refusal("A rejudge is already open. Apply or discard it first.");
            }
            for (Map.Entry<String, String> problem : versions.entrySet()) {
                String sql =
                        "select id from submission where contest_id = ? and kind = 'CONTEST' and problem = ? order by id";
                List<Long> ids = Database.list(handle, Long.class, sql, contest, problem.getKey());
                ids.forEach(id -> Jobs.add(handle, id, "PROPOSED", problem.getValue(), clock.millis()));
                handle.execute(
                        "update contest_problem set proposed_bundle = ? where contest_id = ? and slug = ?",
                        problem.getValue(),
                        contest,
                        problem.getKey());
            }
            return versions;
        });
    }

    /** A problem in an open rejudge. */
    public record Version(String label, String problem, Points points, String oldBundle, String bundle) {}

    private static List<Version> versions(Handle handle, long contest) {
        return Database.list(handle, Version.class, """
                select label, slug as problem, points, bundle as old_bundle, proposed_bundle as bundle
                from contest_problem where contest_id = ? and proposed_bundle is not null order by label""", contest);
    }

    private void adopt(Handle handle, Contest contest, Version version) {
        Problem problem = bundles.get(version.bundle()).problem();
        handle.execute(
                "update contest_problem set bundle = proposed_bundle, proposed_bundle = null, title = ?, points = ? where contest_id = ? and slug = ?",
                problem.listing().title(),
                (contest.format().scoring().scoresGroups() ? problem.maxScore() : version.points()).value(),
                contest.id(),
                version.problem());
    }

    private static List<Change> proposed(Handle handle, long contest) {
        return Database.list(handle, Change.class, """
                select s.id as submission, a.name as team, label as problem, c.verdict as old_verdict, c.score as old_score, p.verdict, p.score
                from submission s join account a on a.id = account_id
                join contest_problem t on t.contest_id = s.contest_id and t.slug = s.problem
                join judging p on p.submission_id = s.id and p.standing = 'PROPOSED'
                join judging c on c.submission_id = s.id and c.standing = 'CURRENT'
                where s.contest_id = ? order by s.id""", contest);
    }

    public boolean isOpen(long contest) {
        return !database.read(handle -> versions(handle, contest)).isEmpty();
    }

    /** Empty when no rejudge is open. */
    public Optional<Preview> preview(Contest contest) {
        return database.read(handle -> {
            List<Change> all = proposed(handle, contest.id());
            List<Change> judged =
                    all.stream().filter(one -> one.outcome().isPresent()).toList();
            List<Version> versions = versions(handle, contest.id());
            return versions.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Preview(
                            all.size(),
                            all.size() - judged.size(),
                            versions.stream()
                                    .filter(one -> !one.bundle().equals(one.oldBundle()))
                                    .map(Version::label)
                                    .toList(),
                            judged.stream()
                                    .filter(one -> !one.verdict().equals(one.oldVerdict())
                                            || !one.score().equals(one.oldScore()))
                                    .toList(),
                            judged.size() < all.size() ? List.of() : moves(handle, contest)));
        });
    }

    private static List<Move> moves(Handle handle, Contest contest) {
        Map<ContestLog.Team, Integer> before =
                Standings.of(Contests.history(handle, contest, "CURRENT").log()).rows().stream()
                        .collect(Collectors.toMap(Standings.Line::team, Standings.Line::rank));
        return Standings.of(Contests.history(handle, contest, "PROPOSED").log()).rows().stream()
                .map(line -> new Move(line.team().name(), before.getOrDefault(line.team(), line.rank()), line.rank()))
                .filter(move -> move.rank() != move.oldRank())
                .toList();
    }

    /** Submissions that came in meanwhile were judged on the old cases, so they are queued again. The old verdicts are kept, as REPLACED. */
    public void apply(long contest) {
        database.write(handle -> {
            Contest locked = Contests.touch(handle, contest);
            List<Version> versions = requireOpen(handle, contest);
            List<Change> all = proposed(handle, contest);
            if (all.stream().anyMatch(one -> one.outcome().isEmpty())) {
                throw new Refusal("The rejudge is still running. Apply it once it has finished.");
            }
            if (all.stream().anyMatch(Change::losesItsVerdict)) {
                throw new Refusal(
                        "The judge failed on some of these submissions, and they would lose their verdicts. Discard the rejudge, mend the cause, and start it again. If a program is to blame, overrule its judge error on the host's page.");
            }
            for (Change one : all) {
                retire(handle, one.submission());
            }
            handle.execute(
                    "update judging set standing = 'CURRENT' where standing = 'PROPOSED' and" + IN_CONTEST, contest);
            for (Version version : versions) {
                adopt(handle, locked, version);
                for (long late : Database.list(handle, Long.class, """
                        select s.id from submission s join judging on s.id = submission_id and standing = 'CURRENT'
                        where contest_id = ? and kind = 'CONTEST' and problem = ? and bundle <> ? order by s.id""", contest, version.problem(), version.bundle())) {
                    retire(handle, late);
                    Jobs.add(handle, late, "CURRENT", version.bundle(), clock.millis());
                }
            }
            return all;
        });
    }

    private static void retire(Handle handle, long submission) {
        handle.execute(
                "delete from judging where submission_id = ? and standing = 'CURRENT' and finished_at is null",
                submission);
        handle.execute(
                "update judging set standing = 'REPLACED' where submission_id = ? and standing = 'CURRENT'",
                submission);
    }

    public void discard(long contest) {
        database.write(handle -> {
            requireOpen(handle, Contests.touch(handle, contest).id());
            handle.execute("update contest_problem set proposed_bundle = null where contest_id = ?", contest);
            return handle.execute("delete from judging where standing = 'PROPOSED' and" + IN_CONTEST, contest);
        });
    }

    /** A program that kills itself gets JE every time, and would stay pending for good. */
    public void overrule(long contest, long submission) {
        String result = JsonText.of(new ContestResult(
                JudgementReport.unjudged(
                        Verdict.RE, "The judge failed on this submission, and the host ruled it a runtime error."),
                true));
        int overruled = database.write(handle -> handle.execute(
                "update judging set verdict = 'RE', result = ? where verdict = 'JE' and standing <> 'REPLACED' and submission_id = ? and"
                        + IN_CONTEST,
                result,
                submission,
                Contests.touch(handle, contest).id()));
        if (overruled == 0) {
            throw new Refusal(
                    "Only a judge error in this contest can be overruled. For another verdict, mend the problem and rejudge.");
        }
    }

    private static List<Version> requireOpen(Handle handle, long contest) {
        List<Version> all = versions(handle, contest);
        if (all.isEmpty()) {
            throw new Refusal("No rejudge is open.");
        }
        return all;
    }
}
