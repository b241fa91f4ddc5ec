package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.Postgres;
import judge.engine.files.TextFiles;
import judge.platform.store.Database;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server, workers and PostgreSQL as real processes, each of which is made to fail. */
@Tag("slow")
class WorkersIT {
    /** Right, and slow enough to be caught at it. */
    private static final String SLOW =
            "class Solution { boolean canWinNim(int n) { long t = System.nanoTime(); while (System.nanoTime() - t < 40_000_000) {} return n % 4 != 0; } }";

    @AutoClose
    private static Postgres postgres;

    @TempDir
    Path folder;

    private final List<Launched> launched = new ArrayList<>();
    private String address;
    private Launched server;

    @BeforeAll
    static void startPostgres() throws Exception {
        postgres = new Postgres();
    }

    @BeforeEach
    void makeADatabase() throws Exception {
        address = postgres.newDatabase();
    }

    @AfterEach
    void stopAll() {
        launched.forEach(Launched::close);
        launched.forEach(one -> assertThat(one.output()).doesNotContain(Postgres.PASSWORD, "\tat "));
    }

    private Client serve() {
        server = Launched.serve(folder, Postgres.ENVIRONMENT, "--database", address, "--slots", "0");
        launched.add(server);
        return server.client();
    }

    private Launched worker(String... more) {
        var worker = new Launched(
                folder.resolve("worker" + launched.size()),
                Postgres.ENVIRONMENT,
                Stream.concat(Stream.of("worker", "--database", address), Stream.of(more))
                        .toArray(String[]::new));
        launched.add(worker);
        worker.await("Ctrl-C");
        return worker;
    }

    private static void awaitRunning(Client client, Launched worker) {
        Fixtures.eventually(
                "the worker has a job",
                () -> StreamSupport.stream(
                                client.get("/api/status").json().path("workers").spliterator(), false)
                        .anyMatch(one -> one.get("name").asText().contains("-" + worker.process.pid() + "-")
                                && one.get("running").asInt() > 0));
    }

    private String query(String sql) throws Exception {
        try (Database database = Postgres.open(address);
                var connection = database.dataSource().getConnection();
                var rows = connection
                        .createStatement()
                        .executeQuery("select string_agg(x, ' ') from (" + sql + ") as t(x)")) {
            rows.next();
            return String.valueOf(rows.getString(1));
        }
    }

    @Test
    void aKilledWorkersJobGoesToAnother() throws Exception {
        Client client = serve();
        client.get("/health").was(503, "No worker");
        Launched first = worker();
        long id = client.submit("nim-game", "java", SLOW);
        awaitRunning(client, first);
        for (ProcessHandle child : first.process.descendants().toList()) {
            for (String file : List.of("environ", "cmdline")) {
                try {
                    assertThat(Files.readAllBytes(Path.of("/proc", "" + child.pid(), file)))
                            .asString(UTF_8)
                            .doesNotContain(Postgres.PASSWORD);
                } catch (IOException ended) {
                    // It has gone since the list was made.
                }
            }
        }
        first.close();
        worker();
        assertThat(client.verdict(id)).isEqualTo("AC");
        assertThat(query("select verdict || attempts from judging")).isEqualTo("AC2");
    }

    @Test
    void aPausedWorkerThatWakesAfterItsJobWasGivenAwayChangesNothing() throws Exception {
        Client client = serve();
        Launched sleeper = worker("--slots", "1");
        long id = client.submit("nim-game", "java", SLOW);
        awaitRunning(client, sleeper);
        sleeper.signal("STOP");
        Launched other = worker();
        JsonNode result = client.done(id);
        String row = query("select verdict || attempts || worker || finished_at from judging");
        other.close();
        sleeper.signal("CONT");
        assertThat(client.verdict(client.submit("nim-game", "java", Client.WRONG_NIM)))
                .isEqualTo("WA");
        assertThat(client.done(id)).isEqualTo(result);
        assertThat(query("select verdict || attempts || worker || finished_at from judging where id = 1"))
                .isEqualTo(row)
                .startsWith("AC2");
    }

    @Test
    void postgresAndThenTheServerCrashAndNothingIsLost() throws Exception {
        Client client = serve();
        Launched worker = worker();
        var expected = new LinkedHashMap<Long, String>();
        for (int i = 0; i < 8; i++) {
            expected.put(client.submit("nim-game", "java", i < 3 ? SLOW : Client.WRONG_NIM), i < 3 ? "AC" : "WA");
        }
        awaitRunning(client, worker);
        postgres.stop();
        try {
            client.post("/api/submissions", "problem", "nim-game", "language", "java", "source", Client.NIM)
                    .was(503, "full or away");
            worker.await("Cannot use the database");
        } finally {
            postgres.start();
        }
        assertThat(client.verdict(1)).isEqualTo("AC");
        expected.put(client.submit("nim-game", "java", SLOW), "AC");
        server.close();
        Client restarted = serve();
        expected.forEach((id, verdict) -> assertThat(restarted.verdict(id)).isEqualTo(verdict));
        assertThat(query("select count(*)::text from judging")).isEqualTo("9");
        assertThat(restarted.get("/api/history").json()).hasSize(9);
    }

    @Test
    void aJobThatKeepsKillingItsWorkerEndsAsAJudgeErrorAndTakesNoOtherWithIt() throws Exception {
        Client client = serve();
        long poison = client.submit("nim-game", "java", SLOW);
        long bystander = client.submit("nim-game", "java", SLOW);
        for (int attempt = 1; attempt <= 5; attempt++) {
            Launched worker = worker();
            String wanted = "" + attempt;
            Fixtures.eventually("the job is started again", () -> {
                try {
                    return query("select attempts::text from judging where submission_id = " + poison)
                            .equals(wanted);
                } catch (Exception e) {
                    throw new AssertionError(e);
                }
            });
            worker.close();
        }
        worker();
        assertThat(client.done(poison).get("message").asText()).contains("cut short 5 times");
        assertThat(List.of(client.verdict(poison), client.verdict(bystander))).containsExactly("JE", "AC");
    }

    @Test
    void aHomeMovesToPostgresAndAClassGetsTheSameMarksFromWorkers() throws Exception {
        var cli = new Cli(folder).with("JUDGE_DATABASE_PASSWORD", Postgres.PASSWORD);
        cli.run("contest", "new", "--problems", "nim-game", "--name", "Before the move")
                .succeeded();
        cli.run("migrate", "--database", address).succeeded();
        cli.run("contest", "start").succeeded();
        assertThat(query("select name from contest where starts_at is not null"))
                .isEqualTo("Before the move");
        TextFiles.write(
                folder.resolve("assignment.json"),
                "{\"formatVersion\": 1, \"title\": \"T\", \"seed\": 5, \"credit\": \"cases\", \"nearMissPercent\": 90, \"problems\": {\"nim-game\": 10}}");
        Map.of(
                        "right/A.java",
                        Client.NIM.replace("4", "B.N"),
                        "right/B.java",
                        "class B { static int N = 4; }",
                        "wrong/A.java",
                        Client.WRONG_NIM,
                        "broken/A.java",
                        "class A { boolean canWinNim(int n) { return n } }")
                .forEach((name, text) -> TextFiles.write(folder.resolve("class").resolve(name), text));
        String[] remote = {"grade", "class", "--assignment", "assignment.json", "--out", "remote", "--database", address
        };
        assertThat(cli.run(remote).err()).contains("No worker");
        worker("--languages", "java");
        cli.run(remote).succeeded();
        serve().as(cli.run("host", "--token").succeeded().out().strip())
                .post("/api/runs", "problem", "nim-game", "language", "cpp", "source", "int x;")
                .was(422, "No worker has that language");
        cli.run("grade", "class", "--assignment", "assignment.json", "--out", "local")
                .succeeded();
        assertThat(folder.resolve("remote/grades.csv")).hasSameTextualContentAs(folder.resolve("local/grades.csv"));
        assertThat(query("select verdict from judging order by verdict")).isEqualTo("AC CE WA");
    }
}
