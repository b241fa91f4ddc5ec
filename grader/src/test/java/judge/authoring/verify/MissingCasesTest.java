package judge.authoring.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import judge.Fixtures;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.sandbox.Folders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shipped problems with their cases taken back to what chance alone gives. */
class MissingCasesTest {
    @TempDir
    Path folder;

    private Problem weakened(String slug, String generating) throws IOException {
        Path copy = Fixtures.copy(Fixtures.ROOT.resolve("problems").resolve(slug), folder.resolve(slug));
        Folders.delete(copy.resolve("inputs"));
        TextFiles.list(copy.resolve("solutions")).stream()
                .filter(shelf -> !shelf.endsWith("reference"))
                .forEach(Folders::delete);
        Fixtures.replace(
                copy.resolve("Cases.java"),
                "public void generate(",
                "public void generate(Inputs in, Dice dice) { " + generating + " } void unused(");
        Problem problem = ProblemFile.load(copy);
        CaseBuilder.build(Fixtures.JUDGE, problem, null, List.of());
        return problem;
    }

    private static List<Gap> gaps(Problem problem) {
        return MissingCases.search(Fixtures.JUDGE, problem, new CheckLog() {
            @Override
            public void passed(String what) {}

            @Override
            public void warning(String what) {
                fault(what);
            }

            @Override
            public void fault(String what) {
                throw new AssertionError(what);
            }
        });
    }

    private static Verdict verdict(Problem problem, String wrong) {
        Path file = Fixtures.ROOT.resolve("problems/" + problem.slug() + "/solutions/wrong-answer/" + wrong + ".java");
        return Fixtures.JUDGE
                .judge(problem, SourceFiles.read(file), CaseFiles.load(problem))
                .verdict();
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '|', textBlock = """
            stone-game-iii      | ShallowFloor   | for minus infinity
            coins-in-a-line-iii | OddAgainstEven | the sum of the odd places equals that of the even ones
            """)
    void aWrongSolutionThatPassesIsDescribedAndTheKeptInputsCatchIt(String slug, String wrong, String finding)
            throws IOException {
        Problem problem = weakened(
                slug,
                "for (String group : List.of(\"small\", \"edges\", \"large\")) for (int i = 0; i < 9; i++) in.add(group, dice.array(20 + i, 1, 1000));");
        assertThat(verdict(problem, wrong)).isEqualTo(Verdict.AC);
        List<Gap> gaps = gaps(problem);
        assertThat(gaps).anyMatch(gap -> gap.finding().contains(finding));
        MissingCases.keep(Fixtures.JUDGE, problem, gaps.stream().map(Gap::input).toList());
        assertThat(verdict(problem, wrong)).isEqualTo(Verdict.WA);
        assertThat(gaps(problem)).isEmpty();
    }

    @Tag("slow")
    @Test
    void theGuessingGameLacksItsTopSizeForCostAndForInfinity() throws IOException {
        Problem problem = weakened(
                "guess-number-higher-or-lower-ii",
                "in.add(\"small\", 3); in.add(\"edges\", 20); in.add(\"large\", 30);");
        assertThat(gaps(problem))
                .extracting(Gap::finding)
                .anyMatch(finding -> finding.contains("100 for infinity: passes the cases, but is wrong on n = 200"))
                .anyMatch(finding -> finding.contains("steps on n = 200"));
    }

    @Test
    void anExpensiveCaseIsIdleUnlessItIsAmongTheCostliestOrCatchesSomething() throws IOException {
        Problem problem = weakened(
                "guess-number-higher-or-lower-ii",
                "in.add(\"small\", 3); in.add(\"edges\", 20); for (int n = 197; n <= 200; n++) in.add(\"large\", n);");
        ExpensiveCases expensive = new ExpensiveCases(Fixtures.JUDGE, problem, CaseFiles.load(problem));
        assertThat(expensive.all()).hasSize(4);
        assertThat(expensive.idle(Set.of(expensive.all().get(0))))
                .singleElement()
                .extracting(Case::arguments)
                .isEqualTo(List.of(new Value.Int(198)));
    }
}
