package judge.practice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A problem that asks for a class, as a learner meets it. */
@Tag("slow")
class ClassProblemTest {
    @TempDir
    static Path folder;

    private static Path problem;

    private static Cli cli() {
        return new Cli(folder).with("JUDGE_PROBLEMS", folder);
    }

    @BeforeAll
    static void build() throws IOException {
        problem = Fixtures.copy(Fixtures.TESTDATA.resolve("problems/recent-cache"), folder.resolve("recent-cache"));
        cli().run("problem", "build", "recent-cache").succeeded();
    }

    /** The problem is left for the judge to tell. */
    private static Cli.Result submit(String solution, String old, String replacement, String... options)
            throws IOException {
        Fixtures.require(LanguageId.ofFileName(solution).orElseThrow());
        Path file = Files.copy(
                problem.resolve("solutions").resolve(solution),
                Files.createTempDirectory(folder, ".try")
                        .resolve(Path.of(solution).getFileName()));
        Fixtures.replace(file, old, replacement);
        return cli().run(Stream.concat(Stream.of("submit", file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "reference/Solution.java|16, 1, true|16, 1, false",
                "accepted/order.py|self.put(key, self.values[key])|pass",
                "accepted/order.cpp|return put(key, item.value), item.value|return item.value"
            })
    void aWrongAnswerNamesItsCallAndShrinksToAFew(String solution, String old, String replacement) throws IOException {
        JsonNode result = submit(solution, old, replacement, "--json").json();
        assertThat(result.get("verdict").asText()).isEqualTo("WA");
        assertThat(result.get("message").asText())
                .matches("Call [\\d,]+, (keys|oldest|get)\\(\\d*\\), returned .*; expected .*");
        JsonNode calls = result.at("/counterexample/input/calls");
        assertThat(calls.size()).isBetween(5, 12);
        assertThat(result.at("/counterexample/message").asText()).startsWith("Call " + calls.size() + ", ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "reference/Solution.java|items.getOrDefault(key, -1)|items.get(key)",
                "accepted/order.py|self.values.get(key, -1)|self.values[key]",
                "accepted/order.cpp|return -1;|return items.at(9999).key;"
            })
    void aCrashNamesItsCall(String solution, String old, String replacement) throws IOException {
        assertThat(submit(solution, old, replacement).out())
                .contains("Runtime Error", "at call 5, get(1) (line ", "get(1)  failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "reference/Solution.java|int get(|int fetch(|no method int get(int key)",
                "reference/Solution.java|RecentCache(int capacity)|RecentCache(int capacity, int more)|no constructor RecentCache(int capacity)",
                "accepted/order.py|def keys(|def all_keys(|no method def keys(self)",
                "accepted/order.cpp|int oldest()|void *oldest(int) { return 0; } int eldest()|no method int oldest()"
            })
    void aMissingMemberIsNamed(String solution, String old, String replacement, String mention) throws IOException {
        assertThat(submit(solution, old, replacement).out())
                .contains("Compile Error", "The class RecentCache has " + mention);
    }

    @ParameterizedTest
    @EnumSource
    void theStarterHasEveryMember(LanguageId language) throws IOException {
        Fixtures.require(language);
        cli().run("new", "recent-cache", "--lang", language.code()).succeeded();
        Path starter = folder.resolve("submissions/recent-cache").resolve(language.starterFile());
        assertThat(cli().run("run", starter.toString()).out())
                .doesNotContain("There is no", "has no method", "has no constructor")
                .containsAnyOf(
                        "Is a return missing?",
                        "missing return statement",
                        "without a return",
                        "missing return",
                        "mismatched types");
    }

    @Test
    void anInputIsTypedAsTheSiteShowsItAndMustBeOneThatTheReferenceAllows() {
        String reference = problem.resolve("solutions/reference/Solution.java").toString();
        assertThat(cli().run("run", reference, "--input", "[\"RecentCache\", \"put\", \"get\"]\n[[2], [7, 8], [7]]")
                        .succeeded()
                        .out())
                .contains("get(7)  ->  8");
        Cli.Result declined = cli().run("run", reference, "--input", "[\"RecentCache\", \"oldest\"] [[2], []]");
        assertThat(declined.status()).isEqualTo(2);
        assertThat(declined.err()).contains("does not allow", "the cache is empty", "call 2, oldest()");
        cli().run("run", reference, "--input", "[\"RecentCache\", \"gte\"] [[2], [1]]")
                .wasRefused("Did you mean 'get'?");
        cli().run("run", reference, "--input", "[\"RecentCache\", \"put\"] [[2], [1]]")
                .wasRefused("call 2, put, takes 2 arguments");
        cli().run("run", reference, "--input", "[\"RecentCache\", \"get\"] [[2], [-1]]")
                .wasRefused("in call 2, get(-1), key must be");
    }

    @Test
    void itHasGrowthAFixAndMutants() throws IOException {
        JsonNode result = submit("reference/Solution.java", "> capacity", ">= capacity", "--json", "--fix")
                .json();
        assertThat(result.at("/fix/to").asText()).isEqualTo(">");
        assertThat(submit("reference/Solution.java", "16", "17", "--growth")
                        .succeeded()
                        .out())
                .contains("calls", "Growth: linear");
        assertThat(cli().run("problem", "verify", "recent-cache", "--mutants").out())
                .containsPattern("\\d+ mutants: [1-9]")
                .contains("order.py: AC", "order.cpp: AC", "suggested time limits");
    }
}
