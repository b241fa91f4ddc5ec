package judge.course.web;

import static org.assertj.core.api.Assertions.assertThat;

import judge.Client;
import judge.app.web.OneBrowser;
import judge.course.Lesson;
import org.junit.jupiter.api.Test;

/** What a teacher is shown before a mark changes. */
class SettingsBrowserIT extends OneBrowser {
    @Test
    void aWeakProblemAndTheMarksThatWouldMoveAreShownFirstAndPointsAreAddedOrSet() {
        var lesson = new Lesson(served, "'attempts': 2");
        lesson.handIn(lesson.ada, Client.WRONG_NIM);
        lesson.handIn(lesson.ada, Client.NIM);
        browser.signIn(served.host, lesson.page + "/settings");
        browser.click("[value=stone-game]");
        browser.click("#set");
        browser.answers("stone-game is solved by a constant", false);
        browser.click("[value=stone-game]");
        browser.set("[name=attempts]", "1");
        browser.click("#set");
        browser.sees("#proposal", "1 result would change");
        browser.sees("#proposal", "after a change of the setting attempts");
        browser.resize(1024, 768);
        browser.shoot("projector-proposal");
        browser.resize(390, 800);
        browser.shoot("phone-proposal");
        assertThat(lesson.score("s1")).isEqualTo("100");

        browser.driver.get(served.stranger.url() + lesson.page + "/review/s1");
        browser.type("#whole-adjust", "-5");
        browser.type("#whole-score", "60");
        assertThat(browser.evaluate("document.getElementById('whole-adjust').value"))
                .isEqualTo("");
        browser.click("#whole-save");
        browser.sees("#score", "60 of 100");
        assertThat(browser.errors()).isEmpty();
    }
}
