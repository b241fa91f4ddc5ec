package judge.library.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuitesTest {
    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder);
    }

    private Path suite(String name, String... changes) throws IOException {
        Path suite = Fixtures.copy(
                Fixtures.TESTDATA.resolve("suites/any-pair"),
                Files.createDirectories(folder.resolve("checkout/tests")).resolve(name));
        for (int i = 0; i < changes.length; i += 2) {
            Fixtures.replace(suite.resolve("manifest.yaml"), changes[i], changes[i + 1]);
        }
        return suite;
    }

    private Problem imported() {
        return ProblemFile.load(folder.resolve("home/problems/any-pair-that-differs"));
    }

    private static List<String> cases(Problem problem) {
        return CaseFiles.load(problem, "main").stream()
                .map(one -> one.arguments().get(0).asText())
                .map(word -> word.length() > 9 ? "drawn" : word)
                .toList();
    }

    @Test
    void aSuiteKeepsWhatIsBeyondDoubtAndReportsTheRest() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Path suite = suite("7001. any pair");
        assertThat(cli().run("problem", "import", suite.toString()).succeeded().out())
                .contains(
                        "misstated: it states \"zz\"; Java gives \"pq\"",
                        "breaks the rules: Java threw",
                        "too large: line ");
        Problem problem = imported();
        assertThat(cases(problem)).containsExactly("ab", "xxy", "007", "abcd", "no", "drawn");
        assertThat(problem.examples())
                .extracting(one -> one.expected().asText())
                .containsExactly("ab", "xy", "07");
        assertThat(problem.limits(LanguageId.JAVA).cpuMillis()).isGreaterThanOrEqualTo(1000);
        assertThat(cli().run("show", "7001").out()).contains("https://leetcode.com/problems/any-pair-that-differs/");
        cli().run("submit", suite.resolve("sol.py").toString()).succeeded();
        Fixtures.replace(suite.resolve("sol.java"), "!=", "==");
        assertThat(cli().run("submit", "7001", suite.resolve("sol.java").toString())
                        .out())
                .contains("Wrong Answer", "not a right answer");
    }

    @Test
    void anOracleThatTakesAnythingDecidesNothing() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        cli().run(
                        "problem",
                        "import",
                        suite("lax", "return result in pairs if pairs else result == \"\"", "return True")
                                .toString())
                .succeeded();
        assertThat(imported().comparison().byChecker()).isFalse();
        assertThat(cases(imported())).contains("xxy").doesNotContain("abcd", "pq");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7001|result == rows|0",
                "7001|sorted(result) == rows|1",
                "7001|sorted(map(sorted, result)) == rows|2"
            })
    void anOrderIsIgnoredOnlyAsFarAsTheOracleAllows(int number, String accepted, int freeLevels) {
        Fixtures.require(LanguageId.PYTHON);
        TextFiles.write(folder.resolve("s/manifest.yaml"), """
                entry:
                  id: %d
                  title: Any Pair That Differs
                  params: {n: {type: int}}
                  call: {java: "new Solution().steps({n})"}
                judge: {type: ignore_order}
                oracle:
                  python3:
                    call: "check(n, {result})"
                    checker: |
                      def check(n, result):
                          rows = [[i, i + 1] for i in range(n)]
                          return %s
                tests: [{name: a, in: {n: 2}}, {name: b, in: {n: 3}}, {name: c, in: {n: 4}}]
                """.formatted(number, accepted));
        TextFiles.write(
                folder.resolve("s/sol.java"),
                "class Solution { public int[][] steps(int n) { var rows = new int[n][]; Arrays.setAll(rows, i -> new int[] {i, i + 1}); return rows; } }");
        cli().run("problem", "import", "s").succeeded();
        assertThat(imported().comparison().unorderedDepth()).isEqualTo(freeLevels);
    }

    @Test
    void aLoneSolutionThatNothingConfirmsGivesNoAnswers() throws IOException {
        Path suite = suite("alone", "oracle:", "unused:", "out:", "unused:");
        Files.delete(suite.resolve("sol.py"));
        assertThat(cli().run("problem", "import", suite.toString()).status()).isEqualTo(2);
        cli().run("show", "7001").wasRefused("beyond doubt");
        assertThat(imported().has("cases/main.json")).isFalse();
    }

    @Test
    void aCheckoutIsImportedUnbuiltResumesAndHidesNothing() throws IOException {
        suite("1");
        suite("2", "Any Pair That Differs", "nim game");
        suite("3", "Any Pair That Differs", "Under Another Name", "7001", "486");
        suite("4", "entry:", "entry: [");
        suite("5", "7001", "7002");
        suite("6", "Any Pair That Differs", "Unusual", "new Solution().anyPair(", "new Solution({gap}).pick(");
        Cli cli = cli().with("JUDGE_PROBLEMS", Files.createDirectory(folder.resolve("mine")));
        assertThat(cli.run("problem", "import", "checkout").succeeded().out())
                .containsSubsequence(
                        "2: the judge ships this problem, as nim-game",
                        "3: the judge ships this problem, as predict-the-winner",
                        "4: the manifest is not valid YAML, at line",
                        "5: another problem is called",
                        "6: its call does more",
                        "Imported 1 of 6");
        assertThat(folder.resolve("mine/any-pair-that-differs/cases")).doesNotExist();
        suite("7", "Any Pair That Differs", "later", "7001", "7003");
        assertThat(cli.run("problem", "import", "checkout").out()).contains("Imported 1 of 7", "1 there already");
        assertThat(cli.run("list", "--json", "--collection", "openleetcode")
                        .json()
                        .findValuesAsText("slug"))
                .containsExactly("any-pair-that-differs", "later");
        Path mine = folder.resolve("mine/later/solutions/wrong-answer/mine.py");
        TextFiles.write(mine, "pass\n");
        assertThat(cli.run("submit", "later", "checkout/tests/7/sol.java")
                        .succeeded()
                        .err())
                .contains("Building the cases of later");
        assertThat(mine).exists();
    }
}
