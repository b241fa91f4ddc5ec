package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Test;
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
                                "int f(vector<int>& a) { a[0] = 9; return 2; }",
                                "int f(int* a, int aSize) { a[0] = 9; return 2; }",
                                "function f(a) { a[0] = 9; return 2; }",
                                "func f(a []int) int { a[0] = 9; return 2 }",
                                "fn f(a: &mut Vec<i32>) -> i32 { a[0] = 9; a.truncate(2); 2 }"),
                        row(
                                PREFIX,
                                "[5]",
                                "the length 2 for a list of 1",
                                "int f(int[] a) { return 2; }",
                                "def f(self, a): return 2",
                                "int f(vector<int>& a) { return 2; }",
                                "int f(int* a, int aSize) { return 2; }",
                                "function f(a) { return 2; }",
                                "func f(a []int) int { return 2 }",
                                "fn f(a: &mut [i32]) -> i32 { 2 }"),
                        row(
                                CYCLE,
                                "[5,6,7], 1",
                                "1",
                                "ListNode f(ListNode h) { return h.next.next.next; }",
                                "def f(self, h): return h.next.next.next",
                                "ListNode* f(ListNode* h) { return h->next->next->next; }",
                                "struct ListNode* f(struct ListNode* h) { return h->next->next->next; }",
                                "const f = h => h.next.next.next;",
                                "func f(h *ListNode) *ListNode { return h.Next.Next.Next }"),
                        row(
                                CYCLE,
                                "[5], -1",
                                "-1",
                                "ListNode f(ListNode h) { return h.next; }",
                                "def f(self, h): return h.next",
                                "ListNode* f(ListNode* h) { return h->next; }",
                                "struct ListNode* f(struct ListNode* h) { return h->next; }",
                                "const f = h => h.next;",
                                "func f(h *ListNode) *ListNode { return h.Next }"),
                        row(
                                BY_VALUE,
                                "[1,2,3,4], 2, 0",
                                "4",
                                "TreeNode f(TreeNode r, TreeNode p, int s) { return r.left == p ? p.left : r; }",
                                "def f(self, r, p, s): return p.left if r.left is p else r",
                                "TreeNode* f(TreeNode* r, TreeNode* p, int s) { return r->left == p ? p->left : r; }",
                                "struct TreeNode* f(struct TreeNode* r, struct TreeNode* p, int s) { return r->left == p ? p->left : r; }",
                                "const f = (r, p, s) => r.left === p ? p.left : r;",
                                "func f(r, p *TreeNode, s int) *TreeNode { if r.Left == p { return p.Left }; return r }",
                                "type T = Option<Rc<RefCell<TreeNode>>>; fn f(r: T, p: T, s: i32) -> T { let p = p?; Rc::ptr_eq(r?.borrow().left.as_ref()?, &p).then(|| p.borrow().left.clone())? }"),
                        row(
                                ROUND_TRIP,
                                "7",
                                "2",
                                "int kept; String put(int n) { kept = n; return \"ab\"; } int take(String s) { return kept + s.length(); }",
                                "kept = 0\n def put(self, n): self.kept = n; return 'ab'\n def take(self, s): return self.kept + len(s)",
                                "int kept = 0; string put(int n) { kept = n; return \"ab\"; } int take(string& s) { return kept + s.size(); }",
                                "char* put(int n) { return \"ab\"; } int take(char* s) { return strlen(s); }",
                                "class Codec { kept = 0; put(n) { this.kept = n; return \"ab\"; } take(s) { return this.kept + s.length; } }",
                                "type Codec struct{ kept int }; func (c *Codec) put(n int) string { c.kept = n; return \"ab\" }; func (c *Codec) take(s string) int { return c.kept + len(s) }",
                                "struct Codec(i32); impl Codec { fn new() -> Self { Codec(0) } fn put(&mut self, n: i32) -> String { self.0 = n; \"ab\".into() } fn take(&self, s: String) -> i32 { self.0 + s.len() as i32 } }"))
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
                                "Node* f(Node* h) { auto c = new Node(h->val); c->random = c; return c; }",
                                "struct Node* f(struct Node* h) { struct Node* c = calloc(1, sizeof *c); c->val = h->val; return c->random = c; }",
                                "function f(h) { const c = new _Node(h.val); return c.random = c; }",
                                "func f(h *Node) *Node { c := &Node{Val: h.Val}; c.Random = c; return c }"),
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
                                "Node* f(Node* h) { return h; }",
                                "struct Node* f(struct Node* h) { return h; }",
                                "const f = h => h;",
                                "func f(h *Node) *Node { return h }"),
                        row(
                                COPY,
                                "[[7,null]]",
                                "that it was given changed",
                                "Node f(Node h) { return h.next = new Node(7); }",
                                "def f(self, h): h.next = Node(7); return h.next",
                                "Node* f(Node* h) { return h->next = new Node(7); }",
                                "struct Node* f(struct Node* h) { return h->next = calloc(1, sizeof *h); }",
                                "const f = h => h.next = new Node(7);",
                                "func f(h *Node) *Node { h.Next = &Node{}; return h.Next }"))
                .flatMap(rows -> rows);
    }

    /** The others are in C, JavaScript, Go and Rust, as far as they go. */
    private static Stream<Arguments> row(
            String signature, String input, String outcome, String java, String python, String cpp, String... others) {
        String name = "class " + Signature.parse(signature).written().className();
        List<LanguageId> order = List.of(LanguageId.C, LanguageId.JAVASCRIPT, LanguageId.GO, LanguageId.RUST);
        return Stream.concat(
                        Stream.of(
                                Fixtures.source(LanguageId.JAVA, name + " { " + java + " }"),
                                Fixtures.source(LanguageId.PYTHON, name + ":\n " + python),
                                Fixtures.source(LanguageId.CPP, name + " { public: " + cpp + " };")),
                        IntStream.range(0, others.length).mapToObj(i -> Fixtures.source(order.get(i), others[i])))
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

    @Test
    void treesThatShareTheirChildrenAreNotSpelledOutWithoutEnd() {
        Fixtures.require(LanguageId.JAVASCRIPT);
        Problem problem = Problem.bare(Signature.parse("List<TreeNode> f(int n)"), List.of("f"), Problem.TextForm.NONE)
                .withLimits(LanguageId.JAVASCRIPT, new Limits(4000, 256));
        Source source = Fixtures.source(
                LanguageId.JAVASCRIPT,
                "function f(n) { let t = null; while (n--) t = new TreeNode(0, t, t); return Array(9).fill(t); }");

        try (Trial trial = Fixtures.JUDGE.open(problem, source, "", Author.OWNER)) {
            assertThat(trial.run(List.of(new Value.Int(2)), trial.request().limits())
                            .answer()
                            .at(8)
                            .notation())
                    .isEqualTo("[0,0,0]");
            assertThat(trial.run(List.of(new Value.Int(18)), trial.request().limits())
                            .message())
                    .isEqualTo("returned more nodes than any answer has");
        }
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
