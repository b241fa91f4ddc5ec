package judge.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.contest.Room;
import judge.course.Lesson;
import judge.course.RosterChangeTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Nothing typed is lost, across two tabs or a slow save. */
class FormsBrowserIT extends OneBrowser {
    private static final String REFERENCE = "class Solution { int twice(int n) { return 2 * n; } }";

    private String newTab(String path) {
        String old = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB).get(served.stranger.url() + path);
        return old;
    }

    private String valueOf(String selector) {
        return browser.find(selector).getDomProperty("value");
    }

    /** Answers to POSTs wait until {@link #release}. */
    private void holdAnswers() {
        browser.evaluate("""
        (window.held = new Promise((go) => { window.go = go; }), window.plain ??= window.fetch,
         window.fetch = async (url, options) => {
           const answer = await window.plain(url, options);
           if (options?.method && !/preview|outline|warnings/.test(url)) { window.arrived = true; await window.held; }
           return answer;
         }, 0)""");
    }

    private void release() {
        browser.waitsFor("window.arrived === true");
        browser.evaluate("window.go()");
    }

    private void write(String title) {
        browser.type("[name=title]", title);
        browser.type("[name=statement]", "Double it.");
        browser.type("[name=signature]", "int twice(int n)");
        browser.type("[data-path='n.min']", "1");
        browser.type("[data-path='n.max']", "500");
        browser.paste(REFERENCE);
    }

    @Test
    void twoProblemsInTwoTabsBothStayAndSoDoesWhatIsTypedDuringASave() {
        browser.signIn(served.host, "/write");
        write("First");
        String first = newTab("/write");
        browser.sees("#other-drafts", "First");
        assertThat(valueOf("[name=title]")).isEmpty();
        browser.shoot("write-second-tab");
        write("Second");
        browser.click("#add-example");
        browser.type("[data-key=expected]", "8");
        browser.click("#save");
        browser.sees("#report", "Example 1 has an answer and no input");
        browser.type("[data-key=input]", "4");
        holdAnswers();
        browser.click("#save");
        browser.find("[name=statement]").sendKeys(" Typed meanwhile.");
        release();
        browser.sees("#toast", "save again");
        browser.driver.navigate().refresh();
        browser.until("the draft is back", () -> valueOf("[name=statement]").endsWith("Typed meanwhile."));
        browser.sees("#bounds", "n");
        browser.click("#save");
        browser.sees("#statement", "Typed meanwhile.");
        String second = browser.driver.getWindowHandle();
        browser.driver.switchTo().window(first).navigate().refresh();
        browser.until("the first is still there", () -> valueOf("[name=title]").equals("First"));
        browser.driver.close();
        browser.driver.switchTo().window(second);
        newTab("/write");
        browser.until(
                "a closed tab's draft opens in the next",
                () -> valueOf("[name=title]").equals("First"));
    }

    private void extend(String student, String time) {
        browser.click("#extend");
        browser.type("#extensions .row:last-child input", student);
        browser.set("#extensions .row:last-child [type=datetime-local]", time);
    }

    @Test
    void anOlderSettingsTabShowsTheConflictAndKeepsBothChanges() {
        var lesson = new Lesson(served, "'due': '2030-01-02T10:00'");
        browser.signIn(served.host, lesson.page + "/settings");
        String older = newTab(lesson.page + "/settings");
        extend("s1", "2030-01-05T10:00");
        browser.click("#set");
        browser.sees("#toast", "Saved");
        browser.driver.switchTo().window(older);
        extend("s2", "2030-01-06T10:00");
        browser.type("[name=title]", "Renamed");
        browser.click("#set");
        browser.sees("#conflict", "changed elsewhere after you opened the page: extensions");
        assertThat(lesson.teacher.get(lesson.api + "/settings").body())
                .contains("s1")
                .doesNotContain("Renamed");
        browser.resize(390, 800);
        browser.click("#conflict");
        browser.shoot("phone-settings-conflict");
        browser.click("#set");
        browser.sees("#toast", "Saved");
        assertThat(lesson.teacher.get(lesson.api + "/settings").body()).contains("2030-01-05", "2030-01-06", "Renamed");
    }

    @Test
    void anOlderTabUndoesNeitherALatecomerNorAnAssistantsSection() {
        Room room = new Room(served, List.of("nim-game"), "roster", List.of("Red"));
        browser.signIn(served.host, room.page + "/settings");
        browser.type("[name=title]", "Friday");
        browser.click("[value=can-i-win]");
        room.then("teams", "name", "Late");
        browser.click("#save");
        browser.sees("#toast", "changed elsewhere");
        assertThat(valueOf("[name=title]") + valueOf("[name=roster]")).isEqualTo("FridayRed\nLate");
        browser.click("#save");
        browser.sees("main", "Print the logins");
        assertThat(served.host.get(room.api).body()).contains("Friday", "nim-game", "can-i-win");
        long id = served.host
                .post("/api/course/assistants", "name", "Tam")
                .ok()
                .json()
                .get("id")
                .asLong();
        browser.driver.get(served.stranger.url() + "/course/assistants");
        browser.type("#add [name=name]", "Half typed");
        browser.type("section.card [name=share]", "1/2");
        served.host.post("/api/course/assistants/" + id, "section", "B").ok();
        browser.clickText("Save");
        browser.sees("#toast", "changed elsewhere");
        browser.clickText("Save");
        browser.sees("main", "share 1 of 2 in section B");
        assertThat(valueOf("#add [name=name]")).isEqualTo("Half typed");
    }

    @Test
    void whatIsTypedDuringASlowSaveStays() {
        browser.signIn(served.host, "/course/new");
        browser.type("[name=title]", "Week");
        browser.click("[value=can-i-win]");
        holdAnswers();
        browser.click("#set");
        browser.waitsFor("window.arrived === true");
        browser.find("[name=title]").sendKeys(" three");
        release();
        browser.sees("#toast", "not saved yet");
        browser.click("#set");
        browser.sees("#toast", "Saved.");
        assertThat(served.host.get("/api/assignments").json())
                .singleElement()
                .satisfies(work -> assertThat(work.get("title").asText()).isEqualTo("Week three"));
        browser.driver.get(served.stranger.url() + new Room(served, List.of("nim-game")).page + "/host");
        browser.type("[name=text]", "First");
        holdAnswers();
        browser.click("form[data-post$=announcements] button");
        browser.type("[name=text]", "Second");
        release();
        browser.sees("#questions", "First");
        assertThat(valueOf("[name=text]")).isEqualTo("Second");
    }

    @Test
    void aGradebookThatMovesStudentsIsShownFirst() throws IOException {
        var lesson = new Lesson(served, "");
        Lesson.assistant(served, "Tam", "A", "");
        Path gradebook = Files.writeString(home.resolve("grades.csv"), RosterChangeTest.GRADEBOOK);
        browser.signIn(served.host, lesson.page + "/marks");
        browser.choose("#drop input", gradebook);
        browser.sees("#preview-change", "Tam marks section A, which then has nobody");
        browser.shoot("gradebook-preview");
        browser.resize(390, 800);
        browser.shoot("phone-gradebook-preview");
        browser.clickText("Cancel");
        browser.sees("#toast", "nothing has changed");
        browser.choose("#drop input", gradebook);
        browser.clickText("Use it for the marks alone");
        browser.sees("#toast", "The gradebook is in");
        assertThat(lesson.teacher.get(lesson.page + "/students").body()).doesNotContain("Sec A", "Dale");
    }
}
