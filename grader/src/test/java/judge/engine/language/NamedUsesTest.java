package judge.engine.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.ProblemGuess;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forbidden calls in the languages that find them from tokens. A use that is not there would cost a student the marks. */
class NamedUsesTest {
    private static final Map<LanguageId, String> FUNCTIONS = Map.of(
            LanguageId.C, "bool canWinNim(int n) { int v[] = {n};\n%s\nreturn n; }",
            LanguageId.JAVASCRIPT, "function canWinNim(n) { const v = [n];\n%s\n}",
            LanguageId.TYPESCRIPT, "function canWinNim(n: number): boolean { const v = [n];\n%s\n}",
            LanguageId.GO, "func canWinNim(n int) bool { v := []int{n}\n%s\nreturn v[0] > 0 }",
            LanguageId.RUST, "fn can_win_nim(n: i32) -> bool { let mut v = vec![n];\n%s\ntrue }");

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            C          | qsort              | true  | qsort(v, 1, 4, 0);
            C          | qsort              | false | int qsort = 1; /* qsort(v) */
            JAVASCRIPT | sort               | true  | v.sort((a, b) => a - b);
            JAVASCRIPT | Array.prototype.sort | true | `${v.sort()}`;
            JAVASCRIPT | sort               | false | const sort = (x) => x; sort(v); "v.sort()"; /v.sort()/;
            JAVASCRIPT | sort               | true  | function sort(list) { return list.sort(); }
            JAVASCRIPT | sort               | false | function sort() {} const tools = { sort }; tools.sort();
            JAVASCRIPT | lodash             | true  | _.uniq(v);
            JAVASCRIPT | lodash             | true  | const tools = require("lodash");
            JAVASCRIPT | lodash             | false | v.map((_, i) => i);
            TYPESCRIPT | Set                | false | let unused: Set<number>;
            C          | uthash             | true  | struct Entry { UT_hash_handle hh; };
            RUST       | sort               | true  | fn sort(v: &mut [i32]) { v.sort() }
            JAVASCRIPT | Math.max           | true  | const { max, min } = Math;
            JAVASCRIPT | Math.max           | false | let max = 0; max < n; _.max(v);
            JAVASCRIPT | Map                | true  | new Map();
            JAVASCRIPT | MinPriorityQueue   | false | class MinPriorityQueue {} new MinPriorityQueue();
            TYPESCRIPT | Set                | true  | const seen = new Set<number>();
            TYPESCRIPT | sort               | false | class Own { sort(): void {} } new Own().sort();
            GO         | sort               | true  | sort.Ints(v)
            GO         | sort.Ints          | false | sort.Slice(v, nil)
            GO         | container/list     | true  | list.New()
            GO         | container/list     | false | list := ListNode{}; v[0] = list.Val
            GO         | copy               | true  | copy(v, v)
            GO         | copy               | false | copy := func() {}; copy()
            RUST       | sort               | true  | v.sort();
            RUST       | sort               | false | fn sort<'a>(v: &'a [i32]) {} sort(&v); // v.sort()
            RUST       | std::collections::BinaryHeap | true | BinaryHeap::from(v);
            RUST       | max                | true  | std::cmp::max(n, 1);
            RUST       | max                | false | let max = n; if max < n {}
            """)
    void aUseIsFoundAtItsLineAndNothingElseIs(LanguageId language, String name, boolean isUse, String code) {
        Fixtures.require(language);
        Source source = Fixtures.source(language, FUNCTIONS.get(language).formatted(code));

        try (Trial trial = Fixtures.JUDGE.open(Fixtures.CATALOG.find("nim-game"), source, "", Author.OWNER)) {
            assertThat(trial.errorLine()).isZero();
            assertThat(LanguageProvider.of(language).mayBeInLibrary(name)).isTrue();
            assertThat(trial.uses(List.of(name))).isEqualTo(isUse ? List.of(new Use(name, 2)) : List.of());
        }
    }

    @Property(seed = "33", tries = 300)
    void noTextMakesTheReadingOfASourceFail(@ForAll Random random, @ForAll LanguageId language) {
        List<String> pieces = List.of(
                ("func fn function impl class import package mod type struct use from require f x r # ` ${ } { ( ) [ ] ' \" "
                                + "/ /* \\ = => : ; . * \n \n")
                        .split(" "));
        String text = random.ints(random.nextInt(1, 25), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining(random.nextBoolean() ? " " : ""));
        Source source = new Source("any", language, text);

        assertThat(Lexer.tokens(source))
                .allSatisfy(token ->
                        assertThat(text.substring(token.start(), token.end())).isEqualTo(token.text()));
        assertThat(LanguageProvider.of(language).links(source).needs()).doesNotContainNull();
        assertThat(LanguageProvider.of(language).isDriver(source)).isFalse();
        assertThat(ProblemGuess.declares(Fixtures.CATALOG.find("nim-game"), source))
                .isFalse();
    }
}
