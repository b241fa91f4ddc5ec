package judge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipInputStream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.practice.history.Journal;
import judge.practice.history.Progress;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SitAgainTest {
    @TempDir
    Path home;

    /** Early solves both by minute 90, and Late one in minute 50 after a failure. Both of the last are frozen. */
    private static Room finished(Served served) {
        Room room = new Room(served, List.of("nim-game", "divisor-game"), "name", "Friday").start();
        Account early = room.enter("Early");
        Account late = room.enter("Late");
        room.judged(early, "A", 10, Verdict.AC);
        room.judged(late, "A", 20, Verdict.WA);
        room.judged(late, "A", 50, Verdict.AC);
        room.judged(early, "B", 90, Verdict.AC);
        room.finish();
        return room;
    }

    private static String sit(Client client, String api) {
        JsonNode made = client.post(api + "/virtual").ok().json();
        assertThat(made.get("phase").asText()).isEqualTo("waiting");
        assertThat(made.get("problems")).isEmpty();
        return "/api/contests/" + made.get("id");
    }

    private static Client newcomer(Served served, String name) {
        return served.stranger.joined(served.store.accounts().practiceCode(), name);
    }

    @Test
    void rivalsComeAtTheirOwnTimesAndKeepThemWhenTheSitterFinishesEarly() {
        try (var served = new Served(home)) {
            Room room = finished(served);
            Contest before = new Contests(served.store).get(room.id);
            Client sitter = newcomer(served, "Sitter");
            String api = sit(sitter, room.api);
            room.pass(500);
            assertThat(Room.board(sitter, api)).containsExactly("1 Early 0", "1 Late 0", "1 Sitter 0");
            sitter.post(api + "/start").ok();
            room.pass(9);
            assertThat(sitter.get(api + "/scoreboard").json().findValuesAsText("num_judged"))
                    .containsOnly("0");
            room.pass(1);
            assertThat(Room.board(sitter, api)).startsWith("1 Early 1");
            assertThat(sitter.get(api.substring(4) + "/parts/board").body()).contains("★ 10");
            assertThat(sitter.verdict(sitter.submit("A", "java", Client.NIM, "contest", 2)))
                    .isEqualTo("AC");
            sitter.get("/api/problems").was(403, "Practice is closed");
            served.stranger.get("/api/problems").ok();
            served.host.post(api + "/extend", "by", "1h").was(400, "keeps that one's time");
            sitter.post(api + "/end").ok();
            room.pass(1);
            assertThat(Room.board(sitter, api)).containsExactly("1 Early 2", "2 Sitter 1", "3 Late 1");
            assertThat(sitter.get(api.substring(4)).body()).contains("You would have ranked 2 of 3.");
            assertThat(new Contests(served.store).get(room.id)).isEqualTo(before);
            assertThat(Room.board(served.host, room.api)).containsExactly("1 Early 2", "2 Late 1");
        }
    }

    @Test
    void aSittingIsItsSittersAlone() {
        try (var served = new Served(home)) {
            Room room = finished(served);
            Client sitter = newcomer(served, "Sitter");
            Client other = newcomer(served, "Other");
            String api = sit(sitter, room.api);
            sitter.post(api + "/start").ok();
            other.get(api).was(404, "no such contest");
            other.get("/api/problems").ok();
            served.host
                    .post("/api/submissions", "contest", 2, "problem", "A", "language", "java", "source", Client.NIM)
                    .was(403, "not a contestant");
            assertThat(served.host.get("/api/contests").json().findValuesAsText("id"))
                    .containsExactly("1");
            room.pass(100);
            other.post(api + "/virtual").was(404, "no such contest");
            served.host.post(api + "/virtual").was(403, "Someone else");
            assertThat(Room.board(sitter, sit(sitter, api)))
                    .containsExactly("1 Earlier attempt 0", "1 Early 0", "1 Late 0", "1 Sitter 0");
        }
    }

    @Test
    void aSittingGivesAwayNothingOfAContestThatIsOn() {
        try (var served = new Served(home)) {
            Client sitter = newcomer(served, "Sitter");
            String api = sit(sitter, finished(served).api);
            String later = sit(sitter, "/api/contests/1");
            sitter.post(api + "/start").ok();
            Room live = new Room(served, List.of("nim-game")).start();
            sitter.post(later + "/start").was(403, "cannot be sat just now");
            for (String route : List.of("/api/submissions", "/api/runs")) {
                sitter.post(route, "contest", 2, "problem", "A", "language", "java", "source", Client.NIM)
                        .was(403, "closed for now");
            }
            sitter.submit("B", "java", "class A {}", "contest", 2);
            sitter.post("/api/join", "code", live.code).ok();
            sitter.post("/api/runs", "contest", 2, "problem", "B", "language", "java", "source", Client.NIM)
                    .was(403, "while a room's contest is on");
            Client team = live.client(live.enter("Team"));
            live.pass(100);
            team.post(live.api + "/virtual").was(400, "not finished");
            served.host.get(live.api + "/export/contest.zip").was(400, "not finished");
        }
    }

    @Test
    void aTeamIsToldFromItsEarlierSelfAndAnEarlyFinishDoesNotShortenTheNextTry() {
        try (var served = new Served(home)) {
            Room room = finished(served);
            Client early =
                    room.client(served.store.accounts().withLogin("Early").orElseThrow());
            assertThat(Room.board(early, sit(early, room.api)))
                    .containsExactly("1 Early 0", "1 Early (again) 0", "1 Late 0");

            Room alone = new Room(served, List.of("292"), "solo", true).start().then("end");
            alone.pass(1);
            assertThat(served.host
                            .get(sit(served.host, alone.api))
                            .json()
                            .get("durationMillis")
                            .asLong())
                    .isEqualTo(6_000_000);
        }
    }

    @Test
    void aDifferentProblemUnderAKnownSlugGetsItsOwn() throws IOException {
        UnaryOperator<String> disguise = text -> text.replace("nim-game", "can-i-win");
        byte[] file = changed(exported(), disguise, disguise);
        try (var served = new Served(home.resolve("second"))) {
            served.host.upload("/api/contests/import", file).ok();
            served.host.upload("/api/contests/import", file).ok();
            for (String api : List.of("/api/contests/1", "/api/contests/2")) {
                assertThat(served.host.get(api).json().findValuesAsText("slug"))
                        .containsExactly("can-i-win-2", "divisor-game");
            }
            served.host.post(sit(served.host, "/api/contests/1") + "/start").ok();
            served.clock.advance(Duration.ofMinutes(100));
            assertThat(served.host.get("/contests/3/problems/A").ok().body()).contains("canWinNim");
        }
    }

    @Test
    void nothingIsWrittenOutsideTheScratchFolder() throws IOException {
        // With a drive's colon in it, the whole file is refused.
        Fixtures.assumeUnix();
        Path outside = home.resolve("outside.md");
        byte[] file = changed(exported(), path -> path.replace("nim-game/hints.md", outside.toString()), json -> json);
        try (var served = new Served(home.resolve("second"))) {
            served.host.upload("/api/contests/import", file).ok();
            assertThat(outside).doesNotExist();
        }
    }

    private byte[] exported() {
        try (var served = new Served(home.resolve("first"))) {
            return new ContestFile(served.store)
                    .export(new Contests(served.store).get(finished(served).id), served.clock.millis());
        }
    }

    @Test
    void anotherJudgeWithoutTheProblemsImportsItAndSitsIt() {
        byte[] file = exported();
        try (var served =
                new Served(home.resolve("second"), Set.of(), Fixtures.CATALOG.changed(List.of(), Set.of("nim-game")))) {
            Client owner = served.stranger;
            owner.upload("/api/contests/import", file).ok();
            assertThat(Room.board(served.host, "/api/contests/1")).containsExactly("1 Early 2", "2 Late 1");
            assertThat(owner.get("/contests").body()).contains("Friday");
            assertThat(served.host.get("/api/problems").body())
                    .as("before it is sat")
                    .doesNotContain("nim-game");
            String api = sit(owner, "/api/contests/1");
            owner.post(api + "/start").ok();
            assertThat(owner.verdict(owner.submit("A", "java", Client.WRONG_NIM, "contest", 2)))
                    .isEqualTo("WA");
            assertThat(owner.verdict(owner.submit("A", "java", Client.NIM, "contest", 2)))
                    .isEqualTo("AC");
            served.clock.advance(Duration.ofMinutes(100));
            assertThat(Room.board(owner, api)).containsExactly("1 Early 2", "2 You 1", "3 Late 1");
            assertThat(owner.get("/contests/2/problems/A").ok().body()).contains("closed form");
            owner.post("/api/contests/import/2/remove").was(404, "no such imported");
            owner.post("/api/contests/import/1/remove").ok();
            assertThat(Room.board(owner, api)).hasSize(3);
            Fixtures.eventually(
                    "the command line knows",
                    () -> new Journal(home.resolve("second"))
                                    .progress(warning -> {})
                                    .of(Fixtures.CATALOG.find("nim-game"))
                            == Progress.Status.SOLVED);
        }
    }

    private static byte[] changed(byte[] zip, UnaryOperator<String> path, UnaryOperator<String> index)
            throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                files.put(
                        path.apply(entry.getName()),
                        entry.getName().equals("contest.json")
                                ? index.apply(new String(content, UTF_8)).getBytes(UTF_8)
                                : content);
            }
        }
        return Zip.of(files, Set.of());
    }

    @Test
    void aDamagedFileIsRefusedWithItsCauseAndARepackedOneIsTaken() throws IOException {
        byte[] file = exported();
        try (var served = new Served(home.resolve("second"))) {
            UnaryOperator<String> same = text -> text;
            Map.of(
                            "not a whole zip",
                            Arrays.copyOf(file, file.length / 2),
                            "has no contest.json",
                            changed(file, path -> path.replace("contest.json", "other.json"), same),
                            "Update the judge",
                            changed(file, same, json -> json.replace("\"formatVersion\":2", "\"formatVersion\":3")),
                            "team",
                            changed(file, same, json -> json.replace("\"team\":1", "\"team\":2")),
                            "lacks the problem",
                            changed(file, same, json -> json.replace("nim-game", "../nim-game")),
                            "leads out",
                            changed(
                                    file,
                                    path -> path.replace("nim-game/hints.md", "../../../hints.md")
                                            .replace("nim-game/editorial.md", "nim-game/../editorial.md"),
                                    same),
                            "is damaged",
                            changed(file, path -> path.replace("cases/small", "cases/tiny"), same))
                    .forEach((mention, bytes) ->
                            served.host.upload("/api/contests/import", bytes).was(400, mention));
            assertThat(new Contests(served.store).all()).isEmpty();
            served.host
                    .upload(
                            "/api/contests/import",
                            changed(file, path -> "Friday/" + path, json -> "\uFEFF" + json + "\r\n"))
                    .ok();
            assertThat(TextFiles.list(home.resolve("second/incoming"))).isEmpty();
        }
    }
}
