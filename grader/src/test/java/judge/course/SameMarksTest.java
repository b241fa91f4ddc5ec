package judge.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.marking.GradeClass;
import judge.marking.judging.LocalFileJudge;
import judge.marking.report.MarkFiles;
import judge.marking.settings.AssignmentSettings;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The web app against {@code grade}, for the same work. */
class SameMarksTest {
    private static final String RULES =
            "'problems': {'nim-game': 30, 'divisor-game': 70}, 'credit': 'cases', 'seed': 7, 'languages': ['java'],"
                    + " 'due': '2030-01-01T12:00', 'late': {'percentPerDay': 25}, 'forbid': {'java': ['Math.floorMod']}";
    private static final String DIVISOR = "class Solution { boolean divisorGame(int n) { return n % 2 == 0; } }";
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5530),Games (5531)
                Points Possible,,,,,5.00,10.00
            "Ash, Ada",4101,S1,ash,A,4,
            "Birch, Bo",4102,S2,birch,A,3,
            "Cedar, Cy",4103,S3,cedar,B,,7.00
            "Elm, Eli",4105,S5,elm,B,,
            """;

    @TempDir
    Path home;

    private static byte[] zip(Map<String, String> files) {
        return Zip.of(
                files.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, file -> file.getValue().getBytes(UTF_8))),
                Set.of());
    }

    /** With the assignment file and the hand marks as the web app gives them out. */
    private Map<String, JsonNode> graded(Client teacher, String api, byte[] zip, @Nullable Path gradebook) {
        TextFiles.write(
                home.resolve("hw.json"), teacher.get(api + "/settings").ok().body());
        TextFiles.write(
                home.resolve("overrides.csv"),
                teacher.get(api + "/export/overrides.csv").ok().body());
        TextFiles.write(home.resolve("class.zip"), zip);
        var inputs = new GradeClass.Inputs(
                home.resolve("class.zip"), gradebook, home.resolve("overrides.csv"), null, null, List.of());
        new GradeClass(Fixtures.JUDGE, () -> new LocalFileJudge(Fixtures.JUDGE))
                .grade(
                        new GradeClass.Request(
                                AssignmentSettings.read(home.resolve("hw.json"), Fixtures.CATALOG),
                                inputs,
                                home.resolve("out"),
                                "",
                                gradebook == null ? "" : "Games",
                                null,
                                false),
                        new GradeClass.Listener() {});
        return Lesson.students(
                new Client.Answer(200, TextFiles.read(home.resolve("out/results.json")), Map.of()).json());
    }

    private static Map<String, String> marks(Map<String, JsonNode> students) {
        Map<String, String> marks = new TreeMap<>();
        students.forEach((id, student) -> marks.put(
                id,
                Stream.of("score", "earned", "daysLate", "comment", "problems", "inGradebook")
                        .map(field -> field + student.path(field))
                        .collect(joining(" "))));
        return marks;
    }

    @Test
    void workThatIsHandedInGetsTheMarksThatGradeGivesItsDownload() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, RULES);
            Map<String, String> download = new TreeMap<>();
            String nearly = Client.NIM.replace("!= 0", "> 1");
            String forbidden = DIVISOR.replace("n % 2", "Math.floorMod(n, 2)");
            record Sent(Client student, String id, String time, String nim, String divisor) {}
            for (Sent sent : List.of(
                    new Sent(lesson.ada, "s1", "01-10", Client.NIM, forbidden),
                    new Sent(lesson.bo, "s2", "01-10", Client.WRONG_NIM, DIVISOR),
                    new Sent(lesson.ada, "s1", "02-10", Client.NIM, DIVISOR),
                    new Sent(lesson.bo, "s2", "02-10", Client.NIM, DIVISOR),
                    new Sent(lesson.cy, "s3", "02-10", nearly, DIVISOR))) {
                served.clock.advance(Duration.between(
                        served.clock.instant(),
                        Instant.parse("2030-01-" + sent.time().replace('-', 'T') + ":00:00Z")));
                lesson.upload(sent.student(), "Nim.java", sent.nim(), "Div.java", sent.divisor())
                        .ok();
                String prefix = "HW_" + sent.id() + "_attempt_2030-01-" + sent.time() + "-00-00_";
                download.putAll(Map.of(prefix + "Nim.java", sent.nim(), prefix + "Div.java", sent.divisor()));
            }
            lesson.teacher
                    .post(lesson.api + "/rubric", "title", "Neat", "points", 1.5, "problem", "nim-game")
                    .ok();
            lesson.teacher.post(lesson.api + "/marks/s3/items/1", "on", true).ok();
            lesson.teacher
                    .post(lesson.api + "/marks/s3", "adjust", -3, "comment", "Terse, \"very\"")
                    .ok();

            Map<String, JsonNode> here = lesson.results();
            assertThat(here.values().stream()
                            .map(student -> student.get("score").asText()))
                    .containsExactly("75", "75", "59.02");
            assertThat(marks(here)).isEqualTo(marks(graded(lesson.teacher, lesson.api, zip(download), null)));
        }
    }

    @Test
    void anLmssZipsComeToTheGradebookThatGradeWrites() {
        try (var served = new Served(home)) {
            Client teacher = served.host;
            teacher.post("/api/assignments", "problems", Map.of("nim-game", 100))
                    .ok();
            String api = "/api/assignments/1";
            Map<String, String> first = Map.of(
                    "ashada_4101_1_Nim.java", Client.NIM, "cedarcy_4103_2_Nim.java", Client.NIM, "stray.txt", "?");
            Map<String, String> whole = new TreeMap<>(first);
            whole.putAll(Map.of("birchbo_LATE_4102_3_Nim.java", Client.WRONG_NIM, "firfay_4106_4_hw.pdf", "%PDF-1.4"));
            teacher.upload(api + "/gradebook?name=canvas.csv", CANVAS.getBytes(UTF_8))
                    .was(200, "Added 4 students");
            teacher.upload(api + "/zip", zip(first)).was(200, "\"layout\":\"Canvas\",\"students\":3,\"changed\":3");
            teacher.get(api + "/export/gradebook.csv").was(404, "choose its column");
            teacher.post(api + "/gradebook/options", "column", "Games (5531)").ok();
            teacher.upload(api + "/zip", zip(whole)).was(200, "\"students\":5,\"changed\":2");
            teacher.post(api + "/marks/4102", "score", 55, "comment", "Close").ok();

            String gradebook = teacher.get(api + "/export/gradebook.csv").ok().body();
            TextFiles.write(home.resolve("canvas.csv"), CANVAS);
            assertThat(marks(Lesson.students(
                            teacher.get(api + "/export/results.json").json())))
                    .isEqualTo(marks(graded(teacher, api, zip(whole), home.resolve("canvas.csv"))));
            assertThat(gradebook)
                    .contains("A,4,10.00", "A,3,5.50", "B,,7.00")
                    .isEqualTo(TextFiles.read(home.resolve("out/gradebook.csv")));
            assertThat(teacher.get(api + "/export/gradebook-column.csv").body())
                    .isEqualTo(TextFiles.read(home.resolve("out/gradebook-column.csv")));
            MarkFiles.NAMES.forEach(name -> teacher.get(api + "/export/" + name).ok());

            // The LMS's next export has the judge's marks in it, which are not the teacher's to keep.
            teacher.upload(api + "/gradebook", gradebook.getBytes(UTF_8)).ok();
            teacher.post(api + "/marks/4102", "score", 60).ok();
            teacher.upload(api + "/zip", zip(Map.of("ashada_4101_9_Nim.java", Lesson.BROKEN)))
                    .ok();
            assertThat(teacher.get(api + "/export/gradebook.csv").body()).contains("A,4,10.00", "A,3,6.00", "B,,7.00");
            assertThat(teacher.get("/assignments/1/review/4101").body())
                    .contains("Of 2 attempts")
                    .doesNotContain("overrides.csv");
            assertThat(teacher.get("/assignments/1/review/4103").body())
                    .contains("did not write")
                    .doesNotContain("--replace");
        }
    }
}
