package judge.course.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.Launched;
import judge.app.web.Browser;
import judge.engine.model.LanguageId;
import judge.marking.settings.AssignmentSettings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A course in the packaged jar, with mouse and keyboard, from setting to the exported gradebook. */
@Tag("slow")
class CourseBrowserIT {
    private static final Path CLASS = Fixtures.ROOT.resolve("submissions/examples/class");
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String NEARLY = """
            class Solution {
                // best[i] is the mover's lead on the line from i to j.
                public boolean predictTheWinner(int[] nums) {
                    int[] best = nums.clone();
                    for (int gap = 1; gap < nums.length; gap++) {
                        for (int i = 0; i + gap < nums.length; i++) {
                            int left = nums[i] - best[i + 1];
                            int right = nums[i + gap] - best[i];
                            best[i] = Math.max(left, right);
                        }
                    }
                    return best[0] > 0;
                }
            }
            """;

    @TempDir
    Path folder;

    private static void openAsTeacher(Browser teacher, Launched server) {
        teacher.driver.get(server.await("Host +(\\S+)"));
        teacher.clickText("Assignments");
        teacher.clickText("Set an assignment");
    }

    private static void signIn(Browser browser, Launched server, String login, String password) {
        browser.driver.manage().deleteAllCookies();
        browser.driver.get(server.client().url() + "/login");
        browser.type("[name=name]", login);
        browser.type("[name=password]", password, Keys.ENTER);
        browser.sees("h1", "Assignments");
    }

    private static void setsWhatWasLoaded(Browser teacher) {
        teacher.click("#toast button");
        assertThat(teacher.find("#toast").isDisplayed()).isFalse();
        teacher.shoot("course-settings");
        teacher.click("#set");
        teacher.answers("Nothing is forbidden in Java or C++.", true);
    }

    @Test
    void aTeacherMarksAnLmssZip() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Path file = Files.writeString(folder.resolve("week3.json"), """
                { // As 'assignment new' writes one.
                  "title": "Games", "problems": {"292": 40, "can-i-win": 60}, "seed": 9007199254740993,
                  "due": "2031-03-04", "late": {"percentPerDay": 10}, "extensions": {"4107": "2031-03-06 12:00"},
                  "forbid": {"python": ["sorted", "heapq"]}, "timeZone": "Europe/Berlin"}""");
        try (Browser teacher = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            openAsTeacher(teacher, server);
            teacher.choose("#load", file);
            teacher.sees("#toast", "Loaded week3.json");
            AssignmentSettings saved = AssignmentSettings.read(
                    teacher.download("Save as a file", folder.resolve("saved")), Fixtures.CATALOG);
            assertThat(saved)
                    .usingRecursiveComparison()
                    .ignoringFields("problems")
                    .isEqualTo(AssignmentSettings.read(file, Fixtures.CATALOG));
            setsWhatWasLoaded(teacher);

            teacher.choose("#drop input", CLASS.resolve("submissions.zip"), CLASS.resolve("grades.csv"));
            teacher.clickText("Make these changes");
            teacher.sees("#progress", "Judged 6 of 6 who handed in. You must decide 2 marks.");
            teacher.sees("#toast", "Added 8 students");
            teacher.click("#toast button");
            teacher.shoot("course-marks");
            teacher.clickText("Ash, Ada");
            teacher.sees("#score", "100 of 100");
            teacher.press("a");
            teacher.sees("#remarks", "Was late");
            teacher.type("#whole-days", "2", Keys.ENTER);
            teacher.sees("#sum", "2 days late");

            teacher.press("r");
            teacher.sees("#urgent", "Needs attention: 2");
            teacher.clickText("Marks");
            teacher.clickText("Fir, Fay");
            assertThat(teacher.download("homework.pdf", folder.resolve("pdf")))
                    .content()
                    .startsWith("%PDF");
            teacher.type("#whole-score", "75%");
            teacher.type("#whole-comment", "Marked from the PDF");
            teacher.click("#next");
            teacher.sees("#student", "Gum, Gil");

            typesAhead(teacher);
            teacher.clickText("Overview");
            teacher.sees("main", "Similar code");
            teacher.shoot("course-overview");
            teacher.clickText("Marks");
            teacher.clickText("Downloads");
            assertThat(teacher.download("gradebook.csv", folder.resolve("gradebook")))
                    .content()
                    .contains(
                            "ash,Example,10.00",
                            "birch,Example,8.00",
                            "fir,Example,7.50",
                            "gum,Example,,",
                            "hazel,Example,EX");
            JsonNode results = new ObjectMapper()
                    .readTree(teacher.download("results.json", folder.resolve("results"))
                            .toFile());
            assertThat(results.findValuesAsText("comment"))
                    .startsWith("", "", "Cy: check the pool", "Dee lacks a report", "Eli, back", "Marked from the PDF");
            assertThat(teacher.errors()).isEmpty();
        }
    }

    @Test
    void studentsHandInAndAreMarkedByHand() throws IOException {
        try (Browser teacher = new Browser();
                Browser other = new Browser();
                Launched server = Launched.serve(folder, Map.of())) {
            List<String> passwords = sets(teacher, server);
            signIn(other, server, "4102", passwords.get(1));
            other.clickText("Week 3");
            other.choose(
                    "#hand-in [type=file]",
                    Files.writeString(folder.resolve("Winner.java"), NEARLY.replace("best", "lead")),
                    Files.writeString(folder.resolve("notes.pdf"), "%PDF-1.4"));
            other.click("#hand-in button");
            other.sees("#receipts", "Wrong Answer");
            other.sees("#receipts", "notes.pdf is a document");

            signIn(other, server, "4101", passwords.get(0));
            handsInFromTheEditor(other);
            reviews(teacher);
            meetsAnAssistant(teacher, other, server);

            teacher.clickText("Marks");
            teacher.confirm("#release");
            teacher.sees("#status", "Marks released");
            signIn(other, server, "4101", passwords.get(0));
            asksForARegrade(other, teacher);

            teacher.clickText("Marks");
            teacher.clickText("Downloads");
            assertThat(teacher.download("gradebook.csv", folder.resolve("gradebook")))
                    .content()
                    .contains("4101,Ada Ash,A,17.8", ",B,17\n", "4103,Cy Cedar,A,\n");
            teacher.clickText("Assignments");
            teacher.clickText("The term");
            teacher.sees("#term", "Ada Ash 4101 89 89 89 of 100");
            assertThat(Stream.of(teacher, other).flatMap(one -> one.errors().stream()))
                    .hasSize(3)
                    .allMatch(error -> error.contains("409"));
        }
    }

    private List<String> sets(Browser teacher, Launched server) throws IOException {
        openAsTeacher(teacher, server);
        teacher.type("[name=title]", "Week 3: games on a line");
        teacher.click("[value=predict-the-winner]");
        teacher.set("[name=due]", "2099-03-04T23:59");
        teacher.type("[name=attempts]", "3");
        teacher.type("[name=nearMissPercent]", "90");
        teacher.click("#set");
        teacher.choose(
                "#drop input",
                Files.writeString(
                        folder.resolve("sheet.csv"),
                        "id,name,section,mark (20)\n4101,Ada Ash,A,\n4102,Bo Birch,B,\n4103,Cy Cedar,A,\n"));
        teacher.clickText("Make these changes");
        teacher.sees("#toast", "Added 3 students");
        teacher.clickText("Students");
        teacher.type("[name=list]", "4104, " + MARKUP);
        teacher.clickText("Add");
        teacher.sees("#students", MARKUP);
        teacher.shoot("course-students");
        teacher.clickText("Print the logins");
        teacher.sees(".slips", "Ada Ash");
        teacher.click("#theme");
        teacher.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(teacher.find(".password").getCssValue("color"))
                .as("on paper, from the dark theme")
                .startsWith("rgba(27, 30, 40");
        teacher.devTools("Emulation.setEmulatedMedia", Map.of("media", ""));
        teacher.click("#theme");
        return teacher.driver.findElements(By.cssSelector(".password")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private static void handsInFromTheEditor(Browser student) {
        student.clickText("Week 3");
        student.clickText("Predict the Winner");
        student.paste("class Solution {");
        student.control(Keys.ENTER);
        student.sees("#receipt", "This cost no attempt. Attempts left: 3");
        student.paste(NEARLY);
        student.control(Keys.ENTER);
        student.sees("#result", "Wrong Answer");
        student.sees("#receipt", "Attempts left: 2");
        student.sees(".contest-bar", "Best 90%");
        student.shoot("course-editor");
        student.resize(390, 800);
        student.clickText("Week 3");
        student.sees("#receipts", "On time");
        student.shoot("course-phone");
        student.resize(1280, 800);
    }

    private static void reviews(Browser teacher) {
        teacher.resize(1440, 860);
        teacher.clickText("Marks");
        teacher.clickText("Ada Ash");
        teacher.sees(".fix", "best[0] >= 0");
        teacher.sees(".listing .ace_keyword", "class");
        for (List<String> item : List.of(
                List.of("No test of a tie", "-5"),
                List.of("Explains the table", "2"),
                List.of("Unclear names", "-3"))) {
            teacher.type("#new-item [name=title]", item.get(0));
            teacher.type("#new-item [name=points]", item.get(1), Keys.ENTER);
            teacher.sees("#rubric", item.get(0));
        }
        teacher.click("#edit-rubric summary");
        teacher.press("2");
        teacher.sees("#score", "92 of 100");
        teacher.click(".spread option[value='1']");
        teacher.confirm(".spread button");
        teacher.sees("#toast", "Given to 1 other student");
        teacher.click("#toast button");
        teacher.click(".number[data-line='12']");
        teacher.type("form.remark [name=text]", "A tie counts as a win for the first player.", Keys.ENTER);
        teacher.sees("div.remark", "A tie counts");
        teacher.sees("#score", "87 of 100");
        teacher.shoot("review");

        teacher.press("m");
        teacher.paste(NEARLY.replace("> 0", ">= 0"));
        teacher.control(Keys.ENTER);
        teacher.sees("#mended", "Accepted");
        teacher.shoot("course-mend");
        teacher.click("#close-mend");
        teacher.sees(".listing", "best[0] > 0");
        teacher.press("j");
        teacher.sees("#score", "85 of 100");
        assertThat(teacher.find("#used option").getDomAttribute("value")).startsWith("A tie counts");
        teacher.resize(390, 800);
        teacher.shoot("course-review-phone");
        teacher.resize(1280, 800);
    }

    private static void meetsAnAssistant(Browser teacher, Browser assistant, Launched server) {
        teacher.clickText("Assignments");
        teacher.clickText("Assistants");
        teacher.type("#add [name=section]", "A");
        teacher.type("#add [name=name]", "Tam", Keys.ENTER);
        teacher.sees(".login", "tam");
        signIn(assistant, server, "tam", teacher.text(".password"));
        for (Browser marker : List.of(teacher, assistant)) {
            marker.clickText("Assignments");
            marker.clickText("Week 3");
            marker.clickText("Ada Ash");
            marker.sees("#score", "87 of 100");
        }
        assistant.press("p");
        assistant.press("-1" + Keys.ENTER);
        assistant.sees("#score", "86 of 100");
        teacher.type("#whole-comment", MARKUP, Keys.ENTER);
        teacher.sees("#toast", "Both changes are kept");
        teacher.sees("#score", "86 of 100");
        assistant.press("p" + Keys.BACK_SPACE + "7" + Keys.ENTER);
        assistant.sees("#score", "80 of 100");
        teacher.press("p" + Keys.BACK_SPACE + "0" + Keys.ENTER);
        teacher.sees("#toast", "Tam has saved this meanwhile: adjusted by -7");
        teacher.sees("#score", "80 of 100");
        teacher.click("#whole-save");
        teacher.sees("#score", "87 of 100");
    }

    /** With no pause between the keys, each must reach the student that it was meant for. */
    private static void typesAhead(Browser teacher) {
        teacher.clickText("Marks");
        teacher.clickText("Cedar, Cy");
        teacher.sees("#student", "Cedar, Cy");
        teacher.press("cCy: check the pool" + Keys.ESCAPE + "jcDee lacks a report" + Keys.ENTER + "jrcEli, back");
        teacher.sees("#student", "Elm, Eli");

        Fixtures.eventually(
                "all is typed",
                () -> "Eli, back".equals(teacher.find("#whole-comment").getDomProperty("value")));
        teacher.driver.navigate().back();
        teacher.sees("#student", "Dogwood, Dee");
        teacher.clickText("Marks");
        teacher.sees("#marks", "Elm, Eli ✓");
        assertThat(teacher.text("#marks").chars().filter(letter -> letter == '✓'))
                .hasSize(2);
    }

    private static void asksForARegrade(Browser student, Browser teacher) {
        student.sees(".assignments", "87 of 100");
        student.clickText("Week 3");
        student.sees("#mark", MARKUP);
        student.sees("#mark", "No test of a tie");
        student.sees(".remark", "A tie counts");
        student.type("#regrades textarea", "My notes do test a tie.");
        student.clickText("Ask for a regrade");
        student.sees("#regrades", "Waiting for an answer");

        teacher.driver.navigate().refresh();
        teacher.clickText("Regrades");
        teacher.clickText("Ada Ash");
        teacher.type("#whole-adjust", "2");
        teacher.type("#questions textarea", "So they do: two points back.", Keys.ENTER);
        teacher.sees("#questions .notice", "two points back");
        student.driver.navigate().refresh();
        student.sees("#regrades", "two points back");
        student.sees("#mark", "89 of 100");
        student.resize(1280, 1200);
        student.shoot("course-released");
    }
}
