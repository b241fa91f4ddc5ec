package judge.engine.families;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.InstanceOfAssertFactories.THROWABLE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;
import judge.Fixtures;
import judge.authoring.Scaffold;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.TextFiles;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.WrongAnswers;
import judge.engine.language.ProblemSources;
import judge.engine.language.SourceFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamilyTest {
    private static final Family ONE_HEAP = shipped("take-from-one-heap");

    @TempDir
    Path folder;

    private static Family shipped(String name) {
        return Fixtures.CATALOG.family(name).orElseThrow();
    }

    private Problem written(String slug, DrawnGame game) {
        game.files()
                .forEach((path, text) -> TextFiles.write(folder.resolve(slug).resolve(path), text));
        return ProblemFile.load(folder.resolve(slug));
    }

    private Path scaffold() {
        Scaffold.writeFamily(folder.resolve("coins"));
        return folder.resolve("coins");
    }

    private static DrawnGame draw(Path family) {
        return GameDraws.one(Fixtures.JUDGE, Family.load(family), 1, DrawnGame.Purpose.SETTING);
    }

    /** A change of a fingerprint here would change games that teachers have handed out under the same version. */
    @ParameterizedTest
    @CsvSource({
        "guess-and-pay,d4cbae89230334d7",
        "move-a-piece,152cabdc7b9fd521",
        "pick-from-a-pool,5395e636325073b2",
        "several-heaps,1e7c85c48d4228b7",
        "take-from-a-huge-heap,f8d1d08ca34bb41e",
        "take-from-either-end,d9af214b14301096",
        "take-from-one-heap,722dd6803ef81d6d",
        "take-from-the-front,7c4cd5093fd0b6cc"
    })
    void aSeedAlwaysGivesOneGameWhoseRightSolutionsPass(String name, String fingerprint) {
        Fixtures.require(LanguageId.PYTHON);
        DrawnGame game = GameDraws.one(Fixtures.JUDGE, shipped(name), 1, DrawnGame.Purpose.SETTING);
        assertThat(game.fingerprint()).isEqualTo(fingerprint);
        Problem problem = written(name + "-1", game);
        assertThat(problem.signature()).isEqualTo(shipped(name).outline().signature());
        assertThat(problem.read("statement.md")).contains("## Worked examples").doesNotContain("{{");
        List<Solutions.Filed> solutions = Solutions.of(problem);
        assertThat(solutions)
                .filteredOn(filed -> filed.shelf() == Solutions.Shelf.WRONG_ANSWER)
                .hasSizeGreaterThan(1)
                .allSatisfy(
                        filed -> assertThat(Mistake.of(problem, filed).reason()).isNotEmpty());
        assertThat(solutions)
                .filteredOn(filed -> filed.shelf().isRight() && filed.language() != LanguageId.CPP)
                .hasSize(2)
                .allSatisfy(filed -> assertThat(Fixtures.JUDGE
                                .judge(problem, ProblemSources.of(filed), CaseFiles.load(problem))
                                .verdict())
                        .isEqualTo(Verdict.AC));
    }

    @Test
    void everyShippedProblemHasAFamilyThatTheJarHolds() {
        assertThat(Fixtures.CATALOG.all())
                .allSatisfy(problem ->
                        assertThat(Fixtures.CATALOG.familyFor(problem)).isPresent());
        assertThat(Fixtures.CATALOG.families())
                .hasSize(8)
                .allMatch(family -> Fixtures.CATALOG.isShipped(family.name()));
    }

    @Test
    void aBuildOfADrawChangesNothingAndItsExamplesCatchEachMistake() {
        DrawnGame game = GameDraws.one(Fixtures.JUDGE, ONE_HEAP, 2, DrawnGame.Purpose.PRACTICE);
        Problem problem = written("heap", game);
        CaseBuilder.build(Fixtures.JUDGE, problem, null, List.of());
        game.files()
                .forEach((path, text) -> assertThat(problem.read(path)).as(path).isEqualTo(text));
        assertThat(WrongAnswers.of(problem))
                .hasSize(3)
                .allSatisfy(wrong -> assertThat(wrong.byGroup().values())
                        .hasSize(4)
                        .noneMatch(words -> words.stream().allMatch(WrongAnswers.RIGHT::equals)));
    }

    /** A game for each bonus, and each of them written in nine ways. */
    private Path familyOfFewGames(String bonus) throws IOException {
        Path coins = scaffold();
        Fixtures.replace(coins.resolve("Family.java"), "dice.distinct(3, 1, 9)", "new int[] {1, 3, 4}");
        Fixtures.replace(coins.resolve("Family.java"), "dice.between(3, 9)", "5");
        Fixtures.replace(coins.resolve("Family.java"), "dice.between(2, 20)", bonus);
        Fixtures.replace(coins.resolve("Family.java"), "dice.oneIn(2)", "false");
        Fixtures.replace(coins.resolve("template/Game.java.mustache"), "return n;", "return n + 0 * {{fee}};");
        return coins;
    }

    @Test
    void noAnswersForPracticeAreEverSetAndEarlierDrawsChangeNoLaterOne() throws IOException {
        Path coins = familyOfFewGames("dice.between(10, 17)");

        try (GameDraws draws = new GameDraws(Fixtures.JUDGE)) {
            Function<DrawnGame.Purpose, List<String>> games = purpose -> LongStream.rangeClosed(1, 8)
                    .mapToObj(seed ->
                            draws.draw(Family.load(coins), seed, purpose).fingerprint())
                    .toList();
            List<String> practice = games.apply(DrawnGame.Purpose.PRACTICE);
            assertThat(games.apply(DrawnGame.Purpose.SETTING))
                    .doesNotContainAnyElementsOf(practice)
                    .startsWith(draw(coins).fingerprint());
        }
    }

    @Test
    void aFamilyOfOneGameServesOnePurposeAndSaysWhyNotTheOther() throws IOException {
        Family family = Family.load(familyOfFewGames("10"));
        assertThat(DrawnGame.Purpose.values())
                .extracting(purpose -> catchThrowable(() -> GameDraws.one(Fixtures.JUDGE, family, 1, purpose)))
                .filteredOn(Objects::nonNull)
                .singleElement(THROWABLE)
                .hasMessageContaining("Its games have too few different answers");
    }

    @Test
    void howAFamilyWasSavedChangesNeitherItsVersionNorItsGames() throws IOException {
        Path coins = scaffold();
        String version = Family.load(coins).version();
        DrawnGame game = draw(coins);
        for (Path file : Family.paths(coins)) {
            Files.writeString(
                    file,
                    "\uFEFF" + Files.readString(file).replace("\n", "\r\n"),
                    file.endsWith("Family.java") ? StandardCharsets.UTF_16LE : UTF_8);
        }
        TextFiles.write(coins.resolve("template/statement.md.mustache~"), "An editor's backup");
        assertThat(Family.load(coins).version()).isEqualTo(version);
        assertThat(draw(coins)).isEqualTo(game);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            template/solutions/reference/Solution.java.mustache | take <= n | take < n | but a search of Game.java gives
            template/statement.md.mustache | {{divisor}} | {{divider}} | has the blank 'divider', which Family.java did not fill
            template/statement.md.mustache | {{divisor}} | {{title.class}} | statement.md.mustache
            template/statement.md.mustache | {{/hasFee}} | {{/fee}} | statement.md.mustache
            template/Cases.java.mustache | 500, 2000 | 500, 9000 | made an input that is not valid
            template/Game.java.mustache | return n; | return n | Game.java
            template/statement.md.mustache | {{divisor}} | {{#hasFe}}.{{/hasFe}} | has the section "hasFe", which stands nowhere
            Family.java | .fill("bonus", 0) | .fill("bonsu", 0) | changes the blank 'bonsu'
            Family.java | dice.distinct(3, 1, 9) | dice.distinct(3, 1, 2) | no 3 different numbers
            Family.java | dice.distinct(3, 1, 9) | dice.distinct(3 / 0, 1, 9) | by zero
            """)
    void aFaultInAFamilyIsNamed(String file, String from, String to, String said) throws IOException {
        Path coins = scaffold();
        Fixtures.replace(coins.resolve(file), from, to);
        assertThatThrownBy(() -> draw(coins)).isInstanceOf(Refusal.class).hasMessageContaining(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Family.java | fill("bonus", 0) | fill("hasFee", false) | the wrong solution LeavesOutTheBonus.java earns points
            template/Cases.java.mustache | i < 20 | i < 1 | one answer is right for nearly all of the group 'large'
            template/Cases.java.mustache | dice.between(500, 2000) | 41 + i | a plain search may be quick enough
            """)
    void aDullGameIsTurnedDown(String file, String from, String to, String reason) throws IOException {
        Path coins = scaffold();
        Fixtures.replace(coins.resolve("Family.java"), "dice.distinct(3, 1, 9)", "new int[] {3, 4, 7}");
        Fixtures.replace(coins.resolve("Family.java"), "dice.oneIn(2)", "false");
        Fixtures.replace(coins.resolve(file), from, to);
        Family family = Family.load(coins);
        try (ProblemCode code = Fixtures.JUDGE.code(family.outline())) {
            code.replaceWith(List.of(SourceFiles.read(coins.resolve("Family.java"))));
            Invention invention =
                    Invention.of(code.ask("Family.java", "invent", List.of(1)).at(0));
            assertThat(DrawnGame.Purpose.values())
                    .extracting(purpose -> new Candidate(family.outline(), code, new Templates(family).fill(invention))
                            .objection(purpose)
                            .orElseThrow())
                    .containsExactlyInAnyOrder(reason, Candidate.OTHER_PURPOSE);
        }
    }

    @Test
    void nothingIsJudgedOnAFamilyItself() {
        Source source = Fixtures.source(LanguageId.JAVA, "class Solution { boolean winsHeap(int n) { return true; } }");
        assertThatThrownBy(() -> Fixtures.JUDGE.judge(ONE_HEAP.outline(), source, List.of()))
                .isInstanceOf(JudgeFault.class);
    }
}
