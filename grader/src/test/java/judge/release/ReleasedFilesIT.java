package judge.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.engine.files.TextFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the release's commands printed and wrote, against today's build. */
@Tag("release")
class ReleasedFilesIT {
    private static final String[] GRADE = {
        "grade", "class", "--assignment", "assignment.json", "--gradebook", "book.csv", "--out", "marks"
    };

    @TempDir
    Path folder;

    private static void setHomework(Edition edition) {
        edition.run(0, "assignment", "new", "--problems", "nim-game,divisor-game");
        String copied = TextFiles.read(Fixtures.ROOT.resolve("problems/can-i-win/solutions/reference/Solution.java"));
        Map.of(
                        "class/right/A.java",
                        Client.NIM + Client.NIM.replace("Solution", "Other"),
                        "class/wrong/A.java",
                        Client.WRONG_NIM,
                        "class/crash/A.java",
                        Client.NIM.replace("n % 4", "9 / (n % 4)"),
                        "class/typo/A.java",
                        Client.NIM.replace(";", ""),
                        "class/paper/A.pdf",
                        "%PDF",
                        "alike/a.java",
                        copied,
                        "alike/b.java",
                        copied,
                        "book.csv",
                        "id,name,mark\nright,Zoë,\nwrong,Bo,\ncrash,Cy,\npaper,Di,\nabsent,Ed,\n",
                        "marks/overrides.csv",
                        "id,score,comment\npaper,150,Read on paper\ntypo,20,\n")
                .forEach((name, text) -> TextFiles.write(edition.folder().resolve(name), text));
    }

    private static Documents printed(Edition edition) throws IOException {
        setHomework(edition);
        Documents printed = new Documents();
        Map<String, Integer> statuses = Map.of(
                "list", 0,
                "submit class/right/A.java --growth", 0,
                "submit class/wrong/A.java", 1,
                "submit class/typo/A.java", 1,
                "run class/crash/A.java", 1,
                "run class/wrong/A.java --input 5", 0,
                "explain nim-game", 0,
                "explain 375 --input 5", 0,
                "similar alike", 0);
        for (var call : statuses.entrySet()) {
            printed.add(call.getKey(), edition.json(call.getValue(), (call.getKey() + " --json").split(" ")));
        }
        printed.add("history", edition.json(0, "history", "--json"));
        edition.run(0, GRADE);
        printed.add("results", edition.read("marks/results.json"));
        edition.run(0, "assignment", "autograde", "assignment.json", "class/wrong", "--out", "gradescope.json");
        printed.add("gradescope", edition.read("gradescope.json"));
        edition.run(0, "contest", "new", "--solo", "--problems", "nim-game");
        edition.run(0, "contest", "start");
        try (Launched server = edition.serve()) {
            printed.add("server", edition.read("home/server.json"));
            printed.add("contest submit", edition.json(0, "contest", "submit", "A", "class/right/A.java", "--json"));
            assertThat(server.process.isAlive()).isTrue();
        }
        printed.add("standings", edition.json(0, "contest", "standings", "--json"));
        edition.run(0, "contest", "export");
        printed.add("replay", edition.json(0, "contest", "replay", "contest-1/event-feed.ndjson", "--json"));
        return printed;
    }

    @Test
    void everyFieldThatWasPrintedStillIs() throws Exception {
        Edition.Both<Documents> printed = Edition.both(folder, ReleasedFilesIT::printed);
        assertThat(printed.today().fields()).containsAll(printed.released().fields());
    }

    /** The release's findings may hold verdicts that have been corrected since, so they are made again, once. */
    @Test
    void anOutputFolderIsMarkedAgainToTheSameMarks() throws IOException {
        Edition released = Edition.released(folder, Map.of());
        setHomework(released);
        assertThat(released.run(0, GRADE)).contains("4 files judged");
        Path before = Fixtures.copy(folder.resolve("marks"), folder.resolve("before"));
        Edition today = Edition.today(folder, Map.of());
        assertThat(today.run(0, GRADE)).contains("4 files judged");
        assertThat(today.run(0, GRADE)).contains("0 files judged");
        assertThat(TextFiles.list(before))
                .hasSize(7)
                // The others hold times and counts of cases.
                .filteredOn(file -> TextFiles.name(file).endsWith(".csv"))
                .hasSize(3)
                .allSatisfy(file -> assertThat(folder.resolve("marks").resolve(file.getFileName()))
                        .hasSameBinaryContentAs(file));
    }

    private static Documents explained(Edition edition, List<Problem> problems) {
        Documents explained = new Documents();
        try (Launched server = edition.serve()) {
            explained.add("list", server.client().get("/api/problems").ok().json());
            for (Problem problem : problems) {
                String input =
                        InputText.format(problem, problem.examples().get(0).arguments());
                Stream.of("/explain", "/play")
                        .map(use -> "/api/problems/" + problem.slug() + use)
                        .forEach(path -> explained.add(
                                path,
                                server.client().post(path, "input", input).ok().json()));
            }
        }
        return explained;
    }

    @Test
    void theReleasesGamesAreExplainedAndPlayedAsBefore() {
        Path folders = Edition.releaseFolder().resolve("problems");
        List<Problem> problems = new Catalog(List.of(folders)).all();
        Map<String, String> environment = Map.of("JUDGE_PROBLEMS", folders.toString());
        assertThat(problems).hasSize(14);
        Documents released = explained(Edition.released(folder, environment), problems);
        assertThat(explained(Edition.today(folder, environment), problems).values())
                .containsAll(released.values());
    }

    @Test
    void problemFoldersThatTheReleaseBuiltOrImportedPassTodaysChecks() throws IOException {
        Map<String, String> environment = Map.of("JUDGE_PROBLEMS", folder.toString());
        Path testdata = Edition.releaseFolder().resolve("testdata");
        Fixtures.copy(testdata.resolve("problems/any-longest-word"), folder.resolve("any-longest-word"));
        Fixtures.copy(Edition.releaseFolder().resolve("problems/chessboard-game"), folder.resolve("my-game"));
        Edition released = Edition.released(folder, environment);
        released.run(0, "problem", "build", "any-longest-word");
        released.run(0, "problem", "import", testdata.resolve("packages/halves").toString());
        assertThat(Files.isDirectory(folder.resolve("halves"))).isTrue();
        assertThat(Edition.today(folder, environment)
                        .run(0, "problem", "verify", "any-longest-word", "halves", "my-game"))
                .contains("No faults in 3 problems");
    }
}
