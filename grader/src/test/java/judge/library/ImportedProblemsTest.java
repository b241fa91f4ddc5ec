package judge.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import judge.Fixtures;
import judge.app.web.Served;
import judge.authoring.packages.PackageImport;
import judge.contest.ContestFile;
import judge.contest.Room;
import judge.contest.store.Contests;
import judge.course.Lesson;
import judge.engine.files.Json;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.marking.findings.Finding;
import judge.marking.findings.InspectionOptions;
import judge.marking.judging.LocalFileJudge;
import judge.marking.report.Feedback;
import judge.marking.settings.AssignmentSettings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What students get of an imported package, and what an imported contest may run. */
@Tag("slow")
class ImportedProblemsTest {
    /** Right on the sample. On the secret case it fails, and says what that is. */
    private static final String TELLS =
            "class A { public static void main(String[] a) { int n = new Scanner(System.in).nextInt(); %s } }";

    @TempDir
    Path folder;

    private Problem secret(Path into) {
        Fixtures.require(LanguageId.PYTHON);
        Map.of(
                        "problem.yaml",
                        "name: Echo\nvalidation: custom\n",
                        ".timelimit",
                        "2",
                        "data/sample/1.in",
                        "1\n",
                        "data/sample/1.ans",
                        "1\n",
                        "data/secret/1.in",
                        "90210\n",
                        "data/secret/1.ans",
                        "90210\n",
                        "submissions/accepted/a.py",
                        "print(input())",
                        "output_validators/v/v.py",
                        """
        import sys
        if sys.stdin.read() == open(sys.argv[2]).read():
            sys.exit(42)
        open(sys.argv[3] + "judgemessage.txt", "w").write("for judges only")
        sys.exit(43)
        """)
                .forEach((name, text) ->
                        TextFiles.write(folder.resolve("package").resolve(name), text));
        PackageImport.run(Fixtures.JUDGE, folder.resolve("package"), into.resolve("echo"), status -> {}, () -> true);
        return ProblemFile.load(into.resolve("echo"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.println(1);",
                "if (n > 1) throw new Error(\"\" + n); System.out.println(1);",
                "System.out.println(0);"
            })
    void defaultFeedbackHasNoSecretCaseAndNothingForTheJudges(String body) {
        secret(folder.resolve("problems"));
        try (var served = new Served(folder, Set.of(), Fixtures.CATALOG, Map.of(), true)) {
            var lesson = new Lesson(served, "'problems': {'echo': 100}");
            assertThat(lesson.handIn(lesson.ada, "echo", TELLS.formatted(body)).toString())
                    .containsPattern("WA|RE")
                    .doesNotContain("90210", "judges only");
            lesson.score("s1");
            lesson.teacher.post(lesson.api + "/release").ok();
            assertThat(lesson.ada.get(lesson.page).ok().body()).doesNotContain("90210", "judges only");
            assertThat(lesson.review("s1")).contains(body.contains("throw") ? "90210" : "for judges only");
        }
    }

    @Test
    void norHasTheFeedbackThatGradeWrites() {
        Problem problem = secret(folder.resolve("problems"));
        try (var marker = new LocalFileJudge(Fixtures.JUDGE.allowingUnconfined())) {
            for (String body :
                    List.of("System.out.println(1);", "if (n > 1) throw new Error(\"\" + n); System.out.println(1);")) {
                Finding finding = marker.judge(
                        problem,
                        Fixtures.source(LanguageId.JAVA, TELLS.formatted(body)),
                        CaseFiles.load(problem),
                        InspectionOptions.PLAIN);
                BiFunction<String, Finding, String> at = (keys, one) -> new Feedback(AssignmentSettings.read(
                                Json.parse("{problems: {echo: 1}" + keys + "}", ""), slug -> problem))
                        .of(one);
                assertThat(at.apply("", finding)).doesNotContain("90210", "judges only");
                assertThat(at.apply(", feedback: 'cases'", finding))
                        .contains("90210")
                        .doesNotContain("judges only");
            }
        }
    }

    @Test
    void anImportedContestsCodeIsAskedAboutWhateverItSaysOfItself() throws IOException {
        byte[] zip = contestFile("first", "");
        byte[] withOtherCode = contestFile("other", "# Something else.\n");
        try (var served = new Served(
                folder.resolve("second"), Set.of(), Fixtures.CATALOG, Map.of("JUDGE_SANDBOX", "off"), false)) {
            served.host.upload("/api/contests/import", zip).was(200, "Let it run?");
            served.host.post("/api/contests/1/virtual").ok();
            served.host.post("/api/contests/2/start").ok();
            String right = TELLS.formatted("System.out.println(n);");
            served.host
                    .post("/api/submissions", "contest", 2, "problem", "A", "language", "java", "source", right)
                    .was(422, "problem allow echo");
            served.host.post("/api/contests/import/1/allow").ok();
            assertThat(served.host.verdict(served.host.submit("A", "java", right, "contest", 2)))
                    .isEqualTo("AC");

            assertThat(served.host.upload("/api/contests/import", zip).ok().body())
                    .as("the same code")
                    .doesNotContain("Let it run?");
            served.host.upload("/api/contests/import", withOtherCode).was(200, "Let it run?");
            assertThat(served.host.verdict(served.host.submit("A", "java", right, "contest", 2)))
                    .isEqualTo("AC");
        }
    }

    private byte[] contestFile(String judge, String addedToValidator) throws IOException {
        Path problem = secret(folder.resolve(judge + "/problems")).folder();
        Fixtures.replace(problem.resolve("problem.json"), "\"imported\": true", "\"imported\": false");
        Files.writeString(CheckerFiles.in(problem).get(0), addedToValidator, StandardOpenOption.APPEND);
        try (var served = new Served(folder.resolve(judge))) {
            Room room = new Room(served, List.of("echo")).start();
            room.finish();
            return new ContestFile(served.store).export(new Contests(served.store).get(room.id), served.clock.millis());
        }
    }
}
