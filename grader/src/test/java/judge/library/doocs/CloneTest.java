package judge.library.doocs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.Markdown;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.library.study.PastContest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloneTest {
    private static final Path CLONE = Fixtures.TESTDATA.resolve("clone");
    private static final String POSTS = "class Solution { boolean hasClosePair(int[] posts, int gap) { %s } }";
    private static final String SORTED =
            "Arrays.sort(posts); for (int i = %s; i < posts.length; i++) if (posts[i] - posts[i - 1] %s gap) return true; return false;";

    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder);
    }

    private String imported(Object source) {
        return cli().run("problem", "import", source.toString()).succeeded().out();
    }

    private Problem problem(String slug) {
        return ProblemFile.load(folder.resolve("home/problems").resolve(slug));
    }

    private Cli.Result submit(String problem, String java, String... more) {
        TextFiles.write(folder.resolve("Mine.java"), java);
        return cli().run(Stream.concat(Stream.of("submit", problem, "Mine.java"), Stream.of(more))
                .toArray(String[]::new));
    }

    /** A suite for the number of Close Posts, under another title. */
    private Path suite(String tests) {
        TextFiles.write(folder.resolve("suite/manifest.yaml"), """
    entry: {id: 9001, title: near-posts, params: {a: {type: array, items: {type: int}}, g: {type: int}}, call: {java: "new Solution().hasClosePair({a}, {g})"}}
    tests: [%s]
    """.formatted(tests));
        TextFiles.write(folder.resolve("suite/sol.java"), POSTS.formatted(SORTED.formatted(1, "<=")));
        return folder.resolve("suite");
    }

    @Test
    void aCloneGivesWholeProblemsAndSaysWhatItSkips() throws IOException {
        assertThat(imported(CLONE)).contains("9003.Split the Bill: several answers may be right", "Imported 4 of 5");
        assertThat(imported(CLONE)).contains("Imported 0 of 5", "4 there already");

        var listed = cli().run("list", "--json", "--collection", "leetcode").json();
        assertThat(listed.findValuesAsText("checked")).containsExactly("full", "partial", "full", "full");
        assertThat(listed.get(0).toString())
                .contains("\"rating\":1432", "\"difficulty\":\"medium\"", "[\"array\",\"sorting\"]", "\"id\":\"9001\"");
        assertThat(cli().run("show", "9001").succeeded().out())
                .contains("2 <= n <= 10⁴", "oak | $5 or $10", "[picture https://example.org/fence.png]", "CC BY-SA 4.0")
                .doesNotContain("zebra", "alert");
        assertThat(cli().run("show", "相近的木桩", "--chinese").out()).contains("提示：判断是否");
        assertThat(cli().run("show", "9001", "--editorial").out())
                .contains("Only neighbours matter", "pairwise")
                .doesNotContain("Nim", "<!--");
        Problem posts = problem("close-posts");
        assertThat(posts.isBuilt()).isFalse();
        assertThat(Markdown.html(posts, posts.read("statement.md")))
                .contains("<td>oak</td>", "href=\"https://example.org/fence.png\"", "<em>two of them are at most</em>")
                .doesNotContain("<img");
    }

    @Test
    void itsCasesAreLegalLargeAndOfBothAnswers() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        imported(CLONE);

        assertThat(submit("9001", POSTS.formatted(SORTED.formatted(1, "<=")))
                        .succeeded()
                        .out())
                .startsWith("Accepted  100/100");
        List<Case> cases = CaseFiles.load(problem("close-posts"));
        assertThat(cases)
                .allSatisfy(
                        one -> assertThat(new HashSet<>(one.arguments().get(0).items()))
                                .hasSameSizeAs(one.arguments().get(0).items()));
        assertThat(cases.stream()
                        .filter(one -> one.arguments().get(0).items().size() == 10_000)
                        .map(Case::expected))
                .contains(Value.of(true), Value.of(false));
        var wrong = submit("9001", POSTS.formatted(SORTED.formatted(2, "<=")), "--json")
                .json();
        assertThat(wrong.get("verdict").asText()).isEqualTo("WA");
        assertThat(wrong.at("/counterexample/input/posts")).hasSize(2);
        cli().run("run", "9001", "Mine.java", "--input", "[3,3], 1").wasRefused("no two equal items");
    }

    @Tag("slow")
    @Test
    void noCaseHasAnAnswerThatOverflowed() {
        Fixtures.require(LanguageId.PYTHON);
        imported(CLONE.resolve("solution/9000-9099/9005.Rabbit Pairs"));

        assertThat(CaseFiles.load(problem("rabbit-pairs")).stream()
                        .map(one -> one.arguments().get(0).asLong()))
                .contains(0L, 19L)
                .allMatch(months -> months <= 19);
    }

    @Test
    void aRuleThatIsNotUnderstoodDrawsNothingAndNeverSaysAccepted() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        imported(CLONE);
        String lucky = "class Solution { int loneKey(int[] keys) { return keys[keys.length / 2]; } }";

        assertThat(submit("9002", lucky).succeeded().out())
                .startsWith("Passed 2 cases, partly checked")
                .contains("Every other key has a twin")
                .doesNotContain("Accepted", "100");
        assertThat(submit("9002", lucky, "--json").json().toString())
                .contains("\"verdict\":\"AC\"", "\"checked\":\"partial\"");
        assertThat(cli().run("history").out())
                .contains("Passed, partly checked")
                .doesNotContain("100/100");
        cli().run("contest", "new", "--solo", "--random", "1", "--search", "lone key")
                .wasRefused("not that many");
        assertThat(cli().run("assignment", "new", "--problems", "9002")
                        .succeeded()
                        .out())
                .contains("lone-key is only partly checked");
    }

    @Tag("slow")
    @Test
    void aRealContestHasItsProblemsAndLengthAndTellsOfWhatItLacks() {
        Fixtures.require(LanguageId.PYTHON);
        imported(CLONE);

        Cli.Result made = cli().run("contest", "new", "--past", "Weekly Contest 9000", "--solo")
                .succeeded();
        assertThat(made.out()).contains("Weekly Contest 9000 is contest 1: 2 problems, 1:00:00, LeetCode scoring");
        assertThat(made.err())
                .contains("lone-key is only partly checked", "also had split-the-bill")
                .doesNotContain("tally");
        assertThat(problem("tally").listing().isPartial()).isFalse();
        cli().run("backup", "copy").succeeded();
        assertThat(PastContest.in(new Catalog(List.of(folder.resolve("copy/problems")))))
                .hasSize(1);
        cli().run("contest", "new", "--past", "weekly-contest-1").wasRefused("weekly-contest-9000");
    }

    @Test
    void aSuiteAddsItsLegalTestsToTheProblemOfItsNumber() {
        Fixtures.require(LanguageId.PYTHON);
        imported(CLONE);
        String tests =
                "{name: own, in: {a: [777, 123456], g: 7}, out: false}, {name: repeats, in: {a: [777, 777], g: 7}, out: true}";

        assertThat(imported(suite(tests)))
                .contains(
                        "1 added to the problem of their number",
                        "repeats: it must hold that posts has no two equal items");
        assertThat(CaseFiles.load(problem("close-posts")).stream()
                        .map(one -> one.arguments().get(0).notation()))
                .contains("[777,123456]")
                .doesNotContain("[777,777]");
        assertThat(folder.resolve("home/problems/near-posts")).doesNotExist();
    }

    @Tag("slow")
    @Test
    void aProblemThatAnEarlierJudgeBuiltKeepsItsSlugItsHistoryAndTheOwnersChanges() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Path old = folder.resolve("home/problems/near-posts");
        TextFiles.write(
                old.resolve("problem.json"),
                "{formatVersion: 2, title: 'Near', collection: 'openleetcode', private: true, sources: [{site: 'LeetCode', id: '9001'}], signature: 'boolean hasClosePair(int[] a, int g)', groups: {main: 100}}");
        TextFiles.write(old.resolve("statement.md"), "My own words.\n");
        TextFiles.write(old.resolve("cases/sample.json"), "[]");
        TextFiles.write(old.resolve("cases/main.json"), "[{input: {a: [777, 123456], g: 7}, expected: false}]");
        String right = POSTS.formatted(SORTED.formatted(1, "<="));
        TextFiles.write(old.resolve("solutions/reference/openleetcode.java"), right);
        assertThat(submit("9001", right).out()).startsWith("Passed 1 case, partly checked");

        assertThat(imported(CLONE)).contains("1 added to the problem of their number");
        assertThat(submit("9001", right).out()).startsWith("Accepted  100/100 points  near-posts");
        assertThat(problem("near-posts").listing().isPrivate()).isTrue();
        assertThat(CaseFiles.load(problem("near-posts")).stream()
                        .map(one -> one.arguments().get(0).notation()))
                .contains("[777,123456]");
        assertThat(old.resolve("before-rebuild/statement.md")).hasContent("My own words.");
        assertThat(cli().run("history", "9001", "--json").json()).hasSize(2);
    }

    /** The additions have solutions of their own for this number and method. */
    @Tag("slow")
    @Test
    void solutionsThatAreKnownToShareAMistakeDecideNoAnswer() {
        Fixtures.require(LanguageId.PYTHON);
        Path source = folder.resolve("1216.Mirror");
        TextFiles.write(
                source.resolve("README_EN.md"),
                TextFiles.read(CLONE.resolve("solution/9000-9099/9005.Rabbit Pairs/README_EN.md"))
                        .replace("9005", "1216")
                        .replace("months = 2", "s = \"ab\", k = 1")
                        .replace("</strong> 9", "</strong> true")
                        .replace(
                                "0 &lt;= months &lt;= 60",
                                "1 &lt;= k &lt;= s.length &lt;= 20</code></li><li><code>s consists of lowercase English letters"));
        String wrong =
                "class Solution { public boolean isValidPalindrome(String s, int k) { return s.length() > 1; } }";
        TextFiles.write(source.resolve("Solution.java"), wrong);
        TextFiles.write(
                source.resolve("Solution.py"),
                "class Solution:\n    def isValidPalindrome(self, s, k): return len(s) > 1\n");
        imported(source);

        assertThat(submit("1216", wrong).out()).contains("Wrong Answer", "Expected  true", "Actual    false");
        assertThat(problem("rabbit-pairs").read("editorial.md"))
                .startsWith("**At least one of these solutions is wrong");
    }

    @Test
    void aLinkCannotBringInAFileFromOutside() throws IOException {
        Fixtures.assumeUnix();
        Path copy = Fixtures.copy(CLONE, folder.resolve("clone"));
        Path solution = copy.resolve("solution/9000-9099/9004.Tally/Solution.py");
        Files.delete(solution);
        Files.createSymbolicLink(solution, Files.writeString(folder.resolve("secret"), "secret"));

        assertThat(imported(copy)).contains("9004.Tally: Solution.py is a link that leads out");
    }
}
