package judge.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Folders;
import judge.practice.history.Journal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongListTest {
    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder)
                .with("JUDGE_PROBLEMS", folder.resolve("many"))
                .with("XDG_CACHE_HOME", folder.resolve("cache"));
    }

    private void write(int number, String signature) {
        TextFiles.write(
                folder.resolve("many/p" + number + "/problem.json"),
                "{title: 'Café %d', signature: '%s', groups: {main: 100}, sources: [{site: 'LeetCode', id: %d}], tags: ['%s'], difficulty: '%s'}"
                        .formatted(
                                number,
                                signature,
                                9000 + number,
                                number % 2 == 0 ? "even" : "odd",
                                number < 3 ? "easy" : "hard"));
    }

    @BeforeEach
    void writeMany() {
        IntStream.range(0, 50).forEach(number -> write(number, "int f(int n)"));
    }

    private List<String> slugs(String... options) throws IOException {
        return cli().run(Stream.concat(Stream.of("list", "--json"), Stream.of(options))
                        .toArray(String[]::new))
                .succeeded()
                .json()
                .findValuesAsText("slug");
    }

    @Test
    void filtersCombine() throws IOException {
        new Journal(folder.resolve("home")).addContestSolve("p2");
        assertThat(slugs("--tag", "even", "--difficulty", "easy")).containsExactly("p0", "p2");
        assertThat(slugs("--collection", "own", "--difficulty", "easy", "--unsolved"))
                .containsExactly("p0", "p1");
        assertThat(slugs("--solved")).containsExactly("p2");
        assertThat(slugs("CAFE", "49")).containsExactly("p49");
        assertThat(slugs("--search", "9007")).containsExactly("p7");
        assertThat(slugs("--collection", "games")).hasSize(14);
        assertThat(slugs("--tag", "even", "--difficulty", "easy", "--random", "1"))
                .containsExactly("p0");
        cli().run("list", "--tag", "evn").wasRefused("Did you mean 'even'?");
    }

    @Test
    void aDrawTakesTheSameFilters() {
        assertThat(cli().run("contest", "new", "--random", "2", "--search", "coins line", "--tag", "array")
                        .succeeded()
                        .out())
                .contains("coins-in-a-line-ii", "coins-in-a-line-iii");
    }

    @Test
    void theKeptListFollowsTheFoldersAndSurvivesDamage() throws IOException {
        String first = cli().run("list", "--json").out();
        assertThat(cli().run("list", "--json").out()).isEqualTo(first);
        Path kept = TextFiles.list(folder.resolve("cache/judge")).get(0);
        Files.write(kept, Arrays.copyOf(Files.readAllBytes(kept), 999));
        assertThat(cli().run("list", "--json").out()).isEqualTo(first);
        write(5, "int renamed(int n)");
        Folders.delete(folder.resolve("many/p6"));
        assertThat(slugs("renamed")).containsExactly("p5");
        assertThat(slugs()).hasSize(63);
    }

    @ParameterizedTest
    @CsvSource({"'',[]", "List<,>"})
    void aSignatureNestedAbsurdlyDeepHidesNoOtherProblem(String before, String after) throws IOException {
        write(1, "int f(" + before.repeat(20_000) + "Long" + after.repeat(20_000) + " n)");
        assertThat(slugs()).hasSize(63);
        cli().run("show", "p1").wasRefused("nested 60 deep at most");
    }
}
