package judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Folders;
import judge.platform.store.Database;
import judge.platform.store.PostgresAddress;

/** A real PostgreSQL server of the test's own, on loopback, that asks for a password. */
public final class Postgres implements AutoCloseable {
    public static final String PASSWORD = "s3cret of the database";
    public static final Map<String, String> ENVIRONMENT = Map.of("JUDGE_DATABASE_PASSWORD", PASSWORD);

    private final Path programs;
    private final Path folder;
    private final int port;
    private int databases;

    public Postgres() throws Exception {
        Fixtures.assumeUnix();
        Optional<Path> initdb = Fixtures.SANDBOX
                .find("initdb")
                .or(() -> TextFiles.list(Path.of("/usr/lib/postgresql")).stream()
                        .map(version -> version.resolve("bin/initdb"))
                        .filter(Files::exists)
                        .findFirst());
        Fixtures.require(initdb.isPresent(), "PostgreSQL is not installed");
        Fixtures.require(
                !System.getProperty("user.name").equals("root")
                        || Fixtures.SANDBOX.find("setpriv").isPresent(),
                "PostgreSQL refuses to run as root, and setpriv is not installed");
        programs = initdb.orElseThrow().getParent();
        folder = Files.createTempDirectory("judge-postgres");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        Folders.write(folder.resolve("password"), PASSWORD.getBytes(UTF_8));
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run(
                "initdb",
                "--no-sync",
                "--username=judge",
                "--auth=scram-sha-256",
                "--pwfile=password",
                "--encoding=UTF8",
                "--locale=C");
        start();
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... args) throws Exception {
        var command = new ArrayList<String>();
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        command.addAll(List.of(
                programs.resolve(program).toString(),
                "-D",
                folder.resolve("data").toString()));
        command.addAll(List.of(args));
        Path log = folder.resolve("tool.log");
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    public void start() throws Exception {
        run("pg_ctl", "-w", "-l", "server.log", "-o", "-p " + port + " -h 127.0.0.1 -k ''", "start");
    }

    /** As a crash would. */
    public void stop() throws Exception {
        run("pg_ctl", "-w", "-m", "immediate", "stop");
    }

    /** The address of a new, empty database. */
    public String newDatabase() throws SQLException {
        return newDatabase("");
    }

    /** {@code options} are those of CREATE DATABASE. */
    public String newDatabase(String options) throws SQLException {
        String name = "judge" + ++databases;
        try (var connection = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "judge", PASSWORD);
                var statement = connection.createStatement()) {
            statement.execute("create database " + name + " " + options);
        }
        return "postgresql://judge@127.0.0.1:" + port + "/" + name;
    }

    public static Database open(String address) {
        return Database.postgres(PostgresAddress.parse(address, false, ENVIRONMENT), 8);
    }

    @Override
    public void close() throws Exception {
        try {
            stop();
        } finally {
            Folders.delete(folder);
        }
    }
}
