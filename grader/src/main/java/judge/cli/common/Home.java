package judge.cli.common;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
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
public record Home(Path folder) {
    public static final int USUAL_PORT = 8080;

    private static final int FORMAT_VERSION = 1;

    /** A running server. It has no network addresses if it listens on loopback alone. */
    public record Server(int port, String url, List<String> networkUrls) {}

    private record DatabaseNote(int formatVersion, String address) {}

    private record ServerNote(
            int formatVersion,
            long pid,
            long started,
            @JsonUnwrapped Server server) {}

    private record LoginNote(int formatVersion, String url, String token) {}

    public Path sqliteFile() {
        return folder.resolve("judge.db");
    }

    /** Those written in the browser or imported in bulk, unless JUDGE_PROBLEMS names a place. */
    public Path problems() {
        return folder.resolve("problems");
    }

    /** Where the database has been moved to. */
    public Optional<String> databaseAddress() {
        return note("database.json").map(note -> note.get("address").text());
    }

    public void rememberDatabase(PostgresAddress address) {
        TextFiles.write(
                folder.resolve("database.json"),
                JsonText.of(new DatabaseNote(FORMAT_VERSION, address.toString())) + "\n");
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

    public void rememberServer(Server server) {
        TextFiles.write(
                folder.resolve("server.json"),
                JsonText.of(new ServerNote(
                        FORMAT_VERSION, ProcessHandle.current().pid(), startOf(ProcessHandle.current()), server)));
    }

    public void forgetServer() {
        Folders.delete(folder.resolve("server.json"));
    }

    public String localUrl() {
        return server().map(Server::url).orElse("http://127.0.0.1:" + USUAL_PORT);
    }

    public Optional<Json> login() {
        return note("login.json");
    }

    public void rememberLogin(String url, String token) {
        PrivateFiles.write(folder.resolve("login.json"), JsonText.of(new LoginNote(FORMAT_VERSION, url, token)) + "\n");
    }

    private Optional<Json> note(String name) {
        Path file = folder.resolve(name);
        return Files.exists(file) ? Optional.of(Json.read(file).ofFormat(FORMAT_VERSION)) : Optional.empty();
    }
}
