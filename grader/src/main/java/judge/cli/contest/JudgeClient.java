package judge.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.problem.Json;
import judge.problem.JsonText;

/** Someone else's judge, over its JSON API. {@code token} may be empty. */
final class JudgeClient {
    private static final int TRIES = 4;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final String url;
    private final String token;

    JudgeClient(String url, String token) {
        this.url = url;
        this.token = token;
    }

    /** The server alone, from an address as people type or paste it. */
    static String base(String typed) {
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

    String get(String path) {
        return send(request(path));
    }

    /** It may be sent more than once. */
    String post(String path, Record body) {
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
