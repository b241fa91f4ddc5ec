package judge.library.constraints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.inputs.SmallInputs;
import judge.engine.problem.inputs.StrongInputs;
import judge.library.facts.Facts;
import judge.library.facts.Judging;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConstraintsTest {
    @TempDir
    Path folder;

    private static Facts read(String signature, String prose, String constraints) {
        return Constraints.read(
                9999,
                Signature.parse(signature),
                new StatementText(List.of(prose.split("(?<=\\.) ")), List.of(constraints.split("; ")), prose),
                List.of());
    }

    /** The signature, the prose, the constraints, a legal input, and inputs that are not. */
    static Stream<List<String>> statements() {
        return Stream.of(
                List.of(
                        "int f(int[] a, int k)",
                        "",
                        "1 <= k <= a.length <= 10^3; -10^9 <= a[i] <= 10^9",
                        "[5], 1",
                        "[5], 2",
                        "[], 0"),
                List.of(
                        "int f(int[][] grid)",
                        "",
                        "m == grid.length; n == grid[i].length; 1 <= m, n <= 10^3; 1 <= m * n <= 2 x 10^3; grid[i][j] is either 0 or 1",
                        "[[0,1]]",
                        "[[0],[0,1]]",
                        "[[2]]"),
                List.of(
                        "int f(int[] a, int[][] asks)",
                        "Here asks[i] = [l_i, r_i, by_i].",
                        "1 <= a.length, asks.length <= 500; 1 <= a[i] <= a.length; 0 <= l_i <= r_i < a.length; 1 <= by_i <= 9",
                        "[1,2], [[0,1,9]]",
                        "[1,2], [[1,0,9]]",
                        "[1,3], [[0,1,9]]",
                        "[1,2], [[0,2,9]]"),
                List.of(
                        "int f(int[][] edges)",
                        "Here edges[i] = [u_i, v_i].",
                        "2 <= n <= 900; edges.length == n - 1; 0 <= u_i, v_i < n; edges represents a valid tree",
                        "[[0,1],[2,1]]",
                        "[[0,1],[1,0]]"),
                List.of(
                        "int f(int[] parent)",
                        "",
                        "n == parent.length; 1 <= n <= 900; parent[0] == -1; parent represents a valid tree",
                        "[-1,2,0]",
                        "[-1,2,1]"));
    }

    static Stream<List<String>> statementsInWords() {
        return Stream.of(
                List.of(
                        "int f(String s)",
                        "",
                        "1 <= s.length <= 900; s consists only of the digits 0 and 1",
                        "\"10\"",
                        "\"12\""),
                List.of(
                        "int f(String s)",
                        "",
                        "1 <= s.length <= 900; s consists of only the letters 'M', 'P', and 'G'",
                        "\"GP\"",
                        "\"N\""),
                List.of(
                        "int f(String s)",
                        "",
                        "1 <= s.length <= 900; s consists of lowercase English letters and spaces; All the words in s are separated by a single space",
                        "\"a bc\"",
                        "\"a  b\"",
                        "\"A\""),
                List.of(
                        "int f(String[] words)",
                        "",
                        "1 <= words.length, words[i].length <= 900; The sum of words[i].length does not exceed 2000; words[i] consists of digits",
                        "[\"1\"]",
                        "[\"a\"]"),
                List.of(
                        "int f(int[] a)",
                        "",
                        "a.length == 2 * n; 1 <= n <= 450; 1 <= a[i] <= 10^6; a is sorted in strictly increasing order",
                        "[1,2]",
                        "[1,2,3]",
                        "[2,2]"),
                List.of(
                        "int f(TreeNode root, int k)",
                        "Given the root of a binary search tree.",
                        "The number of nodes in the tree is n; 1 <= k <= n <= 900; 0 <= Node.val <= 10^4",
                        "[2,1], 2",
                        "[1,2], 1",
                        "[1,null,2], 3"),
                List.of(
                        "int f(int[] from, int[] to)",
                        "You get from and to, each of length n.",
                        "1 <= n <= 900; 0 <= from[i] < to[i] <= 10^6",
                        "[1], [2]",
                        "[2], [2]",
                        "[1], [2,3]"));
    }

    @ParameterizedTest
    @MethodSource({"statements", "statementsInWords"})
    void constraintsBecomeBoundsThatLargeInputsKeep(List<String> row) {
        Judging judging = Judging.of(read(row.get(0), row.get(1), row.get(2)), List.of());
        assertThat(judging.doubts()).isEmpty();
        Map<String, Object> keys = JsonText.object("title", "T", "groups", Map.of("main", 100));
        keys.putAll(judging.keys());
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(keys));
        Problem problem = ProblemFile.load(folder);

        List<Value> legal = InputText.parse(problem, row.get(3));
        row.subList(4, row.size())
                .forEach(illegal -> assertThatThrownBy(() -> InputText.parse(problem, illegal), illegal)
                        .hasMessageContaining("outside the bounds"));
        StrongInputs inputs = new StrongInputs(problem, 1);
        assertThat(IntStream.range(0, 6)
                        .mapToObj(number -> inputs.large(number, StrongInputs.MOST_ITEMS))
                        .flatMap(Optional::stream)
                        .filter(input -> SmallInputs.length(new Value.Seq(input)) > 800))
                .hasSizeGreaterThan(3);
        assertThat(IntStream.range(0, 200)
                        .mapToObj(number -> inputs.edited(legal, legal))
                        .flatMap(Optional::stream))
                .isNotEmpty()
                .allSatisfy(input -> assertThat(InputText.parse(problem, InputText.format(problem, input)))
                        .isEqualTo(input));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "You may assume that one is negative.|1 <= a.length <= 9; 1 <= a[i] <= 9|may be a promise",
                "Given a sorted array a, return its gaps.|1 <= a.length <= 9; 1 <= a[i] <= 9|may be a promise",
                "Return the sum.|1 <= a.length <= 9; 1 <= a[i] <= 9; a is a mountain|not understood: a is a mountain",
                "Return the sum.|1 <= a.length <= 9; 1 <= b[i] <= 9|not understood: 1 <= b[i]",
                "Return the sum.|1 <= a.length <= 9|needs a.min and a.max"
            })
    void whatIsNotUnderstoodIsADoubt(String prose, String constraints, String doubt) {
        assertThat(Judging.of(read("int f(int[] a)", prose, constraints), List.of())
                        .doubts())
                .anyMatch(words -> words.contains(doubt));
    }

    @Test
    void noLettersAreGuessedForAString() {
        assertThat(read("int f(String s)", "", "1 <= s.length <= 9").doubts())
                .containsExactly("nothing says which characters s has");
    }

    @Test
    void aLongSequenceOfCallsKeepsItsChoicesAndTheConstructorsLength() {
        TextFiles.write(folder.resolve(ProblemFile.NAME), """
 {title: 'T', groups: {main: 100}, formatVersion: 3, signature: 'class A { A(int[] a); int f(int kind, int at); }',
  bounds: {calls: {maxLength: 3000}, a: {minLength: 1, maxLength: 3000, min: 0, max: 9}, kind: {oneOf: [1, 5]}, at: {min: 0, max: 'a.length - 1'}}}
 """);
        Problem problem = ProblemFile.load(folder);

        assertThat(new StrongInputs(problem, 1)
                        .large(0, StrongInputs.MOST_ITEMS)
                        .orElseThrow()
                        .get(0)
                        .items())
                .hasSize(3000);
        assertThat(problem.violation(List.of(Value.list("A", "f"), Value.list(List.of(List.of(7)), List.of(5, 1)))))
                .isPresent();
    }

    @Test
    void boundsThatAnExampleBreaksAreNotKept() {
        Judging judging = Judging.of(read("int f(int n)", "", "1 <= n <= 9"), List.of(List.of(Value.of(0))));
        assertThat(judging.doubts()).singleElement().asString().contains("an example breaks");
        assertThat(judging.keys()).doesNotContainKey("bounds");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int[] f(int n)|Return the divisors in any order.|ANY_ORDER",
                "int[][] f(int n)|Return the groups in any order.|SEVERAL",
                "int[] f(int n)|Return all the divisors.|SEVERAL",
                "int[] f(int n)|Return all the divisors, sorted.|ONE",
                "int f(int n)|Choose any digit and drop it. Return the least result.|ONE",
                "String f(int n)|If there are several, return any of them.|SEVERAL"
            })
    void anOpenOrderOrChoiceIsNeverTakenForOneAnswer(String signature, String prose, Facts.Answers answers) {
        assertThat(read(signature, prose, "1 <= n <= 9").answers()).isEqualTo(answers);
    }
}
