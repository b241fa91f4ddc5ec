package judge.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.Launched;

/** One build of the judge, the release's or today's, at work in a folder. */
record Edition(Path jar, Path folder, Map<String, String> environment) {
    static Path releaseFolder() {
        String folder = System.getProperty("release.folder", "");
        Fixtures.require(!folder.isEmpty(), "-Drelease.folder does not name a build of the release");
        return Path.of(folder);
    }

    static String releasedApi() {
        try (Stream<Path> pages = Files.walk(releaseFolder().resolve("docs"))) {
            return Files.readString(
                    pages.filter(page -> page.endsWith("api.md")).findFirst().orElseThrow());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first release had neither courses nor drafts on the server. */
    static boolean hasCourses() {
        return releasedApi().contains("/api/assignments");
    }

    static Edition released(Path folder, Map<String, String> environment) {
        return new Edition(releaseFolder().resolve("grader/target/judge.jar"), folder, environment);
    }

    static Edition today(Path folder, Map<String, String> environment) {
        return new Edition(Launched.JAR, folder, environment);
    }

    record Both<T>(T released, T today) {}

    interface Work<T> {
        T on(Edition edition) throws IOException;
    }

    /** Has the two builds do the same work side by side, each in a folder of its own. */
    static <T> Both<T> both(Path folder, Work<T> work) throws Exception {
        Edition released = released(folder.resolve("released"), Map.of());
        FutureTask<T> before = new FutureTask<>(() -> work.on(released));
        Thread beside = new Thread(before);
        beside.start();
        try {
            T now = work.on(today(folder.resolve("today"), Map.of()));
            return new Both<>(before.get(), now);
        } finally {
            beside.join();
        }
    }

    String run(int status, String... args) {
        return new Launched(jar, folder, environment, args).ended(status);
    }

    /** The document is the last line, after any notices. */
    JsonNode json(int status, String... args) throws IOException {
        String output = run(status, args).strip();
        return new ObjectMapper().readTree(output.substring(output.lastIndexOf('\n') + 1));
    }

    JsonNode read(String file) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(file).toFile());
    }

    Launched serve() {
        return Launched.serve(jar, folder, environment);
    }
}
