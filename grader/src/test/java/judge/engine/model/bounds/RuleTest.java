package judge.engine.model.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    private static final Signature SIGNATURE = Signature.parse("int f(int[] a, int[][] grid, String s, int n)");
    private static final Map<String, Value> INPUT = SIGNATURE.byName(
            List.of(Value.list(3, 1, 3), Value.list(List.of(1, 2), List.of(3, 4)), Value.of("abb"), Value.of(7)));

    private static Rule rule(String text) {
        return Typing.of(SIGNATURE.parameters()).rule(Expression.parse(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 <= a[i] <= a.length; true",
                "a[i] <= a[i + 1]; false",
                "grid[i][j] < grid[i + 1][j]; true",
                "sum(grid[*][*]) == 10 && sum(grid[*].length) == 4; true",
                "distinct(a) || !distinct(grid[*][0]); false",
                "count(s, \"b\") == unique(a).length; true",
                "subset(a, grid[*][0]) && !permutes(a, grid[0]); true",
                "n / 2 == 3 && -n / 2 == -4 && n % 2 == 1; true",
                "2 ^ 70 > n * 10 ^ 18; true",
                "-2 ^ 2 == 1 - 2 - 3; true",
                "max(a) - min(n, 2) == abs(1 - 2); true",
                "sorted(s) && s[n] == \"z\"; true"
            })
    void aRuleHoldsForEveryIndexAndReadsBackAsItIsWritten(String text, boolean holds) {
        assertThat(rule(text).holds(INPUT)).isEqualTo(holds);
        assertThat(Expression.parse(rule(text).expression().toString()))
                .isEqualTo(rule(text).expression());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "n + 1; not true or false",
                "a < 3; wrong kind",
                "m > 1; 'm' is not",
                "prime(n); no function",
                "n >; ends too soon",
                "n[0] == 1; not a list",
                "sum(s) > 1; wrong kind"
            })
    void aRuleThatMeansNothingIsRefused(String text, String words) {
        assertThatThrownBy(() -> rule(text)).isInstanceOf(Refusal.class).hasMessageContaining(words);
    }
}
