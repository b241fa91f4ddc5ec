package judge.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Without a sandbox, imported code runs only with the owner's consent. Each piece of it here leaves a file if it does. */
@Tag("slow")
class ImportedCodeTest {
    private static final String HALVES = Fixtures.TESTDATA
            .resolve("packages/halves/submissions/accepted/Halves.java")
            .toString();
    private static final String WRONG = "class A { public static void main(String[] a) { System.out.println(7); } }";

    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Files.createDirectory(folder.resolve("problems"));
        Files.writeString(folder.resolve("Wrong.java"), WRONG);
    }

    private Cli cli() {
        return new Cli(folder).with("JUDGE_SANDBOX", "off").with("JUDGE_PROBLEMS", folder.resolve("problems"));
    }

    private Path trace() {
        return folder.resolve("it ran");
    }

    private Path halves(boolean withValidator) throws IOException {
        Path made = Fixtures.copy(Fixtures.TESTDATA.resolve("packages/halves"), folder.resolve("halves"));
        Files.delete(made.resolve("submissions/accepted/halves.cpp"));
        if (withValidator) {
            Files.writeString(made.resolve("problem.yaml"), "name: Halves\nvalidation: custom\n");
            TextFiles.write(made.resolve("output_validators/v/Main.java"), """
        public class Main { public static void main(String[] a) throws Exception {
            new java.io.File("%s").createNewFile();
            System.exit(System.in.read() == '7' ? 43 : 42);
        } }""".formatted(Fixtures.inSource(trace())));
        }
        return made;
    }

    @Test
    void aValidatorWaitsForConsentWhichIsAskedOnceAndCanBeTakenBack() throws IOException {
        Path made = halves(true);
        assertThat(cli().onTerminal()
                        .typing("\n")
                        .run("problem", "import", made.toString())
                        .succeeded()
                        .err())
                .contains("[y/N]", "problem allow halves");
        for (String call : List.of("submit halves Wrong.java", "run halves Wrong.java", "problem build halves")) {
            cli().run(call.split(" ")).wasRefused("other people's code", "judge problem allow halves");
        }
        assertThat(cli().run("problem", "verify", "halves").status()).isNotZero();
        assertThat(trace()).doesNotExist();
        cli().onTerminal()
                .typing("y\n")
                .run("problem", "import", made.toString(), "--slug", "trusted")
                .succeeded();
        assertThat(cli().onTerminal()
                        .run("submit", "trusted", HALVES)
                        .succeeded()
                        .err())
                .doesNotContain("[y/N]");
        assertThat(trace()).exists();
        cli().run("submit", "halves", HALVES).wasRefused("allow halves");
        cli().run("problem", "allow", "halves").succeeded();
        cli().run("submit", "halves", HALVES).succeeded();
        cli().run("problem", "allow", "--all", "--undo").succeeded();
        cli().run("submit", "trusted", HALVES).wasRefused("allow trusted");
    }

    @Test
    void newCodeUnderAnAllowedNameIsNotAllowedAndNorIsAnEarlierJudgesImport() throws IOException {
        Path made = halves(true);
        cli().run("problem", "import", made.toString(), "--no-sandbox").succeeded();
        Folders.delete(folder.resolve("problems/halves"));
        cli().run("problem", "import", made.toString()).succeeded();
        Fixtures.replace(folder.resolve("problems/halves/problem.json"), "\"imported\": true,", "");
        cli().run("submit", "halves", HALVES).wasRefused("allow halves");
        assertThat(trace()).doesNotExist();
    }

    @Test
    void aJavaSolutionStandsInForAPythonReference() throws IOException {
        Path made = halves(false);
        Files.move(made.resolve("submissions/accepted/halves.py"), made.resolve("submissions/accepted/A.py"));
        cli().run("problem", "import", made.toString()).succeeded();
        Path reference = Solutions.reference(ProblemFile.load(folder.resolve("problems/halves")))
                .file();
        assertThat(reference).hasExtension("py");
        Files.writeString(reference, "print('from Python')");
        assertThat(cli().run("run", "halves", "Wrong.java", "--input", "8").out())
                .contains("4")
                .doesNotContain("from Python");
        cli().run("problem", "build", "halves").succeeded();
        assertThat(cli().run("problem", "verify", "halves").succeeded().out()).contains("A.py was skipped");
        Folders.delete(folder.resolve("problems/halves/solutions/accepted"));
        cli().run("problem", "build", "halves").wasRefused("its Python is other people's code");
    }

    @Test
    void whatAPackageJoinsToOnesOwnPythonIsItsCodeToo() throws IOException {
        Path made = halves(false);
        TextFiles.write(made.resolve("include/python3/helper.py"), "x = 1\n");
        cli().run("problem", "import", made.toString()).succeeded();
        cli().run(
                        "submit",
                        "halves",
                        made.resolve("submissions/accepted/halves.py").toString())
                .wasRefused("allow halves");
        cli().run("submit", "halves", HALVES).succeeded();
    }

    @Test
    void aSuiteIsBuiltFromItsJavaAloneAndAgainOnceTheRestMayRun() throws IOException {
        Path suite = Fixtures.TESTDATA.resolve("suites/any-pair");
        String otherAnswers = suite.resolve("sol.py").toString();
        TextFiles.write(
                folder.resolve("last.py"), "class Solution:\n    def anyPair(self, word, gap):\n        return 'zz'\n");
        assertThat(cli().run("problem", "import", suite.toString()).succeeded().out())
                .contains("built, with solutions in Java;");
        cli().run("submit", "7001", suite.resolve("sol.java").toString()).succeeded();
        assertThat(cli().run("submit", "7001", "last.py").out())
                .contains("Only the checker can tell", "problem allow")
                .doesNotContain("Wrong Answer");
        cli().run("problem", "allow", "7001").succeeded();
        assertThat(cli().run("submit", "7001", otherAnswers).succeeded().err()).contains("Building the cases");
        assertThat(cli().run("submit", "7001", "last.py").out()).contains("Wrong Answer");
        assertThat(cli().run("submit", "7001", otherAnswers).succeeded().err()).doesNotContain("Building the cases");
        assertThat(folder.resolve("problems/any-pair-that-differs/before-rebuild"))
                .doesNotExist();
    }

    @Test
    void aTestThatOnlyTheJavaSolutionAnswersCatchesACrashButCondemnsNoAnswer() throws IOException {
        TextFiles.write(folder.resolve("twice/manifest.yaml"), """
        entry: {id: 7002, title: Twice, params: {n: {type: int}}, call: {java: "new Solution().twice({n})"}}
        judge: {type: exact}
        tests: [{name: a, in: {n: 1}, out: 2}, {name: b, in: {n: 2}, out: 4}, {name: unstated, in: {n: 900}}]
        """);
        String solution = "class Solution { public int twice(int n) { return %s; } }";
        TextFiles.write(folder.resolve("twice/sol.java"), solution.formatted("2 * n"));
        TextFiles.write(
                folder.resolve("twice/sol.py"), "class Solution:\n    def twice(self, n):\n        return 2 * n\n");
        cli().run("problem", "import", "twice").succeeded();
        Function<String, String> verdict = body -> {
            TextFiles.write(folder.resolve("Mine.java"), solution.formatted(body));
            return cli().run("submit", "7002", "Mine.java").out();
        };
        assertThat(verdict.apply("n + n")).startsWith("Passed 3 cases, partly checked");
        assertThat(verdict.apply("n < 100 ? 2 * n : n / 0")).startsWith("Runtime Error");
        assertThat(verdict.apply("n + 1")).startsWith("Wrong Answer").contains("First failure: case 2 of sample");
        assertThat(verdict.apply("(byte) (2 * n)"))
                .contains("problem allow twice")
                .doesNotContain("Wrong Answer");

        Fixtures.replace(folder.resolve("problems/twice/problem.json"), "\"Twice\"", "\"Twice over\"");
        cli().run("problem", "allow", "7002").succeeded();
        assertThat(verdict.apply("(byte) (2 * n)")).startsWith("Wrong Answer");
        assertThat(folder.resolve("problems/twice/before-rebuild/problem.json"))
                .content()
                .contains("Twice over");
    }
}
