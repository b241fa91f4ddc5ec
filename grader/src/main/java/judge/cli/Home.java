package judge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import judge.model.Refusal;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.problem.TextFiles;
import judge.sandbox.Folders;
import judge.store.PostgresAddress;
import judge.store.PrivateFiles;

/** The folder of the user's data, with its notes on where its database is and where its server listens. */
record Home(Path folder) {
    static final int USUAL_PORT = 8080;

    private static final int FORMAT_VERSION = 1;

    /** @param networkUrls empty if it listens on loopback alone */
    record Server(int port, String url, List<String> networkUrls) {}

    Path sqliteFile() {
        return folder.resolve("judge.db");
    }

    /** Where the database has been moved to. */
    Optional<String> databaseAddress() {
        return note("database.json").map(note -> note.get("address").text());
    }

    void rememberDatabase(PostgresAddress address) {
        TextFiles.write(
                folder.resolve("database.json"),
                JsonText.of(JsonText.object("formatVersion", FORMAT_VERSION, "address", address.toString())) + "\n");
    }

    /** A note that a killed server left names a process that is gone. */
    Optional<Server> server() {
        try {
            return note("server.json")
                    .filter(note -> ProcessHandle.of(note.get("pid").integer(0, Long.MAX_VALUE))
                            .filter(process -> Math.abs(startOf(process)
                                                    - note.get("started").integer(0, Long.MAX_VALUE))
                                            < 2000
                                    && process.info().command().isPresent())
                            .isPresent())
                    .map(note -> new Server(
                            (int) note.get("port").integer(0, 65_535),
                            note.get("url").text(),
                            note.items("networkUrls").stream().map(Json::text).toList()));
        } catch (Refusal cutShort) {
            return Optional.empty();
        }
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
    }

    void rememberServer(Server server) {
        TextFiles.write(
                folder.resolve("server.json"),
                JsonText.of(JsonText.object(
                        "formatVersion",
                        FORMAT_VERSION,
                        "pid",
                        ProcessHandle.current().pid(),
                        "started",
                        startOf(ProcessHandle.current()),
                        "port",
                        server.port(),
                        "url",
                        server.url(),
                        "networkUrls",
                        server.networkUrls())));
    }

    void forgetServer() {
        Folders.delete(folder.resolve("server.json"));
    }

    String localUrl() {
        return server().map(Server::url).orElse("http://127.0.0.1:" + USUAL_PORT);
    }

    Optional<Json> login() {
        return note("login.json");
    }

    void rememberLogin(String url, String token) {
        PrivateFiles.write(
                folder.resolve("login.json"),
                JsonText.of(JsonText.object("formatVersion", FORMAT_VERSION, "url", url, "token", token)) + "\n");
    }

    private Optional<Json> note(String name) {
        Path file = folder.resolve(name);
        return Files.exists(file) ? Optional.of(Json.read(file).ofFormat(FORMAT_VERSION)) : Optional.empty();
    }
}
