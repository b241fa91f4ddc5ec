package judge.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Client;
import judge.Launched;
import judge.Postgres;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.model.text.Digests;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A course in the packaged jar: from a terminal, through a kill, and into a backup and PostgreSQL. */
@Tag("slow")
class CourseIT {
    @TempDir
    Path folder;

    private Client teacher(Launched server, Map<String, String> environment) {
        return server.client()
                .as(new Launched(folder, environment, "host", "--token")
                        .ended(0)
                        .strip());
    }

    @Test
    void aStudentHandsInFromATerminal() throws IOException {
        try (Launched server = Launched.serve(folder, Map.of())) {
            var lesson = new Lesson(teacher(server, Map.of()), server.client(), "'title': 'Week 1', 'attempts': 1");
            Path laptop = folder.resolve("laptop");
            TextFiles.write(laptop.resolve("hw/src/Nim.java"), Client.WRONG_NIM);
            TextFiles.write(laptop.resolve("hw/target/Old.java"), Client.NIM);
            TextFiles.write(laptop.resolve("Broken.java"), Client.NIM + "}");
            assertThat(new Launched(laptop, Map.of(), "course", "list").ended(2))
                    .contains("Sign in first");
            Launched login = new Launched(
                    laptop, Map.of(), "course", "login", server.client().url(), "--name", "s1");
            try (var keyboard = login.process.getOutputStream()) {
                keyboard.write((lesson.logins.at("/0/password").asText() + "\n").getBytes(UTF_8));
            }
            assertThat(login.ended(0)).contains("Signed in as Ada Ash");

            assertThat(new Launched(laptop, Map.of(), "course", "hand-in", "Absent.java").ended(2))
                    .contains("Nothing was handed in");
            assertThat(new Launched(laptop, Map.of(), "course", "hand-in", "Broken.java").ended(1))
                    .contains("Compile Error", "1 attempt left");
            assertThat(new Launched(laptop, Map.of(), "course", "hand-in", "hw").ended(1))
                    .contains(
                            "on time",
                            "Wrong Answer",
                            "canWinNim(12)",
                            "0 attempts left",
                            "SHA-256 " + Digests.of(Client.WRONG_NIM));
            assertThat(new Launched(laptop, Map.of(), "course", "hand-in", "hw").ended(2))
                    .contains("no attempts left");
            lesson.teacher.post(lesson.api + "/marks/s1", "score", 40).ok();
            lesson.teacher.post(lesson.api + "/release").ok();
            assertThat(new Launched(laptop, Map.of(), "course", "list").ended(0))
                    .contains("1. Week 1  Marks released: 40 of 100");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatWasAcknowledgedSurvivesAKillAMoveAndABackup(boolean onPostgres) throws Exception {
        try (Postgres postgres = new Postgres()) {
            Map<String, String> environment = Postgres.ENVIRONMENT;
            if (onPostgres) {
                new Launched(folder, environment, "contest", "list").ended(0);
                new Launched(folder, environment, "migrate", "--database", postgres.newDatabase()).ended(0);
            }
            Lesson lesson;
            try (Launched killed = Launched.serve(folder, environment)) {
                lesson = new Lesson(teacher(killed, environment), killed.client(), "");
                lesson.handIn(lesson.ada, Client.NIM);
                lesson.comment(lesson.teacher, "s1", 1, "Zoë's note");
                lesson.teacher.post(lesson.api + "/marks/s1", "adjust", -5).ok();
                lesson.teacher
                        .upload(
                                lesson.api + "/zip",
                                Zip.of(
                                        IntStream.range(0, 8)
                                                .boxed()
                                                .collect(Collectors.toMap(
                                                        i -> "x" + i + "/A.java",
                                                        i -> (Client.NIM + "// " + i).getBytes(UTF_8))),
                                        Set.of()))
                        .ok();
                lesson.upload(lesson.bo, "Nim.java", Client.NIM + "// Bo", "notes.pdf", "%PDF\0")
                        .ok();
            }
            if (!onPostgres) {
                new Launched(folder, environment, "backup", "first").ended(0);
                new Launched(folder, environment, "migrate", "--database", postgres.newDatabase()).ended(0);
                assertIsWhole(
                        lesson, Map.of("JUDGE_HOME", folder.resolve("first").toString()));
            }
            assertIsWhole(lesson, environment);
            new Launched(folder, environment, "backup", "second").ended(0);
            assertIsWhole(lesson, Map.of("JUDGE_HOME", folder.resolve("second").toString()));
        }
    }

    private void assertIsWhole(Lesson lesson, Map<String, String> environment) {
        try (Launched server = Launched.serve(folder, environment)) {
            Client teacher = new Client(server.client().url(), lesson.teacher.headers());
            Map<String, JsonNode> results = Lesson.students(
                    teacher.get(lesson.api + "/export/results.json").ok().json());
            assertThat(results.values().stream()
                            .map(student -> student.get("score").asText()))
                    .containsExactlyElementsOf(
                            Stream.concat(Stream.of("95", "100", "null"), Collections.nCopies(8, "100").stream())
                                    .toList());
            assertThat(teacher.get(lesson.page + "/review/s1").body()).contains("Zoë", "100 → 95");
            assertThat(server.client()
                            .signedIn(lesson.logins.get(1))
                            .get(lesson.api + "/hand-ins/10/1")
                            .ok()
                            .body())
                    .isEqualTo("%PDF\0");
        }
    }
}
