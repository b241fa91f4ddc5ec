package judge.course.web;

import static org.assertj.core.api.Assertions.assertThat;

import judge.Fixtures;
import judge.app.web.OneBrowser;
import judge.course.Lesson;
import org.junit.jupiter.api.Test;

/** Unseen games in practice, in homework and in a contest. */
class UnseenBrowserIT extends OneBrowser {
    @Test
    void aLearnerGoesOnFromASolvedProblemAndATeacherSetsAFamily() {
        browser.signIn(served.host, "/problems/chessboard-game");
        assertThat(browser.find("#unseen").isDisplayed()).isFalse();
        browser.paste(Fixtures.CATALOG.find("chessboard-game").read("solutions/reference/Solution.java"));
        browser.click("#submit");
        browser.sees("#try-unseen", "Try an unseen one");
        browser.shoot("try-unseen");
        browser.click("#try-unseen button");
        browser.sees("h1", "(game 1)");
        browser.shoot("unseen-game");
        browser.clickText("Play");
        browser.clickText("New game");
        browser.sees("#play .chessboard", "×");
        browser.shoot("unseen-board");
        browser.driver.get(served.stranger.url() + "/");
        browser.click("#techniques summary");
        browser.sees("#techniques", "1 of 1 known solved");
        browser.shoot("techniques");
        browser.resize(390, 800);
        browser.shoot("phone-techniques");
        browser.resize(1280, 800);

        var lesson = new Lesson(served, "");
        browser.driver.get(served.stranger.url() + lesson.page + "/settings");
        browser.click("[value=take-from-either-end]");
        browser.shoot("set-a-family");
        browser.click("#set");
        browser.sees("#toast", "Saved");
        lesson.handIn(
                lesson.ada,
                "take-from-either-end",
                "class Solution { int leadFromEnds(int[] cards) { return cards[0]; } }");
        browser.driver.get(served.stranger.url() + lesson.page + "/marks");
        browser.sees("#games", "all 3 are ready");
        browser.driver.get(served.stranger.url() + lesson.page + "/review/s1");
        browser.sees(".game", "Cards lie face up");
        browser.driver.executeScript("document.querySelector('.game').scrollIntoView({block: 'center'})");
        browser.shoot("review-own-game");
        browser.click("[data-problem=take-from-either-end] .mend");
        browser.click("#run-mend");
        browser.sees("#mended", "Wrong Answer");

        browser.driver.get(served.stranger.url() + "/contests/new");
        browser.type("[name=draw-unseen]", "2");
        browser.shoot("unseen-contest");
        browser.click("#save");
        browser.until(
                "the contest is made", () -> !browser.driver.getCurrentUrl().endsWith("/new"));
        assertThat(browser.errors()).isEmpty();
    }
}
