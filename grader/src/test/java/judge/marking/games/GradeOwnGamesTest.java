package judge.marking.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.app.Cli;
import judge.authoring.Scaffold;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.Reference;
import judge.engine.model.Value;
import judge.engine.sandbox.Folders;
import judge.marking.Handout;
import judge.marking.settings.AssignmentSettings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeOwnGamesTest {
    private static final Player ADA = new Player("4101", "Ada Ash");
    private static final Player BO = new Player("4102", "Bo Birch");
    private static final Player CY = new Player("4103", "Cy Cedar");
    private static final Player DEE = new Player("4104", "Dee Dogwood");

    @TempDir
    Path folder;

    private Cli cli;
    private GameFolder games;
    private Map<String, byte[]> zips;

    @BeforeEach
    void setHomework() {
        Scaffold.writeFamily(folder.resolve("own/coins"));
        cli = new Cli(folder).with("JUDGE_PROBLEMS", folder.resolve("own"));
        cli.run("assignment", "new", "hw.json", "--problems", "coins").succeeded();
    }

    private void handOut(List<Player> students) {
        Map<Player, Player> given = new LinkedHashMap<>();
        students.forEach(student -> given.put(student, student));
        handOut(given);
    }

    private void handOut(Map<Player, Player> given) {
        AssignmentSettings settings = AssignmentSettings.read(
                folder.resolve("hw.json"), Fixtures.CATALOG.changed(List.of(folder.resolve("own")), Set.of()));
        games = new GameFolder(folder.resolve("hw.json"), settings);
        List<Player> players = games.handOut(Fixtures.JUDGE, given, (done, total) -> {});
        zips = Handout.ownGames(settings, Fixtures.JUDGE, games, players);
    }

    private void handOutFromASmallFamily(int students, String from, String to) throws IOException {
        Path code = folder.resolve("own/coins/Family.java");
        Fixtures.replace(code, "dice.distinct(3, 1, 9)", "new int[] {1, 3, 4}");
        Fixtures.replace(code, "dice.between(3, 9)", "5");
        Fixtures.replace(code, from, to);
        TextFiles.write(folder.resolve("hw.json"), "{\"problems\": {\"coins\": 100}, \"seed\": 2}");
        handOut(IntStream.range(0, students)
                .mapToObj(number -> new Player("s" + number, "s" + number))
                .toList());
    }

    private String solution(Player player) {
        return games.problemOf("coins", player).read("solutions/reference/Solution.java");
    }

    private String ticketed(Player player) throws IOException {
        String starter =
                new String(Zip.unpack(zips.get(player.words() + ".zip")).get("starters/coins/Solution.java"), UTF_8);
        return starter.lines().findFirst().orElseThrow() + "\n" + solution(player);
    }

    private Map<String, JsonNode> grade(Map<String, String> files, String... more) throws IOException {
        Folders.delete(folder.resolve("class"));
        files.forEach((student, text) ->
                TextFiles.write(folder.resolve("class").resolve(student).resolve("Solution.java"), text));
        return gradeClass(more);
    }

    private Map<String, JsonNode> gradeClass(String... more) throws IOException {
        cli.run(Stream.concat(Stream.of("grade", "class", "--assignment", "hw.json", "--out", "marks"), Stream.of(more))
                        .toArray(String[]::new))
                .succeeded();
        Map<String, JsonNode> students = new TreeMap<>();
        new ObjectMapper()
                .readTree(folder.resolve("marks/results.json").toFile())
                .get("students")
                .forEach(student -> students.put(student.get("id").asText(), student));
        return students;
    }

    @Test
    void aRenumberedClassIsMarkedOnItsOwnGamesAndACopyIsFlaggedWhateverBecomesOfTheFamily() throws IOException {
        handOut(List.of(ADA, BO, CY, DEE));
        assertThat(Zip.unpack(zips.get("Ada Ash (4101).zip")).keySet())
                .filteredOn(name -> !name.startsWith("starters/"))
                .containsExactlyInAnyOrder(
                        "problems/coins/problem.json",
                        "problems/coins/statement.md",
                        "problems/coins/cases/sample.json");
        Map<String, String> files = Map.of(
                "Ada Ash_7_assignsubmission_file",
                ticketed(ADA),
                "Bo Birch_8_assignsubmission_file",
                ticketed(DEE),
                "Cy Cedar_9_assignsubmission_file",
                solution(CY));
        Fixtures.replace(folder.resolve("own/coins/Family.java"), "dice.between(2, 20)", "dice.between(30, 40)");

        Map<String, JsonNode> marks = grade(files);
        assertThat(List.of(marks.get("7"), marks.get("9")))
                .allMatch(mark -> mark.get("score").asInt() == 100
                        && mark.get("attention").isEmpty());
        assertThat(marks.get("8").get("score").asInt(100)).isLessThan(50);
        assertThat(marks.get("8").get("attention").toString()).contains("solves the game of Dee Dogwood (4104)");
        assertThat(Zip.unpack(Files.readAllBytes(folder.resolve("marks/feedback.zip")))
                        .values())
                .hasSize(3)
                .noneMatch(letter -> new String(letter, UTF_8).contains("Dogwood"));

        Folders.delete(games.root());
        cli.run("grade", "class", "--assignment", "hw.json", "--out", "marks").wasRefused("this judge has version");
    }

    @Test
    void theAssignmentFileAloneFindsTheGamesAndAnUnknownGameGetsNoMark() throws IOException {
        handOut(List.of(ADA, BO, CY));
        Map<String, String> byId = Map.of("4101", solution(ADA), "4102", solution(ADA));
        Map<String, String> renumbered = Map.of(
                "Ada Ash_7_assignsubmission_file", ticketed(ADA), "Cy Cedar_9_assignsubmission_file", solution(CY));
        Folders.delete(games.root());

        Map<String, JsonNode> marks = grade(byId);
        assertThat(marks.get("4101").get("score").asInt()).isEqualTo(100);
        assertThat(marks.get("4102").get("score").asInt(100)).isLessThan(50);
        assertThat(marks.get("4102").get("attention").toString()).contains("solves the game of 4101");

        marks = grade(renumbered);
        assertThat(marks.get("7").get("score").asInt()).isEqualTo(100);
        assertThat(marks.get("9").get("score").isNull()).isTrue();
        assertThat(marks.get("9").get("attention").toString()).contains("may have been given another");
    }

    @Test
    void aCopyIsFlaggedThoughALaterAttemptReplacedIt() throws IOException {
        handOut(List.of(ADA, BO));
        String file = "class/HW_4102_attempt_2031-03-0%d-10-00-00_Solution.java";
        TextFiles.write(folder.resolve(file.formatted(1)), solution(ADA));
        TextFiles.write(folder.resolve(file.formatted(2)), solution(BO));
        JsonNode mark = gradeClass().get(BO.id());
        assertThat(mark.get("score").asInt()).isEqualTo(100);
        assertThat(mark.get("attention").toString()).contains("Other work", "the game of Ada Ash (4101)");
    }

    @Test
    void aGroupSharesAGameAndTheSeedCannotChangeUnderIt() throws IOException {
        TextFiles.write(
                folder.resolve("class.csv"),
                "id,name,group,mark\n4101,Ada Ash,Red,\n4102,Bo Birch,Red,\n4103,Cy Cedar,,\n");
        Player red = new Player("Red", "Red");
        Map<Player, Player> given = Player.listedIn(folder.resolve("class.csv"), null);
        assertThat(given).isEqualTo(Map.of(ADA, red, BO, red, CY, CY));
        handOut(given);
        assertThat(grade(Map.of("Red", solution(red), "4103", solution(CY)), "--gradebook", "class.csv")
                        .values())
                .hasSize(2)
                .allMatch(mark -> mark.get("score").asInt() == 100);
        assertThat(grade(Map.of("4102", solution(red))).get("4102").get("score").asInt())
                .isEqualTo(100);

        TextFiles.write(folder.resolve("submission/Solution.java"), ticketed(red));
        for (Player sender : List.of(ADA, CY)) {
            TextFiles.write(
                    folder.resolve("submission_metadata.json"),
                    "{\"users\": [{\"sid\": \"%s\", \"name\": \"%s\"}]}".formatted(sender.id(), sender.name()));
            cli.run("assignment", "autograde", "hw.json", "submission", "--out", "results.json")
                    .succeeded();
            JsonNode results =
                    new ObjectMapper().readTree(folder.resolve("results.json").toFile());
            assertThat(results.get("score").asInt() == 100).isEqualTo(sender.equals(ADA));
        }

        Files.writeString(
                folder.resolve("hw.json"),
                Files.readString(folder.resolve("hw.json")).replaceFirst("\"seed\": \\d+", "\"seed\": 5"));
        cli.run("grade", "class", "--assignment", "hw.json", "--out", "marks").wasRefused("another seed");
        cli.run("grade", "class", "--problems", "coins", "--out", "marks")
                .wasRefused("assignment new --problems coins");
    }

    @Test
    void aKnownMistakeIsNoCopyThoughAClassmatesGameHasThoseRules() throws IOException {
        handOutFromASmallFamily(12, "dice.between(2, 20)", "dice.between(2, 9)");
        Function<OwnGame, String> bonus =
                game -> solution(game.player()).replaceAll("(?s).*== 0 \\? take . (\\d+).*", "$1");
        String feeless = "solutions/wrong-answer/LeavesOutTheFee.java";
        Predicate<OwnGame> hasFee =
                game -> games.problemOf("coins", game.player()).has(feeless);
        Player student = games.games().stream()
                .filter(hasFee)
                .filter(game -> games.games().stream()
                        .filter(hasFee.negate())
                        .map(bonus)
                        .anyMatch(bonus.apply(game)::equals))
                .findFirst()
                .orElseThrow()
                .player();
        JsonNode mark = grade(
                        Map.of(student.id(), games.problemOf("coins", student).read(feeless)))
                .get(student.id());
        assertThat(mark.get("score").asInt(100)).isLessThan(50);
        assertThat(mark.get("attention")).isEmpty();
    }

    @Test
    void aPeriodThatIsWrittenOutIsMarkedButATableOfTheSmallCasesIsHeld() throws IOException {
        String heap = "take-from-a-huge-heap";
        TextFiles.write(folder.resolve("hw.json"), "{\"problems\": {\"" + heap + "\": 100}, \"seed\": 2}");
        handOut(List.of(ADA));
        StringBuilder answers = new StringBuilder("0");
        try (Reference reference = Fixtures.JUDGE.reference(games.problemOf(heap, ADA))) {
            for (long n = 1; n < 2000; n++) {
                answers.append(reference.answer(List.of(Value.of(n))).equals(Value.of(true)) ? 1 : 0);
            }
        }
        int period = answers.indexOf(answers.substring(1000, 1600), 1001) - 1000;
        String losses = IntStream.range(1, 1000 + period)
                .filter(n -> answers.charAt(n) == '0')
                .mapToObj(Integer::toString)
                .collect(joining(", "));
        String solution =
                "class Solution { boolean winsHugeHeap(long n) { int at = (int) (n < 1000 ? n : %s); return %s; } }";
        for (String table :
                List.of('"' + answers.toString() + "\".charAt(at) == '1'", "!Set.of(" + losses + ").contains(at)")) {
            JsonNode right = grade(Map.of(ADA.id(), solution.formatted("1000 + (n - 1000) % " + period, table)))
                    .get(ADA.id());
            assertThat(right.get("score").asInt())
                    .as(right.get("attention").toString())
                    .isEqualTo(100);
            JsonNode small =
                    grade(Map.of(ADA.id(), solution.formatted("1", table))).get(ADA.id());
            assertThat(small.get("score").isNull()).isTrue();
            assertThat(small.get("attention").toString()).contains("lists the cases' own inputs or answers");
        }
    }

    @Test
    void aFamilyThatSometimesFailsStillHasAGameForEveryone() throws IOException {
        handOutFromASmallFamily(8, "dice.between(2, 20)", "dice.between(2, 500) / (dice.oneIn(20) ? 0 : 1)");
        assertThat(games.games()).hasSize(8).anyMatch(game -> game.redraws() > 0);
    }

    @Test
    void classmatesGetDifferentGamesAlsoFromASmallFamily() throws IOException {
        handOutFromASmallFamily(7, "dice.oneIn(2)", "false");
        assertThat(games.games()).extracting(OwnGame::fingerprint).hasSize(7).doesNotHaveDuplicates();
        OwnGame redrawn = games.games().stream()
                .filter(game -> game.redraws() > 0)
                .findFirst()
                .orElseThrow();
        String source = ticketed(redrawn.player());
        String withoutItsTicket = solution(redrawn.player());
        Folders.delete(games.root());
        assertThat(grade(Map.of(redrawn.player().id(), withoutItsTicket))
                        .get(redrawn.player().id())
                        .get("score")
                        .isNull())
                .isTrue();
        assertThat(grade(Map.of(redrawn.player().id(), source))
                        .get(redrawn.player().id())
                        .get("score")
                        .asInt())
                .isEqualTo(100);
    }
}
