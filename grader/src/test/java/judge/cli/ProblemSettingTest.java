package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.model.LanguageId;
import judge.problem.TextFiles;
import judge.sandbox.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemSettingTest {
    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder).with("JUDGE_PROBLEMS", folder);
    }

    private Path fixture(String slug) throws IOException {
        return Fixtures.copy(Fixtures.TESTDATA.resolve("problems").resolve(slug), folder.resolve(slug));
    }

    private Path nimCopy() throws IOException {
        Path copy = Fixtures.copy(Fixtures.ROOT.resolve("problems/nim-game"), folder.resolve("my-nim"));
        TextFiles.list(copy.resolve("solutions")).stream()
                .filter(shelf -> !shelf.endsWith("reference"))
                .forEach(Folders::delete);
        return copy;
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-sum", "reverse-list", "mirror-tree", "weighted-mean", "flip-grid", "any-longest-word"})
    void everyTypeAndComparisonWorksInAllThreeLanguages(String slug) throws IOException {
        Stream.of(LanguageId.values()).forEach(Fixtures::require);
        fixture(slug);
        cli().run("problem", "build", slug).succeeded();
        assertThat(cli().run("problem", "verify", slug).succeeded().out()).contains(".java: AC", ".py: AC", ".cpp: AC");
    }

    @Test
    void theGuideWorksWordForWord() throws IOException {
        String guide = Files.readString(Fixtures.ROOT.resolve("docs/your-own-problem.md"));
        cli().run("problem", "new", "two-sum", "--signature", "int[] twoSum(int[] nums, int target)")
                .succeeded();
        cli().run("problem", "build", "two-sum").wasRefused("two-sum was not built");
        Matcher files = Pattern.compile("(?s)`two-sum/([\\w/.]+)`:\n\n```\\w*\n(.*?)```")
                .matcher(guide);
        assertThat(files.results()
                        .peek(file -> TextFiles.write(folder.resolve("two-sum").resolve(file.group(1)), file.group(2)))
                        .toList())
                .hasSize(4);
        assertThat(guide)
                .contains(cli().run("problem", "build", "two-sum").succeeded().out());
        cli().run("problem", "verify", "two-sum").succeeded();
        cli().run("problem", "new", "two-sum", "--stdio").wasRefused("already");
    }

    @Test
    void verifyReportsEveryFaultInOneRun() throws IOException {
        Path nim = nimCopy();
        Fixtures.replace(
                nim.resolve("cases/small.json"), "{\"n\": 8}, \"expected\": false", "{\"n\": 8}, \"expected\": true");
        Fixtures.replace(nim.resolve("cases/small.json"), "{\"n\": 9}", "{\"n\": 0}");
        Fixtures.replace(nim.resolve("Game.java"), "Math.min(3,", "Math.min(2,");
        TextFiles.write(
                nim.resolve("solutions/time-limit/Quick.java"),
                "class A { boolean canWinNim(int n) { return true; } }");
        TextFiles.write(nim.resolve("solutions/wrong_answer/Lost.java"), "");
        Cli.Result result = cli().run("problem", "verify", "my-nim");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains(
                        "small.json, line 10: n must be",
                        "small.json, case 8: the reference disagrees",
                        "not what a build makes",
                        "disagrees with a search of Game.java",
                        "Quick.java must get TLE, but gets WA",
                        "Did you mean 'wrong-answer'?");
    }

    @Test
    void verifyFindsAThinTimeMargin() throws IOException {
        Path sum = fixture("two-sum");
        Stream.of("accepted", "wrong-answer")
                .forEach(shelf -> Folders.delete(sum.resolve("solutions").resolve(shelf)));
        cli().run("problem", "build", "two-sum").succeeded();
        Fixtures.require(LanguageId.PYTHON);
        Fixtures.replace(
                sum.resolve("problem.json"),
                "\"groups\"",
                "\"limits\": {\"timeMillis\": {\"python\": 300}}, \"groups\"");
        // These spin on their own CPU clock, so a busy machine does not change what is measured.
        String spin =
                "import time\ndef twoSum(nums, target):\n    while len(nums) == 2 and time.process_time() < %s: pass\n"
                        + "    return next(p for p in combinations(range(len(nums)), 2) if nums[p[0]] + nums[p[1]] == target)\n";
        TextFiles.write(sum.resolve("solutions/accepted/slow.py"), spin.formatted(0.2));
        TextFiles.write(sum.resolve("solutions/time-limit/barely.py"), spin.formatted(0.35));
        assertThat(cli().run("problem", "verify", "two-sum").out())
                .contains("more than half the limit", "barely.py needs less than 1.5 times");
    }

    @Test
    void mutantsFindAGapThatAKeptInputCloses() throws IOException {
        Path nim = nimCopy();
        TextFiles.write(
                nim.resolve("solutions/accepted/Special.java"),
                "class A { boolean canWinNim(int n) { return n == 21 || n % 4 != 0; } }");
        TextFiles.write(
                nim.resolve("Cases.java"),
                "class Cases implements Generator { public void generate(Inputs in, Dice dice) {"
                        + " in.add(\"small\", 3); in.add(\"edges\", 8); in.add(\"large\", 7); } }");
        cli().run("problem", "build", "my-nim").succeeded();
        assertThat(cli().run("problem", "verify", "my-nim", "--mutants").out())
                .contains("(20) for 21", "judge problem build my-nim --keep=20", "1 gap");
        cli().run("problem", "build", "my-nim", "--keep=20").succeeded();
        cli().run("problem", "build", "my-nim", "--keep=24").succeeded();
        assertThat(cli().run("problem", "verify", "my-nim", "--mutants")
                        .succeeded()
                        .out())
                .contains("0 gaps");
    }

    @Test
    void aBuildIsTheSameEachTimeAndAFailedOneChangesNothing() throws IOException {
        Path nim = nimCopy();
        Folders.delete(nim.resolve("cases"));
        cli().run("problem", "build", "my-nim").succeeded();
        Fixtures.replace(
                nim.resolve("solutions/reference/Solution.java"),
                "n % 4 != 0",
                "n % 4 != 0 ^ n == 8 ^ 1 / (Integer.MAX_VALUE - n) > 9");
        Cli.Result failed = cli().run("problem", "build", "my-nim");
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.err()).contains("fails on n = 2147483647", "/ by zero");
        for (Path file : TextFiles.list(Fixtures.ROOT.resolve("problems/nim-game/cases"))) {
            assertThat(nim.resolve("cases").resolve(file.getFileName())).hasSameBinaryContentAs(file);
        }
    }

    @Test
    void aProblemsOwnCodeIsConfined() throws IOException {
        Path nim = nimCopy();
        Fixtures.replace(
                nim.resolve("Cases.java"),
                "inputs.add(\"small\", n);",
                "new File(\"" + folder.resolve("written") + "\").mkdir();");
        cli().run("problem", "build", "my-nim").wasRefused("Cases.java", "java.io.File.mkdir");
        assertThat(folder.resolve("written")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"bounds\"|\"bonuds\"|line 10, \"bonuds\": unknown key. Did you mean 'bounds'?",
                "2147483647|2147483648|\"bounds.n.max\": expected a whole number from 1",
                "\"large\": 40|\"large\": 50|add up to 110",
                "(int n)|(integer n)|'integer' is not a type",
                "\"formatVersion\": 1|\"formatVersion\": 2|Update the judge",
                "\"easy\",|\"easy\"|line 5: this is not valid JSON",
                "\"order\": 10|\"title\": \"x\"|Duplicate field"
            })
    void aFaultInTheDescriptionIsNamedAndHidesNoOtherProblem(String old, String replacement, String cause)
            throws IOException {
        Fixtures.replace(nimCopy().resolve("problem.json"), old, replacement);
        cli().run("show", "my-nim").wasRefused("problem.json", cause);
        Cli.Result list = cli().run("list", "--json").succeeded();
        assertThat(list.json()).hasSize(14);
        assertThat(list.err()).contains(cause);
    }

    @Test
    void filesSavedByOtherEditorsAreRead() throws IOException {
        Path nim = nimCopy();
        for (String name : List.of("problem.json", "cases/small.json")) {
            String text = Files.readString(nim.resolve(name)).replaceFirst("}\n( *])", "}, // the last\n$1");
            Files.writeString(nim.resolve(name), "\uFEFF/* mine */" + text.replace("\n", "\r\n"));
        }
        cli().run("submit", "my-nim", Cli.solution("nim-game/reference/Solution.java"))
                .succeeded();
        Files.writeString(nim.resolve("cases/small.json"), "[]");
        cli().run("submit", "my-nim", Cli.solution("nim-game/reference/Solution.java"))
                .wasRefused("holds no cases");
    }

    @Test
    void aPackageSurvivesImportExportAndImport() throws IOException {
        Stream.of(LanguageId.values()).forEach(Fixtures::require);
        assertThat(cli().run(
                                "problem",
                                "import",
                                Fixtures.TESTDATA.resolve("packages/halves").toString())
                        .succeeded()
                        .out())
                .contains("Not carried over", "halves.hs", "input_validators", "became one");
        assertThat(cli().run("problem", "verify", "halves").succeeded().out())
                .contains(".java: AC", ".py: AC", ".cpp: AC", "rounds_down.py: WA", "of 1.5 s");
        cli().run("problem", "export", "halves", "--out", "out/again").succeeded();
        cli().run("problem", "import", "out/again").succeeded();
        for (String name : List.of("problem.json", "statement.md", "cases/secret.json")) {
            assertThat(folder.resolve("again").resolve(name))
                    .hasSameTextualContentAs(folder.resolve("halves").resolve(name));
        }
        cli().run("problem", "export", "nim-game").wasRefused("solved by a method");
    }

    @Test
    void aPackageThatWouldBeJudgedWronglyIsNotOpened() throws IOException {
        Path source = Fixtures.copy(
                Fixtures.TESTDATA.resolve("packages/halves"),
                Files.createDirectory(folder.resolve("in")).resolve("halves"));
        Fixtures.replace(source.resolve("problem.yaml"), "limits:", "validation: custom interactive\nlimits:");
        cli().run("problem", "import", source.toString()).wasRefused("interactive");
        Fixtures.replace(source.resolve("problem.yaml"), " interactive", "");
        assertThat(cli().run("problem", "import", source.toString()).succeeded().out())
                .contains("own output validator");
        cli().run("show", "halves").wasRefused("Checker.java");
    }
}
