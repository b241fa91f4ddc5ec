package judge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Client;
import judge.app.web.Served;
import judge.contest.store.Contests;
import judge.contest.store.Teams;
import judge.engine.files.JsonText;
import judge.engine.judging.JudgementReport;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import org.jdbi.v3.core.Jdbi;

/** A contest that the host has made through the API, with teams whose verdicts a test can put straight into the database. */
public final class Room {
    final Served served;
    public final long id;
    public final String page;
    public final String api;
    public final String code;

    /** {@code settings} are further fields of the request, as names and values in turn. */
    public Room(Served served, List<String> problems, Object... settings) {
        this.served = served;
        JsonNode made = served.host
                .post(
                        "/api/contests",
                        Stream.concat(Stream.of("problems", problems, "duration", "100m"), Stream.of(settings))
                                .toArray())
                .ok()
                .json();
        id = made.get("id").asLong();
        code = made.get("joinCode").asText();
        page = "/contests/" + id;
        api = "/api" + page;
    }

    public Room start() {
        return then("start");
    }

    public Room then(String action, Object... fields) {
        served.host.post(api + "/" + action, fields).ok();
        return this;
    }

    public void pass(int minutes) {
        served.clock.advance(Duration.ofMinutes(minutes));
    }

    /** Lets the clock run out, and reveals whatever is frozen. */
    public void finish() {
        pass(100);
        if (served.host.get(api).json().get("phase").asText().equals("ended")) {
            then("reveal", "all", true);
        }
    }

    /** Without the cost of hashing a password. */
    public Account enter(String name) {
        Account team = served.store.accounts().create(name, "").orElseThrow();
        new Teams(served.store).add(id, team);
        return team;
    }

    public Client client(Account team) {
        return served.stranger.as(served.store.accounts().issue(team, Accounts.Purpose.SESSION));
    }

    public long judged(Account team, String letter, int minute, Verdict verdict) {
        return judged(team, letter, minute, verdict, Map.of(), Client.NIM);
    }

    public long judged(
            Account team, String letter, int minute, Verdict verdict, Map<String, Integer> groups, String source) {
        Contests.Task task = new Contests(served.store).task(id, letter);
        long at = new Contests(served.store).get(id).startsAt() + minute * 60_000L;
        return Jdbi.create(served.store.database().dataSource()).inTransaction(handle -> {
            long submission = handle.select("""
        insert into submission (kind, account_id, contest_id, problem, language, received_at, awaits_journal, file_name, source)
        values ('CONTEST', ?, ?, ?, 'java', ?, false, 'Solution.java', ?) returning id""", team.id(), id, task.slug(), at, source.getBytes(UTF_8))
                    .mapTo(Long.class)
                    .one();
            handle.execute(
                    """
        insert into judging (submission_id, standing, bundle, task, priority, queued_at, started_at, finished_at, verdict, score, group_scores, result)
        values (?, 'CURRENT', ?, 'java', 3, ?, ?, ?, ?, ?, ?, ?)""",
                    submission,
                    task.bundle(),
                    at,
                    at,
                    at,
                    verdict.name(),
                    groups.values().stream().mapToInt(Integer::intValue).sum(),
                    JsonText.of(groups),
                    JsonText.of(JudgementReport.unjudged(verdict, "As the test says.")));
            handle.execute("update contest set revision = revision + 1 where id = ?", id);
            return submission;
        });
    }

    /** Each row of a contest's public board, as its rank, name and points. */
    static List<String> board(Client client, String api) {
        List<String> rows = new ArrayList<>();
        client.get(api + "/standings")
                .ok()
                .json()
                .get("rows")
                .forEach(row -> rows.add(row.get(0).asText() + " " + row.get(1).asText() + " "
                        + row.get(2).asText()));
        return rows;
    }
}
