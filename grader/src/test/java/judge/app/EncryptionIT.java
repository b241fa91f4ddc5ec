package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.platform.cli.Home;
import judge.platform.network.ServerCertificate;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged server on the network. It is reached by this machine's own address there. */
class EncryptionIT {
    private static final String FINGERPRINT = "SHA-256 +(\\S+)";

    @TempDir
    Path folder;

    private static String ownAddress() throws IOException {
        Optional<String> address = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(one -> one instanceof Inet4Address && !one.isLoopbackAddress())
                .map(InetAddress::getHostAddress)
                .findFirst();
        Assumptions.assumeTrue(address.isPresent(), "this machine is on no network");
        return address.get();
    }

    private Cli.Result login(String url, String code, String... more) throws IOException {
        return student()
                .typing("a long password\n")
                .run(Stream.concat(
                                Stream.of("contest", "login", url, "--name", "Team", "--code", code), Stream.of(more))
                        .toArray(String[]::new));
    }

    private Cli student() throws IOException {
        return new Cli(Files.createDirectories(folder.resolve("student")));
    }

    private Launched again(int port, String... more) {
        var server = new Launched(
                folder,
                Map.of(),
                Stream.concat(Stream.of("serve", "--lan", "--port", "" + port), Stream.of(more))
                        .toArray(String[]::new));
        server.await("Ctrl-C stops it");
        return server;
    }

    @Test
    @Tag("slow")
    void theRoomIsSentToHttpsAndATerminalPinsTheCertificate() throws IOException {
        String address = ownAddress();
        String made = new Cli(folder)
                .run("contest", "new", "--problems", "292")
                .succeeded()
                .out();
        String code = made.replaceFirst("(?s).*Join code +(\\S+).*", "$1");
        int port;
        String fingerprint;
        String plain;
        try (Launched server = Launched.serve(folder, Map.of(), "--lan")) {
            port = URI.create(server.await("is at (\\S+)")).getPort();
            plain = "http://" + address + ":" + port;
            fingerprint = server.await(FINGERPRINT);
            Client.Answer sent = new Client(plain).get("/join?code=" + code);
            assertThat(sent.status() + " " + sent.header("location"))
                    .isEqualTo("307 https://" + address + ":" + port + "/join?code=" + code);
            assertThat(new Client(plain)
                            .post("/api/join", "code", code, "name", "Plain", "password", "a long password")
                            .status())
                    .isEqualTo(307);
            assertThat(new Client(plain).get("/assets/site.js").status()).isEqualTo(307);
            Client host =
                    server.client().as(new Home(folder.resolve("home")).token().orElseThrow());
            assertThat(host.get("/contests/1/parts/wall").ok().body())
                    .contains("https://", "choose Advanced", fingerprint.substring(0, 23));
            login(plain, code, "--fingerprint", "00:11:22:33:44:55:66:77").wasRefused("no password was sent");
            assertThat(host.get("/api/contests/1/teams").json()).isEmpty();
            assertThat(login(plain, code).succeeded().err()).contains(fingerprint);
        }
        try (Launched server = again(port)) {
            assertThat(server.await(FINGERPRINT)).isEqualTo(fingerprint);
            assertThat(student().run("contest", "standings").succeeded().out()).contains("Team");
        }
        assertThat(Fixtures.openToOthers(folder.resolve("home"))).isEmpty();
        Files.delete(folder.resolve("home/certificate.pem"));
        try (Launched server = again(port)) {
            student().run("contest", "standings").wasRefused("another certificate");
            login(plain, code).wasRefused("another certificate", "--fingerprint");
            login(
                            plain,
                            code,
                            "--fingerprint",
                            server.await(FINGERPRINT).substring(0, 23).toLowerCase(Locale.ROOT))
                    .succeeded();
        }
        try (Launched server = again(port, "--plain-http")) {
            assertThat(server.output()).contains("Nothing is encrypted");
            login(plain, code).wasRefused("was encrypted before");
            login(plain, code, "--plain-http").succeeded();
        }
        try (Launched server = again(port)) {
            assertThat(student().run("contest", "standings").succeeded().err())
                    .as("a login from before")
                    .contains(server.await(FINGERPRINT));
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"genrsa -traditional", "ecparam -genkey -name prime256v1", "genpkey -algorithm ed25519"})
    void aCertificateOfOnesOwnIsServed(String makingAKey) throws Exception {
        Fixtures.require(Fixtures.SANDBOX.find("openssl").isPresent(), "openssl is not installed");
        String script =
                "openssl %1$s >key.pem && openssl %1$s >other.pem && openssl pkey -in key.pem -aes128 -passout pass:secret -out locked.pem && openssl req -x509 -key key.pem -subj /CN=judge.test -out cert.pem && openssl x509 -in cert.pem -noout -fingerprint -sha256";
        String said = new String(
                new ProcessBuilder("sh", "-c", script.formatted(makingAKey))
                        .directory(folder.toFile())
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
        Cli cli = new Cli(folder);
        cli.run("serve", "--certificate", "cert.pem").wasRefused("together");
        cli.run("serve", "--certificate", "cert.pem", "--key", "other.pem").wasRefused("is not the key of");
        assertThat(new Launched(folder, Map.of(), "serve", "--certificate", "cert.pem", "--key", "locked.pem").ended(2))
                .contains("passphrase");
        cli.run("serve", "--certificate", "key.pem", "--key", "cert.pem").wasRefused("holds no certificate");
        try (Launched server = Launched.serve(
                folder, Map.of(), "--name", "judge.test", "--certificate", "cert.pem", "--key", "key.pem")) {
            assertThat(login(server.await("is at (\\S+)").replace("http:", "https:"), server.await("Join code +(\\S+)"))
                            .succeeded()
                            .err())
                    .contains(said.strip().replaceFirst(".*=", ""));
        }
    }

    @Test
    void theJudgesOwnCertificateIsMadeAgainOnlyWhenItHasRunOut() {
        Function<String, String> on = day -> ServerCertificate.keptIn(
                        folder.resolve("own.pem"), List.of("localhost", "10.0.0.1"), Instant.parse(day + "T00:00:00Z"))
                .fingerprint();
        assertThat(on.apply("2030-01-01")).isEqualTo(on.apply("2032-01-01")).isNotEqualTo(on.apply("2033-01-01"));
    }
}
