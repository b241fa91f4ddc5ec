package judge.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.engine.model.LanguageId;
import judge.engine.problem.Solutions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The packaged jar, used with mouse and keyboard. */
@Tag("slow")
class BrowserIT {
    private static final String GREEDY = """
            class Solution {
                public boolean predictTheWinner(int[] nums) {
                    int left = 0, right = nums.length - 1, lead = 0;
                    for (int sign = 1; left <= right; sign = -sign) {
                        lead += sign * (nums[left] >= nums[right] ? nums[left++] : nums[right--]);
                    }
                    return lead >= 0;
                }
            }
            """;
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void aLearnerPractises() throws Exception {
        Fixtures.require(LanguageId.PYTHON);
        Files.writeString(folder.resolve("A.java"), Client.NIM);
        new Launched(folder, Map.of(), "submit", "A.java").ended(0);
        try (Browser browser = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            browser.driver.get(server.client().url());
            browser.sees("main", "Solved 1 of 14");
            browser.shoot("problems");
            browser.clickText("Predict the Winner");
            browser.paste(GREEDY);
            browser.driver.navigate().refresh();
            browser.sees("#editor", "lead += sign");
            browser.control("'");
            browser.sees("#result", "[1,5,233,7]");
            browser.shoot("run");
            browser.control(Keys.ENTER);
            browser.sees("#counterexample", "nums = [0,1,0,0]");
            browser.resize(1360, 1060);
            browser.shoot("counterexample");
            browser.resize(1280, 800);
            browser.clickText("Play this game");
            browser.click("#play .pile.legal");
            browser.sees("#play", "Your opponent");
            browser.click("#theme");
            browser.shoot("play");
            browser.click("#play .moves button");
            browser.sees("#outcome", "Move 1 threw the game away");
            browser.type("#play [name=input]", "[1,2,3,4,5,6,7,8,9,10,11,12,13]", Keys.ENTER);
            browser.sees("#play .pile:nth-child(13)", "13");
            solvesItInPython(browser);
            usesAPhone(browser, server.client().url());
            assertThat(browser.errors()).isEmpty();
            assertThat(new Launched(folder, Map.of(), "history").ended(0))
                    .containsSubsequence("nim-game", "WA", "AC", "solution.py");
        }
    }

    private void solvesItInPython(Browser browser) throws IOException {
        browser.click("#language option[value=python]");
        browser.sees("#editor", "def predictTheWinner");
        Path accepted = Solutions.of(Fixtures.CATALOG.find("486")).stream()
                .filter(filed -> filed.language() == LanguageId.PYTHON && filed.shelf() == Solutions.Shelf.ACCEPTED)
                .findFirst()
                .orElseThrow()
                .file();
        browser.paste(Files.readString(accepted).replace("return lead(0", "print('" + MARKUP + "'); return lead(0"));
        browser.click("#use-input");
        browser.type("#input", "[7, 9]");
        browser.click("#run");
        browser.sees("#result", MARKUP);
        browser.click("#submit");
        browser.sees("#verdict", "Accepted");
        browser.click("#growth");
        browser.sees("#result", "Reference (dashed)");
        browser.clickText("Submissions");
        browser.sees("#submissions", "Wrong Answer");
        browser.shoot("growth");
        browser.click("#submissions tr:last-child a");
        browser.click("#restore");
        browser.sees("#editor", "lead += sign");
    }

    private void usesAPhone(Browser browser, String url) {
        browser.click("#theme");
        for (String slug : List.of("chessboard-game", "guess-number-higher-or-lower-ii", "can-i-win", "nim-game")) {
            browser.driver.get(url + "/problems/" + slug);
            browser.find("[role=tab]").sendKeys(Keys.ARROW_RIGHT);
            browser.click("#play .legal");
            browser.sees("#play", "Take back");
            browser.shoot("play-" + slug);
            browser.clickText("Explain");
            browser.sees("#explain", "Best play");
            browser.shoot("explain-" + slug);
        }
        browser.resize(375, 1300);
        browser.clickText("Statement");
        browser.paste(Client.WRONG_NIM);
        browser.click("#submit");
        browser.sees("#result", "sent as Python, but looks like Java");
        browser.click("#language option[value=java]");
        browser.paste(Client.WRONG_NIM);
        browser.leaveEditor();
        browser.press(Keys.TAB);
        assertThat(browser.evaluate("document.activeElement.id")).isEqualTo("use-input");
        browser.click("#submit");
        browser.sees("#counterexample", "n = 12");
        browser.shoot("phone");
        browser.paste(Client.NIM.replace("% 4", "% 3"));
        browser.click("#submit");
        browser.sees("#mistake", "the largest move for the period");
        // The fix is for the code that was judged, though the editor holds a right solution by now.
        browser.paste(Client.NIM);
        browser.click("#seek-fix");
        browser.sees("#fix", "Look at line 1");
        assertThat(browser.text("#fix")).doesNotContain("% 4");
        browser.click("#fix summary");
        browser.sees("#fix", "% 4");
        browser.shoot("phone-fix");
        browser.clickText("History");
        browser.sees("main", "Accepted");
        browser.shoot("phone-history");
    }

    @Test
    void aRoomSitsAContest() {
        Fixtures.require(LanguageId.PYTHON);
        String code = new Launched(
                        folder,
                        Map.of(),
                        "contest",
                        "new",
                        "--problems",
                        "nim-game,divisor-game,486",
                        "--name",
                        "Friday practice")
                .await("Join code +(\\S+)");
        try (Browser host = new Browser();
                Browser team = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            Client stranger = server.client();
            host.driver.get(server.await("Host +(\\S+)"));
            host.sees("#code", code);
            team.driver.get(stranger.url() + "/join");
            team.type("[name=code]", code.toLowerCase(Locale.ROOT));
            team.type("[name=name]", "Grundy fans");
            team.type("[name=password]", "a long password", Keys.ENTER);
            team.sees("main", "Waiting for the host");
            assertThat(team.driver.getPageSource()).doesNotContain("Nim");
            List<Client> others = Stream.of("Off by one", "Minimax", "Last stone")
                    .map(name -> stranger.joined(code, name))
                    .toList();
            Client hidden = stranger.joined(code, MARKUP);
            host.sees("main", MARKUP);
            host.click("#hide-6");
            host.click("#start");
            team.click("#problem-A");
            team.paste(Client.NIM);
            team.control(Keys.ENTER);
            team.sees("#verdict", "Accepted");
            team.sees(".clock", "1:29:");
            team.shoot("contest-problem");
            others.get(0).verdict(others.get(0).submit("A", "java", Client.WRONG_NIM, "contest", 1));
            others.get(2).verdict(others.get(2).submit("C", "java", GREEDY, "contest", 1));
            others.get(2).verdict(others.get(2).submit("A", "java", Client.NIM, "contest", 1));
            theyTalk(host, team);
            host.confirm("#freeze");
            team.sees(".phase", "frozen");
            others.get(0).verdict(others.get(0).submit("A", "java", Client.WRONG_NIM, "contest", 1));
            others.get(1).verdict(others.get(1).submit("A", "java", Client.NIM, "contest", 1));
            team.clickText("Scoreboard");
            others.get(1)
                    .verdict(others.get(1)
                            .submit(
                                    "B",
                                    "java",
                                    "class A { boolean divisorGame(int n) { return n % 2 == 0; } }",
                                    "contest",
                                    1));
            team.sees("[data-team='4'] td:nth-child(6)", "?");
            assertThat(team.text(".board tbody tr")).contains("Grundy fans");
            team.shoot("scoreboard");
            theWallIsPutUp(team, stranger.url());
            team.resize(375, 600);
            team.shoot("phone-scoreboard");
            theHostRejudges(host, hidden);
            theHostReveals(host);
            team.sees(".board tbody tr", "Minimax");
            theTeamUpsolves(team);
            assertThat(host.errors()).isEmpty();
            assertThat(team.errors()).isEmpty();
        }
    }

    private void theWallIsPutUp(Browser browser, String url) {
        browser.resize(1100, 520);
        browser.driver.get(url + "/contests/1/projector");
        browser.sees(".wall", "frozen");
        browser.sees(".board", "Minimax");
        browser.shoot("wall");
        browser.driver.navigate().back();
        browser.sees(".board", "Minimax");
    }

    private void theTeamUpsolves(Browser team) {
        team.clickText("Friday practice");
        team.sees("main", "The contest is finished");
        team.click("#problem-A");
        team.sees("#editor", "n % 4 != 0");
        team.clickText("Hints");
        team.clickText("The editorial");
        team.sees("#help", "The closed form");
    }

    private void theyTalk(Browser host, Browser team) {
        team.clickText("Friday practice");
        team.type("textarea", "Can the heap be empty? " + MARKUP);
        team.clickText("Ask");
        host.sees("#questions .message", MARKUP);
        host.shoot("host");
        host.type("#message-1 [name=text]", "No, it has one ");
        host.click("#message-1 [name=shared]");
        host.find("#message-1 [name=text]").sendKeys("stone");
        team.type("textarea", "And a second question?");
        team.clickText("Ask");
        host.sees("#message-2", "a second question");
        assertThat(host.find("#message-1 [name=shared]").isSelected()).isTrue();
        assertThat(host.find("#message-2 [name=text]").getDomProperty("value")).isEmpty();
        host.press(" at least." + Keys.ENTER);
        team.sees("main .message", "one stone at least");
        team.shoot("contest");
    }

    private void theHostRejudges(Browser host, Client team) {
        long id = team.submit(
                "A", "python", "import signal\ndef canWinNim(n):\n    signal.raise_signal(9)", "contest", 1);
        assertThat(team.verdict(id)).isEqualTo("JE");
        host.clickText("Latest submissions");
        host.confirm("#overrule-" + id);
        Fixtures.eventually("it is overruled", () -> team.verdict(id).equals("RE"));
        host.clickText("Rejudge");
        host.click("#rejudge-start");
        host.sees("#rejudge", "1 of 8 verdicts would change.");
        host.shoot("rejudge");
        host.confirm("#rejudge #overrule-" + id);
        host.sees("#rejudge", "0 of 8 verdicts would change.");
        host.click("#rejudge-apply");
        host.sees("#rejudge", "Nothing changes until");
    }

    private void theHostReveals(Browser host) {
        host.confirm("#end");
        host.click("#reveal");
        host.sees("tr:has(.next)", "Off by one");
        host.shoot("reveal");
        host.press(Keys.SPACE);
        host.sees("tr:has(.next) th", "Minimax");
        host.press(Keys.ARROW_RIGHT);
        host.sees("[data-team='4'] td:nth-child(3)", "1");
        host.click("#step");
        host.sees("#step", "Show the winner");
        host.click("#step");
        host.sees("#step", "final standings");
    }

    @Test
    void theHostsPageStaysStillAroundAnAnswer() {
        String code =
                new Launched(folder, Map.of(), "contest", "new", "--problems", "nim-game").await("Join code +(\\S+)");
        try (Browser host = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            host.driver.get(server.await("Host +(\\S+)"));
            IntConsumer ask = number -> server.client()
                    .joined(code, "Team " + number)
                    .post("/api/contests/1/questions", "text", "Question " + number)
                    .ok();
            IntStream.rangeClosed(1, 12).forEach(ask);
            String box = "#message-6 [name=text]";
            host.type(box, "Half an answer");
            double typedAt = host.top(box);
            IntStream.rangeClosed(13, 18).forEach(ask);
            host.sees("#message-18", "Question 18");
            assertThat(host.top(box)).isCloseTo(typedAt, within(2.0));
            double nextAt = host.top("#message-5");
            host.press(", and the rest." + Keys.ENTER);
            host.sees("#message-6", "Half an answer, and the rest.");
            assertThat(host.top("#message-5")).isCloseTo(nextAt, within(100.0));
        }
    }

    @Test
    void onePersonSitsAContestAlone() {
        new Launched(folder, Map.of(), "contest", "new", "--solo", "--problems", "nim-game", "--scoring", "ioi")
                .ended(0);
        try (Browser browser = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            browser.driver.get(server.client().url());
            browser.clickText("Mock contest");
            browser.click("#start");
            browser.click("#problem-A");
            browser.paste("class Solution { boolean canWinNim(int n) { return n % 4 != 0 || n > 1000; } }");
            browser.control(Keys.ENTER);
            browser.sees("#verdict", "Wrong Answer");
            assertThat(browser.text("#result")).contains("points").doesNotContain("canWinNim");
            browser.shoot("solo");
            browser.click("#submit");
            assertThat(browser.driver.switchTo().alert().getText()).contains("same code");
            browser.driver.switchTo().alert().dismiss();
            assertThat(server.client().get("/api/contests/1/submissions").json())
                    .hasSize(1);
            browser.clickText("Mock contest");
            browser.confirm("#end");
            browser.sees("main", "The contest is finished");
            browser.clickText("Status");
            browser.sees("main", "alive");
            browser.shoot("status");
            assertThat(browser.errors()).isEmpty();
        }
    }
}
