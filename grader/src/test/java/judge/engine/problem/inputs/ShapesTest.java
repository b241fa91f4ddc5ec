package judge.engine.problem.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
    @TempDir
    Path folder;

    private Problem problem(String signature, String bounds) {
        TextFiles.write(
                folder.resolve(ProblemFile.NAME),
                "{title: 'T', groups: {main: 100}, generate: true, signature: '" + signature + "', bounds: {" + bounds
                        + "}}");
        return ProblemFile.load(folder);
    }

    private static final String NUMBERS = "min: -1000, max: 1000, minLength: 1, maxLength: 300";
    private static final String GRAPH =
            "int f(int[][] edges, int n)|n: {min: 1, max: 200}, edges: {maxLength: 400, graph: {nodes: 'n', ";

    static Stream<String> shapes() {
        return Stream.of(
                "int f(int[] a)|a: {sorted: true, " + NUMBERS + "}|[1,1,2]|[2,1]",
                "int f(int[] a)|a: {descending: true, distinct: true, " + NUMBERS + "}|[2,1]|[1,1]",
                "int f(int[] a, int n)|n: {min: 1, max: 200}, a: {length: 'n', distinct: true, min: 0, max: 'n - 1'}|[1,0], 2|[1,2], 2",
                "int f(int k, long[] a, ListNode b)|a: {min: -9223372036854775808, max: 9223372036854775807, minLength: 1, maxLength: 200}, k: {min: 1, max: 'a.length'}, b: {length: 'a.length + 1', min: 0, max: 1}|1, [5], [0,1]|2, [5], [0,1]",
                "int f(String s, char c, boolean b, double d)|s: {maxLength: 200, alphabet: 'a-c()'}, c: {alphabet: '01'}, d: {min: 0, max: 1}|\"a(\", \"0\", true, 0.5|\"d\", \"0\", true, 0.5",
                "int f(String[] words)|words: {maxLength: 200, distinct: true, sorted: true, alphabet: 'ab', items: {minLength: 1, maxLength: 20}}|[\"a\",\"ab\"]|[\"a\",\"\"]",
                "int f(char[][] grid)|grid: {minLength: 1, maxLength: 20, rectangular: true, alphabet: '.#', items: {minLength: 1, maxLength: 30}}|[[\".\"],[\"#\"]]|[[\".\"],[\".\",\".\"]]",
                "int f(List<List<Integer>> grid)|grid: {minLength: 1, maxLength: 20, square: true, min: 0, max: 9}|[[1]]|[[1,2]]",
                "int f(int[][] spans)|spans: {" + NUMBERS + ", items: {length: 2, sorted: true}}|[[1,2]]|[[2,1]]",
                "int f(TreeNode root)|root: {searchTree: true, " + NUMBERS + "}|[5,1,9,null,3]|[5,1,9,null,7]",
                "int f(NaryNode root)|root: {distinct: true, " + NUMBERS + "}|[1,null,2,3]|[1,null,2,2]",
                "int f(GraphNode start)|start: {minLength: 2, maxLength: 200}|[[2],[1]]|[[]]",
                GRAPH + "kind: 'tree'}}|[[0,1],[2,1]], 3|[[0,1],[1,2],[2,0]], 4",
                GRAPH + "kind: 'connected', first: 1}}|[[1,2],[2,3],[3,1]], 3|[[1,2]], 3",
                GRAPH + "kind: 'undirected'}}|[[0,1]], 3|[[0,1],[1,0]], 3",
                GRAPH + "kind: 'directed', minWeight: 1, maxWeight: 9}}|[[0,1,9],[1,0,1]], 2|[[0,1,10]], 2",
                GRAPH + "kind: 'dag'}}|[[0,1],[0,2],[1,2]], 3|[[0,1],[1,2],[2,0]], 3");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aShapeIsARuleAndWhatIsDrawnKeepsIt(String row) {
        String[] parts = row.split("\\|", -1);
        Problem problem = problem(parts[0], parts[1]);
        InputText.parse(problem, parts[2]);
        assertThatThrownBy(() -> InputText.parse(problem, parts[3])).hasMessageContaining("outside the bounds");
        for (Shapes.Scale scale : Shapes.Scale.values()) {
            var drawn = IntStream.range(0, 40)
                    .mapToObj(seed -> new DrawnInputs(problem, seed).next(scale, seed))
                    .toList();
            assertThat(drawn)
                    .allSatisfy(input -> assertThat(InputText.parse(problem, InputText.format(problem, input)))
                            .isEqualTo(input));
            assertThat(drawn.get(7)).isEqualTo(new DrawnInputs(problem, 7).next(scale, 7));
            assertThat(drawn.stream().distinct()).hasSizeGreaterThan(8);
            long longest = drawn.stream()
                    .mapToLong(input -> SmallInputs.length(new Value.Seq(input)))
                    .max()
                    .orElseThrow();
            assertThat(longest)
                    .matches(length -> scale == Shapes.Scale.LARGE
                            ? length >= 200
                            : scale == Shapes.Scale.MIDDLE ? length >= 60 : length < 250);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "int f(String[] words)|words: {maxLength: 100000, items: {maxLength: 100000}}",
                "int f(String[] words)|words: {maxLength: 100000, items: {length: 100000}}",
                "int f(int n, String[] words)|n: {min: 1, max: 100000}, words: {length: 'n', items: {length: 'n'}}"
            })
    void boundsThatMultiplyDoNotMakeAHugeInput(String signature, String bounds) {
        assertThat(SmallInputs.length(
                        new Value.Seq(new DrawnInputs(problem(signature, bounds), 1).next(Shapes.Scale.LARGE, 0))))
                .isBetween(50_000L, InputRandom.MOST_ITEMS + 10_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "length: 2000000000, items: {maxLength: 1}",
                "length: 100000, items: {length: 100000}",
                "length: 1, items: {length: 2000000000}"
            })
    void leastLengthsThatNoMemoryHoldsAreRefused(String bounds) {
        Problem problem = problem("int f(String[] words)", "words: {" + bounds + "}");
        assertThatThrownBy(() -> new DrawnInputs(problem, 1).next(Shapes.Scale.SMALL, 0))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("least lengths");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "int f(int[][] a)|a: {min: 0}|needs a.maxLength, a.items.maxLength and a.max",
                "int f(int a, int b)|a: {min: 0, max: 'b'}, b: {min: 'a', max: 9}|in a circle",
                "int f(int[] a)|a: {maxLength: 'm'}|another parameter",
                "int f(int a)|a: {sorted: true}|unknown key",
                "int f(String s)|s: {alphabet: 'z-a'}|rising ranges",
                "class A { void f(int n); }||returns anything",
                "class A { int f(int n); int f(); }||only one f",
                "int f(Node root)||GraphNode has neighbors",
                "class A { int f(int n); }|n: {min: 0, max: 1}|needs calls.maxLength"
            })
    void whatCannotBeDrawnIsRefused(String signature, String bounds, String mention) {
        assertThatThrownBy(() -> problem(signature, bounds == null ? "" : bounds))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(mention);
    }

    @Test
    void aClassIsReadAsASiteWritesItAndAsTheJudgeDoes() {
        Signature signature = Signature.parse(
                "public class Bag {\n public int size() {\n\n }\n public void add(List<String> items) {}\n}");
        assertThat(signature)
                .hasToString("class Bag { Bag(); int size(); void add(List<String> items); }")
                .isEqualTo(Signature.parse(signature.toString()));
    }
}
