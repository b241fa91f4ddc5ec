package judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.engine.files.JsonText;

/** Talks to a judge that a test has started on loopback. */
public record Client(String url, Map<String, String> headers) {
    public static final String NIM = "class Solution { boolean canWinNim(int n) { return n % 4 != 0; } }";
    public static final String WRONG_NIM =
            "class Solution { boolean canWinNim(int n) { return n % 4 != 0 || n > 11; } }";
    public static final String ENDLESS_NIM = "class Solution { boolean canWinNim(int n) { while (true) {} } }";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    public record Answer(int status, String body, Map<String, List<String>> headers) {
        public JsonNode json() {
            try {
                return JSON.readTree(body);
            } catch (IOException e) {
                throw new AssertionError(body, e);
            }
        }

        public Answer ok() {
            assertThat(status).as(body).isBetween(200, 299);
            return this;
        }

        public String header(String name) {
            return String.join(",", headers.getOrDefault(name, List.of()));
        }

        public void was(int expected, String mention) {
            assertThat(status).as(body).isEqualTo(expected);
            assertThat(body).contains(mention).doesNotContain("Exception");
        }
    }

    public Client(String url) {
        this(url, Map.of());
    }

    public Client with(String header, String value) {
        var all = new HashMap<>(headers);
        all.put(header, value);
        return new Client(url, all);
    }

    public Client as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Answer get(String path) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    public Answer post(String path, Object... fields) {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(JsonText.of(JsonText.object(fields))));
    }

    public Answer postJson(String path, String json) {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(json));
    }

    public Answer upload(String path, byte[] bytes) {
        return with("Content-Type", "application/octet-stream")
                .send("POST", path, HttpRequest.BodyPublishers.ofByteArray(bytes));
    }

    public Client signedIn(JsonNode login) {
        return as(post(
                        "/api/login",
                        "name",
                        login.get("login").asText(),
                        "password",
                        login.get("password").asText())
                .ok()
                .json()
                .get("token")
                .asText());
    }

    public Answer send(String method, String path, HttpRequest.BodyPublisher body) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(Duration.ofSeconds(90))
                .method(method, body)
                .header("Content-Type", "application/json");
        headers.forEach(request::setHeader);
        try {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
            return new Answer(
                    response.statusCode(), response.body(), response.headers().map());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + path, e);
        }
    }

    public Client joined(String code, String name) {
        return as(post("/api/join", "code", code, "name", name, "password", "a long password")
                .ok()
                .json()
                .get("token")
                .asText());
    }

    public long submit(String problem, String language, String source, Object... more) {
        Answer answer = post(
                "/api/submissions",
                Stream.concat(Stream.of("problem", problem, "language", language, "source", source), Stream.of(more))
                        .toArray());
        assertThat(answer.status()).as(answer.body()).isEqualTo(202);
        return answer.json().get("id").asLong();
    }

    /** Waits, also through a database that is away. */
    public JsonNode done(long id) {
        Fixtures.eventually(
                "submission " + id + " is done",
                () -> get("/api/submissions/" + id + "?wait=5")
                        .json()
                        .path("status")
                        .asText()
                        .equals("done"));
        return get("/api/submissions/" + id).ok().json();
    }

    public String verdict(long id) {
        return done(id).get("verdict").asText();
    }
}
