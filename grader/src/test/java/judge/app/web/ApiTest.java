package judge.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.contest.clics.EventFeed;
import judge.contest.rules.Contest;
import judge.contest.rules.Scoring;
import judge.contest.rules.Standings;
import judge.engine.files.JsonText;
import judge.engine.model.Value;
import judge.engine.problem.Catalog;
import judge.practice.history.Journal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiTest {
    @TempDir
    Path home;

    @Test
    void practiceNeedsNoLoginAndSharesTheCommandLinesHistory() throws IOException {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            String pasted = "```java\n" + Client.WRONG_NIM + "\n```\n";
            JsonNode wrong = client.done(client.submit("nim-game", "java", pasted));
            assertThat(wrong.get("verdict").asText()).isEqualTo("WA");
            assertThat(wrong.at("/counterexample/input/n").asInt()).isEqualTo(12);
            assertThat(wrong.get("cases")).isNotEmpty();
            assertThat(client.get("/api/problems").json())
                    .hasSize(14)
                    .filteredOn(one -> one.get("status").asText().equals("tried"))
                    .hasSize(1);

            assertThat(new Journal(home).entries())
                    .singleElement()
                    .satisfies(attempt -> assertThat(
                                    new Journal(home).whole(attempt).source())
                            .asString(UTF_8)
                            .isEqualTo(pasted));
        }
    }

    @Test
    void aFixIsLookedForOnRequestAndNeverForAContest() throws IOException {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            String mistaken = Client.NIM.replace("% 4", "% 3");
            long id = client.post("/api/fixes", "problem", "292", "language", "java", "source", mistaken)
                    .ok()
                    .json()
                    .get("id")
                    .asLong();
            JsonNode result = client.done(id);
            assertThat(result.at("/fix/from").asText() + result.at("/fix/to").asText())
                    .isEqualTo("34");
            assertThat(result.get("mistake").asText()).contains("period");
            assertThat(new Journal(home).entries()).isEmpty();
            client.post("/api/fixes", "problem", "A", "language", "java", "source", mistaken, "contest", "1")
                    .was(403, "in a contest");
        }
    }

    @Test
    void aRunOnAnInputThatBreaksTheProblemsRulesIsRefused() throws Exception {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            long run = client.post(
                            "/api/runs",
                            "problem",
                            "stone-game",
                            "language",
                            "java",
                            "source",
                            Client.NIM,
                            "input",
                            "[1,3]")
                    .ok()
                    .json()
                    .get("id")
                    .asLong();
            assertThat(client.done(run).get("refused").asText()).contains("must be odd");
        }
    }

    @Test
    void metricsCountWorkersAndJudgings() throws Exception {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            client.done(client.submit("nim-game", "java", Client.NIM));
            assertThat(client.get("/metrics").ok().body())
                    .contains(
                            "# TYPE judge_workers gauge\njudge_workers 1\n",
                            "judge_queue_waiting{language=\"java\"} 0\n",
                            "judge_recent_judgings 1\n")
                    .containsPattern("\njudge_server_heap_bytes \\d{7,}\n");
        }
    }

    @Test
    void aGameIsPlayedFromItsMoves() {
        try (var served = new Served(home)) {
            String play = "/api/problems/nim-game/play";
            assertThat(served.stranger
                            .post(play, "input", "6", "moves", List.of("2"))
                            .ok()
                            .json()
                            .get("hint")
                            .asText())
                    .contains("You can force a win");
            assertThat(served.stranger
                            .post(play, "input", "5", "moves", List.of("2"))
                            .ok()
                            .json()
                            .get("review")
                            .asText())
                    .contains("threw the game away");
            served.stranger.post(play, "input", "6", "moves", List.of("9")).was(400, "not legal");
            served.stranger.post(play, "input", "2000000000").was(400, "too large");
        }
    }

    @Test
    void aBadBodyGetsAClear4xxAndStoresNothing() throws IOException {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            String route = "/api/submissions";
            for (String body : List.of(
                    "{",
                    "[]",
                    "null",
                    "{} {}",
                    "[".repeat(100_000),
                    "{\"problem\":1,\"problem\":2}",
                    "\u0000\u0000\u0000")) {
                client.send("POST", route, BodyPublishers.ofString(body)).was(400, "JSON");
            }
            client.send("POST", route, BodyPublishers.ofString("{\"source\": \"é\"}", StandardCharsets.ISO_8859_1))
                    .was(400, "UTF-8");
            client.post("/api/problems/nim-game/play", "second", "yes").was(400, "'second' must be true or false");
            client.post("/api/problems/nim-game/play", "moves", "1").was(400, "'moves' must be a list");
            client.post("/api/problems/nim-game/explain").was(400, "'input' is missing");
            client.post(route).was(400, "'problem' is missing");
            client.post(route, "problem", "nim-gme").was(404, "nim-game");
            client.post(
                            route,
                            "problem",
                            Fixtures.CATALOG.find("nim-game").folder().toString(),
                            "language",
                            "java",
                            "source",
                            Client.NIM)
                    .was(404, "no such problem");
            client.post(route, "problem", "nim-game", "language", "cobol").was(400, "'language' must be java, python");
            Map.of(List.of(), "must be a string", " ", "empty", "a\0", "NUL")
                    .forEach((source, mention) -> client.post(
                                    route, "problem", "nim-game", "language", "java", "source", source)
                            .was(400, mention));
            client.post(route, "problem", "nim-game", "language", "java", "source", "x".repeat(300_000))
                    .was(413, "256 KB");
            client.post("/api/runs", "problem", "nim-game", "language", "java", "source", Client.NIM, "input", "many")
                    .was(400, "error");
            assertThat(AccessTest.raw(
                            client, "POST " + route + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000"))
                    .startsWith("HTTP/1.1 413");
            assertThat(AccessTest.raw(client, "POST " + route + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50"))
                    .startsWith("HTTP/1.1 400");
            assertThat(served.store.submissions().find(1)).isEmpty();
        }
    }

    @Test
    void aBadAddressGetsAClear4xx() throws Exception {
        try (var served = new Served(home)) {
            Client client = served.stranger;
            String route = "/api/submissions";
            for (String path : List.of(
                    "/join?code=%zz",
                    "/problems/%00", "/assets/..%2f..%2fproblems", "/assets/mode-nothing.js", "/api/submissions/%E0")) {
                assertThat(AccessTest.raw(client, "GET " + path + " HTTP/1.1\r\nHost: localhost"))
                        .as(path)
                        .matches("(?s)HTTP/1.1 (200|4).*")
                        .doesNotContain("Exception");
            }
            Stream.of("/1", "/x", "/99999999999999999999", "/1/nothing")
                    .forEach(rest -> client.get(route + rest).was(404, "error"));
            client.send("DELETE", route, BodyPublishers.noBody()).was(405, "method");
        }
    }

    @Test
    void aHostMendsACaseSeesWhatWouldChangeAndExports() throws IOException {
        Path nim = Fixtures.copy(Fixtures.CATALOG.find("nim-game").folder(), home.resolve("nim-game"));
        try (var served = new Served(home, Set.of(), new Catalog(List.of(nim)))) {
            String code = served.contest(Scoring.ICPC, Contest.Admission.CODE).joinCode();
            Client team = served.stranger.joined(code, "=cmd|<b>'x'</b>");
            served.stranger.joined(code, "Idle");
            Client host = served.host;
            host.post("/api/contests/1/start").ok();
            served.clock.advance(Duration.ofMinutes(7));
            Fixtures.replace(
                    nim.resolve("cases/small.json"),
                    "{\"n\": 8}, \"expected\": false",
                    "{\"n\": 8}, \"expected\": true");
            long id = team.submit("A", "java", Client.NIM, "contest", 1);
            assertThat(team.verdict(id)).isEqualTo("AC");
            host.post("/api/contests/1/rejudge").ok();
            Fixtures.eventually(
                    "the rejudge ends",
                    () -> host.get("/api/contests/1/rejudge").json().get("left").asInt() == 0);
            assertThat(host.get("/api/contests/1/rejudge")
                            .json()
                            .at("/changes/0/verdict")
                            .asText())
                    .isEqualTo("WA");
            assertThat(team.verdict(id)).isEqualTo("AC");
            host.post("/api/contests/1/rejudge/apply").ok();
            assertThat(team.verdict(id)).isEqualTo("WA");
            team.done(team.submit("A", "java", Client.NIM.replace("!= 0", "!= 0 || n == 8"), "contest", 1));
            served.clock.advance(Duration.ofMinutes(100));
            String export = "/api/contests/1/export/";
            assertThat(host.get(export + "standings.csv").body()).contains("1,'=cmd|<b>'x'</b>,1,1,27,1,2,7");
            assertThat(host.get(export + "scoreboard.html").body())
                    .contains("=cmd|&lt;b&gt;")
                    .doesNotContain("/assets/");
            EventFeed feed = EventFeed.read(Files.writeString(
                    home.resolve("feed"), host.get(export + "event-feed.ndjson").body()));
            assertThat(new ObjectMapper()
                            .readTree(JsonText.of(feed.scoreboard(Standings.of(feed.log()))))
                            .get("rows"))
                    .hasSize(2)
                    .isEqualTo(host.get(export + "scoreboard.json").json().get("rows"));
            assertThat(feed.state())
                    .containsEntry("finalized", "2030-01-01T11:40:01.000Z")
                    .containsEntry("thawed", Value.NULL);
        }
    }

    @Test
    void everyRouteOfTheApiIsDocumented() throws IOException {
        String manual = Files.readString(Fixtures.ROOT.resolve("docs/host/api.md"));
        try (var served = new Served(home)) {
            assertThat(served.server.routes().stream()
                            .filter(route -> route.path().startsWith("/api/"))
                            .map(route -> route.method() + " " + route.path().replaceAll("\\{\\w+}", "{}")))
                    .isSubsetOf(Pattern.compile("`((?:GET|POST) [^`?]+)")
                            .matcher(manual)
                            .results()
                            .map(found -> found.group(1).replaceAll("\\{\\w+}", "{}"))
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/assets/site.js",
                "/assets/ace.js",
                "/assets/ace.css",
                "/contests/1/parts/board",
                "/contests/1/parts/banner"
            })
    void whatHasNotChangedIsA304(String path) {
        try (var served = new Served(home)) {
            served.contest(Scoring.ICPC, Contest.Admission.CODE);
            Client.Answer first = served.host.get(path).ok();
            Client.Answer again =
                    served.host.with("If-None-Match", first.header("etag")).get(path);
            assertThat(first.header("cache-control")).isEqualTo("private, no-cache");
            assertThat(again.status()).isEqualTo(304);
            assertThat(again.body()).isEmpty();
        }
    }

    @Test
    void aBoardThatHasChangedIsSentAgain() {
        try (var served = new Served(home)) {
            String code = served.contest(Scoring.ICPC, Contest.Admission.CODE).joinCode();
            String tag = served.host.get("/contests/1/parts/board").header("etag");
            served.stranger.joined(code, "Newcomer");
            served.host
                    .with("If-None-Match", tag)
                    .get("/contests/1/parts/board")
                    .was(200, "Newcomer");
        }
    }

    @Test
    void theEditorIsSentCompressed() {
        try (var served = new Served(home)) {
            assertThat(served.stranger
                            .with("Accept-Encoding", "gzip")
                            .get("/assets/ace.js")
                            .header("content-encoding"))
                    .isEqualTo("gzip");
        }
    }
}
