package judge.practice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.sandbox.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerTest {
    private static final String NIM = Cli.solution("nim-game/reference/Solution.java");

    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder);
    }

    private String file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
        return name;
    }

    @Test
    void listsTheFourteenProblemsFromNimUpwards() throws IOException {
        JsonNode list = cli().run("list", "--json").succeeded().json();
        assertThat(list).hasSize(14);
        assertThat(list.get(0).get("slug").asText()).isEqualTo("nim-game");
        assertThat(list.get(0).get("title").asText()).isEqualTo("Nim Game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim-game", "292", "lintcode-1300", "Nim Game", "Nim 游戏"})
    void showsAProblemByAnyOfItsNames(String name) {
        assertThat(cli().run("show", name).succeeded().out())
                .contains("Nim Game", "LeetCode 292", "boolean canWinNim(int n)", "2,147,483,647", "n = 4  ->  false");
    }

    @Test
    void aStarterIsWrittenOnceAndNeverOverwritten() throws IOException {
        cli().run("new", "292").succeeded();
        Path starter = folder.resolve("submissions/nim-game/Solution.java");
        assertThat(starter).content().contains("public boolean canWinNim(int n)");
        Files.writeString(starter, "my work");
        cli().run("new", "nim-game").wasRefused("already exists");
        assertThat(starter).hasContent("my work");
    }

    @Test
    void aGroupEndsAtItsFirstFailureAndLaterGroupsStillScore() throws IOException {
        String wrongOnce = file("A.java", "class A { boolean canWinNim(int n) { return n % 4 != 0 || n == 8; } }");
        Cli.Result result = cli().run("submit", "nim-game", wrongOnce, "--json");
        JsonNode json = result.json();
        assertThat(result.status()).isEqualTo(1);
        assertThat(json.get("verdict").asText()).isEqualTo("WA");
        assertThat(json.get("score").asInt()).isEqualTo(70);
        assertThat(json.get("maxScore").asInt()).isEqualTo(100);
        assertThat(json.get("message").asText()).isEqualTo("canWinNim(8) returned true; expected false");
        JsonNode all =
                cli().run("submit", "nim-game", wrongOnce, "--json", "--all").json();
        assertThat(all.get("cases")).hasSize(json.get("cases").size() + 12);
        assertThat(all.get("score")).isEqualTo(json.get("score"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10, 11",
                "10 11",
                "(10,11)",
                "desiredTotal = 11, maxChoosableInteger = 10",
                "Input: maxChoosableInteger = 10\ndesiredTotal = 11",
                "{\"maxChoosableInteger\": 10, \"desiredTotal\": 11}",
                "10，\u00A011"
            })
    void readsAnInputAsTheSitesShowIt(String typed) {
        assertThat(InputText.parse(Fixtures.CATALOG.find("can-i-win"), typed))
                .isEqualTo(Value.list(10, 11).items());
    }

    @Test
    void runsOnesOwnInputBesideTheReference() {
        Cli.Result result = cli().run(
                        "run",
                        Cli.solution("predict-the-winner/wrong-answer/LargerEnd.java"),
                        "--input",
                        "nums = [1,5,233,7]");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .containsSubsequence("Wrong Answer", "nums = [1,5,233,7]", "Expected  true", "Actual    false");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "nim-game|0|n must be from 1 to 2,147,483,647, but is 0",
                "nim-game|4294967297|found 4294967297",
                "nim-game|4.5|a whole number",
                "nim-game|m = 4|unknown key",
                "nim-game|4, 5|expected 1 value",
                "stone-game|[1,2,4]|must be even",
                "stone-game|[1,501]|piles[1] must be",
                "stone-game|[1,2|Write it like this"
            })
    void refusesAnInputThatTheProblemDoesNotAllow(String slug, String input, String cause) {
        cli().run("run", slug, Cli.solution(slug + "/reference/Solution.java"), "--input", input)
                .wasRefused(cause);
    }

    @Test
    void refusesWhatIsNoSourceFile() throws IOException {
        cli().run("submit", "nim-gmae", NIM).wasRefused("Did you mean 'nim-game'?");
        cli().run("submit", "nim-game", "Missing.java").wasRefused("Missing.java", "no such file");
        cli().run("submit", "nim-game").wasRefused("Name the source file");
        cli().run("submit", "nim-game", ".").wasRefused("holds no source file");
        cli().run("submit", "nim-game", file("Empty.java", " \n")).wasRefused("is empty");
        cli().run("submit", "nim-game", file("Paper.java", "%PDF-1.7")).wasRefused("is a PDF");
        cli().run("submit", "nim-game", file("Noise.java", "ab\0\1\2")).wasRefused("binary");
        cli().run("submit", "nim-game", file("Huge.java", "/".repeat(262_145))).wasRefused("256 KB");
        cli().run("submit", "nim-game", file("main.php", "<?php"))
                .wasRefused("is a .php file, and the judge runs Java, Python");
        cli().run(
                        "submit",
                        "nim-game",
                        Fixtures.ROOT
                                .resolve("grader/target/classes/judge/app/Main.class")
                                .toString())
                .wasRefused(".class");
    }

    @Test
    void refusesTheFileBeforeTheProblem() throws Exception {
        cli().run("submit", NIM, "nim-game").wasRefused("Name the problem first");
    }

    @Test
    void suggestsTheCommandThatWasMeant() throws Exception {
        cli().run("sumbit").wasRefused("Did you mean 'submit'?");
    }

    @Test
    void refusesATimeScaleThatIsNoNumber() throws Exception {
        cli().with("JUDGE_TIME_SCALE", "fast").run("submit", NIM).wasRefused("JUDGE_TIME_SCALE");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a/Solution.java|boolean canWinBash(int n)|nim-game",
                "Solution.java|boolean firstWillWin(int n)|coins-in-a-line",
                "coins-in-a-line-iii/Solution.java|boolean firstWillWin(int[] v)|coins-in-a-line-iii",
                "CoinsInALine2.java|boolean firstWillWin(int[] v)|coins-in-a-line-ii",
                "0292. mine.java|boolean other(int n)|nim-game",
                "nim-game/Solution.java|boolean divisorGame(int n)|divisor-game"
            })
    void infersTheProblemFromTheMethodOrThePath(String path, String method, String slug) throws IOException {
        assertThat(cli().run("run", file(path, "class A { " + method + " { return true; } }"), "--json")
                        .json()
                        .get("problem")
                        .asText())
                .isEqualTo(slug);
    }

    @Test
    void listsTheProblemsWhereSeveralFit() {
        cli().typing("class A { boolean firstWillWin(int[] v) { return true; } }")
                .run("submit", "-", "--lang", "java")
                .wasRefused("several problems: coins-in-a-line-iii, coins-in-a-line-ii.");
    }

    @Test
    void colourAndProgressAreForTerminalsAndPrintsCannotDriveOne() throws IOException {
        String noisy = file(
                "A.java",
                "class A { boolean canWinNim(int n) { System.out.print(\"\\033[2J\"); return n % 4 != 0; } }");
        Cli.Result piped = cli().run("submit", noisy).succeeded();
        assertThat(piped.out()).startsWith("Accepted").contains("\\u001b[2J").doesNotContain("\033");
        assertThat(piped.err()).isEmpty();
        Cli.Result shown = cli().onTerminal().run("submit", noisy);
        assertThat(shown.out()).startsWith("\033[1;32mAccepted").doesNotContain("\033[2J");
        assertThat(shown.err()).containsPattern("1/\\d{3} sample");
        assertThat(cli().onTerminal().with("NO_COLOR", "1").run("submit", noisy).out())
                .doesNotContain("\033");
    }

    @Test
    void aMissingLanguageDisablesThatLanguageAlone() throws IOException {
        Cli bare = cli().with("PATH", folder);
        assertThat(bare.run("doctor").succeeded().out())
                .contains(
                        "ok    Java",
                        "Install Python 3.8 or later",
                        Platform.current().pick("apt install g++", "xcode-select", "WSL"),
                        "JUDGE_TIME_SCALE=");
        bare.run("submit", "nim-game", file("a.py", "def canWinNim(n): pass")).wasRefused("Python");
        bare.run("submit", NIM).succeeded();
    }

    @Test
    void ownPythonRunsWithoutBubblewrapAfterANotice() {
        Fixtures.require(LanguageId.PYTHON);
        Cli.Result result = cli().with("JUDGE_SANDBOX", "off")
                .run("run", Cli.solution("nim-game/accepted/remainder.py"))
                .succeeded();
        assertThat(result.err()).contains("without a sandbox").hasLineCount(1);
    }

    @Test
    void oneSettingScalesTheLimits() throws IOException {
        assertThat(cli().with("JUDGE_TIME_SCALE", "2.5")
                        .run("run", NIM, "--json")
                        .json()
                        .at("/limits/cpuMillis")
                        .asInt())
                .isEqualTo(1500);
    }

    @Test
    void theDoctorPrintsTheProfileThatAppArmorWants() throws IOException {
        Fixtures.requireBubblewrap();
        Path bwrap = folder.resolve(
                file("bin/bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n"));
        bwrap.toFile().setExecutable(true);
        assertThat(cli().with("PATH", bwrap.getParent())
                        .run("doctor")
                        .succeeded()
                        .out())
                .contains(
                        "\"" + bwrap.toRealPath() + "\" flags=(unconfined) {\n  userns,\n}\nEOF\nsudo apparmor_parser");
    }

    @Test
    void aFaultOfTheJudgeIsNeverTheUsers() throws IOException {
        Fixtures.requireBubblewrap();
        // It passes the probe, and then fails to start the worker.
        Path bwrap = folder.resolve(
                file("bin/bwrap", "#!/bin/sh\ncase \"$*\" in *--version) exit 0;; esac\necho broken >&2; exit 1\n"));
        bwrap.toFile().setExecutable(true);
        Cli.Result result = cli().with("PATH", bwrap.getParent()).run("submit", NIM, "--json");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.json().get("verdict").asText()).isEqualTo("JE");
    }
}
