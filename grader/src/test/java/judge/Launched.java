package judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.LoopbackPeers;
import judge.platform.cli.Home;

/** A command of the packaged jar, as its own process, with its output in a file. */
public final class Launched implements AutoCloseable {
    public static final Path JAR = Fixtures.ROOT.resolve("grader/target/judge.jar");

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    public final Process process;
    private final Path log;

    /** {@code folder} is where it runs, and holds its home and its temporary files. */
    public Launched(Path folder, Map<String, String> changes, String... args) {
        this(JAR, folder, changes, args);
    }

    public Launched(Path jar, Path folder, Map<String, String> changes, String... args) {
        this(List.of(), jar, folder, changes, args);
    }

    /** {@code prefix} goes before Java in the command. */
    public Launched(List<String> prefix, Path jar, Path folder, Map<String, String> changes, String... args) {
        var command = new ArrayList<>(prefix);
        command.addAll(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString()));
        command.addAll(List.of(args));
        try {
            log = Files.createTempFile(Files.createDirectories(folder), "output", ".log");
            var builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().clear();
            builder.environment()
                    .putAll(Fixtures.environment(Map.of(
                            "JUDGE_HOME",
                            folder.resolve("home").toString(),
                            "TMPDIR",
                            Files.createDirectories(folder.resolve("tmp")).toString())));
            builder.environment().putAll(changes);
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Launched serve(Path folder, Map<String, String> changes, String... more) {
        return serve(JAR, folder, changes, more);
    }

    public static Launched serve(Path jar, Path folder, Map<String, String> changes, String... more) {
        Launched server = new Launched(
                jar,
                folder,
                changes,
                Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(more))
                        .toArray(String[]::new));
        server.await("Ctrl-C stops it");
        return server;
    }

    public String output() {
        return TextFiles.read(log);
    }

    /** The pattern's last group, once it has been printed. */
    public String await(String pattern) {
        Fixtures.eventually(
                pattern + " is printed",
                () -> !process.isAlive()
                        || Pattern.compile(pattern).matcher(output()).find());
        Matcher found = Pattern.compile(pattern).matcher(output());
        assertThat(found.find()).as(output()).isTrue();
        return found.group(found.groupCount());
    }

    public Client client() {
        Client plain = new Client(await("is at (\\S+)"));
        return LoopbackPeers.canTell()
                ? plain
                : plain.as(new Home(log.resolveSibling("home")).token().orElseThrow());
    }

    public String ended(int status) {
        assertThat(process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue())
                .as(output())
                .isEqualTo(status);
        assertThat(output()).doesNotContain("\tat ");
        return output();
    }

    public void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
