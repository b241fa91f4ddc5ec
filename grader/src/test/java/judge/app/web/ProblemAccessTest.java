package judge.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import judge.Client;
import judge.Fixtures;
import judge.authoring.web.AuthoringTest;
import judge.contest.Room;
import judge.contest.SecrecyTest;
import judge.course.Lesson;
import judge.engine.files.TextFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Summary;
import judge.engine.problem.Twins;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may see what of a problem, tried as a student with a second login would. */
class ProblemAccessTest {
    private static final String WINNER =
            "class Solution { boolean predictTheWinner(int[] nums) { return true; } } // my own code";
    private static final String ONE_OFF =
            "class Solution { boolean canWinNim(int n) { return n % 5 != 0; } } // my own code";

    @TempDir
    Path home;

    private Served served;

    @BeforeEach
    void serve() {
        served = new Served(home, Set.of("judge.test"), Fixtures.CATALOG);
    }

    @AfterEach
    void stop() {
        served.close();
    }

    private Client guest() {
        return served.stranger.joined(served.store.accounts().practiceCode(), "Guest");
    }

    private static void isShut(Client visitor, String slug) {
        for (String page : List.of("/api/problems/", "/api/drafts/")) {
            assertThat(visitor.get(page + slug).status()).as(page + slug).isEqualTo(403);
        }
        assertThat(visitor.get("/problems/" + slug).status()).isIn(302, 403);
        for (String route : List.of(
                "submissions", "runs", "growth", "fixes", "causes", "problems/%s/explain", "problems/%s/play")) {
            assertThat(visitor.post(
                                    "/api/" + route.formatted(slug),
                                    "problem",
                                    slug,
                                    "language",
                                    "java",
                                    "source",
                                    WINNER,
                                    "input",
                                    "[1]")
                            .status())
                    .as(route + slug)
                    .isEqualTo(403);
        }
    }

    private static void isOpen(Client visitor, String slug) {
        assertThat(visitor.get("/problems/" + slug).ok().body()).contains("The editorial");
    }

    @Test
    void openHomeworkShutsItsProblemsAndTheirTwinsToEveryLoginButTheStaffs() {
        Client guest = guest();
        long old = guest.done(guest.submit("predict-the-winner", "java", WINNER))
                .get("id")
                .asLong();
        Client club = served.stranger.signedIn(served.host
                .post("/api/contests", "problems", List.of("1025"), "roster", List.of("Red"))
                .ok()
                .json()
                .at("/logins/0"));
        Client assistant = Lesson.assistant(served, "Tam", "", "");
        var lesson = new Lesson(served, "'problems': {'predict-the-winner': 100}, 'title': 'Week three'");
        for (Client visitor : List.of(lesson.ada, guest, club)) {
            List.of("predict-the-winner", "coins-in-a-line-iii", "stone-game").forEach(slug -> isShut(visitor, slug));
            isOpen(visitor, "can-i-win");
            assertThat(visitor.get("/api/problems").json().findParents("closed"))
                    .extracting(one -> one.get("slug").asText())
                    .containsExactlyInAnyOrder("predict-the-winner", "coins-in-a-line-iii", "stone-game");
        }
        for (String path : List.of(
                "/api/history/1",
                "/history/1",
                "/submissions/" + old,
                "/api/submissions/" + old,
                "/api/submissions/" + old + "/source")) {
            guest.get(path).was(403, "closed for now");
            assertThat(guest.get(path).body()).doesNotContain("Week three");
        }
        lesson.ada.get(lesson.page + "/problems/predict-the-winner").was(200, "predictTheWinner");
        List.of(assistant, served.host).forEach(staff -> isOpen(staff, "predict-the-winner"));
        lesson.teacher.post(lesson.api + "/close").ok();
        isOpen(guest, "stone-game");
        guest.get("/api/history/1").was(200, "my own code");
    }

    @Test
    void lastTermsFeedbackAndCodeAreShutWhileTheProblemIsSetAgain() {
        var last = new Lesson(served, "'nearMissPercent': 50");
        long id = last.handIn(last.ada, ONE_OFF).get("id").asLong();
        last.score("s1");
        last.teacher.post(last.api + "/release").ok();
        last.ada.get(last.page).was(200, "One change from right");
        served.host
                .postJson(
                        "/api/assignments",
                        "{\"problems\": {\"coins-in-a-line\": 1}, \"students\": [{\"id\": \"new1\"}]}")
                .ok();
        assertThat(SecrecyTest.everyResponse(served, Map.of("ada", last.ada)))
                .allSatisfy((path, response) -> assertThat(response)
                        .as(path)
                        .doesNotContain("my own code", "% 4", "; expected", "One change from right"));
        assertThat(last.ada.get(last.api).json().at("/released/score").asText()).isEqualTo("50");
        last.ada.get(last.api + "/hand-ins/1/0").was(403, "closed for now");
        assertThat(last.ada.verdict(id)).isEqualTo("WA");
        assertThat(last.review("s1")).contains("my own code");
    }

    @Test
    void overdueHomeworkGivesWayToAnExamOnItsProblemAndStillTakesLateWork() {
        var week = new Lesson(served, "'title': 'Week two', 'due': '2030-01-02T10:00'");
        long old = week.handIn(week.ada, ONE_OFF).get("id").asLong();
        long run = week.ada
                .post("/api/runs", "assignment", week.id, "problem", "nim-game", "language", "java", "source", ONE_OFF)
                .ok()
                .json()
                .get("id")
                .asLong();
        week.ada.done(run);
        String midterm = "{\"problems\": {\"nim-game\": 1}, \"attempts\": 1, \"students\": [{\"id\": \"s1\"}]}";
        served.host
                .post("/api/course/assignment-warnings", "problems", Map.of("nim-game", 1))
                .was(200, "also set in Week two");
        served.clock.advance(Duration.ofDays(3));
        week.ada.get("/api/submissions/" + old + "/source").was(200, "my own code");

        JsonNode exam = served.host.postJson("/api/assignments", midterm).ok().json();
        assertThat(exam.get("warnings").toString()).doesNotContain("Week two");
        week.ada
                .get("/api/assignments/" + exam.get("id") + "/problems/nim-game")
                .ok();
        week.ada.get(week.page + "/problems/nim-game").was(403, "still hand a file in");
        long late = week.upload(week.ada, "A.java", Client.NIM)
                .ok()
                .json()
                .get("id")
                .asLong();
        assertThat(week.ada.done(late).toString()).contains("closed for now").doesNotContain("\"AC\"");
        assertThat(SecrecyTest.everyResponse(served, Map.of("ada", week.ada)))
                .allSatisfy((path, response) -> assertThat(response).as(path).doesNotContain("my own code"));
        week.ada.get("/api/submissions/" + run + "/source").was(403, "closed for now");
        assertThat(week.score("s1")).isEqualTo("100");

        served.host.post("/api/assignments/" + exam.get("id") + "/close").ok();
        assertThat(week.ada.verdict(late)).isEqualTo("AC");
    }

    @Test
    void theTeacherIsToldOfATwinInAnotherAssignmentUntilThatCloses() {
        var week = new Lesson(served, "'problems': {'predict-the-winner': 100}, 'title': 'Week two'");
        Function<String, String> warnings = slug -> served.host
                .post("/api/course/assignment-warnings", "problems", Map.of(slug, 1))
                .ok()
                .body();
        assertThat(warnings.apply("coins-in-a-line-iii"))
                .contains("coins-in-a-line-iii is a twin of predict-the-winner, which is also set in Week two");
        assertThat(warnings.apply("can-i-win")).doesNotContain("Week two");
        week.teacher.post(week.api + "/close").ok();
        assertThat(warnings.apply("coins-in-a-line-iii")).doesNotContain("Week two");
    }

    @Test
    void aContestAndAnAssignmentWithOneProblemAreEachToldOfTheOther() {
        new Lesson(served, "'problems': {'predict-the-winner': 100}, 'title': 'Week two'");
        String clash = "stone-game is a twin of predict-the-winner, which is also set in Week two";
        JsonNode made = served.host
                .post("/api/contests", "name", "Club night", "problems", List.of("stone-game", "can-i-win"))
                .ok()
                .json();
        assertThat(made.get("warnings"))
                .singleElement()
                .satisfies(one -> assertThat(one.asText()).startsWith(clash));
        served.host.get("/contests/1/host").was(200, clash);
        served.host
                .post("/api/course/assignment-warnings", "problems", Map.of("can-i-win", 1))
                .was(200, "can-i-win is also set in Club night");
        assertThat(served.host
                        .post("/api/contests", "solo", true, "problems", List.of("can-i-win"))
                        .ok()
                        .body())
                .doesNotContain("can-i-win");
    }

    @Test
    void theTeacherIsToldThatAPrivateProblemWillLeaveTheListOfThoseWhoKnowIt() {
        AuthoringTest.send(served.host, "save").ok();
        var week = new Lesson(served, "'problems': {'the-largest': 100}, 'title': 'Week two'");
        week.teacher.post(week.api + "/close").ok();
        served.host
                .post("/api/course/assignment-warnings", "problems", Map.of("the-largest", 1))
                .was(200, "those who took Week two know it");
    }

    @Test
    void aDrawLeavesAloneAnOwnProblemThatIsHiddenForAComingExam() {
        AuthoringTest.send(served.host, "save").ok();
        Path folder = home.resolve("problems/the-largest");
        Map<String, Object> members = ProblemFile.members(folder);
        members.remove("private");
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(members));
        Supplier<Client.Answer> draw = () -> served.host.post("/api/contests?collection=own", "random", List.of("1"));
        draw.get().was(200, "the-largest");
        served.host.post("/api/contests/1/remove").ok();
        new Lesson(served, "'problems': {'the-largest': 100}, 'opens': '2030-03-01T09:00', 'due': '2030-03-01T11:00'");
        assertThat(draw.get().status()).isEqualTo(400);
    }

    @Test
    void theFixWaitsForTheLastClassmatesExtension() {
        var lesson = new Lesson(
                served,
                "'nearMissPercent': 50, 'due': '2030-01-02T10:00', 'closes': '2030-01-02T10:00', 'extensions': {'s2': '2030-01-05T10:00'}");
        long id = lesson.handIn(lesson.ada, ONE_OFF).get("id").asLong();
        served.clock.advance(Duration.ofDays(2));
        assertThat(lesson.ada.done(id).has("fix")).isFalse();
        served.clock.advance(Duration.ofDays(3));
        assertThat(lesson.ada.done(id).has("fix")).isTrue();
    }

    @Test
    void aClubsContestShutsItsProblemsToAllAndTheRestToItsTeamsAlone() {
        var lesson = new Lesson(served, "");
        Client assistant = Lesson.assistant(served, "Tam", "", "");
        Room room = new Room(served, List.of("predict-the-winner"));
        Client team = room.client(room.enter("Team"));
        room.start();
        for (Client visitor : List.of(lesson.ada, guest(), assistant)) {
            isShut(visitor, "predict-the-winner");
            isShut(visitor, "coins-in-a-line-iii");
            isOpen(visitor, "can-i-win");
        }
        isShut(team, "can-i-win");
        team.get(room.api + "/problems/A").ok();
        isOpen(served.host, "predict-the-winner");
        assertThat(lesson.handIn(lesson.ada, Client.NIM).get("verdict").asText())
                .isEqualTo("AC");
        room.finish();
        isOpen(team, "stone-game");
    }

    @Test
    void aFinishedContestGivesNothingAwayOfOpenHomework() {
        new Lesson(served, "");
        Room room = new Room(served, List.of("nim-game"));
        Client team = room.client(room.enter("Team"));
        room.start();
        long id = team.done(team.submit("A", "java", SecrecyTest.TELLTALE, "contest", room.id))
                .get("id")
                .asLong();
        room.finish();
        assertThat(team.done(id).has("message")).isFalse();
        team.get(room.page + "/problems/A").was(403, "closed for now");
        team.post(room.api + "/virtual").was(403, "cannot be sat");
    }

    @Test
    void aDrawAvoidsOpenHomeworkAndItsTwins() {
        new Lesson(served, "'problems': {'predict-the-winner': 100}");
        assertThat(served.host
                        .post("/api/contests", "random", List.of("11"))
                        .ok()
                        .json()
                        .findValuesAsText("slug"))
                .hasSize(11)
                .doesNotContain("predict-the-winner", "coins-in-a-line-iii", "stone-game");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSittersOwnEarlierCodeIsShutUntilTheSittingEnds(boolean isHost) {
        Room room = new Room(served, List.of("nim-game"), "solo", isHost);
        Client sitter = isHost ? served.host : room.client(room.enter("Team"));
        room.start();
        long id = sitter.done(sitter.submit("A", "java", ONE_OFF, "contest", room.id))
                .get("id")
                .asLong();
        sitter.post("/api/drafts/A?contest=1", "language", "java", "source", ONE_OFF, "writer", "w", "edits", 1)
                .ok();
        room.finish();
        String sitting = "/api/contests/"
                + sitter.post(room.api + "/virtual").ok().json().get("id");
        sitter.post(sitting + "/start").ok();
        assertThat(SecrecyTest.everyResponse(served, Map.of("sitter", sitter)))
                .allSatisfy((path, response) -> assertThat(response).as(path).doesNotContain("my own code"));
        sitter.get("/api/drafts/A?contest=1").was(403, "closed for now");
        assertThat(sitter.get(room.api + "/export/contest.zip").status()).isEqualTo(403);
        sitter.get(sitting + "/problems/A").ok();
        sitter.post(sitting + "/end").ok();
        room.pass(1);
        sitter.get("/api/submissions/" + id + "/source").was(200, "my own code");
    }

    @Test
    void twinsHoldEitherWayRoundThroughOthersAndByASitesNumber() {
        BiFunction<String, List<String>, Summary> problem = (slug, twins) -> new Summary(
                slug,
                Path.of(slug),
                new Problem.Listing(
                        "",
                        "",
                        0,
                        slug.startsWith("copy") ? List.of(new Problem.Origin("LeetCode", "1")) : List.of(),
                        List.of(),
                        List.of(),
                        "",
                        Problem.Audience.PUBLIC,
                        twins,
                        false,
                        0,
                        List.of()),
                "",
                false);
        List<Summary> all = List.of(
                problem.apply("a", List.of()),
                problem.apply("b", List.of("a")),
                problem.apply("copy1", List.of("b")),
                problem.apply("copy2", List.of()),
                problem.apply("other", List.of("gone")));
        for (String slug : List.of("a", "b", "copy1", "copy2")) {
            assertThat(new Twins(all)
                            .around(
                                    all.stream()
                                            .filter(one -> one.slug().equals(slug))
                                            .toList(),
                                    List.of()))
                    .containsExactlyInAnyOrder("a", "b", "copy1", "copy2");
        }
    }
}
