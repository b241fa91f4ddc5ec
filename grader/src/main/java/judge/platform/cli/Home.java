package judge.platform.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import judge.platform.access.SignIns;
import judge.platform.network.Address;
import judge.platform.store.Account;
import judge.platform.store.PostgresAddress;

/** The folder of the user's data, with its notes on where its database is and where its server listens. */
public record Home(Path folder) {
    public static final int USUAL_PORT = 8080;

    public static final String DATABASE = "judge.db";
    public static final String PROBLEMS = "problems";
    private static final int FORMAT_VERSION = 1;

    /** All that the judge keeps here. */
    private static final Pattern OWN_ENTRY = Pattern.compile(
            "judge\\.db.*|journal\\.jsonl|problems|other-problems|incoming|certificate\\.pem|(slips|server|database|login|token|places|allowed|backup)\\.json");

    /** A folder of problems, or a single one. It is listed if a server has offered it. */
    public record Place(Path path, boolean listed) {}

    /** A running server. It has no network addresses if it listens on loopback alone, and an empty fingerprint without a certificate. */
    public record Server(int port, String url, List<Address> network, String fingerprint) {}

    /** Another judge that this home has signed in to. The fingerprint is empty unless its certificate is pinned. */
    public record Login(String url, String token, String fingerprint) {}

    private record DatabaseNote(int formatVersion, String address) {}

    /** {@code doubtedUrls} are those at which a browser warns of the certificate. */
    private record ServerNote(
            int formatVersion,
            long pid,
            long started,
            int port,
            String url,
            List<String> networkUrls,
            List<String> doubtedUrls,
            String fingerprint) {}

    private record LoginNote(
            int formatVersion, @JsonUnwrapped Login login) {}

    /** Each place, and whether it is listed. */
    private record PlacesNote(int formatVersion, Map<String, Boolean> places) {}

    private record TokenNote(int formatVersion, String token) {}

    /** Shuts the machine's other accounts out. A folder that also holds other things keeps its mode, and the judge's files in it do not. */
    void keepPrivate() {
        try {
            if (Files.isDirectory(folder) && !PrivateFiles.isPrivate(folder)) {
                List<Path> entries;
                try (Stream<Path> all = Files.list(folder)) {
                    entries = all.toList();
                }
                // What a link leads to may be shared on purpose.
                List<Path> own = entries.stream()
                        .filter(entry ->
                                OWN_ENTRY.matcher(TextFiles.name(entry)).matches() && !Files.isSymbolicLink(entry))
                        .toList();
                if (own.equals(entries)) {
                    PrivateFiles.restrict(folder);
                }
                own.forEach(PrivateFiles::restrict);
            }
        } catch (IOException | Refusal saidByWhateverNeedsIt) {
            // A command that keeps nothing here still works.
        }
    }

    public Path sqliteFile() {
        return folder.resolve(DATABASE);
    }

    /** Those written in the browser or imported in bulk, unless JUDGE_PROBLEMS names a place. */
    public Path problems() {
        return folder.resolve(PROBLEMS);
    }

    /** Where else problems have been made or served from, so that a backup finds them whatever its environment says. */
    public List<Place> problemPlaces() {
        List<Place> places = new ArrayList<>();
        note("places.json")
                .ifPresent(note -> note.get("places")
                        .members()
                        .forEach((path, listed) -> places.add(new Place(Path.of(path), listed.bool()))));
        return places;
    }

    /** A place that has once been listed stays so. */
    public void rememberProblemPlaces(List<Path> places, boolean listed) {
        Map<String, Boolean> known = new LinkedHashMap<>();
        problemPlaces().forEach(place -> known.put(place.path().toString(), place.listed()));
        Map<String, Boolean> all = new LinkedHashMap<>(known);
        places.stream()
                .map(place -> place.toAbsolutePath().normalize())
                .filter(place -> !place.startsWith(problems().toAbsolutePath().normalize()))
                .forEach(place -> all.merge(place.toString(), listed, Boolean::logicalOr));
        if (!all.equals(known)) {
            remember("places.json", new PlacesNote(FORMAT_VERSION, all));
        }
    }

    /** Where the database has been moved to. */
    public Optional<String> databaseAddress() {
        return note("database.json").map(note -> note.get("address").text());
    }

    public void rememberDatabase(PostgresAddress address) {
        remember("database.json", new DatabaseNote(FORMAT_VERSION, address.toString()));
    }

    /** A note that a killed server left names a process that is gone. */
    public Optional<Server> server() {
        try {
            return note("server.json")
                    .filter(note -> ProcessHandle.of(note.get("pid").integer(0, Long.MAX_VALUE))
                            .filter(process -> Math.abs(startOf(process)
                                                    - note.get("started").integer(0, Long.MAX_VALUE))
                                            < 2000
                                    && process.info().command().isPresent())
                            .isPresent())
                    .map(Home::serverIn);
        } catch (Refusal cutShort) {
            return Optional.empty();
        }
    }

    private static Server serverIn(Json note) {
        String fingerprint = note.has("fingerprint") ? note.get("fingerprint").text() : "";
        List<String> doubted =
                note.items("doubtedUrls").stream().map(Json::text).toList();
        List<Address> network = note.items("networkUrls").stream()
                .map(url -> new Address(url.text(), doubted.contains(url.text()) ? fingerprint : ""))
                .toList();
        return new Server(
                (int) note.get("port").integer(0, 65_535), note.get("url").text(), network, fingerprint);
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
    }

    public void rememberServer(Server server) {
        remember(
                "server.json",
                new ServerNote(
                        FORMAT_VERSION,
                        ProcessHandle.current().pid(),
                        startOf(ProcessHandle.current()),
                        server.port(),
                        server.url(),
                        server.network().stream().map(Address::url).toList(),
                        server.network().stream()
                                .filter(address -> !address.doubtedFingerprint().isEmpty())
                                .map(Address::url)
                                .toList(),
                        server.fingerprint()));
    }

    public void forgetServer() {
        Folders.delete(folder.resolve("server.json"));
    }

    public String localUrl() {
        return server().map(Server::url).orElse("http://127.0.0.1:" + USUAL_PORT);
    }

    /** The owner's, for this machine's own commands. */
    public Optional<String> token() {
        return note("token.json").map(note -> note.get("token").text());
    }

    /** Keeps the one that is here while it holds. */
    public void renewToken(SignIns signIns) {
        if (token().flatMap(signIns.store().accounts()::holderOf)
                .filter(Account::isHost)
                .isEmpty()) {
            remember("token.json", new TokenNote(FORMAT_VERSION, signIns.hostTokenForScripts()));
        }
    }

    public Path certificateFile() {
        return folder.resolve("certificate.pem");
    }

    public Optional<Login> login() {
        return note("login.json")
                .map(note -> new Login(
                        note.get("url").text(),
                        note.get("token").text(),
                        note.has("fingerprint") ? note.get("fingerprint").text() : ""));
    }

    public void rememberLogin(Login login) {
        remember("login.json", new LoginNote(FORMAT_VERSION, login));
    }

    private void remember(String name, Record note) {
        TextFiles.writePrivate(folder.resolve(name), JsonText.of(note) + "\n");
    }

    private Optional<Json> note(String name) {
        Path file = folder.resolve(name);
        return Files.exists(file) ? Optional.of(Json.read(file).ofFormat(FORMAT_VERSION)) : Optional.empty();
    }
}
