package judge.practice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.Fixtures;
import judge.app.Cli;
import judge.app.JarIT;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.practice.history.Journal;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
    private static final String RIGHT = "class A { boolean canWinNim(int n) { return n % 4 != 0; } }";

    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder);
    }

    static Set<String> slugs() {
        return Fixtures.CATALOG.slugs();
    }

    @Test
    void aCounterexampleComesWithTheCommandThatRepeatsIt() throws IOException {
        String wrong = Cli.solution("nim-game/wrong-answer/PeriodThree.java");
        JsonNode found = cli().run("submit", wrong, "--json").json().get("counterexample");
        String input = found.at("/input/n").asText();
        assertThat(found.get("expected").asBoolean())
                .isNotEqualTo(found.get("actual").asBoolean());
        assertThat(found.at("/explanation/line")).isNotEmpty();
        assertThat(found.get("command").asText()).endsWith("--input " + input);
        assertThat(cli().run("run", wrong, "--input", input).status()).isEqualTo(1);
    }

    @Test
    void aProblemWithoutGeneratorOrRulesOffersWhatItCan() throws IOException {
        Path sum = Fixtures.copy(Fixtures.TESTDATA.resolve("problems/two-sum"), folder.resolve("two-sum"));
        Cli cli = cli().with("JUDGE_PROBLEMS", sum);
        cli.run("problem", "build", "two-sum").succeeded();
        String wrong = "class A { int[] twoSum(int[] nums, int target) { return new int[2]; } }";
        assertThat(cli.typing(wrong)
                        .run("submit", "-", "--lang=java", "--json", "--growth")
                        .json()
                        .at("/counterexample/input/nums"))
                .hasToString("[3,3]");
        assertThat(cli.run("explain", "two-sum").succeeded().out()).contains("[0,2]", "no game rules");
        cli.run("play", "two-sum").wasRefused("no Game.java");
    }

    @Test
    void aSlowSolutionIsToldHowLargeAnInputItManages() {
        assertThat(cli().run("submit", Cli.solution("nim-game/time-limit/RollingTable.java"))
                        .out())
                .containsPattern("It manages n = [\\d,]+, but not n = [\\d,]+\\. Its time grows too fast");
    }

    @Test
    void explainsWithALineOfBestPlay() throws IOException {
        JsonNode line = cli().run("explain", "486", "--input", "[1,5,233,7]", "--json")
                .succeeded()
                .json();
        assertThat(line.get("answer").asBoolean()).isTrue();
        assertThat(line.get("line").findValues("scores").toString()).isEqualTo("[[1,0], [1,5], [234,5], [234,12]]");
    }

    @Test
    void explainsABoardWithAPicture() throws Exception {
        assertThat(cli().run("explain", "chessboard-game", "--input", "5 2").out())
                .contains("   5  L [L] .  .  L  L  .  .  L  L  .  .  L  L  . ");
    }

    @Test
    void explainsACostWithATree() throws Exception {
        assertThat(cli().run("explain", "375", "--input", "7").out())
                .containsSubsequence("is 10", "guess 4  (1 to 7)", "higher: guess 6");
    }

    @Test
    void anInputTooLargeToSearchStillHasItsAnswer() throws Exception {
        assertThat(cli().run("explain", "nim-game", "--input", "2147483647")
                        .succeeded()
                        .out())
                .contains("is true", "too large to search", ".  .  .  L  .  .  .  L");
    }

    /** Stands in for a player who reads the screen and always follows the hint. */
    @ParameterizedTest
    @MethodSource("slugs")
    void followingTheHintsPlaysEveryGamePerfectly(String slug) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        InputStream player = new ByteArrayInputStream(new byte[0]) {
            @Override
            public int read(byte[] into, int offset, int length) {
                Matcher hint = Pattern.compile("Hint: (.*?)\\. .*\n.*\\z").matcher(screen.toString(UTF_8));
                byte[] line = ((hint.find() ? hint.group(1) : "hint") + "\n").getBytes(UTF_8);
                System.arraycopy(line, 0, into, offset, line.length);
                return line.length;
            }
        };
        String out = cli().typing(player)
                .run(screen, new ByteArrayOutputStream(), "play", slug)
                .succeeded()
                .out();
        assertThat(out)
                .contains("You played perfectly.")
                .containsAnyOf("a win for you,", "a win for you.", "the cost to you")
                .doesNotContain("not one of the moves");
    }

    @Test
    void playNamesTheMoveThatThrewTheGameAway() {
        assertThat(cli().typing("4\n\n1\n2\n1\n")
                        .run("play", "nim-game", "--input", "9")
                        .succeeded()
                        .out())
                .containsSubsequence(
                        "not one of the moves",
                        "not one of the moves",
                        "a win for your opponent",
                        "Move 3 threw the game away: at 7 stones you chose to take 2. The best move was to take 3.");
    }

    @Test
    void playSaysWhenAGameCouldNotBeWon() throws Exception {
        assertThat(cli().typing("1\n")
                        .run("play", "nim-game", "--input", "5", "--second")
                        .out())
                .contains("could not be won from your side");
    }

    @Test
    void aStreamThatIsPipedInByMistakeIsNotReadToItsEnd() {
        assertThat(cli().typing("x".repeat(1 << 20) + "\n1\n")
                        .run("play", "nim-game", "--input", "1")
                        .succeeded()
                        .out())
                .contains("left unfinished");
    }

    @Test
    void aGameCanBeLeftUnfinished() throws Exception {
        assertThat(cli().run("play", "nim-game").succeeded().out()).contains("left unfinished");
    }

    @Test
    void historyGivesBackTheBytesAndListShowsProgress() throws IOException {
        byte[] saved = ("\uFEFF// 解法\r\n" + RIGHT).getBytes(StandardCharsets.UTF_16LE);
        Files.write(folder.resolve("A.java"), saved);
        cli().run("submit", "A.java").succeeded();
        Files.writeString(
                folder.resolve("home/journal.jsonl"), "\n{\"kind\":\"submission\",\"sou", StandardOpenOption.APPEND);
        cli().run("submit", "divisor-game", "A.java");
        assertThat(cli().run("history", "--json").json().findValuesAsText("verdict"))
                .containsExactly("AC", "CE");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        cli().run(out, new ByteArrayOutputStream(), "history", "--source", "1").succeeded();
        assertThat(out.toByteArray()).isEqualTo(saved);
        assertThat(cli().run("list").out())
                .contains("solved  nim-game", "tried   divisor-game", "Solved 1 of 14", "show coins-in-a-line");
        cli().run("history", "--source", "3").wasRefused("no submission 3");
    }

    @Test
    void runsAtOnceDoNotMixTheirRecords() throws IOException {
        assumeFalse(Fixtures.IS_WINE, "unlike Windows, Wine does not append in one step");
        Judgement judgement = Fixtures.onSamples(Fixtures.JUDGE, "nim-game", Fixtures.source(LanguageId.JAVA, RIGHT));
        IntStream.range(0, 40)
                .parallel()
                .forEach(i -> org.junit.jupiter.api.Assertions.assertDoesNotThrow(
                        () -> new Journal(folder).addSubmission(Instant.EPOCH, judgement, new byte[Source.LARGEST])));
        var journal = new Journal(folder);
        assertThat(journal.entries())
                .hasSize(40)
                .allMatch(attempt -> journal.whole(attempt).source().length == Source.LARGEST);
    }

    @Test
    void aHomeThatCannotBeWrittenCostsOnlyTheHistory() throws IOException {
        Path blocked = Files.writeString(folder.resolve("file"), "").resolve("home");
        Cli.Result result = cli().with("JUDGE_HOME", blocked)
                .with("XDG_CACHE_HOME", blocked)
                .typing(RIGHT)
                .run("submit", "-")
                .succeeded();
        assertThat(result.out()).startsWith("Accepted");
        assertThat(result.err()).contains("history", "JUDGE_HOME").hasLineCount(1);
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void hintsComeOneAtATimeAndThenTheEditorial(String slug) {
        assertThat(cli().run("show", slug, "--hint").succeeded().out())
                .contains("Hint 1 of 3")
                .doesNotContainPattern("(?m)^ 2\\. ");
        assertThat(cli().run("show", slug, "--hint").out())
                .containsPattern("(?m)^ 2\\. ")
                .doesNotContainPattern("(?m)^ 3\\. ");
        assertThat(cli().run("show", slug, "--editorial").succeeded().out()).contains("The ladder", "Traps");
    }

    @Tag("slow")
    @Test
    void watchingJudgesEachSaveHoweverItIsMade() throws Exception {
        Path file = Files.writeString(folder.resolve("A.java"), RIGHT);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Thread watch =
                new Thread(() -> cli().run(out, new ByteArrayOutputStream(), "submit", "A.java", "--watch", "--json"));
        watch.start();
        List<String> saves = List.of("class A {", JarIT.HANGS_THE_COMPILER, RIGHT + "\n");
        for (int seen = 0; seen <= saves.size(); seen++) {
            while (watch.isAlive()
                    && out.toString(UTF_8).chars().filter(next -> next == '\n').count() <= seen) {
                Thread.sleep(20);
            }
            if (seen < saves.size()) {
                Files.move(
                        Files.writeString(folder.resolve("A.java~"), saves.get(seen)),
                        file,
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
        watch.interrupt();
        watch.join();
        assertThat(cli().run("history", "--json").json().findValuesAsText("verdict"))
                .containsExactly("AC", "CE", "CE", "AC");
        assertThat(out.toString(UTF_8)).contains("The compiler ran out of");
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void everyCommandsHelpHasAnExample() {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  +[A-Z]")
                .matcher(cli().run().out())
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(commands).hasSize(21);
        for (String command : commands) {
            assertThat(cli().run(command, "--help").succeeded().out())
                    .containsPattern("Examples?:\\R  .*judge " + command);
        }
    }

    @Test
    void completionKnowsCommandsOptionsAndProblems() throws Exception {
        assertThat(cli().run("completion").succeeded().out()).contains("stone-game-iv", "--growth", "complete -F");
    }

    @Test
    void aSlowSolutionsReachIsInTheJsonToo() throws IOException {
        assertThat(cli().run("submit", Cli.solution("nim-game/time-limit/RollingTable.java"), "--json")
                        .json()
                        .get("reach")
                        .asText())
                .startsWith("It manages n = ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"submit", "run"})
    void aSourceInTheWrongLanguageIsToldWhatItLooksLike(String command) {
        assertThat(cli().typing("def canWinNim(n): return n % 4 != 0")
                        .run(command, "nim-game", "-", "--lang", "java")
                        .out())
                .contains("sent as Java, but looks like Python");
    }
}
