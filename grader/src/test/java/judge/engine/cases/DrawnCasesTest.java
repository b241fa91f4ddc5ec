package judge.engine.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.Fixtures;
import judge.authoring.ProblemSettingTest;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cases from bounds alone catch the mistakes that are usual. */
class DrawnCasesTest {
    private static final String DIAMETER = """
            class Solution {
                int best;
                int height(TreeNode node) {
                    if (node == null) return 0;
                    int left = height(node.left), right = height(node.right);
                    best = %s;
                    return 1 + Math.max(left, right);
                }
                int diameter(TreeNode root) { height(root); return best; }
            }""";

    @TempDir
    Path folder;

    private Problem problem(String signature, String bounds, long seed, LanguageId language, String reference) {
        TextFiles.write(
                folder.resolve(ProblemFile.NAME),
                "{title: 'T', groups: {small: 30, edges: 30, large: 40}, generate: true, seed: %d, signature: '%s', bounds: {%s}}"
                        .formatted(seed, signature, bounds));
        TextFiles.write(folder.resolve("statement.md"), "A task.\n");
        TextFiles.write(folder.resolve("solutions/reference/" + language.starterFile()), reference);
        return ProblemFile.load(folder);
    }

    private static List<Case> built(Problem problem) {
        return CaseBuilder.build(Fixtures.JUDGE, problem, null, List.of());
    }

    @Test
    void someTreeHasItsLongestPathAwayFromTheRootAndEachSeedGivesOtherTrees() {
        Set<List<Value>> largest = new HashSet<>();
        for (long seed = 0; seed < 3; seed++) {
            Problem problem = problem(
                    "int diameter(TreeNode root)",
                    "root: {minLength: 1, maxLength: 500, min: 0, max: 9}",
                    seed,
                    LanguageId.JAVA,
                    DIAMETER.formatted("Math.max(best, left + right)"));
            List<Case> cases = built(problem);
            assertThat(Fixtures.JUDGE
                            .judge(problem, Fixtures.source(LanguageId.JAVA, DIAMETER.formatted("left + right")), cases)
                            .verdict())
                    .isEqualTo(Verdict.WA);
            largest.add(cases.get(cases.size() - 1).arguments());
        }
        assertThat(largest).hasSize(3);
    }

    @Test
    void declinedCallsLeaveTheLargeCasesLarge() {
        Problem problem = problem(
                "class Pile { void push(int n); void pop(); int top(); }",
                "calls: {maxLength: 5000}, n: {min: 0, max: 99}",
                0,
                LanguageId.JAVA,
                """
                class Pile {
                    Deque<Integer> items = new ArrayDeque<>();
                    void push(int n) { items.push(n); }
                    void pop() { top(); items.pop(); }
                    int top() { if (items.isEmpty()) throw new IllegalArgumentException(); return items.peek(); }
                }""");
        assertThat(built(problem).stream().filter(one -> one.expected().items().size() >= 2500))
                .hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void aReferenceThatFailsByAccidentIsAFaultAndWhatItTurnsDownIsReported() {
        Fixtures.require(LanguageId.PYTHON);
        String bounds = "a: {maxLength: 50, min: 0, max: 99}";
        Problem careless = problem("int f(int[] a)", bounds, 0, LanguageId.PYTHON, "def f(a):\n    return max(a)\n");
        assertThatThrownBy(() -> built(careless)).hasMessageContaining("fails on a = []");
        built(problem(
                "int f(int[] a)",
                bounds,
                0,
                LanguageId.PYTHON,
                "def f(a):\n    if not a:\n        raise ValueError\n    return max(a)\n"));
        assertThat(ProblemSettingTest.verify(folder).warnings()).asString().contains("turned down", "a = []");
    }
}
