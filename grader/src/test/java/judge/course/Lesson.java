package judge.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;

/** One assignment on a served judge, with three students. The test's clock stands at 2030-01-01 10:00 UTC. */
public final class Lesson {
    static final String BROKEN = "does not compile";
    public static final String FAILS_A_SAMPLE = Client.NIM.replace("!=", "==");

    public final Client teacher;
    public final long id;
    public final String api;
    public final String page;
    public final JsonNode logins;
    public final Client ada;
    public final Client bo;
    public final Client cy;

    /** {@code keys} are an assignment file's. Without problems it has Nim. */
    public Lesson(Served served, String keys) {
        this(served.host, served.stranger, keys);
    }

    public Lesson(Client teacher, Client stranger, String keys) {
        this.teacher = teacher;
        JsonNode created = teacher.postJson(
                        "/api/assignments",
                        ("{" + (keys.contains("'problems'") ? "" : "'problems': {'nim-game': 100},")
                                        + (keys.contains("timeZone") ? "" : "'timeZone': 'UTC',")
                                        + (keys.isEmpty() ? "" : keys + ",") + """
                        'students': [{'id': 's1', 'name': 'Ada Ash', 'section': 'A'}, {'id': 's2', 'name': 'Bo Birch', 'section': 'B'},
                                     {'id': 's3', 'name': 'Cy Cedar', 'section': 'A'}]}""")
                                .replace('\'', '"'))
                .ok()
                .json();
        id = created.get("id").asLong();
        page = "/assignments/" + id;
        api = "/api" + page;
        logins = created.get("logins");
        ada = stranger.signedIn(logins.get(0));
        bo = stranger.signedIn(logins.get(1));
        cy = stranger.signedIn(logins.get(2));
    }

    Client.Answer offer(Client student, String source) {
        return student.post(
                "/api/submissions", "assignment", id, "problem", "nim-game", "language", "java", "source", source);
    }

    public JsonNode handIn(Client student, String source) {
        return handIn(student, "nim-game", source);
    }

    public JsonNode handIn(Client student, String problem, String source) {
        return student.done(student.submit(problem, "java", source, "assignment", id));
    }

    /** Names and texts in turn. */
    public Client.Answer upload(Client student, String... files) {
        List<Map<String, String>> sent = IntStream.range(0, files.length / 2)
                .mapToObj(i -> Map.of(
                        "name",
                        files[2 * i],
                        "content",
                        Base64.getEncoder().encodeToString(files[2 * i + 1].getBytes(UTF_8))))
                .toList();
        return student.post(api + "/hand-ins", "files", sent);
    }

    /** Waits for the marking. */
    String export(String file) {
        Fixtures.eventually(
                "the marking ends",
                () -> teacher.get(page + "/parts/marks").ok().body().contains("data-settled"));
        return teacher.get(api + "/export/" + file).ok().body();
    }

    /** By id. */
    Map<String, JsonNode> results() {
        return students(new Client.Answer(200, export("results.json"), Map.of()).json());
    }

    static Map<String, JsonNode> students(JsonNode results) {
        Map<String, JsonNode> students = new TreeMap<>();
        results.get("students")
                .forEach(student -> students.put(student.get("id").asText(), student));
        return students;
    }

    public String score(String student) {
        return results().get(student).get("score").asText();
    }

    /** The text of a student's review page. */
    public String review(String student) {
        return org.jsoup.Jsoup.parse(
                        teacher.get(page + "/review/" + student).ok().body())
                .text();
    }

    public void comment(Client marker, String student, int line, String text) {
        String source = org.jsoup.Jsoup.parse(
                        marker.get(page + "/review/" + student).ok().body())
                .select("#code-nim-game")
                .attr("data-source");
        marker.post(
                        api + "/marks/" + student + "/comments",
                        "problem",
                        "nim-game",
                        "source",
                        source,
                        "line",
                        line,
                        "text",
                        text)
                .ok();
    }

    public Client.Answer change(String from, String to) {
        String file = teacher.get(api + "/settings").ok().body();
        assertThat(file).contains(from);
        return teacher.postJson(api + "/settings", file.replace(from, to));
    }

    public static Client assistant(Served served, String name, String section, String share) {
        return served.stranger.signedIn(served.host
                .post("/api/course/assistants", "name", name, "section", section, "share", share)
                .ok()
                .json());
    }
}
