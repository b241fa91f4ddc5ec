package judge.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.Client;
import judge.Fixtures;
import judge.authoring.web.AuthoringTest;
import judge.course.Lesson;
import judge.engine.sandbox.LoopbackPeers;
import judge.engine.sandbox.PrivateFiles;
import judge.platform.access.SignIns;
import judge.platform.cli.Home;
import judge.platform.network.NetworkSettings;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The owner is the account that runs the server. */
class OwnerTest {
    @TempDir
    Path home;

    /** Bash is on every Linux that has setpriv, and opens sockets by itself. */
    private static String asAnotherUser(Client server, String path) throws Exception {
        var command = new ArrayList<>(Fixtures.asAnotherUser());
        command.addAll(List.of(
                "bash",
                "-c",
                "exec 3<>/dev/tcp/127.0.0.1/$0; printf 'GET %s HTTP/1.0\\r\\nHost: 127.0.0.1\\r\\n\\r\\n' \"$1\" >&3; cat <&3",
                "" + URI.create(server.url()).getPort(),
                path));
        return new String(
                new ProcessBuilder(command)
                        .directory(new File("/"))
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    @Test
    void anotherAccountOnTheMachineIsAStranger() throws Exception {
        Fixtures.asAnotherUser();
        try (var served = new Served(home)) {
            AuthoringTest.send(served.stranger, "save").ok();
            served.stranger.get("/api/authoring/problems/the-largest").was(200, "seed");
            for (String path :
                    List.of("/api/authoring/problems/the-largest", "/api/problems", "/api/history", "/api/status")) {
                assertThat(asAnotherUser(served.stranger, path))
                        .contains(" 401 ")
                        .doesNotContain("largest");
            }
            String opened = "/login/" + served.store.accounts().issueLinkForOwnAccount();
            assertThat(asAnotherUser(served.stranger, opened)).contains(" 403 ");
            assertThat(served.stranger.get(opened).status()).isEqualTo(302);
            assertThat(asAnotherUser(
                            served.stranger,
                            "/login/" + served.store.accounts().issue(Account.HOST, Accounts.Purpose.LINK)))
                    .contains(" 302 ");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "::1"})
    void aSocketThatHasBeenClosedIsNobodys(String address) throws IOException {
        Assumptions.assumeTrue(
                LoopbackPeers.canTell() && NetworkInterface.getByInetAddress(InetAddress.getByName(address)) != null,
                "the system cannot tell");
        try (var listener = new ServerSocket(0, 1, InetAddress.getByName(address))) {
            var server = (InetSocketAddress) listener.getLocalSocketAddress();
            var client = new Socket(server.getAddress(), server.getPort());
            var peer = (InetSocketAddress) client.getLocalSocketAddress();
            assertThat(LoopbackPeers.isOwn(peer, server)).isTrue();
            client.close();
            assertThat(LoopbackPeers.isOwn(peer, server)).isFalse();
        }
    }

    @Test
    void whereTheSystemCannotTellALinkOrATokenIsNeeded() {
        try (var served = new Served(
                home,
                new NetworkSettings(InetAddress.getLoopbackAddress(), Set.of()),
                (peer, own) -> false,
                Fixtures.CATALOG,
                Map.of(),
                false,
                0)) {
            served.stranger.get("/api/problems").was(401, "judge host --token");
            String link = "/login/" + served.store.accounts().issue(Account.HOST, Accounts.Purpose.LINK);
            served.stranger.send("HEAD", link, HttpRequest.BodyPublishers.noBody());
            served.stranger
                    .with(
                            "Cookie",
                            served.stranger.get(link).header("set-cookie").split(";")[0])
                    .get("/write")
                    .ok();
            new Home(home).renewToken(new SignIns(served.store));
            served.stranger
                    .as(new Home(home).token().orElseThrow())
                    .get("/api/problems")
                    .ok();
        }
    }

    @Test
    void allThatAServerWritesInTheHomeIsPrivate() throws IOException {
        Path fresh = home.resolve("fresh");
        try (var served = new Served(fresh)) {
            AuthoringTest.send(served.host, "save").ok();
            AuthoringTest.send(served.host, "save", "slug", "the-largest", "replace", true)
                    .ok();
            served.host.done(served.host.submit("nim-game", "java", Client.NIM));
            new Lesson(served, "");
            served.host.get("/api/history").ok();
            assertThat(fresh.resolve("journal.jsonl")).exists();
            assertThat(Fixtures.openToOthers(fresh)).isEmpty();
            assertThat(PrivateFiles.isPrivate(Fixtures.SANDBOX.folders().cache()))
                    .as("the cache, with its copies of problems")
                    .isTrue();
        }
    }
}
