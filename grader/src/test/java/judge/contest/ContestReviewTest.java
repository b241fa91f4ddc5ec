package judge.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Client;
import judge.app.web.OneServer;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ContestReviewTest extends OneServer {

    private static Document page(Client client, String path) {
        return Jsoup.parse(client.get(path).ok().body());
    }

    private static String status(Client client, String slug) {
        return client.get("/api/problems").ok().json().findParents("slug").stream()
                .filter(one -> one.get("slug").asText().equals(slug))
                .findFirst()
                .orElseThrow()
                .get("status")
                .asText();
    }

    @Test
    void theHostsListHasEverySubmissionOnceAndItsFiltersNarrowIt() {
        Room room = new Room(served, List.of("292", "464")).start();
        List<Account> teams = List.of(room.enter("Red"), room.enter("Blue"));
        IntStream.range(0, 117)
                .forEach(i ->
                        room.judged(teams.get(i % 2), i % 3 == 0 ? "B" : "A", i / 2, i == 5 ? Verdict.JE : Verdict.WA));
        List<String> links = IntStream.rangeClosed(1, 3)
                .boxed()
                .flatMap(
                        number -> page(served.host, room.page + "/submissions?page=" + number)
                                .select("tbody a")
                                .eachAttr("href")
                                .stream())
                .toList();
        assertThat(links)
                .hasSize(117)
                .doesNotHaveDuplicates()
                .startsWith("/submissions/6", "/submissions/117")
                .endsWith("/submissions/1");
        Map.of(
                        "team=2&problem=B",
                        20,
                        "verdict=JE",
                        1,
                        "verdict=PENDING",
                        0,
                        "language=cpp",
                        0,
                        "page=99",
                        17,
                        "team=x&page=-1&verdict=",
                        50)
                .forEach((query, count) -> assertThat(page(served.host, room.page + "/submissions?" + query)
                                .select("tbody tr"))
                        .as(query)
                        .hasSize(count));
        assertThat(page(served.host, room.page + "/parts/linked")
                        .select("a.cell")
                        .eachAttr("href"))
                .contains(room.page + "/submissions?team=2&problem=B");
        assertThat(page(room.client(teams.get(0)), room.page + "/parts/board").select("a"))
                .isEmpty();
    }

    @Test
    void groupsFromSeveralSubmissionsSolveAProblemWhichIsProgressOnceTheContestIsFinished() {
        Room room = new Room(served, List.of("nim-game", "can-i-win"), "scoring", "ioi").start();
        Account team = room.enter("Team");
        Client client = room.client(team);
        room.judged(team, "A", 3, Verdict.WA, Map.of("small", 30, "edges", 0, "large", 0), Client.NIM);
        room.judged(team, "A", 7, Verdict.WA, Map.of("small", 0, "edges", 30, "large", 40), Client.NIM);
        room.judged(team, "B", 9, Verdict.WA, Map.of("small", 30), Client.NIM);
        assertThat(page(client, room.page).select(".mark").eachAttr("title")).containsExactly("solved", "tried");
        assertThat(page(client, room.page + "/parts/board").select(".cell").eachAttr("class"))
                .containsExactly("cell first", "cell partial");
        client.get(room.page + "/review").was(403, "once");
        room.finish();
        assertThat(Stream.of("nim-game", "can-i-win", "stone-game").map(slug -> status(client, slug)))
                .containsExactly("solved", "tried", "new");
        assertThat(page(client, room.page + "/review").select("h2 small").eachText())
                .containsExactly("solved at 0:07:00", "30 of 100 points");
        JsonNode strict =
                served.host.get(room.api + "/export/scoreboard-strict.json").json();
        assertThat(strict.at("/rows/0/score").toString()).isEqualTo("{\"score\":130,\"time\":9}");
        assertThat(strict.at("/rows/0/problems/0").toString())
                .isEqualTo("{\"problem_id\":\"A\",\"num_judged\":2,\"num_pending\":0,\"score\":100,\"time\":7}");
        assertThat(served.host
                        .get(room.api + "/export/event-feed-strict.ndjson")
                        .body())
                .doesNotContain("penalty_time")
                .contains("\"id\":\"python3\"")
                .containsPattern(
                        "\"files\":\\[\\{\"href\":\"submissions/\\d+/files.zip\",\"filename\":\"files.zip\",\"mime\":\"application/zip\"}]");
        assertThat(served.host.get(room.api + "/export/event-feed.ndjson").body())
                .contains(
                        "penalty_time",
                        "\"entry_point\":null",
                        "\"entry_point_required\":false,\"extensions\":[\"py\"]");
    }

    @Test
    void aJudgingThatStoppedEarlyHasNoScoreAndPracticeGivesTheTrueOne() {
        Room room = new Room(served, List.of("nim-game")).start();
        Client team = room.client(room.enter("Team"));
        String seventy = Client.NIM.replace("n % 4 != 0", "n % 4 != 0 && n != 13");
        long id = team.submit("A", "java", seventy, "contest", 1);
        team.done(id);
        room.finish();
        assertThat(team.done(id).fieldNames())
                .toIterable()
                .contains("message", "failure")
                .doesNotContain("score", "maxScore");
        JsonNode cause =
                team.done(team.post("/api/causes", "problem", "nim-game", "language", "java", "source", seventy)
                        .ok()
                        .json()
                        .get("id")
                        .asLong());
        assertThat(cause.get("score").asInt()).isEqualTo(70);
        assertThat(cause.at("/counterexample/input/n").asInt()).isEqualTo(13);
        assertThat(team.get("/api/history").body()).isEqualTo("[]");
    }

    @Test
    void aDisguisedCopyIsListedAndDifferentCodeIsNot() {
        Room room = new Room(served, List.of("486")).start();
        String source = """
        class Solution { boolean predictTheWinner(int[] nums) { int[] lead = nums.clone();
          for (int gap = 1; gap < nums.length; gap++) for (int i = 0; i + gap < nums.length; i++)
            lead[i] = Math.max(nums[i] - lead[i + 1], nums[i + gap] - lead[i]);
          return lead[0] >= 0; } }""";
        Account author = room.enter("Author");
        room.judged(author, "A", 1, Verdict.AC, Map.of(), source);
        room.judged(author, "A", 5, Verdict.WA);
        room.judged(
                room.enter("Copier"),
                "A",
                2,
                Verdict.AC,
                Map.of(),
                source.replace("lead", "dp").replace("gap", "d"));
        room.judged(room.enter("Honest"), "A", 3, Verdict.WA);
        assertThat(page(served.host, room.page + "/parts/similar")
                        .select("summary")
                        .eachText())
                .first()
                .asString()
                .contains("Author; Copier")
                .doesNotContain("Honest");
    }

    @Test
    void aJudgeErrorMakesTheStandingsProvisionalButNotWhileItIsFrozen() {
        Room room = new Room(served, List.of("292")).start();
        Account team = room.enter("Team");
        long fault = room.judged(team, "A", 95, Verdict.JE);
        Account solver = room.enter("Solver");
        room.judged(solver, "A", 1, Verdict.AC);
        room.judged(solver, "A", 2, Verdict.JE);
        room.pass(100);
        Client watcher = room.client(team);
        assertThat(watcher.get(room.page + "/parts/banner").body()
                        + watcher.get(room.page + "/parts/wall").body())
                .doesNotContain("provisional");
        assertThat(page(served.host, room.page + "/parts/controls")
                        .select("#reveal-all")
                        .attr("data-confirm"))
                .contains("judge error");
        room.then("reveal", "all", true);
        assertThat(watcher.get(room.page + "/parts/banner").body()).contains("provisional");
        assertThat(served.host.get(room.api + "/export/scoreboard.html").body()).contains("provisional");
        room.then("submissions/" + fault + "/overrule");
        assertThat(watcher.get(room.page + "/parts/banner").body()).doesNotContain("provisional");
    }

    private static List<String> drafts(Client client, String query) {
        return client.get("/api/drafts/nim-game" + query).ok().json().findValuesAsText("source");
    }

    private Client.Answer save(Client client, String query, String writer, int edits, String source) {
        served.clock.advance(Duration.ofSeconds(1));
        return client.post(
                "/api/drafts/nim-game" + query, "language", "java", "writer", writer, "edits", edits, "source", source);
    }

    @Test
    void draftsAreKeptApartByAccountAndContestAndNoWriterLosesAnothers() {
        Room room = new Room(served, List.of("292"));
        Client team = room.client(room.enter("Team"));
        save(team, "", "one", 1, "practice").ok();
        save(team, "?contest=1", "one", 1, "too early").was(403, "when the contest starts");
        room.start();
        save(team, "", "one", 2, "practice, to the last").ok();
        team.get("/api/drafts/nim-game").was(403, "Practice is closed");
        save(team, "?contest=1", "laptop", 2, "second").ok();
        save(team, "?contest=1", "phone", 1, "a teammate's").ok();
        save(team, "?contest=1", "laptop", 1, "first, and late").ok();
        save(team, "?contest=1", "laptop", 3, "x".repeat(300_000)).was(413, "only this browser");
        assertThat(drafts(team, "?contest=1")).containsExactly("a teammate's", "second");
        assertThat(drafts(room.client(room.enter("Other")), "?contest=1")).isEmpty();
        room.finish();
        assertThat(drafts(team, "")).containsExactly("a teammate's", "second", "practice, to the last");
        assertThat(team.get("/api/drafts/nim-game").json().get("inherits").asBoolean())
                .isFalse();
    }
}
