package judge.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.authoring.packages.PackageImport;
import judge.contest.rules.Contest;
import judge.contest.rules.Scoring;
import judge.course.Lesson;
import judge.engine.model.LanguageId;
import judge.engine.problem.Catalog;
import judge.library.imports.LibraryImport;
import judge.library.suites.Suite;
import judge.platform.web.Route;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

public class SecrecyTest {
    /** Passes the samples, and then tells the hidden input in every way that it can. */
    public static final String TELLTALE = """
            class Solution { boolean canWinNim(int n) {
                System.out.println("in" + "put " + n);
                if (n > 1000) throw new IllegalStateException("in" + "put " + n);
                return n % 4 != 0;
            } }""";

    /** Its token, its home's name, and its address with the join code and their QR code. */
    public static final String PARTICULAR_TO_A_SERVER =
            "name=\"csrf\" content=\"\\w+\"|\"home\":\"[\\w-]+\"|class=\"address\">[^<]+|<svg class=\"qr\".*";

    @TempDir
    Path home;

    public static Map<String, String> everyResponse(Served served, Map<String, Client> visitors) {
        var responses = new TreeMap<String, String>();
        for (Route route : served.server.routes()) {
            for (int submission = 1; submission <= 4 && route.method().equals("GET"); submission++) {
                String path = Served.path(route, submission);
                visitors.forEach((name, client) -> responses.computeIfAbsent(name + " " + path, key -> {
                    Client.Answer answer = client.get(path);
                    var headers = new TreeMap<>(answer.headers());
                    headers.keySet().removeAll(Set.of("date", "set-cookie"));
                    if (path.endsWith("/wall")) {
                        headers.keySet().removeAll(Set.of("etag", "content-length"));
                    }
                    return answer.status() + " " + headers + answer.body().replaceAll(PARTICULAR_TO_A_SERVER, "");
                }));
            }
        }
        return responses;
    }

    private List<Map<String, String>> history(Scoring scoring, String name, String... frozen) {
        try (var served = new Served(home.resolve(name))) {
            String code = served.contest(scoring, Contest.Admission.CODE).joinCode();
            Client rival = served.stranger.joined(code, "Rival");
            Client watcher = served.stranger.joined(code, "Watcher");
            var visitors = Map.of("stranger", served.stranger, "watcher", watcher);
            served.host.post("/api/contests/1/start").ok();
            served.clock.advance(Duration.ofMinutes(80));
            for (String source : frozen) {
                rival.done(rival.submit("A", "java", source, "contest", 1));
            }
            served.clock.advance(Duration.ofMinutes(1));
            watcher.done(watcher.submit("A", "java", "does not compile", "contest", 1));
            var during = everyResponse(served, visitors);
            served.clock.advance(Duration.ofMinutes(30));
            var after = everyResponse(served, visitors);
            served.host.post("/api/contests/1/reveal", "all", true).ok();
            return List.of(during, after, everyResponse(served, visitors));
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"ICPC", "IOI"})
    void noPublicResponseDependsOnAFrozenVerdict(Scoring scoring) {
        var solved = history(scoring, "solved", Client.NIM, Client.WRONG_NIM);
        var failed = history(scoring, "failed", "does not compile", TELLTALE);
        assertThat(solved.get(0)).hasSizeGreaterThan(90).isEqualTo(failed.get(0));
        assertThat(solved.get(1)).isEqualTo(failed.get(1));
        assertThat(solved.get(2).get("watcher /contests/1/parts/board"))
                .isNotEqualTo(failed.get(2).get("watcher /contests/1/parts/board"));
    }

    @ParameterizedTest
    @CsvSource({"ICPC,CODE", "IOI,SOLO"})
    void nothingHiddenIsShownUntilTheContestIsFinished(Scoring scoring, Contest.Admission admission) {
        try (var served = new Served(home)) {
            Contest contest = served.contest(scoring, admission);
            Client team = contest.isSolo() ? served.host : served.stranger.joined(contest.joinCode(), "Team");
            long practice = team.submit("nim-game", "java", TELLTALE);
            assertThat(team.done(practice).toString())
                    .contains("input 2147", "counterexample\"", "memoryBytes", "\"cases\"");
            everyResponse(served, Map.of("team", team)).forEach((path, response) -> {
                // The form lists every problem, and ContestSetupTest shows that it ticks none.
                if (path.contains("/contests") && !path.matches(".*/(problems/.*|new|settings)")) {
                    assertThat(response.replace(path.substring(5), "")).as(path).doesNotContainIgnoringCase("nim");
                }
            });
            team.get("/api/contests/1/problems/A").was(403, "when the contest starts");
            team.post("/api/runs", "contest", 1, "problem", "A", "language", "java", "source", Client.NIM)
                    .was(403, "when the contest starts");
            served.host.post("/api/contests/1/start").ok();
            long id = team.submit("A", "java", TELLTALE, "contest", 1);
            assertThat(team.verdict(id)).isEqualTo("RE");
            assertThat(team.done(id).fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrder(("id status problem language time verdict"
                                    + (scoring == Scoring.IOI ? " score maxScore groups" : ""))
                            .split(" "));
            team.done(id)
                    .path("groups")
                    .forEach(group -> assertThat(group.fieldNames())
                            .toIterable()
                            .containsExactly("name", "verdict", "score", "maxScore"));
            JsonNode run = team.done(team.post(
                            "/api/runs",
                            "contest",
                            1,
                            "problem",
                            "A",
                            "language",
                            "java",
                            "source",
                            Client.WRONG_NIM,
                            "input",
                            "12")
                    .ok()
                    .json()
                    .get("id")
                    .asLong());
            assertThat(run.at("/runs/0/actual").asText()).isEqualTo("true");
            assertThat(run.toString()).doesNotContain("expected", "verdict", "false");
            assertThat(team.done(team.submit("A", "java", Client.NIM.replace("!=", "=="), "contest", 1))
                            .get("message")
                            .asText())
                    .contains("canWinNim(4)");
            everyResponse(served, Map.of("team", team, "stranger", served.stranger))
                    .forEach((path, response) -> assertThat(response.replaceAll("<option value=\"\\w+\">", ""))
                            .as(path)
                            .doesNotContainPattern("input \\d")
                            .doesNotContain("counterexample\"", "closed form", "memoryBytes", "\"cases\""));
            team.post("/api/problems/nim-game/explain", "input", "12").was(403, "Practice is closed");
            served.clock.advance(Duration.ofMinutes(100));
            team.post("/api/submissions", "contest", 1, "problem", "A", "language", "java", "source", Client.NIM)
                    .was(403, "not running");
            if (!contest.isSolo()) {
                served.host.post("/api/contests/1/reveal", "all", true).ok();
            }
            assertThat(team.done(id).get("message").asText()).contains("input 2147");
            assertThat(team.get("/problems/nim-game").ok().body()).contains("closed form");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"in the server's folders", "named by its path"})
    void theHostsOwnProblemIsInPracticeAfterItsContestAndNotBefore(String where) {
        Catalog catalog = Fixtures.CATALOG.changed(List.of(), where.contains("path") ? Set.of("nim-game") : Set.of());
        try (var served = new Served(home, Set.of("judge.test"), catalog)) {
            Client team = served.stranger.joined(
                    served.contest(Scoring.IOI, Contest.Admission.CODE, "mine/nim-game")
                            .joinCode(),
                    "Team");

            everyResponse(served, Map.of("team", team))
                    .forEach((path, response) -> assertThat(response.replace(path.substring(5), ""))
                            .as(path)
                            .doesNotContain("nim-game", "Nim Game"));
            for (String path : List.of("submissions", "runs", "growth", "problems/292/explain", "problems/292/play")) {
                team.post("/api/" + path, "problem", "292", "language", "java", "source", Client.NIM, "input", "4")
                        .was(404, "no such problem");
            }
            team.get("/problems/can-i-win").ok();
            assertThat(served.host.get("/problems/nim-game").status()).isEqualTo(where.contains("path") ? 404 : 200);

            served.host.post("/api/contests/1/start").ok();
            served.host.post("/api/contests/1/end").ok();
            served.clock.advance(Duration.ofSeconds(1));
            assertThat(team.get("/problems/nim-game").ok().body()).contains("closed form");
            assertThat(team.done(team.submit("nim-game", "java", Client.WRONG_NIM))
                            .has("counterexample"))
                    .isTrue();
        }
    }

    @Test
    void aHiddenCaseCannotBeCarriedOutInACompileError() {
        Fixtures.requireBubblewrap();
        Fixtures.require(LanguageId.PYTHON);
        try (var served = new Served(home)) {
            Client team = served.stranger.joined(
                    served.contest(Scoring.ICPC, Contest.Admission.CODE).joinCode(), "Team");
            served.host.post("/api/contests/1/start").ok();
            JsonNode result = team.done(team.submit("A", "python", """
                    import sys
                    class Solution:
                        def canWinNim(self, n):
                            frame = sys._getframe()
                            while n > 1000 and not hasattr(frame.f_locals.get("self"), "conclude"):
                                frame = frame.f_back
                            if n > 1000:
                                frame.f_locals["self"].conclude(("missing", [str(n)], []))
                            return n % 4 != 0
                    """, "contest", 1));
            assertThat(result.get("verdict").asText()).isEqualTo("RE");
            assertThat(result.has("message")).isFalse();
            assertThat(served.host.done(1).get("message").asText()).contains("the judge's own channel");
        }
    }

    @Test
    void aPrivateAnswerReachesItsTeamAloneUntilItIsShared() {
        try (var served = new Served(home)) {
            String code = served.contest(Scoring.ICPC, Contest.Admission.CODE).joinCode();
            Client asker = served.stranger.joined(code, "Asker");
            Client rival = served.stranger.joined(code, "Rival");
            served.host.post("/api/contests/1/start").ok();
            asker.post("/api/contests/1/questions", "text", "xyzzy question").ok();
            served.host
                    .post("/api/contests/1/questions/1", "text", "xyzzy answer")
                    .ok();
            assertThat(asker.get("/contests/1/parts/banner").body()).contains("xyzzy answer");
            assertThat(served.host.get("/contests/1/parts/banner").ok().body())
                    .as("the projector's")
                    .doesNotContain("xyzzy");
            assertThat(everyResponse(served, Map.of("rival", rival, "stranger", served.stranger)))
                    .allSatisfy((path, response) -> assertThat(response).doesNotContain("xyzzy"));
            served.host
                    .post("/api/contests/1/questions/1", "text", "xyzzy answer", "shared", true)
                    .ok();
            assertThat(rival.get("/api/contests/1/messages").body())
                    .contains("xyzzy question", "xyzzy answer")
                    .doesNotContain("Asker");
        }
    }

    /** What a course's students can see before an assignment and a contest on this problem open, and then. */
    private List<Map<String, String>> courseHistory(String chosen) {
        Path own = home.resolve(chosen);
        PackageImport.run(
                Fixtures.JUDGE,
                Fixtures.TESTDATA.resolve("packages/halves"),
                own.resolve("problems/halves"),
                status -> {},
                () -> true);
        new LibraryImport(Fixtures.CATALOG, own.resolve("problems"), null)
                .run(List.of(Fixtures.TESTDATA.resolve("suites/any-pair")), Suite::read, done -> {});
        try (var served = new Served(own, Set.of("judge.test"), Fixtures.CATALOG)) {
            Room past = new Room(served, List.of("halves", "nim-game")).start();
            past.finish();
            var lesson = new Lesson(served, "'problems': {'%s': 100}, 'opens': '2030-02-01T10:00'".formatted(chosen));
            Client team = served.stranger.joined(new Room(served, List.of(chosen)).code, "Team");
            var visitors = Map.of("student", lesson.ada, "team", team);
            var before = new TreeMap<String, String>();
            visitors.forEach((name, client) -> {
                before.put(
                        name + " sits", "" + client.post(past.api + "/virtual").status());
                for (String slug : List.of("halves", "any-pair-that-differs", "nim-game", "coins-in-a-line")) {
                    // A suite's time limits are measured when it is built.
                    before.put(
                            name + " " + slug,
                            client.get("/api/problems/" + slug).body().replaceAll("\"time\":\"[^\"]*", "")
                                    + client.get("/api/drafts/" + slug).status());
                }
            });
            before.putAll(everyResponse(served, visitors));
            served.clock.advance(Duration.ofDays(31).minusHours(1));
            return List.of(
                    before, everyResponse(served, Map.of("student", served.stranger.signedIn(lesson.logins.get(0)))));
        }
    }

    @Tag("slow")
    @Test
    void untilItOpensNothingThatAStudentSeesDependsOnWhichPublicProblemsWereChosen() {
        Fixtures.require(LanguageId.PYTHON);
        var shipped = courseHistory("nim-game");
        assertThat(shipped.get(0).get("student /api/problems")).contains("halves", "any-pair-that-differs");
        var imported = courseHistory("halves");
        assertThat(imported.get(0)).hasSizeGreaterThan(90).isEqualTo(shipped.get(0));
        assertThat(imported.get(1).get("student /api/problems"))
                .isNotEqualTo(shipped.get(1).get("student /api/problems"));
        assertThat(courseHistory("any-pair-that-differs").get(0)).isEqualTo(shipped.get(0));
    }
}
