package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import org.junit.jupiter.api.Test;

/** In each source, the lines that use something forbidden end in "!". */
class UsesTest {
    private static void check(LanguageId language, String names, String code) {
        Fixtures.require(language);
        Source source = Fixtures.source(language, code);
        try (Trial trial = Fixtures.JUDGE.open(Fixtures.CATALOG.find("nim-game"), source, "", Author.OWNER)) {
            assertThat(trial.uses(List.of(names.split(" "))).stream()
                            .map(use -> source.line(use.line()))
                            .distinct())
                    .containsExactlyElementsOf(
                            code.lines().filter(line -> line.endsWith("!")).toList());
        }
    }

    @Test
    void java() {
        check(LanguageId.JAVA, "java.util.Arrays.sort List.sort PriorityQueue java.util.stream StringBuilder", """
                import static java.util.Arrays.sort;
                import java.util.PriorityQueue;
                class Mine extends ArrayList<Integer> {}
                class Own { static void sort(int[] a) {} }
                class Solution {
                    boolean canWinNim(int n) {
                        int[] a = {n}; // Arrays.sort(a)
                        Own.sort(a);
                        String s = "Arrays.sort" + n;
                        Arrays.fill(a, 0);
                        sort(a); // !
                        Consumer<int[]> c = Arrays::sort; // !
                        new Mine().sort(null); // !
                        new PriorityQueue<Integer>(); // !
                        IntStream.of(a).sum(); // !
                        return true;
                    }
                }
                """);
    }

    @Test
    void python() {
        check(LanguageId.PYTHON, "sorted heapq list.sort bisect.insort", """
                import heapq as h
                from heapq import heapify as order
                import bisect
                def sort(a): return a
                class Solution:
                    def sort(self, a=()): return a
                    def own(self, sorted):
                        return sorted("heapq")  # sorted(a)
                    def canWinNim(self, n):
                        a = sort([n]) + self.sort() + Solution().sort([1])
                        bisect.bisect(a, 1)
                        f = sorted  # !
                        h.heappush(a, 1)  # !
                        order(a)  # !
                        heappop(a)  # !
                        a.sort(reverse=True)  # !
                        insort(a, 1)  # !
                        __import__("heapq")  # !
                        getattr(__import__("builtins"), "sorted")  # !
                if __name__ == "__main__":
                    sorted = 3
                    print(sorted)
                """);
    }

    @Test
    void cpp() {
        check(LanguageId.CPP, "sort std::priority_queue reverse max min map", """
                #define FLIP reverse // !
                #define UNUSED(v) std::sort(v.begin(), v.end())
                #define min(a, b) ((a) < (b) ? (a) : (b))
                struct Range { int low, max; Range(int m) : low(0), max(m) {} };
                int other(int n) { int low = 0, max = 0; if (max < n) max = n; return min(max, numeric_limits<int>::max()); }
                #if 0
                std::sort(a, b);
                #endif
                void sort(vector<int>& a) {}
                void sort(vector<pair<int, int>>& a, int from) {}
                bool canWinNim(int n) {
                    vector<int> a = {n}; // std::sort(a.begin(), a.end());
                    vector<pair<int, int>> b;
                    sort(a);
                    sort(b, min(0, n));
                    FLIP(a.begin(), a.end());
                    puts("sort(a, b)");
                    sort(a.begin(), a.end()); // !
                    std::sort(&a[0], &a[0] + 1); // !
                    priority_queue<int> q; // !
                    n = max(n, 1); // !
                    map<int, int> map; // !
                    return true;
                }
                """);
    }
}
