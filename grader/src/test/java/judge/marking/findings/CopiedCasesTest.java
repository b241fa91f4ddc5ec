package judge.marking.findings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.diagnosis.OwnCode;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CopiedCasesTest {
    private static boolean isCopied(String slug, String literals) {
        Problem problem = Fixtures.CATALOG.find(slug);
        return isCopied(
                problem, Fixtures.source(LanguageId.JAVA, "class Solution { Object[] table = {" + literals + "}; }"));
    }

    private static boolean isCopied(Problem problem, Source source) {
        return new CopiedCases(problem, CaseFiles.load(problem), OwnCode.of(source, false))
                .line(true)
                .isPresent();
    }

    private static String listed(IntStream numbers) {
        return numbers.mapToObj(Integer::toString).collect(joining(", "));
    }

    private static Stream<Case> casesOf(String slug) {
        return CaseFiles.load(Fixtures.CATALOG.find(slug)).stream();
    }

    @Test
    void aTableIsFoundInEachWayOfWritingIt() {
        IntPredicate loses = n -> n % 7 < 2;
        assertThat(List.of(
                        listed(IntStream.rangeClosed(1, 100).filter(loses)),
                        IntStream.rangeClosed(0, 100)
                                .mapToObj(n -> loses.test(n) ? "F" : "T")
                                .collect(joining(", ")),
                        IntStream.rangeClosed(0, 99)
                                .mapToObj(n -> (loses.test(n) ? "0" : "1") + (n % 10 == 9 ? "\" + \"" : ""))
                                .collect(joining("", "\"", "\"")),
                        "0x7cf9f3e7cf9f3e7cL, 0x13e7cf9f3eL",
                        IntStream.rangeClosed(1, 100)
                                .filter(loses)
                                .mapToObj("0x%x"::formatted)
                                .collect(joining(", ")),
                        listed(IntStream.rangeClosed(1, 100).filter(loses.negate())),
                        listed(IntStream.rangeClosed(0, 100).map(n -> loses.test(n) ? 0 : 1)),
                        IntStream.rangeClosed(1, 100)
                                .mapToObj(n -> loses.test(n) ? "S" : "F")
                                .collect(joining("", "\"", "\"")),
                        IntStream.rangeClosed(1, 100)
                                .mapToObj(n -> n + (loses.test(n) ? ", \"Second\"" : ", \"First\""))
                                .collect(joining(", "))))
                .allMatch(literals -> isCopied("game-of-stones", literals));
    }

    @Test
    void soAreLargeInputsAnswersAndWholeLists() {
        assertThat(isCopied(
                        "nim-game",
                        listed(casesOf("nim-game")
                                .mapToInt(one -> (int) one.arguments().get(0).asLong())
                                .filter(n -> n > 9999 && n % 4 == 0))))
                .isTrue();
        assertThat(isCopied("stone-game-ii", listed(casesOf("stone-game-ii").mapToInt(one ->
                        (int) one.expected().asLong()))))
                .isTrue();
        assertThat(isCopied(
                        "predict-the-winner",
                        casesOf("predict-the-winner")
                                .skip(30)
                                .limit(30)
                                .map(one -> "new int[] "
                                        + one.arguments()
                                                .get(0)
                                                .notation()
                                                .replace('[', '{')
                                                .replace(']', '}'))
                                .collect(joining(", "))))
                .isTrue();
    }

    @Test
    void primesSquaresPowersAndCountsAreNot() {
        assertThatCommonTablesAreNotCopiedIn(List.of("nim-game", "divisor-game", "game-of-stones", "stone-game-iv"));
    }

    @Tag("slow")
    @Test
    void norAreTheyInAnyShippedProblem() {
        assertThatCommonTablesAreNotCopiedIn(List.copyOf(Fixtures.CATALOG.slugs()));
    }

    private static void assertThatCommonTablesAreNotCopiedIn(List<String> slugs) {
        List<String> tables = Stream.of(30, 100, 1000, 20_000)
                .flatMap(limit -> Stream.of(
                        IntStream.range(2, limit)
                                .filter(n -> java.math.BigInteger.valueOf(n).isProbablePrime(20)),
                        IntStream.range(1, limit).map(n -> n * n).takeWhile(n -> n < 5 * limit)))
                .map(CopiedCasesTest::listed)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.addAll(
                tables,
                listed(IntStream.range(0, 31).map(n -> 1 << n)),
                listed(IntStream.rangeClosed(1, 20)),
                "false, false, true, true, true, true, true");
        for (String slug : slugs) {
            assertThat(tables).as(slug).noneMatch(table -> isCopied(slug, table));
        }
    }

    @Test
    void norArePrimesWhereTheQuestionIsWhetherANumberIsOne() {
        List<Case> cases = IntStream.rangeClosed(3, 40)
                .mapToObj(n -> new Case(
                        "main",
                        n,
                        List.of(Value.of(n)),
                        Value.of(java.math.BigInteger.valueOf(n).isProbablePrime(20))))
                .toList();
        Source source = Fixtures.source(
                LanguageId.JAVA, "class Solution { int[] bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}; }");
        assertThat(new CopiedCases(Fixtures.CATALOG.find("nim-game"), cases, OwnCode.of(source, false)).line(true))
                .isEmpty();
    }

    @Test
    void norIsWhatADocstringSays() {
        String source = "def gameOfStones(n):\n    '''Lost: "
                + listed(IntStream.rangeClosed(1, 100).filter(n -> n % 7 < 2)) + "'''\n    return n % 7\n";
        assertThat(isCopied(Fixtures.CATALOG.find("game-of-stones"), Fixtures.source(LanguageId.PYTHON, source)))
                .isFalse();
    }

    @Tag("slow")
    @Test
    void noShippedSolutionIs() {
        for (Problem problem : Fixtures.CATALOG.all()) {
            assertThat(Solutions.of(problem))
                    .isNotEmpty()
                    .noneMatch(filed -> isCopied(problem, ProblemSources.of(filed)));
        }
    }
}
