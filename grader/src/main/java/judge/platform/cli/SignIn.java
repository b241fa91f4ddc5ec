package judge.platform.cli;

import java.io.Console;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import picocli.CommandLine.Option;

/** Signs in to someone else's judge. Its certificate is pinned on first use, before any password is asked for. */
public final class SignIn {
    /** As much as a slip has of one. */
    private static final int SHORTEST_FINGERPRINT = 16;

    @Option(
            names = "--fingerprint",
            paramLabel = "SHA256",
            description =
                    "The fingerprint that the host shows, or its first eight bytes. No other certificate is taken, unless an authority vouches for it.")
    String expected = "";

    @Option(names = "--plain-http", description = "Go on without encryption, although this judge had it before.")
    boolean plainHttp;

    private record Credentials(String name, String password, String code) {}

    /** Asks for the password, and keeps the token. {@code code} is empty unless this is to join. Returns the account's name. */
    public String as(String name, String code, String address, Invocation io, Home home) throws IOException {
        Home.Login found = JudgeClient.discover(base(address));
        requireExpected(found, home.login().filter(old -> authority(old).equals(authority(found))));
        tell(io, found);
        Json answer = Json.parse(
                new JudgeClient(found)
                        .post(code.isEmpty() ? "/api/login" : "/api/join", new Credentials(name, password(io), code)),
                found.url());
        home.login().ifPresent(old -> io.notice("This takes the place of your earlier login, at " + old.url() + "."));
        home.rememberLogin(new Home.Login(found.url(), answer.get("token").text(), found.fingerprint()));
        return answer.get("name").text();
    }

    /** The judge that this home has signed in to. If that has since begun to encrypt, the token is not sent in the clear. */
    public static Optional<JudgeClient> earlier(Invocation io, Home home) {
        return home.login().map(known -> {
            Home.Login found = known.url().startsWith("http:") ? JudgeClient.discover(base(known.url())) : known;
            Home.Login login = new Home.Login(found.url(), known.token(), found.fingerprint());
            if (!login.equals(known)) {
                tell(io, login);
                home.rememberLogin(login);
            }
            return new JudgeClient(login);
        });
    }

    private static String authority(Home.Login login) {
        return login.url().replaceFirst("^https?://", "");
    }

    private static void tell(Invocation io, Home.Login login) {
        if (!login.fingerprint().isEmpty()) {
            io.err()
                    .line("The certificate of " + login.url()
                            + " has this SHA-256 fingerprint, which must be the one that the host shows:\n  "
                            + login.fingerprint());
        }
    }

    private void requireExpected(Home.Login found, Optional<Home.Login> earlier) {
        boolean isPlain = found.url().startsWith("http:");
        if (!expected.isEmpty()) {
            String digits = Spelling.folded(expected);
            if (!digits.matches("\\p{XDigit}{" + SHORTEST_FINGERPRINT + ",64}")) {
                throw new Refusal(
                        "--fingerprint takes at least eight bytes of the one that the host shows, as 3F:A0:12:9C:55:0B:E7:41.");
            }
            if (isPlain
                    || (!found.fingerprint().isEmpty()
                            && !Spelling.folded(found.fingerprint()).startsWith(digits))) {
                throw new Refusal(found.url()
                        + (isPlain ? " has no certificate" : " has another certificate, " + found.fingerprint())
                        + ", so no password was sent. Check the address, and tell the host.");
            }
        } else if (isPlain
                && !plainHttp
                && earlier.filter(old -> old.url().startsWith("https:")).isPresent()) {
            throw new Refusal(
                    found.url()
                            + " was encrypted before and is not now, so no password was sent. If the host has turned that off, add --plain-http.");
        } else if (!found.fingerprint().isEmpty()
                && earlier.filter(old -> old.url().startsWith("https:")
                                && !old.fingerprint().equals(found.fingerprint()))
                        .isPresent()) {
            throw JudgeClient.changedCertificate(found.url());
        }
    }

    @SuppressWarnings("SystemConsoleNull") // On JDK 17 it is null without a terminal.
    private static String password(Invocation io) throws IOException {
        Console console = System.console();
        if (console != null && io.out().isTerminal()) {
            return new String(Objects.requireNonNullElse(console.readPassword("Password: "), new char[0]));
        }
        return Objects.requireNonNullElse(Keyboard.of(io).readLine(), "");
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
                + "' is not a web address. Type the one that the host shows, such as https://192.168.1.20:8080.");
    }
}
