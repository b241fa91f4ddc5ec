package judge.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import judge.Fixtures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.kit.Layout;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    @AutoClose
    private final Play games = new Play(Fixtures.JUDGE);

    private Play.Game start(Problem problem, String input) {
        return games.play(new Play.Request(new Play.Start(problem, problem.slug(), input), false, List.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "predict-the-winner|[1,2,3,4,5,6,7,8,9,10,11,12,13]|ROW [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]",
                "stone-game-ii|[2,7,9]|ROW [2, 7, 9]",
                "nim-game|7|STONES [7]",
                "divisor-game|6|STONES [6]",
                "coins-in-a-line|4|COINS [4]",
                "can-i-win|3, 5|TILES [1, 2, 3]",
                "375|3|TILES [1, 2, 3]",
                "chessboard-game|5, 2|BOARD [15, 5, 2]"
            })
    void aPositionIsData(String slug, String input, String drawn) {
        Layout layout = start(Fixtures.CATALOG.find(slug), input).layout();
        assertThat(layout.kind() + " " + layout.numbers()).isEqualTo(drawn);
    }

    @Test
    void aPositionWithTooManyPiecesStaysWords() {
        assertThat(start(Fixtures.CATALOG.find("nim-game"), "121").layout()).isNull();
    }

    @Test
    void aNumberThatIsNoHeapStaysWordsAndAGamesOwnNamesClashWithNothing(@TempDir Path folder) throws IOException {
        Path own = Fixtures.copy(Fixtures.CATALOG.find("nim-game").folder(), folder.resolve("own"));
        Fixtures.replace(own.resolve("Game.java"), "\"\" + taken", "\"move \" + taken");
        Fixtures.replace(
                own.resolve("Game.java"),
                "public Style style",
                "private int layout(Integer n) { return n; } public Style style");
        Play.Game game = start(ProblemFile.load(own), "7");
        assertThat(game.position()).isEqualTo("7 stones");
        assertThat(game.layout()).isNull();
    }

    @Test
    void theOpponentSearchesAsFarAsAnExplanationDoes() {
        assertThat(start(Fixtures.CATALOG.find("nim-game"), "100001").hint()).contains("take 1");
    }
}
