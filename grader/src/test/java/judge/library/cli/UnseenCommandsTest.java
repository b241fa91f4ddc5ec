package judge.library.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnseenCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aSolvedProblemLeadsToAnUnseenOneWhichIsAProblemLikeAnyOther() throws IOException {
        Cli cli = new Cli(folder);
        assertThat(cli.run("submit", "stone-game-ii", Cli.solution("stone-game-ii/reference/Solution.java"))
                        .succeeded()
                        .out())
                .contains("Try an unseen one:", "problem draw take-from-the-front");
        JsonNode drawn = cli.run("problem", "draw", "stone-game-ii", "--seed", "7", "--json")
                .succeeded()
                .json();
        String slug = drawn.get("slug").asText();
        Path game = Path.of(drawn.get("folder").asText());
        assertThat(game).isEqualTo(folder.resolve("home/problems/take-from-the-front-7"));
        assertThat(cli.run("problem", "draw", "take-from-the-front", "--seed", "7", "--json")
                        .json())
                .isEqualTo(drawn);

        Cli.Result wrong = cli.run(
                "submit",
                game.resolve("solutions/wrong-answer/ForgetsTheLastMove.java").toString());
        assertThat(wrong.out())
                .contains("Wrong Answer", "known mistake. Forgets the last move", "input that fails")
                .doesNotContain("Try an unseen");
        assertThat(cli.run("explain", slug, "--json").succeeded().json().get("line"))
                .isNotEmpty();
        cli.run(
                        "submit",
                        slug,
                        game.resolve("solutions/reference/Solution.java").toString())
                .succeeded();
        assertThat(cli.run("problem", "families").succeeded().out())
                .contains("1 of 3 known solved, 1 of 1 unseen solved");

        Fixtures.replace(game.resolve("statement.md"), "Alice", "Ann");
        cli.run("problem", "draw", "take-from-the-front", "--seed", "7").wasRefused("left as it is");
        cli.run("problem", "draw", "take-from-the-frnt").wasRefused("Did you mean 'take-from-the-front'?");
        cli.run("problem", "draw", "move-a-piece", "--seed", "-1").wasRefused("from 0");
        cli.run("show", "move-a-piece").wasRefused("problem draw move-a-piece");
    }

    @Test
    void theScaffoldOfAGameCanBePlayedAsItIs() throws IOException {
        Cli cli = new Cli(folder).with("JUDGE_PROBLEMS", Files.createDirectory(folder.resolve("own")));
        cli.run("problem", "new", "two-or-three", "--game").succeeded();
        TextFiles.write(
                folder.resolve("own/two-or-three/solutions/reference/Solution.java"),
                "class Solution { boolean firstWins(int n) { return n % 5 > 1; } }");
        TextFiles.write(folder.resolve("own/two-or-three/inputs/main.json"), "[{\"n\": 5}, {\"n\": 7}]");
        cli.run("problem", "build", "two-or-three").succeeded();
        assertThat(cli.run("explain", "two-or-three", "--input", "7")
                        .succeeded()
                        .out())
                .contains("take 2");
        cli.run("problem", "new", "lines", "--game", "--stdio").wasRefused("one method");
        cli.run("problem", "new", "move-a-piece", "--family").wasRefused("already");
    }
}
