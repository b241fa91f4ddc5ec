package judge.engine.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.NodeLists;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each type goes through each language's starter and comes back the same. One class has them all, to need one compile. */
class PassedValuesTest {
    private static final List<String> TYPES = List.of(
            "int",
            "long",
            "double",
            "boolean",
            "char",
            "String",
            "int[]",
            "long[]",
            "double[]",
            "boolean[]",
            "char[]",
            "String[]",
            "int[][]",
            "char[][]",
            "List<List<String>>",
            "ListNode",
            "TreeNode",
            "ListNode[]",
            "List<TreeNode>");

    static Stream<Arguments> classes() {
        return Stream.of(LanguageId.values())
                .flatMap(language -> Stream.of(TYPES, List.of("GraphNode"), List.of("NaryNode"), List.of("RandomNode"))
                        .map(types -> Arguments.of(language, types)))
                // Java and Python have their own reading of the nodes, and want a copy of a list with random links.
                .filter(row -> row.get()[1] == TYPES
                        || (row.get()[0] != LanguageId.JAVA && row.get()[0] != LanguageId.PYTHON));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("classes")
    void aValueComesBackAsItWent(LanguageId language, List<String> types) {
        Fixtures.require(language);
        Signature signature = echo(types);
        Problem problem = Problem.bare(signature, List.of("Echo"), Problem.TextForm.NONE)
                .withLimits(language, new Limits(4000, 256));
        Source source = Fixtures.source(
                language, filledIn(language, Fixtures.JUDGE.language(language).starter(problem)));

        try (Trial trial = Fixtures.JUDGE.open(problem, source, "", Author.OWNER)) {
            for (int seed = 0; seed < 20; seed++) {
                List<Value> input = calls(signature, new Random(seed));
                Outcome outcome = trial.run(input, trial.request().limits());
                if (language == LanguageId.RUST && signature.plainNode().isPresent()) {
                    assertThat(outcome.message()).contains("cannot be solved in Rust");
                    continue;
                }
                assertThat(outcome.verdict())
                        .as("%s%n%s", outcome.message(), outcome.details())
                        .isEqualTo(Verdict.AC);
                assertThat(outcome.answer().items().stream().skip(1))
                        .containsExactlyElementsOf(input.get(1).items().stream()
                                .skip(1)
                                .map(one -> one.at(0))
                                .toList());
            }
        }
    }

    private static Signature echo(List<String> types) {
        return Signature.parse(IntStream.range(0, types.size())
                .mapToObj(i -> types.get(i) + " echo" + i + "(" + types.get(i) + " a);")
                .collect(joining(" ", "class Echo { Echo(); ", " }")));
    }

    private static String filledIn(LanguageId language, String starter) {
        String constructed = switch (language) {
            case C ->
                starter.replaceFirst("Create\\(\\) \\{", "$0 return 0;")
                        .replaceAll("returnSize\\) \\{", "$0 *returnSize = aSize;")
                        .replaceAll(
                                "returnColumnSizes\\) \\{", "$0 *returnSize = aSize; *returnColumnSizes = aColSize;");
            case GO -> starter.replace(") Echo {", ") Echo { return Echo{}");
            case RUST -> starter.replace("Self {", "Self { Echo {}");
            default -> starter;
        };
        return constructed.replaceAll(
                "(?i)(echo\\d+\\(.*\n +)(pass)?", "$1return a" + (language == LanguageId.PYTHON ? "" : ";"));
    }

    private static List<Value> calls(Signature signature, Random random) {
        return List.of(
                Value.of(signature.members().stream().map(Signature::name).toList()),
                Value.of(signature.members().stream()
                        .map(member -> member.parameters().stream()
                                .map(one -> any(one.type(), random))
                                .toList())
                        .toList()));
    }

    private static Value any(ValueType type, Random random) {
        int size = random.nextInt(6);
        return Value.of(
                switch (type.kind()) {
                    case INT -> random.nextInt();
                    // JavaScript's numbers are exact up to here.
                    case LONG -> random.nextLong(-(1L << 53) + 1, 1L << 53);
                    case DOUBLE -> random.nextGaussian();
                    case BOOLEAN -> random.nextBoolean();
                    case CHAR -> Character.toString(random.nextInt(' ', '~'));
                    case STRING -> List.of("", "a b", "\"\\\n", "é解🎲").get(random.nextInt(4));
                    case TREE_NODE, NARY_NODE -> tree(type.kind(), size, random);
                    case GRAPH_NODE ->
                        IntStream.range(0, size)
                                .mapToObj(node -> IntStream.of(node, node + 2)
                                        .filter(other -> other >= 1 && other <= size)
                                        .boxed()
                                        .toList())
                                .toList();
                    case RANDOM_NODE ->
                        IntStream.range(0, size)
                                .mapToObj(node -> Value.list(
                                        random.nextInt(9), random.nextBoolean() ? null : random.nextInt(size)))
                                .toList();
                    default ->
                        IntStream.range(0, size)
                                .mapToObj(item -> any(type.element(), random))
                                .toList();
                });
    }

    private static List<Value> tree(ValueType.Kind kind, int size, Random random) {
        while (true) {
            List<Value> items = NodeLists.trimmed(IntStream.range(0, 3 * size)
                    .mapToObj(i -> Value.of(i > 0 && random.nextInt(3) == 0 ? null : random.nextInt(-9, 9)))
                    .toList());
            if (NodeLists.fault(kind, items).isEmpty()) {
                return items;
            }
        }
    }
}
