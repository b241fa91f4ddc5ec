package judge.practice.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import judge.Client;
import judge.app.web.OneBrowser;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.practice.history.History;
import judge.practice.history.Journal;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a learner must not lose, and must be able to reach. */
class LearnerBrowserIT extends OneBrowser {

    private void visit(String path) {
        browser.driver.get(served.stranger.url() + path);
    }

    @Test
    void aDraftThatAnEarlierVersionLeftIsKeptAndComesBackAfterReset() {
        visit("/");
        browser.evaluate("localStorage.setItem('draft:1:nim-game:java', '// from before')");
        visit("/problems/nim-game");
        browser.sees("#editor", "from before");
        browser.click("#reset");
        browser.sees("#editor", "canWinNim");
        browser.control("z");
        browser.sees("#editor", "from before");
        browser.press("and since ");
        browser.click("#reset");
        browser.sees("#saved", "Saved");
        browser.evaluate("localStorage.clear()");
        browser.driver.navigate().refresh();
        browser.click("#show-drafts");
        browser.sees("#drafts", "and since");
        browser.clickText("Use this one");
        browser.sees("#editor", "and since");
        browser.press(Keys.ESCAPE);
        assertThat(browser.evaluate("getComputedStyle(editor, '::after').content"))
                .asString()
                .contains("Press Enter");
    }

    @Test
    void anOldFailureHasItsCounterexampleWhereverItWasJudgedAndAReloadKeepsAResult() throws IOException {
        new Journal(home)
                .add(new History.Whole(
                        new History.Entry(
                                0,
                                0,
                                Instant.EPOCH,
                                "nim-game",
                                LanguageId.JAVA,
                                "A.java",
                                Verdict.WA,
                                Points.NONE,
                                Points.of(100)),
                        Client.NIM.replace("% 4", "% 3").getBytes(UTF_8),
                        "as the terminal said"));
        visit("/problems/nim-game");
        browser.paste(Client.WRONG_NIM);
        browser.click("#submit");
        browser.waitsFor("Object.keys(sessionStorage).some((key) => key.startsWith('shown'))");
        browser.driver.navigate().refresh();
        browser.sees("#counterexample", "n = 12");

        browser.clickText("Submissions");
        browser.click("[href='#attempt-1']");
        browser.sees("#counterexample", "n = 3");
        browser.resize(390, 700);
        browser.clickText("History");
        browser.waitsFor(
                "[...document.querySelectorAll('main td')].filter((cell) => cell.getBoundingClientRect().right < innerWidth).length === 14");
        browser.click("[href='/history/2']");
        browser.sees("#counterexample", "n = 12");
        browser.shoot("phone-attempt");
    }

    /** The editor then gains a scroll bar, which wraps the lines that only just fitted. */
    @Test
    void lineNumbersStayBesideTheirLinesWhenTheResultGrows() {
        visit("/problems/nim-game");
        browser.sees("#editor", "canWinNim");
        int fits = ((Number) browser.evaluate("ace.edit('editor').session.getWrapLimit()")).intValue();
        browser.paste(IntStream.range(0, 18)
                        .mapToObj(i -> "// " + "x".repeat(fits - 7 - i % 4) + " end\n")
                        .collect(joining())
                + Client.WRONG_NIM);
        browser.click("#submit");
        browser.sees("#counterexample", "n = 12");
        browser.shoot("line-numbers");
        browser.waitsFor("""
                [...document.querySelectorAll(".ace_line_group")].every((line, i) => Math.abs(
                  line.getBoundingClientRect().top - document.querySelectorAll(".ace_gutter-cell")[i].getBoundingClientRect().top) < 1)""");
    }

    @Test
    void aLowWindowHasRoomForTheResultAndTheLostNetworksBannerGoes() {
        browser.resize(844, 390);
        visit("/problems/nim-game");
        browser.paste(Client.WRONG_NIM);
        browser.click("#submit");
        browser.sees("#counterexample", "n = 12");
        assertThat(browser.evaluate("result.scrollHeight <= result.clientHeight && editor.clientHeight > 200"))
                .isEqualTo(true);
        browser.until("the verdict is in view", () -> browser.shows("#verdict"));
        browser.shoot("low");
        browser.clickText("Submissions");
        browser.goOffline(true);
        browser.sees("#offline", "Cannot reach");
        browser.clickText("Statement");
        browser.goOffline(false);
        browser.waitsFor("offline.hidden");
    }

    @Test
    void everyPieceOfARowIsDrawnAndNamed() {
        for (String slug : List.of(
                "predict-the-winner",
                "stone-game",
                "stone-game-ii",
                "stone-game-iii",
                "coins-in-a-line-ii",
                "coins-in-a-line-iii")) {
            visit("/problems/" + slug);
            browser.clickText("Play");
            browser.sees("#play figcaption", "[");
            assertThat(browser.text("#play figcaption")
                            .replaceAll(".*\\[|].*", "")
                            .split(" "))
                    .as(slug)
                    .hasSize(browser.count("#play .pile"))
                    .doesNotContain("...");
        }
    }

    @Test
    void aGameOutlivesAMistypedStartAndAReloadAndSaysWhenItCannotBeWon() {
        visit("/problems/stone-game");
        browser.clickText("Play");
        browser.click("[name=second]");
        browser.clickText("New game");
        browser.sees("#play", "No game was found that can be won moving second");
        browser.click("#play .moves button");
        browser.sees("#play", "Take back");
        String position = browser.text("#play figcaption");
        browser.type("#play [name=input]", "[1,2", Keys.ENTER);
        browser.sees("#play .notice.bad", "");
        assertThat(browser.text("#play figcaption")).isEqualTo(position);
        browser.driver.navigate().refresh();
        browser.sees("#play figcaption", position);
        browser.paste("class Solution { boolean stoneGame(int[] piles) { return false; } }");
        browser.click("#submit");
        browser.clickText("Play this game");
        browser.waitsFor("!document.querySelector('[name=second]').checked && !play.innerText.includes('Opponent:')");
    }

    @Test
    void aBoardHasCoordinatesAndAPicturesKeyIsTrueOfIt() {
        visit("/problems/chessboard-game");
        browser.clickText("Play");
        browser.sees("#play .chessboard", "15");
        assertThat(browser.count("#play .coordinate")).isEqualTo(31);
        browser.shoot("chessboard");
        visit("/problems/can-i-win");
        browser.clickText("Explain");
        browser.type("#explain [name=input]", "4, 6", Keys.ENTER);
        browser.sees("#explain .key", "= means that nobody wins. This input is outlined.");
        browser.type("#explain [name=input]", "10, 40", Keys.ENTER);
        browser.sees("#explain .key", "lies beyond");
    }
}
