package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways of calling that do more than pass arguments, in each language. */
class CallingTest {
    private static final String PREFIX = "@Prefix int f(int[] a)";
    private static final String CYCLE = "@Cycle ListNode f(ListNode head)";
    private static final String BY_VALUE = "@ByValue TreeNode f(TreeNode root, TreeNode p, int side)";
    private static final String ROUND_TRIP = "@RoundTrip class Codec { String put(int n); int take(String s); }";
    private static final String COPY = "RandomNode f(RandomNode head)";

    static Stream<Arguments> solutions() {
        return Stream.of(
                        row(
                                PREFIX,
                                "[5,6,7]",
                                "[9,6]",
                                "int f(int[] a) { a[0] = 9; return 2; }",
                                "def f(self, a): a[0] = 9; return 2",
                                "int f(vector<int>& a) { a[0] = 9; return 2; }"),
                        row(
                                PREFIX,
                                "[5]",
                                "the length 2 for a list of 1",
                                "int f(int[] a) { return 2; }",
                                "def f(self, a): return 2",
                                "int f(vector<int>& a) { return 2; }"),
                        row(
                                CYCLE,
                                "[5,6,7], 1",
                                "1",
                                "ListNode f(ListNode h) { return h.next.next.next; }",
                                "def f(self, h): return h.next.next.next",
                                "ListNode* f(ListNode* h) { return h->next->next->next; }"),
                        row(
                                CYCLE,
                                "[5], -1",
                                "-1",
                                "ListNode f(ListNode h) { return h.next; }",
                                "def f(self, h): return h.next",
                                "ListNode* f(ListNode* h) { return h->next; }"),
                        row(
                                BY_VALUE,
                                "[1,2,3,4], 2, 0",
                                "4",
                                "TreeNode f(TreeNode r, TreeNode p, int s) { return r.left == p ? p.left : r; }",
                                "def f(self, r, p, s): return p.left if r.left is p else r",
                                "TreeNode* f(TreeNode* r, TreeNode* p, int s) { return r->left == p ? p->left : r; }"),
                        row(
                                ROUND_TRIP,
                                "7",
                                "2",
                                "int kept; String put(int n) { kept = n; return \"ab\"; } int take(String s) { return kept + s.length(); }",
                                "kept = 0\n def put(self, n): self.kept = n; return 'ab'\n def take(self, s): return self.kept + len(s)",
                                "int kept = 0; string put(int n) { kept = n; return \"ab\"; } int take(string& s) { return kept + s.size(); }"))
                .flatMap(rows -> rows);
    }

    static Stream<Arguments> copies() {
        return Stream.of(
                        row(
                                COPY,
                                "[[7,0]]",
                                "[[7,0]]",
                                "Node f(Node h) { Node c = new Node(h.val); c.random = c; return c; }",
                                "def f(self, h): c = Node(h.val); c.random = c; return c",
                                "Node* f(Node* h) { auto c = new Node(h->val); c->random = c; return c; }"),
                        row(
                                COPY,
                                "[[7,0]]",
                                "leads out of its list",
                                "Node f(Node h) { return new Node(7, null, h); }",
                                "def f(self, h): return Node(7, None, h)",
                                "Node* f(Node* h) { return new Node(7, nullptr, h); }"),
                        row(
                                COPY,
                                "[[7,null]]",
                                "not copies",
                                "Node f(Node h) { return h; }",
                                "def f(self, h): return h",
                                "Node* f(Node* h) { return h; }"),
                        row(
                                COPY,
                                "[[7,null]]",
                                "that it was given changed",
                                "Node f(Node h) { return h.next = new Node(7); }",
                                "def f(self, h): h.next = Node(7); return h.next",
                                "Node* f(Node* h) { return h->next = new Node(7); }"))
                .flatMap(rows -> rows);
    }

    private static Stream<Arguments> row(
            String signature, String input, String outcome, String java, String python, String cpp) {
        String name = "class " + Signature.parse(signature).written().className();
        return Stream.of(
                        Fixtures.source(LanguageId.JAVA, name + " { " + java + " }"),
                        Fixtures.source(LanguageId.PYTHON, name + ":\n " + python),
                        Fixtures.source(LanguageId.CPP, name + " { public: " + cpp + " };"))
                .map(source -> Arguments.of(Signature.parse(signature), input, outcome, source));
    }

    @ParameterizedTest
    @MethodSource({"solutions", "copies"})
    void aSolutionIsCalledAsTheSiteWould(Signature signature, String input, String expected, Source source) {
        Fixtures.require(source.language());
        Problem problem = Problem.bare(signature, List.of(signature.name()), Problem.TextForm.NONE)
                .withLimits(source.language(), new Limits(4000, 256));
        try (Trial trial = Fixtures.JUDGE.open(problem, source, "", Author.OWNER)) {
            Outcome outcome = trial.run(
                    InputText.arguments(signature, input), trial.request().limits());
            if (expected.contains(" ")) {
                assertThat(outcome.message()).contains(expected);
            } else {
                assertThat(outcome.answer().notation()).as(outcome.message()).isEqualTo(expected);
            }
        }
        assertThat(Signature.parse(signature.toString())).isEqualTo(signature);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Prefix int f(int n)",
                "@Cycle int f(int[] a)",
                "@RoundTrip int f(int n)",
                "@ByValue void f(TreeNode root)",
                "@Other int f(int n)",
                "@Prefix @Cycle int f(int[] a)"
            })
    void aDeclarationThatDoesNotFitIsRefused(String declaration) {
        assertThatThrownBy(() -> Signature.parse(declaration)).isInstanceOf(Refusal.class);
    }
}
