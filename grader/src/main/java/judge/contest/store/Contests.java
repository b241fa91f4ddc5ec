package judge.contest.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.ContestLog;
import judge.contest.rules.ContestLog.Place;
import judge.contest.rules.RevealStep;
import judge.contest.rules.ScoredVerdict;
import judge.contest.rules.Scoring;
import judge.engine.files.Json;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;

/** Contests, their problems, and the log that their standings are made from. */
public final class Contests {
    private final Database database;
    private final Clock clock;

    /**
     * A contest's problem, fixed to one version of its folder so that every team meets the same cases.
     *
     * @param ownFolder where the host keeps it; empty for a shipped problem
     */
    public record Task(String label, String slug, String title, Points points, String bundle, String ownFolder) {
        /** In the slug of a game that was drawn for the contest, it follows the family's name. */
        public static final String UNSEEN_MARK = "x";

        /** By its slug, or by its family if it was drawn for the contest. */
        public boolean isCalled(String name) {
            return slug.equals(name) || slug.matches(Pattern.quote(name + "-" + UNSEEN_MARK) + "\\p{XDigit}{8}");
        }
    }

    /** A team that the host enters, and the hash of the password on its slip. */
    public record Entrant(String name, String passwordHash) {}

    /** A log with its true verdicts, and the frozen cells that have been revealed, in order. */
    public record History(ContestLog log, List<Place> revealed) {
        /** What everyone may see. */
        public ContestLog visible(Contest contest) {
            return contest.reveal() == Contest.Reveal.DONE ? log : log.frozen(Set.copyOf(revealed));
        }
    }

    public Contests(Store store) {
        this.database = store.database();
        this.clock = store.clock();
    }

    /** Two counts that rise: with any change to any contest, and whenever tokens are cancelled. */
    public record Stamp(long changes, long revocations) {}

    /** Every request asks for this, so it goes to the driver directly. */
    public Stamp stamp() {
        return database.directly("""
                select (select count(*) + coalesce(sum(revision), 0) from contest),
                    (select cast(content as bigint) from setting where name = 'revocations')""", row -> new Stamp(row.getLong(1), row.getLong(2)));
    }

    /** The newest first. */
    public List<Contest> all() {
        return database.read(handle -> select(handle, "order by id desc"));
    }

    public Contest get(long id) {
        return database.read(handle -> get(handle, id));
    }

    static Contest get(Handle handle, long id) {
        return select(handle, "where id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no contest " + id + ". 'judge contest list' shows them."));
    }

    private static List<Contest> select(Handle handle, String clause, Object... arguments) {
        return handle.select("select * from contest " + clause, arguments)
                .map((row, context) -> new Contest(
                        row.getLong("id"),
                        row.getString("name"),
                        new ContestFormat(
                                Scoring.valueOf(row.getString("scoring")),
                                row.getLong("duration_millis"),
                                row.getLong("freeze_millis"),
                                row.getInt("penalty_minutes")),
                        Contest.Admission.valueOf(row.getString("admission")),
                        row.getString("join_code"),
                        row.getObject("starts_at") == null ? null : row.getLong("starts_at"),
                        Contest.Reveal.valueOf(row.getString("reveal")),
                        row.getLong("revision"),
                        row.getLong("sitter_id"),
                        row.getLong("origin_id")))
                .list();
    }

    /** Marks a contest as changed. That locks its row, so the changes to one contest happen one at a time. */
    static Contest touch(Handle handle, long id) {
        handle.execute("update contest set revision = revision + 1 where id = ?", id);
        return get(handle, id);
    }

    /** {@code change} gets the contest and the time. */
    public Contest change(long id, BiFunction<Contest, Long, Contest> change) {
        return database.write(handle -> save(handle, change.apply(touch(handle, id), clock.millis())));
    }

    private static Contest save(Handle handle, Contest contest) {
        handle.execute(
                """
                update contest set duration_millis = ?, freeze_millis = ?, starts_at = cast(? as bigint), reveal = ?,
                  longest_millis = case when duration_millis > longest_millis then duration_millis else longest_millis end
                where id = ?""",
                contest.format().durationMillis(),
                contest.format().freezeMillis(),
                contest.startsAt(),
                contest.reveal().name(),
                contest.id());
        return contest;
    }

    /** How long it would have lasted without an early end. */
    public long plannedMillis(Contest contest) {
        return Math.max(
                contest.format().durationMillis(),
                database.one(Long.class, "select longest_millis from contest where id = ?", contest.id()));
    }

    public List<Task> tasks(long id) {
        return database.read(handle -> tasks(handle, id));
    }

    static List<Task> tasks(Handle handle, long id) {
        return Database.list(
                handle, Task.class, "select * from contest_problem where contest_id = ? order by label", id);
    }

    /** By its letter or its name. */
    public Task task(long id, String name) {
        List<Task> tasks = tasks(id);
        return tasks.stream()
                .filter(task -> task.label().equalsIgnoreCase(name) || task.isCalled(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("The contest has no problem '" + name + "'. Its problems are "
                        + tasks.stream().map(Task::label).collect(joining(", ")) + "."));
    }

    /** With its rivals, as far as they had come by now. */
    public History history(Contest contest) {
        return database.read(handle -> {
            History own = history(handle, contest, "CURRENT");
            long reached = contest.isOver(clock.millis()) ? Long.MAX_VALUE : contest.elapsed(clock.millis());
            return ContestSetups.rivals(handle, contest.id())
                    .map(rivals -> new History(rivals.joining(own.log(), reached), own.revealed()))
                    .orElse(own);
        });
    }

    /** A submission that has a job of this standing is logged with that one. */
    static History history(Handle handle, Contest contest, String standing) {
        List<Task> tasks = tasks(handle, contest.id());
        Map<String, String> labels = tasks.stream().collect(Collectors.toMap(Task::slug, Task::label));
        Map<String, ContestLog.Sent> sent = new HashMap<>();
        handle.select("""
                        select s.id, account_id, problem, received_at, language, verdict, group_scores
                        from submission s join judging j on j.submission_id = s.id
                        where contest_id = ? and kind = 'CONTEST' and standing in ('CURRENT', ?) order by standing""", contest.id(), standing)
                .map((row, context) -> new ContestLog.Sent(
                        row.getString(1),
                        new Place(row.getString(2), requireNonNull(labels.get(row.getString(3)))),
                        contest.elapsed(row.getLong(4)),
                        row.getString(5),
                        ScoredVerdict.of(
                                row.getString(6),
                                contest.format().scoring().scoresGroups() ? groupScores(row.getString(7)) : Map.of())))
                .forEach(one -> sent.put(one.id(), one));
        return new History(
                new ContestLog(
                        contest.format(),
                        tasks.stream()
                                .map(task ->
                                        new ContestLog.Column(task.label(), task.label(), task.title(), task.points()))
                                .toList(),
                        Teams.list(handle, contest.id()).stream()
                                .filter(team -> !team.hidden())
                                .map(team -> new ContestLog.Team(
                                        Long.toString(team.id()), team.account().nameAsTeam()))
                                .toList(),
                        List.copyOf(sent.values())),
                handle.select("select account_id, label from revealed where contest_id = ? order by id", contest.id())
                        .map((row, context) -> new Place(row.getString(1), row.getString(2)))
                        .list());
    }

    static Map<String, Double> groupScores(String json) {
        Map<String, Double> scores = new HashMap<>();
        Json.parse(json, "").members().forEach((group, score) -> scores.put(group, score.real()));
        return scores;
    }

    /** Reveals the next frozen cell, or all of them. When none is left, the contest is finished. */
    public Contest reveal(long id, boolean all) {
        return database.write(handle -> {
            Contest contest = touch(handle, id);
            History history = history(handle, contest, "CURRENT");
            RevealStep step = RevealStep.of(contest, clock.millis(), history.log(), history.revealed(), all);
            String sql = "insert into revealed (contest_id, account_id, label) values (?, ?, ?)";
            step.cell().ifPresent(place -> handle.execute(sql, id, Long.parseLong(place.teamId()), place.problemId()));
            return save(handle, contest.with(step.state()));
        });
    }
}
