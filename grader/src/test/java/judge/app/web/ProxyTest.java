package judge.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import judge.Fixtures;
import judge.course.Lesson;
import judge.platform.network.NetworkSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Behind a proxy whose address the host has given. */
class ProxyTest {
    private static final String PROXY = "https://judge.test:8443";

    @TempDir
    Path home;

    private Served serve(String... shown) {
        return new Served(
                home,
                new NetworkSettings(InetAddress.getLoopbackAddress(), Set.of("judge.test"), List.of(shown), null),
                (peer, own) -> true,
                Fixtures.CATALOG,
                Map.of(),
                false,
                0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"judge.test:8443", "judge.test", "127.0.0.1:8080"})
    void whateverItMakesOfTheHostItsPagesWorkAndSayHttps(String host) throws IOException {
        try (var served = serve(PROXY)) {
            var lesson = new Lesson(served, "");
            String head = " HTTP/1.1\r\nHost: " + host + "\r\nX-Forwarded-For: 192.0.2.7";
            String signedIn =
                    head + "\r\nAuthorization: " + served.host.headers().get("Authorization");
            assertThat(AccessTest.raw(served.stranger, "GET /login" + head))
                    .containsPattern("Set-Cookie: __Secure-judge-.*; Secure");
            assertThat(AccessTest.raw(served.stranger, "GET " + lesson.page + "/logins" + signedIn))
                    .contains("<dd>" + PROXY + "</dd>")
                    .doesNotContain("will warn");
            String post = "POST " + lesson.api + "/close" + signedIn + "\r\nContent-Type: application/json\r\nOrigin: ";
            assertThat(AccessTest.raw(served.stranger, post + PROXY)).startsWith("HTTP/1.1 200");
            assertThat(AccessTest.raw(served.stranger, post + "https://other.test:8443"))
                    .startsWith("HTTP/1.1 403");
            assertThat(served.stranger.get("/login").header("set-cookie"))
                    .as("the host's own, in plain HTTP")
                    .doesNotContain("Secure");
        }
    }

    private static List<Integer> guesses(Served served, IntFunction<String> forwardedFor) {
        return IntStream.range(0, 14)
                .mapToObj(i -> served.stranger
                        .with("X-Forwarded-For", forwardedFor.apply(i))
                        .post("/api/login", "name", "s1", "password", "guess")
                        .status())
                .toList();
    }

    @Test
    void limitsCountTheAddressThatTheProxyAdded() {
        try (var served = serve(PROXY)) {
            var lesson = new Lesson(served, "");
            assertThat(guesses(served, i -> "10.0.0." + i + ", 192.0.2.7")).contains(429);
            served.stranger.with("X-Forwarded-For", "192.0.2.8").signedIn(lesson.logins.get(0));
        }
    }

    @Test
    void withoutAProxyTheHeaderCountsForNothing() {
        try (var served = serve()) {
            new Lesson(served, "");
            assertThat(guesses(served, i -> "192.0.2." + i)).contains(429);
        }
    }
}
