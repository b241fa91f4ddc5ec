package judge.web;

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
import judge.contest.Contest;
import judge.model.Verdict;
import judge.store.Account;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The host's pages and the projector's, with a room's amount of data. */
@Tag("slow")
class HostBrowserIT {
    @TempDir
    Path home;

    Served served;
    Browser host;

    @BeforeEach
    void open() {
        host = new Browser();
        served = new Served(home);
    }

    @AfterEach
    void close() {
        if (served != null) {
            host.close();
            served.close();
        }
    }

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
        host.signIn(served.host, room.page + "/host");
        host.click("#all-submissions");
        host.shoot("submissions");
        host.click("[aria-label='Page 3']");
        host.click("#open-1");
        host.sees("main", "B. Can I Win");
        host.clickText("Scoreboard");
        host.click("a.cell.first");
        host.sees(".pages", "1 submission");
        host.click("[name=problem] [value=A]");
        host.clickText("Show");
        host.sees(".pages", "116 submissions");
        room.then("rejudge", "problem", "B");
        host.driver.get(served.host.url() + room.page + "/host");
        host.clickText("Rejudge");
        host.clickText("B by Red");
        host.sees("h1", "Submission 1");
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
        host.signIn(served.host, room.page + "/host");
        host.sees("#questions .message", "Is 0 allowed?");
        host.type("#extra", "5");
        host.type("#message-1 [name=text]", "Yes.", Keys.ENTER);
        host.clickText("Correct or share");
        host.type("#message-1 [name=text]", "No.");
        host.click("#message-1 [name=shared]");
        room.pass(100);
        host.sees("main", "Finished");
        assertThat(host.evaluate("document.activeElement.name + document.activeElement.checked"))
                .isEqualTo("sharedtrue");
        host.click("#message-1 button");
        host.sees("#message-1", "answered for everyone");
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
        host.resize(390, 700);
        host.signIn(served.host, "/status");
        host.sees("#behind", "Waits are too long");
        host.driver.get(served.host.url() + room.page + "/host");
        host.confirm("#password-2");
        host.sees("#toast", "now signs in");
        assertThat(host.find("#toast button").getSize().height).isLessThan(45);
        host.shoot("phone-toast");
    }

    private void assertReadable(String name) {
        host.sees(".board", "Dark horse");
        host.evaluate("document.querySelector('.standings').scrollTop = 1e6");
        assertThat(host.shows(".board thead th:last-child"))
                .as(name + " has its whole heading in view")
                .isTrue();
        assertThat(
                        host.evaluate(
                                "[...document.querySelectorAll('.board tbody th')].every((one) => one.scrollWidth <= one.clientWidth"
                                        + " && one.firstElementChild.getClientRects().length <= 2 && parseFloat(getComputedStyle(one).fontSize) >= 14)"))
                .as(name)
                .isEqualTo(true);
        host.shoot(name);
    }

    @ParameterizedTest
    @CsvSource({"8,1280,720", "14,1280,720", "12,1920,1080"})
    void namesAndHeadingsStayReadableWithManyProblems(int problems, int width, int height) throws IOException {
        Room room = crowded(problems);
        room.pass(100);
        host.resize(width, height);
        host.signIn(served.host, room.page + "/reveal");
        assertReadable("reveal-" + problems);
        host.driver.get(Files.writeString(
                        home.resolve("scoreboard.html"),
                        served.host.get(room.api + "/export/scoreboard.html").body())
                .toUri()
                .toString());
        assertReadable("exported-" + problems);
    }

    @Test
    void theRevealFollowsEachTeamStepsBackAndTakesAHeldKeyOnce() {
        Room room = crowded(8);
        room.pass(100);
        host.resize(1280, 720);
        host.signIn(served.host, room.page + "/reveal");
        host.sees("tr:has(.next)", "Dark horse");
        host.hold(" ", 30);
        host.sees("#caption", "Dark horse, problem A: solved.");
        assertThat(served.store
                        .contests()
                        .history(served.store.contests().get(room.id))
                        .revealed())
                .hasSize(1);
        host.sees("#caption", "Stays at rank 30");
        host.evaluate("""
        void setInterval(() => {
          const row = document.querySelector(".moving")?.getBoundingClientRect();
          if (row) { (window.seen ??= []).push(row.top > 50 && row.bottom < innerHeight); }
          window.hasSlid ||= document.querySelector(".moving")?.getAnimations().length > 0;
        }, 50)""");
        host.press(Keys.SPACE);
        host.sees("#caption", "problem B: solved. Up from rank 30 to 23");
        host.shoot("reveal-step");
        assertThat(host.evaluate("hasSlid && seen.every(Boolean)")).isEqualTo(true);
        assertThat(host.shows(".moving th")).isTrue();
        host.press(Keys.ARROW_LEFT);
        host.sees("#caption", "problem A: solved.");
        assertThat(host.text(".moving .next")).contains("?");
        for (String told : List.of("problem B: solved. Up", "not solved. Stays", "problem C: solved. Up")) {
            host.press(Keys.SPACE);
            host.sees("#caption", told);
        }
        host.press(Keys.SPACE);
        host.sees("#step", "Show the winner");
        assertThat(host.text("#caption")).doesNotContain("winner");
        host.press(Keys.SPACE);
        host.sees("#caption", "The winner: Team of the Northern Lights 3");
        host.until("the winner is in view", () -> host.shows(".board tbody th"));
        assertThat(host.errors()).isEmpty();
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
        host.signIn(served.host, room.page + "/reveal");
        host.sees("#doubts", doubt);
        host.click("#step");
        host.answers(doubt, false);
        assertThat(served.store.contests().get(room.id).reveal()).isEqualTo(Contest.Reveal.NOT_BEGUN);
        room.then("reveal", "all", true);
        host.driver.navigate().refresh();
        host.sees("#caption", "Leading, provisionally: Red");
    }

    @Test
    void theProjectorHasTheAddressAsAQrCodeAndNothingPrivate() throws Exception {
        Room room = crowded(8);
        room.pass(91);
        room.client(room.enter("Asker"))
                .post(room.api + "/questions", "text", "xyzzy?")
                .ok();
        room.then("questions/1", "text", "xyzzy.").then("announcements", "text", "Nine minutes left.");
        host.resize(1280, 720);
        host.signIn(served.host, room.page + "/projector");
        host.sees(".wall", "0:0");
        host.sees(".board", "Dark horse");
        assertThat(host.text(".wall")).contains(room.code, served.host.url(), "Nine minutes left.");
        assertThat(host.driver.getPageSource()).doesNotContain("xyzzy", "/submissions", "/host");
        assertThat(host.text("[data-team='31']")).contains("?").doesNotContain("90");
        host.shoot("projector");
        BufferedImage screen =
                ImageIO.read(Path.of("target/screenshots/projector.png").toFile());
        int[] pixels = screen.getRGB(900, 0, 380, 240, null, 0, 380);
        assertThat(new QRCodeReader()
                        .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(380, 240, pixels))))
                        .getText())
                .isEqualTo(served.host.url() + "/join?code=" + room.code);
    }
}
