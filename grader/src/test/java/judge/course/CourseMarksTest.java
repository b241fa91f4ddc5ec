package judge.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Client;
import judge.app.web.Served;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A course's marks change only as the teacher can foresee, and its feedback cannot be turned into them. */
class CourseMarksTest {
    @TempDir
    Path home;

    @Test
    void anExtensionThatTheDueTimeHasOvertakenMakesNobodyLate() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(
                    served, "'due': '2030-01-02', 'late': {'percentPerDay': 10}, 'extensions': {'s2': '2029-12-29'}");
            assertThat(lesson.handIn(lesson.bo, Client.NIM)
                            .at("/receipt/daysLate")
                            .asInt())
                    .isZero();
            assertThat(lesson.score("s2")).isEqualTo("100");
        }
    }

    @Test
    void aStudentIsShownOneInputUntilItIsMendedAndThreeInAll() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            List<JsonNode> told = Stream.of("12", "12 /* again */", "16", "20", "24", "16 /* back */")
                    .map(from -> lesson.handIn(
                            lesson.ada,
                            "class Solution { boolean canWinNim(int n) { return n % 4 != 0 || n >= " + from + "; } }"))
                    .toList();
            assertThat(told)
                    .map(result -> result.at("/counterexample/input/n").asInt())
                    .containsExactly(12, 12, 16, 20, 0, 16);
            assertThat(told.get(4).toString())
                    .contains("shown 3 failing inputs")
                    .doesNotContain("canWinNim(24)");
            assertThat(lesson.ada.get(lesson.api).ok().body())
                    .contains("canWinNim(20)")
                    .doesNotContain("canWinNim(24)");
            lesson.teacher.post(lesson.api + "/close").ok();
            assertThat(lesson.ada.get(lesson.api).ok().body()).contains("canWinNim(24)");
        }
    }

    @Test
    void aProblemThatAConstantSolvesIsNamedBeforeItIsSetAndWhenItIs() {
        try (var served = new Served(home)) {
            for (String route : List.of("/api/course/assignment-warnings", "/api/assignments")) {
                assertThat(served.host
                                .post(route, "problems", Map.of("stone-game", 50, "nim-game", 50))
                                .ok()
                                .json()
                                .get("warnings"))
                        .singleElement()
                        .asString()
                        .contains("stone-game is solved by a constant");
            }
        }
    }

    @Test
    void fewerAttemptsAreShownFirstOnThePageAndReportedToAScript() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "'attempts': 2");
            lesson.handIn(lesson.ada, Client.WRONG_NIM);
            lesson.handIn(lesson.ada, Client.NIM);
            String fewer =
                    lesson.teacher.get(lesson.api + "/settings").body().replace("\"attempts\": 2", "\"attempts\": 1");
            assertThat(lesson.teacher
                            .postJson(lesson.api + "/settings?ask=true", fewer)
                            .ok()
                            .json()
                            .get("proposed")
                            .asBoolean())
                    .isTrue();
            assertThat(lesson.score("s1")).isEqualTo("100");
            assertThat(lesson.teacher.get(lesson.page + "/parts/proposal").body())
                    .contains("1 result would change");
            lesson.teacher.post(lesson.api + "/mark-again/discard").ok();

            assertThat(lesson.teacher
                            .postJson(lesson.api + "/settings", fewer)
                            .ok()
                            .body())
                    .contains("The mark of s1 went from 100 to ");
            assertThat(lesson.score("s1")).isNotEqualTo("100");
        }
    }

    @Test
    void anAssignmentThatHasNotOpenedDoesNotCountInTheTerm() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            lesson.handIn(lesson.ada, Client.NIM);
            lesson.export("results.json");
            served.host
                    .post(
                            "/api/assignments",
                            "problems",
                            Map.of("nim-game", 40),
                            "opens",
                            "2031-01-01",
                            "studentsOf",
                            "" + lesson.id)
                    .ok();
            assertThat(served.host.get("/api/course/term.csv").ok().body())
                    .contains("s1,Ada Ash,A,100,not open yet,100,100");
        }
    }

    @Test
    void aScoreThatIsSetHasNothingAddedToIt() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            lesson.handIn(lesson.ada, Client.NIM);
            lesson.teacher
                    .post(lesson.api + "/marks/s1", "score", "60", "adjust", "-5")
                    .ok();
            assertThat(lesson.score("s1")).isEqualTo("60");
        }
    }

    @Test
    void aHandInOfMillionsOfFilesIsRefusedBeforeItIsRead() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            lesson.ada
                    .postJson(lesson.api + "/hand-ins", "{\"files\": [" + "{},".repeat(2_000_000) + "{}]}")
                    .was(400, "over 500,000 parts");
        }
    }
}
