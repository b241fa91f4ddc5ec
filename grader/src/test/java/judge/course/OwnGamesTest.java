package judge.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.app.Cli;
import judge.app.web.Served;
import judge.authoring.Scaffold;
import judge.contest.Room;
import judge.course.assignment.AssignmentReader;
import judge.course.store.Assignments;
import judge.course.store.StoredAssignment;
import judge.course.store.StoredGames;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.marking.games.GameLot;
import judge.platform.store.Account;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnGamesTest {
    private static final String FAMILY = "coins";

    @TempDir
    Path home;

    private Served served;

    @BeforeEach
    void serve() {
        Scaffold.writeFamily(home.resolve("problems").resolve(FAMILY));
        served = new Served(home);
    }

    @AfterEach
    void stop() {
        served.close();
    }

    private static JsonNode game(Lesson lesson, Client student) {
        return student.get(lesson.api + "/problems/" + FAMILY).ok().json();
    }

    /** The reference of the game that a student is shown. */
    private String solution(Lesson lesson, Client student) {
        String statement = game(lesson, student).get("statement").asText();
        GameLot lot = new AssignmentReader(served.store)
                .find(lesson.id)
                .orElseThrow()
                .lots()
                .get(0);
        return new StoredGames(served.store)
                .of(lesson.id, lot).stream()
                        .map(game -> served.store.bundles().get(game.bundle()).problem())
                        .filter(problem -> problem.read("statement.md").equals(statement))
                        .findFirst()
                        .orElseThrow()
                        .read("solutions/reference/Solution.java");
    }

    @Test
    void eachStudentIsMarkedOnTheirOwnGameAndACopyIsFlagged() throws IOException {
        var lesson = new Lesson(served, "'problems': {'coins': 100}");
        Fixtures.eventually(
                "the games are drawn",
                () -> served.host
                                .get(lesson.api + "/games")
                                .ok()
                                .json()
                                .get("ready")
                                .asInt()
                        == 3);
        List<JsonNode> games = Stream.of(lesson.ada, lesson.bo, lesson.cy)
                .map(student -> game(lesson, student))
                .toList();
        assertThat(games).extracting(game -> game.get("statement").asText()).doesNotHaveDuplicates();
        assertThat(games.get(0).get("starters").get("python").asText())
                .startsWith("# Game ")
                .contains("Ada Ash (s1)");

        String adas = solution(lesson, lesson.ada);
        assertThat(lesson.handIn(lesson.ada, FAMILY, adas).get("verdict").asText())
                .isEqualTo("AC");
        assertThat(lesson.handIn(lesson.bo, FAMILY, adas).get("verdict").asText())
                .isEqualTo("WA");
        long run = lesson.cy
                .post(
                        "/api/runs",
                        "assignment",
                        lesson.id,
                        "problem",
                        FAMILY,
                        "language",
                        "java",
                        "source",
                        solution(lesson, lesson.cy))
                .ok()
                .json()
                .get("id")
                .asLong();
        assertThat(lesson.cy.verdict(run)).isEqualTo("AC");
        assertThat(lesson.results().get("s2").get("attention").toString())
                .contains("The work for coins fails its own game, and solves the game of Ada Ash (s1)");
        assertThat(lesson.results().get("s1").get("attention")).isEmpty();
        assertThat(lesson.review("s2"))
                .contains("Their game: " + games.get(1).get("title").asText(), "There are n coins");

        lesson.handIn(lesson.bo, FAMILY, solution(lesson, lesson.bo));
        served.host.post(lesson.api + "/names", "hidden", true).ok();
        assertThat(lesson.review("s2"))
                .contains("Other work that was handed in for coins", "the game of Student ")
                .doesNotContain("Ash");
        long mend = served.host
                .post(lesson.api + "/mends?student=s1", "problem", FAMILY, "language", "java", "source", adas)
                .ok()
                .json()
                .get("id")
                .asLong();
        Fixtures.eventually(
                "the copy is right",
                () -> served.host
                        .get(lesson.api + "/mends/" + mend)
                        .json()
                        .path("verdict")
                        .asText()
                        .equals("AC"));
    }

    @Test
    void aGameThatWasShownStaysWhateverBecomesOfItsFamilyAndItsSeedStaysSecret() throws IOException {
        var lesson = new Lesson(served, "'problems': {'coins': 100}");
        JsonNode shown = game(lesson, lesson.bo);
        lesson.handIn(lesson.bo, FAMILY, solution(lesson, lesson.ada));
        lesson.handIn(lesson.bo, FAMILY, solution(lesson, lesson.bo));

        Fixtures.replace(home.resolve("problems/coins/Family.java"), "dice.between(2, 20)", "dice.between(30, 40)");
        served.host.post(lesson.api + "/mark-again").ok();
        served.host
                .post(lesson.api + "/settings", "problems", Map.of("nim-game", 1), "timeZone", "UTC", "seed", 5)
                .was(409, "cannot change any more");
        served.host
                .post(lesson.api + "/settings", "problems", Map.of(FAMILY, 100), "timeZone", "UTC", "title", "Renamed")
                .ok();
        assertThat(game(lesson, lesson.bo)).isEqualTo(shown);
        assertThat(lesson.score("s2")).isEqualTo("100");
        served.host.post(lesson.api + "/release").ok();
        assertThat(lesson.bo.get(lesson.api).ok().body()
                        + lesson.bo.get(lesson.page).ok().body())
                .doesNotContain("Ash", "the game of", "seed");
    }

    @Test
    void markingAgainTakesTheNewerJudgeAndTheSameGames() {
        var lesson = new Lesson(served, "'problems': {'coins': 100}");
        JsonNode shown = game(lesson, lesson.bo);
        var assignments = new Assignments(served.store);
        StoredAssignment stored = assignments.find(lesson.id).orElseThrow();
        StoredAssignment.Edition edition = stored.setup().edition();
        StoredAssignment.Version now = edition.versions().get(0);
        var older = new StoredAssignment.Edition(
                edition.file(),
                List.of(new StoredAssignment.Version(FAMILY, now.bundle(), now.own(), 0, now.judge() - 1)));
        assertThat(assignments.edit(
                        stored, stored.setup().withEditions(older, null), Map.of(), List.of(), Account.HOST, 0))
                .isTrue();

        served.host.post(lesson.api + "/mark-again").ok();
        assertThat(assignments.find(lesson.id).orElseThrow().setup().edition()).isEqualTo(edition);
        assertThat(game(lesson, lesson.bo)).isEqualTo(shown);
    }

    @Test
    void aDecisionGoesToAllWithOneFaultButNotToAWrongAnswerInAnotherGame() throws IOException {
        // No game then has a move from one coin, so all first fail there.
        Fixtures.replace(
                home.resolve("problems/coins/Family.java"), "dice.distinct(3, 1, 9)", "dice.distinct(3, 2, 9)");
        var lesson = new Lesson(served, "'problems': {'coins': 100}, 'seed': 1");
        served.host
                .post(lesson.api + "/marks/s1", "problem", FAMILY, "comment", "Look again")
                .ok();
        new TreeMap<>(Map.of("return -12345 - n;", 0, "return 1 / (n - n);", 1)).forEach((body, given) -> {
            Stream.of(lesson.ada, lesson.bo)
                    .forEach(student ->
                            lesson.handIn(student, FAMILY, "class Solution { int coinLead(int n) { " + body + " } }"));
            assertThat(lesson.score("s2")).isEqualTo("0");
            assertThat(Jsoup.parse(served.host
                                    .get(lesson.page + "/overview")
                                    .ok()
                                    .body())
                            .text())
                    .contains("Commonest mistakes 2 ");
            served.host
                    .post(lesson.api + "/marks/s1/spread", "problem", FAMILY)
                    .was(200, "\"given\":" + given + ",\"spared\":0");
        });
    }

    @Test
    void aNewSeedThatWasOnlyProposedCannotBeAppliedOnceAGameIsShown() {
        var lesson = new Lesson(served, "'problems': {'coins': 50, 'nim-game': 50}, 'seed': 1234567");
        lesson.handIn(lesson.ada, Client.NIM);
        assertThat(lesson.change("1234567", "7654321").ok().body()).contains("marked again");
        JsonNode shown = game(lesson, lesson.bo);
        served.host.post(lesson.api + "/mark-again/apply").was(409, "cannot change any more");
        assertThat(game(lesson, lesson.bo)).isEqualTo(shown);
    }

    @Test
    void aProposedFamilyGetsItsGamesDrawnSoThatItCanBeApplied() {
        var lesson = new Lesson(served, "'handIn': 'lms'");
        served.host
                .upload(
                        lesson.api + "/zip?name=class.zip",
                        Zip.of(
                                Map.of(
                                        "s1/Solution.java",
                                        Client.NIM.getBytes(UTF_8),
                                        "s2/Solution.java",
                                        "class Solution { int coinLead(int n) { return 0; } }".getBytes(UTF_8)),
                                Set.of()))
                .ok();
        assertThat(lesson.score("s1")).isEqualTo("100");
        assertThat(lesson.change("nim-game", FAMILY).ok().body()).contains("marked again");
        Fixtures.eventually(
                "it is applied",
                () -> served.host.post(lesson.api + "/mark-again/apply").status() == 200);
        assertThat(lesson.review("s2")).contains("Their game: ");
    }

    @Test
    void practiceStaysOpenDuringHomeworkForThoseWhoMayKnowTheFamily() {
        Client outsider = new Room(served, List.of("nim-game"))
                .client(served.store.accounts().create("Zed", "").orElseThrow());
        var lesson = new Lesson(served, "'problems': {'coins': 100}");
        outsider.post("/api/families/coins/draws").was(404, "no such family");
        String slug = lesson.ada
                .post("/api/families/coins/draws")
                .ok()
                .json()
                .get("slug")
                .asText();
        assertThat(lesson.ada.get("/api/problems/" + slug).ok().json().get("statement"))
                .isNotEqualTo(game(lesson, lesson.ada).get("statement"));
        outsider.get("/api/problems/" + slug).was(404, "no such problem");
        assertThat(lesson.ada.verdict(lesson.ada.submit(
                        slug,
                        "java",
                        served.host
                                .get("/api/problems/" + slug)
                                .ok()
                                .json()
                                .get("starters")
                                .get("java")
                                .asText())))
                .isEqualTo("CE");
        assertThat(lesson.ada.get("/api/problems").body()).contains(slug);
        assertThat(lesson.bo.get("/api/problems").body()).doesNotContain(slug);
        assertThat(lesson.ada
                        .post("/api/families/coins/draws")
                        .ok()
                        .json()
                        .get("slug")
                        .asText())
                .isNotEqualTo(slug);
    }

    @Test
    void anLmsZipGetsTheSameMarksHereAsFromGradeAndAGroupSharesAGame() throws IOException {
        var lesson = new Lesson(served, "'problems': {'coins': 100}, 'handIn': 'lms'");
        served.host
                .upload(
                        lesson.api + "/gradebook?name=class.csv",
                        "id,name,group,mark\ns1,Ada Ash,,\ns2,Bo Birch,Red,\ns3,Cy Cedar,Red,\n".getBytes(UTF_8))
                .ok();
        assertThat(game(lesson, lesson.bo)).isEqualTo(game(lesson, lesson.cy)).isNotEqualTo(game(lesson, lesson.ada));
        String adas = game(lesson, lesson.ada)
                        .get("starters")
                        .get("java")
                        .asText()
                        .lines()
                        .findFirst()
                        .orElseThrow() + "\n" + solution(lesson, lesson.ada);
        byte[] zip = Zip.of(
                Map.of(
                        "s1/Solution.java",
                        adas.getBytes(UTF_8),
                        "Red/Solution.java",
                        solution(lesson, lesson.bo).getBytes(UTF_8),
                        "s9/Solution.java",
                        adas.getBytes(UTF_8)),
                Set.of());
        served.host.upload(lesson.api + "/zip?name=class.zip", zip).ok();
        Map<String, JsonNode> here = lesson.results();
        assertThat(here.get("s1").get("score").asInt()
                        + here.get("Red").get("score").asInt())
                .isEqualTo(200);
        assertThat(here.get("s9").get("attention").toString())
                .contains("solves the game of Ada Ash", "another, or none");

        TextFiles.write(
                home.resolve("hw.json"),
                served.host.get(lesson.api + "/settings").ok().body());
        TextFiles.write(home.resolve("class.zip"), zip);
        new Cli(home)
                .with("JUDGE_PROBLEMS", home.resolve("problems"))
                .run("grade", "class.zip", "--assignment", "hw.json", "--out", "marks")
                .succeeded();
        Map<String, JsonNode> graded = Lesson.students(
                new ObjectMapper().readTree(home.resolve("marks/results.json").toFile()));
        assertThat(List.of("s1", "Red"))
                .allSatisfy(id -> assertThat(graded.get(id).get("score"))
                        .isEqualTo(here.get(id).get("score")));
        assertThat(graded.get("s9").get("attention").toString()).contains("solves the game of Ada Ash");
    }
}
