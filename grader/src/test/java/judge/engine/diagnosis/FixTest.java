package judge.engine.diagnosis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.judging.WrongAnswers;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.practice.Solution;
import judge.practice.Submit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixTest {
    private static Submit.Submitted submit(String slug, Source source, Submit.Extra extra) {
        Fixtures.require(source.language());
        Problem problem = Fixtures.CATALOG.find(slug);
        return new Submit(Fixtures.JUDGE)
                .submit(
                        new Submit.Request(
                                new Solution(problem, source, "", Author.OWNER),
                                CaseFiles.load(problem),
                                Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE,
                                Set.of(extra)),
                        Submit.Listener.NONE);
    }

    private static Optional<Fix> fix(String slug, LanguageId language, String code) {
        Submit.Submitted submitted =
                submit(slug, Fixtures.source(language, code.replace("\\n", "\n")), Submit.Extra.FIX);
        assertThat(submitted.soughtFix()).isTrue();
        return submitted.fix();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nim-game       | JAVA   | boolean canWinNim(int n) { List<Integer> a;\\n return n % 4 >= 0; } | 2 | return n % 4 > 0; }
            nim-game       | JAVA   | package a; import java.util.List; class A { record R(int n) { R { } }\\n boolean canWinNim(int n) { String s = "a" + n; return (new A.R(n).n() & 4) > 0; } } | 2 | boolean canWinNim(int n) { String s = "a" + n; return (new A.R(n).n() & 3) > 0; } }
            nim-game       | JAVA   | boolean canWinNim(int n) { return Math.max(n % 4, 1) == 1; }    | 1 | boolean canWinNim(int n) { return Math.min(n % 4, 1) == 1; }
            nim-game       | JAVA   | boolean canWinNim(int n) {\\n int r = n % 4\\n\\n return r != 0; }  | 2 | int r = n % 4;
            nim-game       | JAVA   | boolean win(int n) { return n > 9 ? win(n % 4 + 4) : n % 4 > 0; } | 1 | boolean canWinNim(int n) { return n > 9 ? canWinNim(n % 4 + 4) : n % 4 > 0; }
            nim-game       | JAVA   | class A { boolean canWinNim(int n) { return n % 4 != 0;\\n} | 2 | } }
            nim-game       | PYTHON | def canWinNim(n)\\n  return n % 4 != 0                            | 1 | def canWinNim(n):
            nim-game       | PYTHON | def canWinNim(n):\\n  return [0, 1, 1, 1][n % 4 + 1]              | 2 | return [0, 1, 1, 1][n % 4 + 0]
            game-of-stones | PYTHON | def gameOfStones(n):\\n  return "first" if n % 7 > 1 else 'second' | 2 | return "First" if n % 7 > 1 else 'Second'
            """)
    void oneMistakeIsFound(String slug, LanguageId language, String code, int line, String fixed) {
        assertThat(fix(slug, language, code)).hasValueSatisfying(fix -> {
            assertThat(fix.line()).isEqualTo(line);
            assertThat(fix.fixed()).isEqualTo(fixed);
            assertThat(fix.code().replace(fix.from(), fix.to())).isEqualTo(fixed);
        });
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nim-game       | JAVA | boolean canWinNim(int n) { n %= 8; while (n >= 4) n += 4; return n > 0; }                  | -=
            nim-game       | CPP  | bool canWinNim(int n) { return n % 4 != 0 }                                                | 0;
            nim-game       | CPP  | bool canWinNim(int n) { array<int, 2> a = {4, 1}; return n % a[0] > a[1]; }                | >=
            game-of-stones | CPP  | int main() { int t, n; cin >> t; while (cin >> n) puts(n % 7 > 2 ? "First" : "Second"); } | >=
            """)
    void soIsACostlierOne(String slug, LanguageId language, String code, String to) {
        assertThat(fix(slug, language, code).orElseThrow().to()).contains(to);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stone-game     | boolean stoneGame(int[] piles) { return false; }
            stone-game     | boolean stoneGame(int[] piles) { return piles.length < 0; }
            nim-game       | boolean canWinNim(int n) { return n % 6 == 0; }
            game-of-stones | String gameOfStones(int n) { return "0011111001111100111110011111".charAt(n % 28) != '1' ? "First" : "Second"; }
            """)
    void aConstantATableAndTwoMistakesHaveNoFix(String slug, String code) {
        assertThat(fix(slug, LanguageId.JAVA, code)).isEmpty();
    }

    @Test
    void noShippedSolutionLooksLikeATable() {
        assertThat(Fixtures.CATALOG.all().stream().flatMap(problem -> Solutions.of(problem).stream()))
                .hasSizeGreaterThan(100)
                .filteredOn(filed -> OwnCode.of(SourceFiles.read(filed.file()), false)
                        .tableLine()
                        .isPresent())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | JAVA   | int[] lose = {NUMBERS}; boolean f(int n) { return lose[n] > 0; }
            true  | PYTHON | LOSE = [NUMBERS]\\ndef f(n): return n not in LOSE
            true  | PYTHON | def f(n): return 0x7cf9f3e7cf9f3e7cf9f3e7cf9f >> n & 1
            false | JAVA   | boolean f(int n) { return n > 0; } static void main(String[] a) { int[] tests = {NUMBERS}; }
            false | PYTHON | def f(n): return n > 0\\ntests = [NUMBERS]\\nfor t in tests: print(f(t))
            false | PYTHON | def f(n): return 'abcdefghijklmnopqrstuvwxyz'[n] + '------------------------------'
            """)
    void aTableIsToldFromTestsAndTexts(boolean isTable, LanguageId language, String code) {
        String numbers = IntStream.range(0, 30).mapToObj(String::valueOf).collect(joining(", "));
        Source source =
                Fixtures.source(language, code.replace("NUMBERS", numbers).replace("\\n", "\n"));
        assertThat(OwnCode.of(source, false).tableLine().isPresent()).isEqualTo(isTable);
    }

    @Test
    void aKnownMistakeIsNamedInAnyLanguageWithItsReason() {
        String greedy = """
                def predictTheWinner(nums):
                    lead, sign = 0, 1
                    while nums:
                        lead, sign = lead + sign * nums.pop(0 if nums[0] >= nums[-1] else -1), -sign
                    return lead >= 0
                """;
        assertThat(submit("predict-the-winner", Fixtures.source(LanguageId.PYTHON, greedy), Submit.Extra.CAUSE)
                        .mistake())
                .hasValueSatisfying(mistake -> {
                    assertThat(mistake.name()).isEqualTo("Takes the larger end: the greedy trap");
                    assertThat(mistake.reason()).contains("the 7 uncovers the 233");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            divisor-game | boolean divisorGame(int n) { return true; }
            nim-game     | boolean canWinNim(int n) { return n < 9 ? n % 3 != 0 : n % 5 != 0; }
            """)
    void aConstantOrAnotherMistakeIsNotNamed(String slug, String code) {
        assertThat(submit(slug, Fixtures.source(LanguageId.JAVA, code), Submit.Extra.CAUSE)
                        .mistake())
                .isEmpty();
    }

    @Test
    void everyShippedMistakeHasItsAnswersAndAReason() {
        for (Problem problem : Fixtures.CATALOG.all()) {
            List<Solutions.Filed> wrong = Solutions.of(problem).stream()
                    .filter(filed -> filed.shelf() == Solutions.Shelf.WRONG_ANSWER)
                    .toList();
            assertThat(WrongAnswers.of(problem)).as(problem.slug()).hasSameSizeAs(wrong);
            assertThat(wrong)
                    .allSatisfy(filed ->
                            assertThat(Mistake.of(problem, filed).reason()).isNotEmpty());
        }
    }
}
