package judge.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.store.Submission;

/** Someone else's judge, over its JSON API. {@code token} may be empty. */
public final class JudgeClient {
    private static final int TRIES = 4;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final String url;
    private final String token;

    public JudgeClient(String url, String token) {
        this.url = url;
        this.token = token;
    }

    private record Credentials(String name, String password, String code) {}

    /** The judge that this home has signed in to. */
    public static Optional<JudgeClient> signedIn(Home home) {
        return home.login()
                .map(known -> new JudgeClient(
                        base(known.get("url").text()), known.get("token").text()));
    }

    /** Asks for the password, and keeps the token. {@code code} is empty unless this is to join. Returns the account's name. */
    public static String signIn(Invocation io, Home home, String address, String name, String code) throws IOException {
        String url = base(address);
        Json answer = Json.parse(
                new JudgeClient(url, "")
                        .post(code.isEmpty() ? "/api/login" : "/api/join", new Credentials(name, password(io), code)),
                url);
        home.rememberLogin(url, answer.get("token").text());
        return answer.get("name").text();
    }

    @SuppressWarnings("SystemConsoleNull") // On JDK 17 it is null without a terminal.
    private static String password(Invocation io) throws IOException {
        Console console = System.console();
        if (console != null && io.out().isTerminal()) {
            return new String(Objects.requireNonNullElse(console.readPassword("Password: "), new char[0]));
        }
        return Objects.requireNonNullElse(Keyboard.of(io).readLine(), "");
    }

    /** Waits until a submission is judged, and returns all that is said of it. */
    public String verdictOf(long submission) {
        String answer;
        do {
            LockSupport.parkNanos(100_000_000);
            answer = get("/api/submissions/" + submission + "?wait=20");
        } while (!Json.parse(answer, "").get("status").text().equals(Submission.State.DONE.code()));
        return answer;
    }

    /** The server alone, from an address as people type or paste it. */
    private static String base(String typed) {
        try {
            URI uri = new URI(typed.strip().contains("://") ? typed.strip() : "http://" + typed.strip());
            if (uri.getHost() != null && uri.getScheme().matches("https?") && uri.getPort() <= 65_535) {
                return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
            }
        } catch (URISyntaxException e) {
            // Refused below.
        }
        throw new Refusal("'" + typed
                + "' is not a web address. Type the one that the host shows, such as http://192.168.1.20:8080.");
    }

    public String get(String path) {
        return send(request(path));
    }

    /** It may be sent more than once. */
    public String post(String path, Record body) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JsonText.of(body))));
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path)).timeout(Duration.ofSeconds(60));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private String send(HttpRequest.Builder request) {
        for (int tries = 1; ; tries++) {
            try {
                return checked(client.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8)));
            } catch (IOException e) {
                if (tries == TRIES) {
                    throw new Refusal(
                            "Cannot reach " + url
                                    + ". Check the address and the network, and that the host's judge is running.",
                            e);
                }
                LockSupport.parkNanos(500_000_000L * tries);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new JudgeFault("The request was interrupted");
            }
        }
    }

    private String checked(HttpResponse<String> response) {
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
            throw new Refusal(url + " does not answer as a judge does. Check the address.");
        }
        if (response.statusCode() < 400) {
            return response.body();
        }
        String message = Json.parse(response.body(), url).get("error").text();
        throw response.statusCode() < 500 ? new Refusal(message) : new JudgeFault(message);
    }
}
