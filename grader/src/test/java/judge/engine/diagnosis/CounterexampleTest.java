package judge.engine.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.Judgement;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CounterexampleTest {
    /** Without a deadline, so that what is found does not depend on the machine. */
    private static Counterexample search(String slug, Source source) {
        Problem problem = Fixtures.CATALOG.find(slug);
        List<Case> cases = CaseFiles.load(problem);
        try (Trial trial = Fixtures.JUDGE.open(problem, source, "", Author.OWNER);
                Reference reference = Fixtures.JUDGE.reference(problem);
                ProblemCode code = Fixtures.JUDGE.code(problem)) {
            Judgement judgement = trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
            Counterexample found = new CounterexampleSearch(trial, reference, code, () -> 1, 0).find(judgement, cases);
            assertThat(code.violation(found.result().testCase().arguments())).isEmpty();
            assertThat(found.result().verdict()).isIn(Verdict.WA, Verdict.RE);
            return found;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "predict-the-winner,LargerEnd,5,10",
        "predict-the-winner,LookAhead,9,10",
        "stone-game,LargerEnd,4,10",
        "coins-in-a-line-iii,LargerEnd,5,10",
        "coins-in-a-line-ii,AlwaysTwo,5,10",
        "stone-game-iii,StartsAtZero,1,1",
        "stone-game-ii,ShrinkingM,12,100"
    })
    void aWrongStrategyEndsAtAFewSmallNumbersThatKeepTheRules(String slug, String name, int longest, long largest) {
        Source source = SourceFiles.read(
                Fixtures.ROOT.resolve("problems/" + slug + "/solutions/wrong-answer/" + name + ".java"));
        assertThat(search(slug, source).result().testCase().arguments().get(0).items())
                .hasSizeLessThanOrEqualTo(longest)
                .allMatch(item -> Math.abs(item.asLong()) <= largest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "JAVA|class A { boolean canWinNim(int n) { return n % 4 != 0 ^ n >= 2717; } }",
                "PYTHON|def canWinNim(n): return n % 4 != 0 if n < 2717 else 1 // 0",
                "CPP|bool canWinNim(int n) { return (n % 4 != 0) ^ (n >= 2717); }"
            })
    void forOneNumberItIsTheSmallestThatFails(LanguageId language, String code) {
        Fixtures.require(language);
        Counterexample found = search("nim-game", Fixtures.source(language, code));
        assertThat(found.result().testCase().arguments()).containsExactly(new Value.Int(2717));
        assertThat(found.smallest()).isTrue();
    }

    @Test
    void aMistakeThatOnlyALongListShowsEndsAtALongList() {
        Path reference = Fixtures.ROOT.resolve("problems/stone-game-iii/solutions/reference/Solution.java");
        String wrongWhenLong = TextFiles.read(reference)
                .replaceFirst("stoneGameIII\\(int\\[] (\\w+)\\) \\{", "$0 if ($1.length > 49_000) return \"Nobody\";");
        Counterexample found = search("stone-game-iii", Fixtures.source(LanguageId.JAVA, wrongWhenLong));
        assertThat(found.result().testCase().arguments().get(0).items()).hasSizeGreaterThan(49_000);
    }

    @Test
    void stateKeptBetweenCallsIsNotMistakenForAFault() {
        String code =
                "class A { static int calls; boolean canWinNim(int n) { return n % 4 != 0 ^ (++calls > 1 || n >= 45); } }";
        assertThat(search("nim-game", Fixtures.source(LanguageId.JAVA, code))
                        .result()
                        .testCase()
                        .arguments())
                .containsExactly(new Value.Int(45));
    }

    @Test
    void aFaultThatNeedsALongInputIsShrunkToIt() {
        String code =
                "class A { String stoneGameIII(int[] s) { int[] lead = new int[100]; lead[s.length] = 0; for (int i = s.length - 1; i >= 0; i--) { lead[i] = -99999999;"
                        + " for (int k = i, sum = 0; k < Math.min(i + 3, s.length); k++) lead[i] = Math.max(lead[i], (sum += s[k]) - lead[k + 1]); }"
                        + " return lead[0] > 0 ? \"Alice\" : lead[0] < 0 ? \"Bob\" : \"Tie\"; } }";
        Counterexample found = search("stone-game-iii", Fixtures.source(LanguageId.JAVA, code));
        assertThat(found.result().testCase().arguments().get(0).items())
                .hasSize(100)
                .containsOnly(new Value.Int(0));
        assertThat(found.smallest()).isFalse();
    }

    @Test
    void codeThatFillsATableFirstStillGetsItsSmallestFailure(@TempDir Path folder) {
        String spin = "long end = System.nanoTime() + 300_000_000; while (System.nanoTime() < end) {}";
        Map.of(
                        "problem.json",
                                "{formatVersion: 1, title: 'T', signature: 'boolean wins(int n)', bounds: {n: {min: 15, max: 100000}}, groups: {main: 100}, limits: {timeMillis: 5000}, examples: [{input: {n: 16}, expected: true}]}",
                        "solutions/reference/A.java", "class A { boolean wins(int n) { return n % 3 != 0; } }",
                        "cases/sample.json", "[{input: {n: 16}, expected: true}]",
                        "cases/main.json", "[{input: {n: 64023}, expected: false}]")
                .forEach((name, text) -> TextFiles.write(folder.resolve(name), text));
        Problem problem = ProblemFile.load(folder);
        List<Case> cases = CaseFiles.load(problem);
        Source slow = Fixtures.source(
                LanguageId.JAVA, "class A { boolean wins(int n) { " + spin + " return n % 3 != 0 || n >= 18; } }");
        try (Trial trial = Fixtures.JUDGE.open(problem, slow, "", Author.OWNER);
                Coach coach = new Coach(Fixtures.JUDGE, trial, cases)) {
            Judgement judgement = trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
            assertThat(coach.lesson(judgement)
                            .orElseThrow()
                            .counterexample()
                            .result()
                            .testCase()
                            .arguments())
                    .containsExactly(Value.of(18));
        }
    }
}
