package judge.course.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Client;
import judge.app.web.OneServer;
import judge.app.web.Served;
import judge.course.Classroom;
import judge.course.Lesson;
import judge.course.store.Sitting;
import judge.course.store.WorkEvent;
import judge.course.store.WorkEvents;
import judge.engine.model.LanguageId;
import judge.platform.web.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExamTest extends OneServer {
    private static final String HOUR = "'exam': {'minutes': 60}, 'due': '2030-01-01T12:59'";

    private Classroom course;

    @BeforeEach
    void enrol() {
        course = new Classroom(served, "Games", "");
    }

    private static String start(Client student, Classroom.Work exam) {
        return student.post(exam.api() + "/start").ok().json().get("endsAt").asText();
    }

    private JsonNode seat(Classroom.Work exam, String id) {
        return exam.teacher().get(exam.api() + "/room").ok().json().get("seats").findParents("id").stream()
                .filter(seat -> seat.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Lets time pass with these students' pages open. */
    private void stay(Classroom.Work exam, int minutes, Client... students) {
        for (int i = 0; i < 2 * minutes; i++) {
            served.clock.advance(Duration.ofSeconds(30));
            Stream.of(students)
                    .forEach(student -> student.get(exam.api() + "/clock").ok());
        }
    }

    private Map<String, Client.Answer> everyAnswer(Client client, String method, long number) {
        Map<String, Client.Answer> answers = new TreeMap<>();
        for (Route route : served.server.routes()) {
            if (route.method().equals(method) && !route.path().equals("/api/logout")) {
                answers.put(
                        route.path(),
                        client.send(method, Served.path(route, number), HttpRequest.BodyPublishers.noBody()));
            }
        }
        return answers;
    }

    @Test
    void eachClockRunsFromItsOwnStartAndEndsWithTheWindowButForExtraTime() {
        var exam = course.set(HOUR);
        served.host.post(course.api + "/students/2", "extraPercent", 25).ok();
        assertThat(start(course.ada, exam)).startsWith("2030-01-01T11:00:00");
        course.pass(30);
        assertThat(course.percents()).as("while it is sat").containsEntry("s1", "null");
        assertThat(start(course.ada, exam)).as("a second start").startsWith("2030-01-01T11:00:00");
        course.pass(120);
        course.ada.post(exam.api() + "/start").was(403, "cannot be started again");
        course.ada
                .post("/api/submissions", "assignment", 1, "problem", "292", "language", "java", "source", Client.NIM)
                .was(403, "not running");
        assertThat(course.bo.get(exam.api()).json().at("/exam/minutes").asInt()).isEqualTo(45);
        assertThat(start(course.bo, exam)).startsWith("2030-01-01T13:15:00");

        course.pass(40);
        course.cy.post(exam.api() + "/start").was(403, "can no longer be started");
        course.cy.get("/problems/nim-game").ok();
        course.ada.get("/api/problems/nim-game").was(403, "out of practice");
        assertThat(exam.handIn(course.bo, Client.NIM).at("/receipt/daysLate").asInt())
                .isZero();
        course.pass(5);
        assertThat(exam.scores()).containsEntry("s2", "100");
        assertThat(course.percents()).isEqualTo(Map.of("s1", "0", "s2", "100", "s3", "0"));
        assertThat(course.ada.get("/api/problems/nim-game").status())
                .as("while time could still be given back")
                .isEqualTo(403);
        exam.then("close");
        course.ada.get("/problems/nim-game").ok();
    }

    @Test
    void nothingTellsItsProblemsBeforeTheStartOrAfterTheEndWhileOthersMaySit() {
        course.ada.get("/api/problems/nim-game").ok();
        var exam = course.set(
                HOUR + ", 'problems': {'nim-game': 50, 'q2': 50}, 'pools': {'q2': ['can-i-win', 'stone-game']}");
        assertThat(course.ada.get("/").header("Location")).isEqualTo("/assignments");
        for (String slug : List.of("nim-game", "divisor-game")) {
            course.ada.get("/api/problems/" + slug).was(403, "an exam");
        }
        everyAnswer(course.ada, "GET", 1)
                .forEach((path, answer) -> assertThat(path.matches(".*(assignment|course).*") ? answer.body() : "")
                        .as(path)
                        .doesNotContain("Nim", "nim-game", "q2", "can-i-win", "Stone"));
        for (String route : List.of("/api/submissions", "/api/runs", "/api/drafts/x?assignment=1")) {
            course.ada
                    .post(route, "assignment", 1, "problem", "x", "language", "java", "source", "x")
                    .was(403, "those who have started");
        }
        course.ada.upload(exam.api() + "/hand-ins", "{}".getBytes(UTF_8)).was(403, "those who have started");

        start(course.ada, exam);
        long id = exam.handIn(course.ada, Client.NIM + "// xyzzy").get("id").asLong();
        exam.draft(course.ada, "nim-game", "// xyzzy", 1).ok();
        course.ada.post(exam.api() + "/finish").ok();
        assertThat(everyAnswer(course.ada, "GET", id).values())
                .noneMatch(answer -> answer.body().contains("xyzzy"));
        course.ada.get("/api/drafts/nim-game?assignment=1").was(403, "until the others have sat it");
        exam.then("close");
        assertThat(course.ada.get("/api/submissions/" + id + "/source").ok().body())
                .contains("xyzzy");
    }

    @Test
    void whileItIsSatEverythingElseIsShut() {
        var homework = course.set("'title': 'Plugh', 'problems': {'divisor-game': 1}");
        long old = course.ada.submit("can-i-win", "java", "// xyzzy");
        long handed = course.ada.submit("divisor-game", "java", "// xyzzy", "assignment", homework.id());
        course.ada
                .post("/api/drafts/can-i-win", "language", "java", "source", "// xyzzy", "writer", "w", "edits", 1)
                .ok();
        var exam = course.set(HOUR);
        start(course.ada, exam);

        for (String method : List.of("GET", "POST")) {
            assertThat(everyAnswer(course.ada, method, old))
                    .hasSizeGreaterThan(60)
                    .allSatisfy((path, answer) -> {
                        assertThat(answer.body()).as(path).doesNotContain("xyzzy", "Plugh");
                        assertThat(answer.status() == 403 && answer.body().contains("everything else is shut"))
                                .as(method + path)
                                .isEqualTo(!(method + path).matches("GET(/api)?/assignments|.*(/login|/health)"));
                    });
        }
        Stream.of(
                        "/api/submissions/" + handed + "/source",
                        "/api/drafts/can-i-win?assignment=2&contest=1",
                        "/api/drafts/divisor-game?assignment=1")
                .forEach(path -> course.ada.get(path).was(403, "shut"));
        assertThat(course.ada
                        .get("/api/drafts/nim-game?assignment=2")
                        .ok()
                        .json()
                        .get("versions"))
                .isEmpty();
        long run = course.ada
                .post("/api/runs", "assignment", 2, "problem", "nim-game", "language", "java", "source", Client.NIM)
                .ok()
                .json()
                .get("id")
                .asLong();
        course.ada.done(run);
        course.bo.get(homework.api()).ok();

        course.pass(60);
        assertThat(course.ada.get("/api/submissions/" + old + "/source").ok().body())
                .contains("xyzzy");
    }

    @Test
    void aSecondSessionIsRefusedUntilTheStaffAllowIt() {
        var exam = course.set(HOUR);
        Client earlier = served.stranger.signedIn(course.logins.get(0));
        start(course.ada, exam);
        earlier.get("/api/problems").was(403, "in another session");
        Client spare = served.stranger.signedIn(course.logins.get(0));
        Client.Answer refused = spare.post(exam.api() + "/start");
        String code = seat(exam, "s1").get("secondSession").asText();
        refused.was(403, "the code " + code + ",");

        course.assistant("Uma", "B", "")
                .post(exam.api() + "/room/1/session", "code", code)
                .was(404, "whom you mark");
        Client tam = course.assistant("Tam", "A", "");
        tam.post(exam.api() + "/room/1/session", "code", "ZZZZ").was(409, "No session with that code");
        tam.post(exam.api() + "/room/1/session", "code", code).ok();
        spare.get(exam.api()).ok();
        Stream.of(course.ada, earlier).forEach(other -> other.get(exam.api()).was(403, "in another session"));
        assertThat(served.host.get(exam.page() + "/review/s1").body()).contains("Allowed a second session");

        course.ada.get(exam.api() + "/clock").was(403, "reload");
        assertThat(seat(exam, "s1").get("secondSession").asText())
                .as("after a page that was left open has asked")
                .isEqualTo(Sitting.codeOf(
                        Sitting.digestOf(earlier.headers().get("Authorization").substring(7))));
        spare.post("/api/logout").was(403, "Finish it first");
        earlier.post("/api/logout").ok();
        served.host.post(course.api + "/students/1/drop").was(409, "is sitting an exam");
        course.pass(60);
        exam.draft(course.ada, "nim-game", Client.NIM, 1, "ageMillis", 9000).was(403, "in another session");
    }

    @Test
    void theRoomIsHeldToItsCodeAndItsAddresses() {
        var exam = course.set("'exam': {'minutes': 60, 'code': 'Blue Fox', 'network': ['127.0.0.0/8', '::1']}");
        assertThat(course.ada.get(exam.api()).body()
                        + course.ada.get(exam.page()).body())
                .doesNotContain("Fox");
        course.ada.post(exam.api() + "/start", "code", "bluefox").ok();
        IntStream.range(0, 10)
                .forEach(guess -> course.bo
                        .post(exam.api() + "/start", "code", "g" + guess)
                        .was(403, "not this exam's code"));
        course.bo.post(exam.api() + "/start", "code", "Blue Fox").was(429, "Too many");

        String file = served.host.get(exam.api() + "/settings").body();
        served.host
                .postJson(exam.api() + "/settings", file.replace("127.0.0.0/8", "192.0.2.0/24"))
                .ok();
        course.ada.get(exam.api()).was(403, "your address is 127.0.0.1");
        course.cy
                .with("X-Forwarded-For", "192.0.2.7")
                .post(exam.api() + "/start", "code", "Blue Fox")
                .was(403, "room's network");
        served.host.postJson(exam.api() + "/settings", file.replace("60", "50")).was(409, "Students have started");
        Stream.of("lab.invalid", "10.0.0.7/24", "10.0.0.0/33", "999.1.1.1")
                .forEach(range -> course.offer("'exam': {'minutes': 5, 'network': ['" + range + "']}")
                        .was(400, "192.168.4.0/24"));
    }

    @Test
    void theLastDraftInTimeIsHandedInOnceAndOneAfterTheEndWaitsForTheTeacher() {
        var exam = course.set(HOUR);
        Stream.of(course.ada, course.bo, course.cy).forEach(student -> start(student, exam));
        exam.draft(course.ada, "nim-game", Client.NIM, 2).ok();
        exam.draft(course.ada, "nim-game", "an older save that comes late", 1).ok();
        exam.draft(course.cy, "nim-game", Client.NIM, 1).ok();
        exam.handIn(course.cy, Client.NIM);
        served.clock.advance(Duration.ofMinutes(60).minusSeconds(5));
        exam.draft(course.bo, "nim-game", Lesson.FAILS_A_SAMPLE, 1).ok();
        served.clock.advance(Duration.ofSeconds(10));
        exam.draft(course.bo, "nim-game", Client.NIM, 2, "ageMillis", 9000).ok();

        assertThat(exam.scores()).isEqualTo(Map.of("s1", "100", "s2", "0", "s3", "100"));
        assertThat(Stream.of("s1", "s2", "s3")
                        .map(id -> seat(exam, id).get("handIns").asInt()))
                .containsOnly(1);
        assertThat(seat(exam, "s2").get("note").asText()).contains("came after the end");
        assertThat(course.bo.get(exam.page()).body()).contains("only your teacher can hand it in");
        assertThat(served.host.get(exam.page() + "/marks?show=attention").body())
                .contains("Bo Birch", "written in time came after the end");
        exam.draft(course.bo, "nim-game", "// written after the end", 3).ok();
        exam.then("late-drafts");
        assertThat(exam.scores()).containsEntry("s2", "100");
        assertThat(served.host.get(exam.page() + "/review/s2").body())
                .contains("Handed in the last draft for them")
                .doesNotContain("is not handed in");
        served.host.post(exam.api() + "/late-drafts").was(409, "No draft");
        exam.then("time", "student", 2, "minutes", 1);
        course.bo.get(exam.page() + "/problems/nim-game").ok();
    }

    @Test
    void closingEndsEverySittingAndHandsItsDraftsIn() {
        var exam = course.set(HOUR);
        start(course.ada, exam);
        exam.draft(course.ada, "nim-game", Client.NIM, 1).ok();
        served.host.post(course.api + "/archive").was(409, "still sitting");
        served.host.post(exam.api() + "/remove").was(400, "so it stays");
        exam.then("release");
        assertThat(exam.scores()).containsEntry("s1", "100");
        assertThat(course.ada.get(exam.api()).json().at("/released/score").asText())
                .isEqualTo("100");
        served.host.post(exam.api() + "/time", "student", 1, "minutes", 5).was(409, "Withdraw");
        course.bo.get(exam.api() + "/problems/nim-game").was(403, "those who have started");
    }

    @Test
    void theRoomShowsWhoIsStuckOrAwayAndTimeCanBeAddedOrGivenBack() {
        var exam = course.set(HOUR);
        exam.then("time", "student", 2, "minutes", 5);
        start(course.ada, exam);
        assertThat(start(course.bo, exam)).startsWith("2030-01-01T11:05");
        assertThat(seat(exam, "s1").get("state").asText()).isEqualTo("working");
        stay(exam, 11, course.ada);
        assertThat(Stream.of("s1", "s2", "s3")
                        .map(id -> seat(exam, id).get("state").asText()))
                .containsExactly("stuck", "away", ExamRoom.State.NOT_STARTED.code());

        course.bo.get(exam.api() + "/clock").ok();
        assertThat(served.host.post(exam.api() + "/time/lost?ask=true").ok().body())
                .contains("11 minutes for Bo Birch.")
                .doesNotContain("Ada");
        exam.then("time/lost").then("time", "minutes", 10);
        served.host.post(exam.api() + "/time/lost").was(409, "No time has been lost");
        assertThat(start(course.ada, exam)).startsWith("2030-01-01T11:10");
        assertThat(start(course.bo, exam)).startsWith("2030-01-01T11:26");

        IntStream.range(0, 3).forEach(attempt -> exam.handIn(course.ada, Client.WRONG_NIM + "//" + attempt));
        exam.scores();
        assertThat(seat(exam, "s1").get("note").asText()).isEqualTo("Still failing after 3 hand-ins.");
    }

    @Test
    void aServerThatIsDownAtTheEndLosesNoWorkAndGivesTheTimeBack() {
        var exam = course.set("'exam': {'minutes': 10}");
        start(course.ada, exam);
        stay(exam, 4, course.ada);
        exam.draft(course.ada, "nim-game", Client.NIM, 1).ok();
        served.close();

        served = new Served(home);
        served.clock.advance(Duration.ofMinutes(20));
        var again = new Classroom.Work(served.host, exam.id(), exam.page(), exam.api());
        assertThat(again.scores()).containsEntry("s1", "100");
        again.then("time/lost");
        Client ada = new Client(served.stranger.url(), course.ada.headers());
        assertThat(ada.get(exam.api() + "/clock").ok().json().get("millisLeft").asLong())
                .isEqualTo(Duration.ofMinutes(6).toMillis());
        assertThat(ada.get("/api/drafts/nim-game?assignment=1").ok().body()).contains("canWinNim");
    }

    @Test
    void aDraftThatCannotBeHandedInIsNamedAndHoldsUpNoOther() {
        var exam = course.set(HOUR + ", 'attempts': 1, 'problems': {'nim-game': 60, 'divisor-game': 40}");
        start(course.ada, exam);
        exam.draft(
                        course.ada,
                        "divisor-game",
                        "class Solution { boolean divisorGame(int n) { return n % 2 == 0; } }",
                        1)
                .ok();
        exam.handIn(course.ada, Client.WRONG_NIM);
        exam.draft(course.ada, "nim-game", Client.NIM, 1).ok();
        course.pass(60);
        assertThat(exam.scores()).containsEntry("s1", "40");
        assertThat(seat(exam, "s1").get("note").asText())
                .contains("nim-game in Java was not handed in", "no attempts left");
    }

    @Test
    void aDraftThatCameInTimeIsHandedInHoweverLateItReachesTheDisk() {
        var exam = course.set(HOUR);
        start(course.ada, exam);
        long inTime = served.clock.millis() + 5;
        course.pass(60);
        assertThat(exam.scores()).containsEntry("s1", "null");
        new WorkEvents(served.store)
                .addDraft(
                        exam.id(),
                        new WorkEvent(
                                0,
                                "s1",
                                "nim-game",
                                WorkEvent.Kind.DRAFT,
                                LanguageId.JAVA,
                                "tab",
                                1,
                                0,
                                inTime,
                                inTime,
                                1),
                        Client.NIM,
                        served.clock.millis());
        assertThat(exam.scores()).containsEntry("s1", "100");
    }

    @Test
    void aMakeUpHidesNobodyElsesReleasedMark() {
        var exam = course.set(HOUR + ", 'extensions': {'s2': '2030-01-05'}");
        start(course.ada, exam);
        exam.handIn(course.ada, Client.NIM);
        exam.then("release");
        start(course.bo, exam);
        assertThat(course.ada.get(exam.api()).json().at("/released/score").asText())
                .isEqualTo("100");
        assertThat(course.bo.get(exam.api()).json().has("released")).isFalse();
        assertThat(exam.handIn(course.bo, Client.NIM).get("verdict").asText()).isEqualTo("AC");
    }
}
