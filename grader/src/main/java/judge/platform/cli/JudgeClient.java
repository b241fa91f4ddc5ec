package judge.platform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.platform.store.Submission;

/** A judge, over its JSON API. */
public final class JudgeClient {
    private static final int TRIES = 4;

    private final PinnedTrust trust;
    private final HttpClient client;
    private final String url;
    private final String token;

    /** The login's token may be empty. */
    JudgeClient(Home.Login login) {
        this.url = login.url();
        this.token = login.token();
        this.trust = new PinnedTrust(login.fingerprint());
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(trust.context())
                .connectTimeout(Duration.ofSeconds(5))
                .build();
    }

    /** The server of this home, as its owner. */
    public static JudgeClient own(Home home) {
        String url = home.localUrl();
        return new JudgeClient(new Home.Login(
                url,
                home.token().orElse(""),
                url.startsWith("https:") ? home.server().orElseThrow().fingerprint() : ""));
    }

    /** Where an address leads, with the fingerprint there unless an authority vouches for it. Nothing of the user's is sent. */
    static Home.Login discover(String url) {
        JudgeClient stranger = new JudgeClient(new Home.Login(url, "", ""));
        try {
            return stranger.exchange(stranger.request("/health"))
                    .headers()
                    .firstValue("Location")
                    .filter(target -> url.startsWith("http:") && target.startsWith("https://"))
                    .map(target -> discover(SignIn.base(target)))
                    .orElse(new Home.Login(url, "", ""));
        } catch (Refusal e) {
            if (stranger.trust.refused().isEmpty()) {
                throw e;
            }
            return new Home.Login(url, "", stranger.trust.refused());
        }
    }

    static Refusal changedCertificate(String url) {
        return new Refusal(
                url
                        + " has another certificate than when you signed in, so nothing was sent. Someone may be listening in."
                        + " If the host has a new one, sign in again with --fingerprint and the fingerprint that the host shows.");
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
        return checked(exchange(request));
    }

    private HttpResponse<String> exchange(HttpRequest.Builder request) {
        for (int tries = 1; ; tries++) {
            try {
                return client.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
            } catch (IOException e) {
                if (!trust.refused().isEmpty()) {
                    throw changedCertificate(url);
                }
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
