package judge.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged server, killed and starved. */
class ServeIT {
    @TempDir
    Path folder;

    private String run(int status, String... args) {
        return new Launched(folder, Map.of(), args).ended(status);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void whatWasAcknowledgedIsJudgedOnceAfterARestartAndTheClockRunsOn(String signal) throws Exception {
        String code =
                new Launched(folder, Map.of(), "contest", "new", "--problems", "nim-game").await("Join code +(\\S+)");
        run(0, "contest", "start");
        String hostToken = run(0, "host", "--token").strip();
        var expected = new LinkedHashMap<Long, String>();
        Map<String, String> teamHeaders;
        JsonNode before;
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client team = server.client().joined(code, "Team");
            Client host = server.client().as(hostToken);
            teamHeaders = team.headers();
            before = team.get("/api/contests/1").ok().json();
            expected.put(team.submit("A", "java", Client.ENDLESS_NIM, "contest", 1), "TLE");
            for (int i = 0; i < 40; i++) {
                expected.put(
                        host.submit("nim-game", "java", i % 2 == 0 ? Client.NIM : "class"), i % 2 == 0 ? "AC" : "CE");
            }
            host.done(5);
            expected.put(team.submit("A", "java", Client.NIM, "contest", 1), "AC");
            List<ProcessHandle> started = server.process.descendants().toList();
            server.signal(signal);
            server.process.waitFor();
            Fixtures.eventually("its processes end", () -> started.stream().noneMatch(ProcessHandle::isAlive));
        }
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client host = server.client().as(hostToken);
            expected.forEach((id, verdict) -> assertThat(host.verdict(id)).isEqualTo(verdict));
            Client team = new Client(host.url(), teamHeaders);
            assertThat(team.get("/api/contests/1").ok().json()).isEqualTo(before);
            assertThat(team.get("/api/contests/1/scoreboard")
                            .json()
                            .at("/rows/0/problems/0/num_judged")
                            .asInt())
                    .isEqualTo(2);
            assertThat(host.get("/api/history").json()).hasSize(40);
        }
    }

    @Tag("slow")
    @Test
    void aServerIsBackedUpWhileAContestantSubmitsFromTheCommandLine() throws Exception {
        String code =
                new Launched(folder, Map.of(), "contest", "new", "--problems", "nim-game").await("Join code +(\\S+)");
        try (Launched server = Launched.serve(folder, Map.of())) {
            String url = server.client().url();
            assertThat(run(2, "serve", "--port", "0")).contains("already serving", url);
            assertThat(new Launched(
                                    folder.resolve("other"),
                                    Map.of(),
                                    "serve",
                                    "--port",
                                    "" + URI.create(url).getPort())
                            .ended(2))
                    .contains("is in use", "--port");
            var contestant = new Cli(Files.createDirectory(folder.resolve("contestant")));
            Files.writeString(folder.resolve("contestant/A.java"), Client.NIM);
            contestant
                    .typing("a long password\n")
                    .run("contest", "login", url, "--name", "Team", "--code", code)
                    .succeeded();
            contestant.run("contest", "submit", "A", "A.java").wasRefused("nothing was submitted");
            assertThat(contestant.run("contest", "standings").succeeded().out()).contains("waiting", "Team");
            var host = new Cli(folder);
            host.run("contest", "start").succeeded();
            assertThat(contestant
                            .run("contest", "submit", "a", "A.java")
                            .succeeded()
                            .out())
                    .isEqualTo("Accepted\n");
            Files.writeString(
                    folder.resolve("contestant/A.java"),
                    "class Solution:\n    def canWinNim(self, n):\n        return n % 4 > 0\n");
            assertThat(contestant.run("contest", "submit", "A", "A.java").out())
                    .contains("Compile Error", "looks like Python");
            assertThat(contestant.run("contest", "standings").succeeded().out()).containsPattern("1 +Team +1 ");
            assertThat(contestant
                            .run("contest", "standings", "--json")
                            .succeeded()
                            .json()
                            .findValuesAsText("num_solved"))
                    .containsExactly("1");
            assertThat(host.run("contest", "rejudge", "A").succeeded().out()).contains("0 of 2 verdicts would change");
            host.run("backup", "copy").succeeded();
            host.run("backup", "copy").wasRefused("not an empty folder");
        }
        assertThat(new Cli(folder)
                        .with("JUDGE_HOME", folder.resolve("copy"))
                        .run("contest", "standings")
                        .succeeded()
                        .out())
                .containsPattern("1 +Team +1 ");
    }

    @Tag("slow")
    @Test
    void aSourceThatHangsTheCompilerHoldsUpNoOther() {
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client client = server.client();
            client.done(client.submit("nim-game", "java", Client.NIM));
            long hanging = client.submit("nim-game", "java", JarIT.HANGS_THE_COMPILER);
            Fixtures.eventually(
                    "it is being compiled",
                    () -> client.get("/api/submissions/" + hanging).body().contains("running"));
            assertThat(client.verdict(client.submit("nim-game", "java", Client.NIM)))
                    .isEqualTo("AC");
            assertThat(client.get("/api/submissions/" + hanging)
                            .json()
                            .get("status")
                            .asText())
                    .isEqualTo("running");
            assertThat(client.verdict(hanging)).isEqualTo("CE");
        }
    }

    @Test
    @Tag("slow")
    void onAFullDiskNothingIsAcknowledgedAndAfterwardsAllIsWell() throws Exception {
        Fixtures.require(Fixtures.SANDBOX.find("prlimit").isPresent(), "prlimit is not installed");
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client client = server.client();
            client.done(client.submit("nim-game", "java", Client.NIM));
            long underWay = client.submit("nim-game", "java", Client.ENDLESS_NIM);
            limitFiles(server, "4096");
            client.post("/api/submissions", "problem", "nim-game", "language", "java", "source", Client.NIM)
                    .was(503, "disk is full");
            client.get("/health").was(503, "is full");
            assertThat(client.send("HEAD", "/health", HttpRequest.BodyPublishers.noBody())
                            .status())
                    .isEqualTo(503);
            assertThat(client.verdict(1)).isEqualTo("AC");
            limitFiles(server, "unlimited");
            assertThat(client.verdict(client.submit("nim-game", "java", Client.NIM)))
                    .isEqualTo("AC");
            assertThat(client.verdict(underWay)).isEqualTo("TLE");
            client.get("/health").ok();
            assertThat(server.output()).contains("disk is full").doesNotContain("\tat ", "Exception");
        }
    }

    /** To the server, a limit on the size of files is a disk that takes no more. */
    private static void limitFiles(Launched server, String bytes) throws Exception {
        assertThat(new ProcessBuilder("prlimit", "--pid", "" + server.process.pid(), "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }
}
