package judge.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.Fixtures;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checkers and generators of a problem's own. */
class CheckersTest {
    private static final String PAIR = "class Solution { int[] pair(int n, int[][] rows) { return new int[] {%s}; } }";

    @TempDir
    Path folder;

    private Problem problem(String checkerName, String checker) {
        Map.of(
                        ProblemFile.NAME,
                        "{title: 'T', signature: 'int[] pair(int n, int[][] rows)', comparison: {checker: true}, groups: {main: 100}}",
                        "Cases.java",
                        "class Cases implements Generator { public void generate(Inputs in, Dice dice) { in.add(\"main\", 5, new int[][] {{1}, {2}}); in.add(\"main\", 6, new int[][] {{3}}); } }",
                        "solutions/reference/Solution.java",
                        PAIR.formatted("0, n"),
                        checkerName,
                        checker)
                .forEach((name, text) -> TextFiles.write(folder.resolve(name), text));
        Problem problem = ProblemFile.load(folder);
        CaseBuilder.build(Fixtures.JUDGE, problem, null, List.of());
        return problem;
    }

    private static Judgement judged(Problem problem, String answer) {
        return Fixtures.JUDGE.judge(
                problem, Fixtures.source(LanguageId.JAVA, PAIR.formatted(answer)), CaseFiles.load(problem));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Checker.java|class Checker implements judge.kit.Checker { public String check(List<?> in, Object expected, Object actual) { List<?> a = (List<?>) actual; return in.get(0).equals((Long) a.get(0) + (Long) a.get(1)) ? null : \"the sum is off\"; } }",
                "checker.py|def check_answer(arguments, expected, actual): return None if actual[0] + actual[1] == arguments[0] else \"the sum is off\"",
                "checker.cpp|string checkAnswer(int n, vector<vector<int>>& rows, vector<int>& expected, vector<int>& actual) { return actual[0] + actual[1] == n ? \"\" : \"the sum is off\"; }"
            })
    void aCheckerInAnyLanguageDecidesAndItsFailureIsTheJudges(String name, String checker) {
        Fixtures.require(LanguageId.ofFileName(name).orElseThrow());
        Problem problem = problem(name, checker);
        assertThat(CaseFiles.load(problem))
                .extracting(one -> one.arguments().get(1).notation())
                .containsExactly("[[1],[2]]", "[[3]]");
        assertThat(judged(problem, "1, n - 1").verdict()).isEqualTo(Verdict.AC);
        assertThat(judged(problem, "1, n").message()).endsWith("returned [1,5]: the sum is off");
        assertThat(judged(problem, "").verdict()).isEqualTo(Verdict.JE);
    }

    @Test
    void aCheckerIsConfined() {
        Fixtures.require(LanguageId.PYTHON);
        Path file = folder.resolve("written");
        Judgement judgement = judged(
                problem("checker.py", "def check_answer(a, e, b): open('" + Fixtures.inSource(file) + "', 'w')"),
                "0, n");
        assertThat(judgement.verdict()).isEqualTo(Verdict.JE);
        assertThat(judgement.message()).contains("checker.py", "forbids");
        assertThat(file).doesNotExist();
    }
}
