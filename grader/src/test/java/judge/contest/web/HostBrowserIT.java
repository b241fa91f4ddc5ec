package judge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import judge.Client;
import judge.Fixtures;
import judge.app.web.OneBrowser;
import judge.contest.Room;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The host's pages and the projector's, with a room's amount of data. */
class HostBrowserIT extends OneBrowser {

    /** The last of thirty has solved everything during the freeze, and some others have failed then. */
    private Room crowded(int problems) {
        Room room = new Room(
                        served,
                        Fixtures.CATALOG.slugs().stream().limit(problems).toList(),
                        "name",
                        "Friday practice")
                .start();
        for (int i = 1; i < 30; i++) {
            Account team = room.enter("Team of the Northern Lights " + i);
            for (int letter = 0; letter <= i % 4; letter++) {
                room.judged(team, Character.toString('A' + (i + letter) % problems), i + letter, Verdict.AC);
            }
            if (i % 14 == 0) {
                room.judged(team, Character.toString('A' + (i + 5) % problems), 85, Verdict.WA);
            }
        }
        Account last = room.enter("Dark horse");
        IntStream.range(0, 3).forEach(letter -> room.judged(last, Character.toString('A' + letter), 90, Verdict.AC));
        return room;
    }

    @Test
    void theFirstOfManySubmissionsIsReachedFromTheListABoardCellAndARejudge() {
        Room room = new Room(served, List.of("292", "464")).start();
        Account team = room.enter("Red");
        room.judged(team, "B", 0, Verdict.AC);
        IntStream.range(1, 117).forEach(i -> room.judged(team, "A", i / 2, Verdict.WA));
        browser.signIn(served.host, room.page + "/host");
        browser.click("#all-submissions");
        browser.shoot("submissions");
        browser.click("[aria-label='Page 3']");
        browser.click("#open-1");
        browser.sees("main", "B. Can I Win");
        browser.clickText("Scoreboard");
        browser.click("a.cell.first");
        browser.sees(".pages", "1 submission");
        browser.click("[name=problem] [value=A]");
        browser.clickText("Show");
        browser.sees(".pages", "116 submissions");
        room.then("rejudge", "problem", "B");
        browser.driver.get(served.host.url() + room.page + "/host");
        browser.clickText("Rejudge");
        browser.clickText("B by Red");
        browser.sees("h1", "Submission 1");
    }

    @Test
    void thePageKeepsTextAndTicksAsItChangesAndAnAnswerIsCorrectedAndShared() {
        Room room = new Room(served, List.of("292"), "freeze", "0").start();
        Client asker = room.client(room.enter("Asker"));
        Client other = room.client(room.enter("Other"));
        asker.post(room.api + "/questions", "text", "Is 0 allowed?").ok();
        IntStream.range(0, 12).forEach(i -> {
            room.pass(1);
            room.then("announcements", "text", "Notice " + i);
        });
        browser.signIn(served.host, room.page + "/host");
        browser.sees("#questions .message", "Is 0 allowed?");
        browser.type("#extra", "5");
        browser.type("#message-1 [name=text]", "Yes.", Keys.ENTER);
        browser.clickText("Correct or share");
        browser.type("#message-1 [name=text]", "No.");
        browser.click("#message-1 [name=shared]");
        room.pass(100);
        browser.sees("main", "Finished");
        assertThat(browser.evaluate("document.activeElement.name + document.activeElement.checked"))
                .isEqualTo("sharedtrue");
        browser.click("#message-1 button");
        browser.sees("#message-1", "answered for everyone");
        assertThat(other.get(room.api + "/messages").body())
                .contains("Is 0 allowed?", "No.")
                .doesNotContain("Yes.");
    }

    @Test
    void statusSaysWhenWaitsAreTooLongAndAToastsCloseIsOneLine() {
        Room room = new Room(served, List.of("292")).start();
        room.judged(room.enter("A team with quite a long name, as teams have"), "A", 0, Verdict.AC);
        Jdbi.create(served.store.database().dataSource())
                .useHandle(handle -> handle.execute("update judging set queued_at = queued_at - 60000"));
        browser.resize(390, 700);
        browser.signIn(served.host, "/status");
        browser.sees("#behind", "Waits are too long");
        browser.driver.get(served.host.url() + room.page + "/host");
        browser.confirm("#password-2");
        browser.sees("#toast", "now signs in");
        assertThat(browser.find("#toast button").getSize().height).isLessThan(45);
        browser.shoot("phone-toast");
    }

    private void assertReadable(String name) {
        browser.sees(".board", "Dark horse");
        browser.evaluate("document.querySelector('.standings').scrollTop = 1e6");
        assertThat(browser.shows(".board thead th:last-child"))
                .as(name + " has its whole heading in view")
                .isTrue();
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('.board tbody th')].every((one) => one.scrollWidth <= one.clientWidth"
                                        + " && one.firstElementChild.getClientRects().length <= 2 && parseFloat(getComputedStyle(one).fontSize) >= 14)"))
                .as(name)
                .isEqualTo(true);
        browser.shoot(name);
    }

    @ParameterizedTest
    @CsvSource({"8,1280,720", "14,1280,720", "12,1920,1080"})
    void namesAndHeadingsStayReadableWithManyProblems(int problems, int width, int height) throws IOException {
        Room room = crowded(problems);
        room.pass(100);
        browser.resize(width, height);
        browser.signIn(served.host, room.page + "/reveal");
        assertReadable("reveal-" + problems);
        browser.driver.get(Files.writeString(
                        home.resolve("scoreboard.html"),
                        served.host.get(room.api + "/export/scoreboard.html").body())
                .toUri()
                .toString());
        assertReadable("exported-" + problems);
    }

    @Test
    void theWideCellsOfALeetCodeBoardFitTheWall() {
        Room room =
                new Room(served, Fixtures.CATALOG.slugs().stream().limit(12).toList(), "scoring", "leetcode").start();
        Account team = room.enter("Team of the Northern Lights");
        IntStream.range(0, 12).forEach(i -> room.judged(team, Character.toString('A' + i), 60 + i, Verdict.AC));
        room.then("announcements", "text", "A long announcement. ".repeat(30));
        browser.resize(1280, 720);
        browser.signIn(served.host, room.page + "/projector");
        browser.until("the last column is in view", () -> browser.shows(".board tbody td:last-child"));
        browser.shoot("projector-leetcode");
    }

    @Test
    void anEditAsksBeforeItDropsATeamAndALatecomerIsAddedAfterTheStart() {
        Room room = new Room(served, List.of("292"), "roster", List.of("Grace Hoper"));
        browser.signIn(served.host, room.page + "/settings");
        browser.type("[name=roster]", "Grace Hopper");
        browser.type("[name=duration]", "15m");
        browser.click("#save");
        browser.answers("Grace Hoper", true);
        browser.sees("main", "0:15:00 in all, frozen for the last 0:03:00");
        browser.click("#start");
        browser.sees("main", "Running");
        browser.type("#latecomer input", "Late", Keys.ENTER);
        browser.sees("#toast", "Late signs in");
        browser.shoot("latecomer");
        assertThat(served.stranger
                        .post(
                                "/api/login",
                                "name",
                                "Late",
                                "password",
                                browser.text("#toast span").replaceAll(".* ", ""))
                        .ok()
                        .json()
                        .get("contest")
                        .asLong())
                .isEqualTo(room.id);
    }

    @Test
    void theRevealFollowsEachTeamStepsBackAndTakesAHeldKeyOnce() {
        Room room = crowded(8);
        room.pass(100);
        browser.resize(1280, 720);
        browser.signIn(served.host, room.page + "/reveal");
        browser.sees("tr:has(.next)", "Dark horse");
        browser.hold(" ", 30);
        browser.sees("#caption", "Dark horse, problem A: solved.");
        assertThat(new Contests(served.store)
                        .history(new Contests(served.store).get(room.id))
                        .revealed())
                .hasSize(1);
        browser.sees("#caption", "Stays at rank 30");
        browser.evaluate("""
        void setInterval(() => {
          const row = document.querySelector(".moving")?.getBoundingClientRect();
          if (row) { (window.seen ??= []).push(row.top > 50 && row.bottom < innerHeight); }
          window.hasSlid ||= document.querySelector(".moving")?.getAnimations().length > 0;
        }, 50)""");
        browser.press(Keys.SPACE);
        browser.sees("#caption", "problem B: solved. Up from rank 30 to 23");
        browser.shoot("reveal-step");
        assertThat(browser.evaluate("hasSlid && seen.every(Boolean)")).isEqualTo(true);
        assertThat(browser.shows(".moving th")).isTrue();
        browser.press(Keys.ARROW_LEFT);
        browser.sees("#caption", "problem A: solved.");
        assertThat(browser.text(".moving .next")).contains("?");
        for (String told : List.of("problem B: solved. Up", "not solved. Stays", "problem C: solved. Up")) {
            browser.press(Keys.SPACE);
            browser.sees("#caption", told);
        }
        browser.press(Keys.SPACE);
        browser.sees("#step", "Show the winner");
        assertThat(browser.text("#caption")).doesNotContain("winner");
        browser.press(Keys.SPACE);
        browser.sees("#caption", "The winner: Team of the Northern Lights 3");
        browser.until("the winner is in view", () -> browser.shows(".winner th"));
        browser.shoot("winner");
        assertThat(browser.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rejudge", "judge error"})
    void theRevealWarnsFirstOfA(String doubt) {
        Room room = new Room(served, List.of("292")).start();
        room.judged(room.enter("Red"), "A", 90, Verdict.AC);
        room.judged(room.enter("Blue"), "A", 85, doubt.equals("rejudge") ? Verdict.WA : Verdict.JE);
        room.pass(100);
        if (doubt.equals("rejudge")) {
            room.then("rejudge");
        }
        browser.signIn(served.host, room.page + "/reveal");
        browser.sees("#doubts", doubt);
        browser.click("#step");
        browser.answers(doubt, false);
        assertThat(new Contests(served.store).get(room.id).reveal()).isEqualTo(Contest.Reveal.NOT_BEGUN);
        room.then("reveal", "all", true);
        browser.driver.navigate().refresh();
        browser.sees("#caption", "Leading, provisionally: Red");
    }

    @Test
    void theProjectorHasTheAddressAsAQrCodeAndNothingPrivate() throws Exception {
        Room room = crowded(8);
        room.pass(91);
        room.client(room.enter("Asker"))
                .post(room.api + "/questions", "text", "xyzzy?")
                .ok();
        room.then("questions/1", "text", "xyzzy.").then("announcements", "text", "Nine minutes left.");
        browser.resize(1280, 720);
        browser.signIn(served.host, room.page + "/projector");
        browser.sees(".wall", "0:0");
        browser.sees(".board", "Dark horse");
        assertThat(browser.text(".wall")).contains(room.code, served.host.url(), "Nine minutes left.");
        assertThat(browser.driver.getPageSource()).doesNotContain("xyzzy", "/submissions", "/host");
        assertThat(browser.text("[data-team='31']")).contains("?").doesNotContain("90");
        browser.shoot("projector");
        BufferedImage screen =
                ImageIO.read(Path.of("target/screenshots/projector.png").toFile());
        int[] pixels = screen.getRGB(900, 0, 380, 240, null, 0, 380);
        assertThat(new QRCodeReader()
                        .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(380, 240, pixels))))
                        .getText())
                .isEqualTo(served.host.url() + "/join?code=" + room.code);
    }
}
