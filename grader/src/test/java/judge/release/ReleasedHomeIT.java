package judge.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.Postgres;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the release stored and served, against today's build. */
@Tag("release")
class ReleasedHomeIT {
    /** A scoreboard says when it was asked for. */
    private static final Pattern NOW = Pattern.compile(".*scoreboard.*: \\.(contest_)?time = .*");

    @TempDir
    Path folder;

    @BeforeEach
    void needPython() {
        Fixtures.require(LanguageId.PYTHON);
    }

    private static List<String> values(Evening evening, Edition edition) throws IOException {
        Documents stored = new Documents();
        try (Launched server = edition.serve()) {
            evening.state(server.client()).forEach(stored::add);
        }
        stored.add("history", edition.json(0, "history", "--json"));
        stored.add("scoreboard", edition.json(0, "contest", "standings", "--unfrozen", "--json"));
        return stored.values().stream()
                .filter(NOW.asMatchPredicate().negate())
                .flatMap(ReleasedHomeIT::byLanguage)
                .toList();
    }

    /** The sentence on time limits names each language, so it is compared by those that the release had. */
    private static Stream<String> byLanguage(String value) {
        return !value.endsWith(", for each case\"")
                ? Stream.of(value)
                : LanguageId.basic().stream()
                        .map(language -> value.replaceFirst(
                                "= .*?(" + Pattern.quote(language.title()) + ")[ ,]\\D*([\\d.]+ m?s).*", "$1 $2"));
    }

    private void assertOpensWhole(Map<String, String> environment) throws IOException {
        Edition released = Edition.released(folder, environment);
        Edition today = Edition.today(folder, environment);
        Evening evening = new Evening(released);
        List<String> before = values(evening, released);
        assertThat(before).anyMatch(value -> value.endsWith("\"Is 0 allowed?\""));
        assertThat(values(evening, today)).containsAll(before);
        assertThat(today.run(0, "show", "nim-game", "--hint")).contains("Hint 2 of");
        assertThat(today.run(0, "history", "--source", "1")).isEqualTo(Client.WRONG_NIM);
        try (Launched server = today.serve()) {
            evening.finish(server.client());
            Client host = server.client().as(today.run(0, "host", "--token").strip());
            assertThat(evening.team(server.client())
                            .get("/api/drafts/A?contest=1")
                            .ok()
                            .json()
                            .get("inherits")
                            .asBoolean())
                    .as("whether its browser's drafts are the team's")
                    .isEqualTo(!Edition.hasCourses());
            assertThat(evening.team(server.client())
                            .post("/api/contests/1/virtual")
                            .ok()
                            .body())
                    .contains("waiting");
            Client student = server.client()
                    .signedIn(host.post(
                                    "/api/assignments",
                                    "problems",
                                    Map.of("nim-game", 10),
                                    "students",
                                    List.of(Map.of("id", "4101")))
                            .ok()
                            .json()
                            .at("/logins/0"));
            assertThat(student.verdict(student.submit("nim-game", "java", Client.NIM, "assignment", 1)))
                    .as("a hand-in, in the migrated tables")
                    .isEqualTo("AC");
        }
        assertThat(today.run(0, "contest", "standings")).containsPattern("1 +Zoë 队 +100");
    }

    @Test
    void aHomeOnSqliteOpensWholeAndItsContestGoesOn() throws IOException {
        assertOpensWhole(Map.of());
    }

    @Test
    void aHomeOnPostgresOpensWholeAndItsContestGoesOn() throws Exception {
        try (var postgres = new Postgres()) {
            Map<String, String> environment = new HashMap<>(Postgres.ENVIRONMENT);
            Edition released = Edition.released(folder, environment);
            released.run(0, "contest", "list");
            released.run(0, "migrate", "--database", postgres.newDatabase());
            assertOpensWhole(environment);
        }
    }

    @Test
    void aCourseOpensWholeWithItsMarksDraftsAndOwnProblems() throws IOException {
        assertCourseOpensWhole(Map.of());
    }

    @Test
    void aCourseOnPostgresOpensWholeToo() throws Exception {
        try (var postgres = new Postgres()) {
            Edition released = Edition.released(folder, Postgres.ENVIRONMENT);
            released.run(0, "contest", "list");
            released.run(0, "migrate", "--database", postgres.newDatabase());
            assertCourseOpensWhole(Postgres.ENVIRONMENT);
        }
    }

    /** With the roster that its assignments had between them, and a way on to the next term. */
    private static void assertIsOneCourse(Client host) {
        assertThat(host.get("/api/courses").ok().json()).hasSize(1);
        assertThat(host.get("/api/courses/1/students").ok().json().findValuesAsText("login"))
                .containsExactly("4101", "4102", "1", "2");
        assertThat(host.get("/courses/1/assistants").ok().body()).contains("Uma", "share 2 of 3 in section B");
        assertThat(host.post("/api/courses/1/students", "list", "4103, Cy")
                        .ok()
                        .json()
                        .at("/logins/0/login")
                        .asText())
                .isEqualTo("4103");
        assertThat(host.post("/api/courses/1/copy", "name", "Next", "firstDate", "2999-01-01")
                        .ok()
                        .json()
                        .get("id")
                        .asInt())
                .isEqualTo(2);
    }

    private void assertCourseOpensWhole(Map<String, String> environment) throws IOException {
        Semester semester = new Semester(Edition.released(folder, environment));
        List<Set<String>> stored = new ArrayList<>();
        for (Edition edition : List.of(Edition.released(folder, environment), Edition.today(folder, environment))) {
            Documents state = new Documents();
            try (Launched server = edition.serve()) {
                semester.state(server.client()).forEach(state::add);
            }
            stored.add(state.values());
        }
        // Each rule must still be stated, and there may be more.
        stored.get(0).removeIf(value -> value.contains("ageMillis") || value.contains(".rules = "));
        assertThat(stored.get(0)).anyMatch(value -> value.endsWith("\"It stands\""));
        assertThat(stored.get(1)).containsAll(stored.get(0));
        Edition today = Edition.today(folder, environment);
        try (Launched server = today.serve()) {
            assertIsOneCourse(server.client().as(today.run(0, "host", "--token").strip()));
            assertThat(server.client()
                            .as(today.run(0, "host", "--token").strip())
                            .upload("/api/contests/import", Files.readAllBytes(folder.resolve("results/contest.zip")))
                            .ok()
                            .json()
                            .has("id"))
                    .as("whether the release's contest.zip is imported")
                    .isTrue();
        }
    }

    private static Documents answers(Edition edition) throws IOException {
        Evening evening = new Evening(edition);
        try (Launched server = edition.serve()) {
            evening.finish(server.client());
        }
        Edition elsewhere = new Edition(edition.jar(), edition.folder().resolve("course"), edition.environment());
        return evening.answers.with(new Semester(elsewhere).answers);
    }

    @Test
    void everyFieldThatWasServedStillIs() throws Exception {
        Edition.Both<Documents> answers = Edition.both(folder, ReleasedHomeIT::answers);
        Documents released = answers.released();
        assertThat(answers.today().fields()).containsAll(released.fields());
        assertThat(Pattern.compile("`((?:GET|POST) /api/[^`?]+)")
                        .matcher(Edition.releasedApi())
                        .results()
                        .map(route -> route.group(1).replaceAll("\\{\\w+}", "[^/ ]+") + " #.*"))
                .as("the release's routes, all of which must have been asked")
                .hasSizeGreaterThan(30)
                .allMatch(route -> released.names().stream().anyMatch(name -> name.matches(route)));
    }
}
