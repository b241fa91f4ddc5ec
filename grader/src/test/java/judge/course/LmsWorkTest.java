package judge.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.engine.files.Zip;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who is who, where work comes from an LMS. */
class LmsWorkTest {
    private static final String WORKSHEET = """
            Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
            Participant %d,Ada Ash,ash@example.org,Submitted,%s,,100.00,Yes,-,-,
            Participant %d,Bo Birch,birch@example.org,Submitted,%s,,100.00,Yes,-,-,
            """;

    @TempDir
    Path home;

    /** Paths and texts in turn. */
    private static String upload(Client teacher, String api, String... files) {
        byte[] zip = Zip.of(
                IntStream.range(0, files.length / 2)
                        .boxed()
                        .collect(Collectors.toMap(i -> files[2 * i], i -> files[2 * i + 1].getBytes(UTF_8))),
                Set.of());
        return teacher.upload(api + "/zip", zip).ok().json().get("upload").asText();
    }

    private static Map<String, String> scores(Client teacher, String api) {
        Map<String, String> scores = new TreeMap<>();
        Lesson.students(teacher.get(api + "/export/results.json").ok().json())
                .forEach((id, student) -> scores.put(id, student.get("score").asText()));
        return scores;
    }

    @Test
    void aMoodleStudentIsOnePersonAllTermAndAGroupsMemberCanBeMarkedApart() {
        try (var served = new Served(home)) {
            Client teacher = served.host;
            String first = "/api/assignments/1";
            String second = "/api/assignments/2";
            teacher.post("/api/assignments", "title", "One", "problems", Map.of("292", 100))
                    .ok();
            teacher.upload(
                            first + "/gradebook",
                            WORKSHEET.formatted(11, "", 12, "").getBytes(UTF_8))
                    .ok();
            upload(teacher, first, "Ada Ash_11_assignsubmission_file/A.java", Client.NIM);
            JsonNode logins = teacher.post(
                            "/api/assignments", "title", "Two", "problems", Map.of("292", 100), "studentsOf", 1)
                    .ok()
                    .json()
                    .get("logins");
            teacher.upload(
                            second + "/gradebook",
                            WORKSHEET.formatted(22, "Oak", 21, "Oak").getBytes(UTF_8))
                    .was(200, "\"warnings\":[]");
            upload(teacher, second, "Oak_5_assignsubmission_file/A.java", Client.NIM);

            teacher.post(second + "/marks/21", "adjust", -20).ok();
            teacher.post(second + "/rubric", "title", "Untidy", "points", -10).ok();
            Stream.of("21", "5")
                    .forEach(id -> teacher.post(second + "/marks/" + id + "/items/1", "on", true)
                            .ok());
            assertThat(scores(teacher, second)).isEqualTo(Map.of("5", "90", "21", "70"));
            assertThat(teacher.get("/assignments/2/review/21").body()).contains("100 → 80");
            assertThat(teacher.get("/api/course/term.csv").body().lines().skip(1))
                    .containsExactly(
                            "ash@example.org,Ada Ash,,100,90,190,200", "birch@example.org,Bo Birch,,missing,70,70,200");

            served.stranger.signedIn(logins.get(1)).submit("292", "java", Client.NIM, "assignment", 1);
            assertThat(teacher.get(first + "/export/gradebook.csv").body())
                    .contains("birch@example.org,Submitted,,100.00");
            teacher.post(second + "/release").ok();
            assertThat(served.stranger
                            .signedIn(logins.get(0))
                            .get("/assignments/2")
                            .body())
                    .contains("90 of 100")
                    .doesNotContain("Birch", "-20");
        }
    }

    @Test
    void aZipThatWasAMistakeIsSetAsideAndWhatALaterOneHasStays() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            String mistake = upload(
                    lesson.teacher,
                    lesson.api,
                    "s1/A.java",
                    Client.NIM,
                    "s2/A.java",
                    Client.NIM,
                    "ghost/A.java",
                    Client.NIM);
            upload(lesson.teacher, lesson.api, "s1/A.java", Client.WRONG_NIM, "s2/A.java", Client.NIM);
            lesson.teacher.post(lesson.api + "/zip/" + mistake, "aside", true).ok();
            assertThat(scores(lesson.teacher, lesson.api)).isEqualTo(Map.of("s1", "0", "s2", "100", "s3", "null"));
            lesson.teacher.post(lesson.api + "/zip/" + mistake, "aside", false).ok();
            assertThat(scores(lesson.teacher, lesson.api))
                    .containsEntry("s1", "100")
                    .containsKey("ghost");
        }
    }

    @Test
    void workThatIsLateByAnUnknownTimeHoldsAMarkOnlyIfItMightEarnMore() {
        try (var served = new Served(home)) {
            Client teacher = served.host;
            String api = "/api/assignments/1";
            teacher.post(
                            "/api/assignments",
                            "problems",
                            Map.of("292", 100),
                            "due",
                            "2030-01-01",
                            "late",
                            Map.of("percentPerDay", 10))
                    .ok();
            teacher.upload(
                            api + "/gradebook",
                            "Student,ID,Section,Nim (7)\nAda Ash,1,A,\nBo Birch,2,A,\nCy Cedar,3,A,EX\n"
                                    .getBytes(UTF_8))
                    .ok();
            upload(teacher, api, "ash_1_1_A.java", Client.NIM, "birch_2_2_A.java", Client.WRONG_NIM);
            upload(teacher, api, "ash_LATE_1_3_A.java", Client.NIM + " ", "birch_LATE_2_4_A.java", Client.NIM);
            assertThat(teacher.get("/api/course/term.csv").body().lines().skip(1))
                    .containsExactly(
                            "1,Ada Ash,A,100,100,100", "2,Bo Birch,A,no mark yet,0,100", "3,Cy Cedar,A,excused,0,0");
            assertThat(teacher.post(api + "/marks/2", "daysLate", 2)
                            .json()
                            .get("score")
                            .asInt())
                    .isEqualTo(80);
        }
    }

    @Test
    void aLanguageThatTheServerCannotJudgeHoldsUpNobodyAndIsJudgedOnceItCan() {
        Fixtures.require(LanguageId.PYTHON);
        String api = "/api/assignments/1";
        try (var served = new Served(home, Set.of(), Fixtures.CATALOG, Map.of("PATH", home.toString()), false)) {
            served.host.post("/api/assignments", "problems", Map.of("292", 100)).ok();
            upload(served.host, api, "ash/A.java", Client.NIM, "birch/a.py", "def canWinNim(n): return n % 4 != 0");
            assertThat(scores(served.host, api)).containsEntry("ash", "100").containsEntry("birch", "null");
            served.host.post(api + "/mark-again").ok();
            assertThat(served.host.get("/assignments/1/review/birch").body())
                    .contains("This server cannot judge Python");
        }
        try (var served = new Served(home)) {
            assertThat(scores(served.host, api)).containsEntry("birch", "100");
        }
    }

    @Test
    void nobodyIsShownWorkThatAnLmsHasUnderTheirNumberButAnotherName() {
        try (var served = new Served(home)) {
            Client teacher = served.host;
            String api = "/api/assignments/1";
            JsonNode logins = teacher.post(
                            "/api/assignments",
                            "problems",
                            Map.of("292", 100),
                            "students",
                            List.of(Map.of("id", "11", "name", "Ada Ash"), Map.of("id", "12", "name", "Bo Birch")))
                    .ok()
                    .json()
                    .get("logins");
            served.stranger.signedIn(logins.get(0)).submit("292", "java", Client.WRONG_NIM, "assignment", 1);
            upload(
                    teacher,
                    api,
                    "Cy Cedar_11_assignsubmission_file/A.java",
                    Client.NIM + "// xyzzy",
                    "Eli Elm_12_assignsubmission_file/A.java",
                    Client.NIM + "// xyzzy");
            assertThat(scores(teacher, api)).containsEntry("11", "0").containsEntry("11 Cy Cedar", "100");
            teacher.post(api + "/release").ok();
            logins.forEach(login -> assertThat(served.stranger
                            .signedIn(login)
                            .get("/assignments/1")
                            .ok()
                            .body())
                    .doesNotContain("xyzzy", "Cedar", "Elm"));
        }
    }

    @Test
    void aGradebookFindsThoseWhoWereEnrolledByTheirLogin() {
        try (var served = new Served(home)) {
            var lesson = new Lesson(served, "");
            lesson.handIn(lesson.ada, Client.NIM);
            lesson.teacher
                    .upload(lesson.api + "/gradebook", """
                    Student,ID,SIS Login ID,Section,Nim (7)
                    Points Possible,,,,10
                    "Ash, Ada",4101,s1,A,
                    "Birch, Bo",4102,s2,B,
                    """.getBytes(UTF_8))
                    .was(200, "\"warnings\":[]");
            assertThat(lesson.results()).containsOnlyKeys("s1", "4102", "s3");
            assertThat(lesson.export("gradebook.csv")).contains("4101,s1,A,10");
        }
    }
}
