package judge.app.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.Postgres;
import judge.app.web.Served;
import judge.authoring.web.AuthoringTest;
import judge.course.Lesson;
import judge.course.store.HandIns;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Folders;
import judge.platform.cli.Home;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A backup is everything that the user made, wherever it lay. */
@Tag("slow")
class BackupIT {
    /** A toolchain may lie in the home of the user who runs the tests. */
    private static final String LACKED_BY_ANOTHER_USER = " (not installed)";

    private static final String PARTICULAR =
            "name=\"csrf\" content=\"\\w+\"|127\\.0\\.0\\.1:\\d+|\"ageMillis\":\\d+|\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z|\"contest_time\":\"[^\"]*|<svg class=\"qr\".*";

    @TempDir
    Path folder;

    private List<String> paths() {
        try (var served = new Served(folder.resolve("routes"))) {
            Stream<String> pages = served.server.routes().stream()
                    .filter(route -> route.method().equals("GET")
                            && !route.path().matches("/(status|metrics|api/status|login/).*"))
                    .map(route -> route.path().replace("{student}", "s1"))
                    .flatMap(path -> Stream.of("the-largest", "halves", "any-pair-that-differs", "started")
                            .map(slug -> path.replace("{problem}", slug)))
                    .flatMap(path -> Stream.of(
                                    "standings.csv",
                                    "scoreboard.html",
                                    "event-feed.ndjson",
                                    "contest.zip",
                                    "results.json",
                                    "grades.csv",
                                    "report.html",
                                    "feedback.zip",
                                    "overrides.csv")
                            .map(file -> path.replace("{file}", file)));
            return pages.map(path ->
                            path.replace("{place}", "0").replace("{team}", "5").replaceAll("\\{\\w+}", "1"))
                    .distinct()
                    .toList();
        }
    }

    private static Map<String, String> everyPage(String url, List<Client> visitors, List<String> paths) {
        Map<String, String> pages = new TreeMap<>();
        for (int i = 0; i < visitors.size(); i++) {
            for (String path : paths) {
                Client.Answer answer = new Client(url, visitors.get(i).headers()).get(path);
                pages.put(
                        i + " " + path,
                        answer.status() + " "
                                + answer.body().replaceAll(PARTICULAR, "").replace(LACKED_BY_ANOTHER_USER, ""));
            }
        }
        return pages;
    }

    /** The host, a student and a team, once each has done something. */
    private static List<Client> afterATerm(Client host) {
        AuthoringTest.send(host, "save").ok();
        var lesson = new Lesson(host, new Client(host.url()), "'problems': {'nim-game': 50, 'the-largest': 50}");
        lesson.handIn(lesson.ada, Client.WRONG_NIM);
        lesson.comment(host, "s1", 1, "Look at 12");
        host.post(lesson.api + "/release").ok();
        Client team = new Client(host.url())
                .signedIn(host.post(
                                "/api/contests", "problems", List.of("halves"), "roster", List.of("Red"), "freeze", "0")
                        .ok()
                        .json()
                        .at("/logins/0"));
        host.post("/api/contests/1/start").ok();
        team.done(team.submit("A", "java", "class A {}", "contest", 1));
        host.post("/api/contests/1/end").ok();
        host.done(host.submit("the-largest", "java", "class A { int largest(int[] a) { return a[0]; } }"));
        return List.of(host, lesson.ada, team);
    }

    @Test
    void everyPageAndExportIsTheSameAfterARestoreUnderAnotherUserAndPath() throws Exception {
        List<String> anotherUser = Fixtures.asAnotherUser();
        Fixtures.require(LanguageId.PYTHON);
        Path first = folder.resolve("first");
        Map<String, String> own = Map.of(
                "JUDGE_PROBLEMS", Files.createDirectories(first.resolve("mine")).toString());
        new Launched(
                        first,
                        own,
                        "problem",
                        "import",
                        Fixtures.TESTDATA.resolve("packages/halves").toString())
                .ended(0);
        new Launched(
                        first,
                        Map.of(),
                        "problem",
                        "import",
                        Fixtures.TESTDATA.resolve("suites/any-pair").toString())
                .ended(0);
        new Launched(first, own, "problem", "new", "started", "--stdio").ended(0);
        List<String> paths = paths();
        List<Client> visitors;
        Map<String, String> before;
        try (Launched server = Launched.serve(first, own)) {
            Client host =
                    server.client().as(new Home(first.resolve("home")).token().orElseThrow());
            visitors = afterATerm(host);
            before = everyPage(host.url(), visitors, paths);
            // As a nightly job would, without the server's JUDGE_PROBLEMS.
            assertThat(new Launched(
                                    first,
                                    Map.of(),
                                    "backup",
                                    folder.resolve("copy").toString())
                            .ended(0))
                    .contains(
                            "read back",
                            "1 assignment",
                            "slips.json",
                            "halves, started, the-largest from",
                            "any-pair-that-differs from");
        }
        assertThat(Fixtures.openToOthers(folder.resolve("copy"))).isEmpty();
        Folders.delete(first);
        Path second = Files.createDirectories(folder.resolve("second/tmp")).getParent();
        Files.move(folder.resolve("copy"), second.resolve("home"));
        Path jar = Files.copy(Launched.JAR, second.resolve("judge.jar"));
        assertThat(new ProcessBuilder("chown", "-R", "65534", folder.toString())
                        .start()
                        .waitFor())
                .isZero();
        try (var server = new Launched(
                anotherUser,
                jar,
                second,
                Map.of("XDG_CACHE_HOME", second.resolve("cache").toString(), "PATH", "/usr/bin:/bin"),
                "serve",
                "--port",
                "0")) {
            server.await("Ctrl-C stops it");
            Map<String, String> after = everyPage(server.await("is at (\\S+)"), visitors, paths);
            assertThat(before.values().stream().filter(page -> page.startsWith("200")))
                    .hasSizeGreaterThan(150);
            assertThat(before.get("0 /api/assignments/1/logins.csv")).containsPattern("s1,\\w{4}-\\w{4}-\\w{4}");
            before.forEach((path, page) -> assertThat(after.get(path)).as(path).isEqualTo(page));
        }
    }

    /** To the command, a limit on the size of files is a disk that takes no more. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackupThatDoesNotFitFailsAndBlamesItsOwnDisk(boolean fromPostgres) throws Exception {
        Fixtures.require(Fixtures.SANDBOX.find("prlimit").isPresent(), "prlimit is not installed");
        try (Postgres postgres = fromPostgres ? new Postgres() : null) {
            Map<String, String> environment = new HashMap<>(Postgres.ENVIRONMENT);
            environment.put("JUDGE_DATABASE", fromPostgres ? postgres.newDatabase() : "");
            try (Database database = fromPostgres
                    ? Postgres.open(environment.get("JUDGE_DATABASE"))
                    : Database.sqlite(folder.resolve("home/judge.db"), Fixtures.SANDBOX.folders())) {
                new HandIns(Store.on(database, Fixtures.SANDBOX.folders(), Clock.systemUTC()))
                        .keep(Map.of("large", new byte[6 << 20]));
            }
            assertThat(new Launched(
                                    List.of("prlimit", "--fsize=" + (4 << 20)),
                                    Launched.JAR,
                                    folder,
                                    environment,
                                    "backup",
                                    "stick")
                            .ended(2))
                    .contains("No backup was made in", "stick", "full")
                    .doesNotContain("judge.db", "postgresql", "Exception");
            assertThat(folder.resolve("stick")).isEmptyDirectory();
            new Launched(
                            List.of("prlimit", "--fsize=" + (7 << 20)),
                            Launched.JAR,
                            folder,
                            environment,
                            "backup",
                            "stick")
                    .ended(0);
            assertThat(folder.resolve("stick").toFile().list()).containsExactlyInAnyOrder("judge.db", "backup.json");
        }
    }
}
