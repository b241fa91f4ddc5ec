package judge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Browser;
import judge.app.web.OneBrowser;
import judge.app.web.Served;
import judge.contest.Room;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** A team's pages, on a phone, on two machines, and through the end of a contest. */
class TeamBrowserIT extends OneBrowser {

    private void write(String source) {
        browser.paste(source);
        browser.sees("#saved", "Saved");
    }

    @Test
    void onAPhoneTheClockAndTheUnreadCountStayInViewAndEachAnswerHasItsQuestion() {
        Room room = new Room(served, List.of("292"), "name", "The long Friday practice round").start();
        Client client = room.client(room.enter("Team"));
        Stream.of("Is 0 allowed?", "Is Java allowed?")
                .forEach(text ->
                        client.post(room.api + "/questions", "text", text).ok());
        browser.resize(390, 700);
        browser.signIn(client, room.page + "/problems/A");
        browser.paste(Client.WRONG_NIM);
        browser.click("#submit");
        browser.sees("#verdict", "Wrong Answer");
        room.then("questions/1", "text", "No.")
                .then("questions/2", "text", "Yes.")
                .then("announcements", "text", "Pizza.");
        browser.sees("#news", "3 unread");
        assertThat(Stream.of(".clock", "#news", "#verdict")).allMatch(browser::shows);
        browser.shoot("phone-unread");
        browser.click("#news");
        browser.sees("#inbox", "Pizza.");
        assertThat(browser.text("#inbox")).contains("Is 0 allowed?\nNo.", "Is Java allowed?\nYes.");
        browser.shoot("phone-inbox");
        browser.click("#inbox [data-close]");
        browser.waitsFor("news.hidden");
        browser.driver.navigate().refresh();
        browser.sees("#verdict", "Wrong Answer");
        browser.click("#submit");
        browser.answers("same code", false);
        room.then("questions/1", "text", "Yes, after all.");
        browser.sees("#news", "1 unread");
    }

    @Test
    void aDraftFollowsItsTeamOutlivesALostNetworkAndIsWhatUpsolvingGoesOnFrom() {
        Room room = new Room(served, List.of("292"), "freeze", "0");
        Client client = room.client(room.enter("Team"));
        browser.signIn(client, "/problems/nim-game");
        write("// practised before");
        room.start().pass(1);
        browser.driver.get(client.url() + room.page + "/problems/A");
        write("// the first idea");
        room.pass(1);
        browser.goOffline(true);
        browser.paste(Client.NIM);
        browser.sees("#saved", "this browser only");
        browser.goOffline(false);
        browser.driver.navigate().refresh();
        browser.sees("#editor", "n % 4");
        browser.until(
                "the server has it",
                () -> client.get("/api/drafts/A?contest=1").body().contains("n % 4"));
        try (Browser other = new Browser()) {
            other.signIn(client, room.page + "/problems/A");
            other.sees("#editor", "n % 4");
        }
        room.finish();
        browser.clickText("Mock contest");
        browser.click("#problem-A");
        browser.sees("#editor", "n % 4");
        browser.click("#submit");
        browser.sees("#result", "100 of 100");
        browser.clickText("Problems");
        browser.clickText("Nim Game");
        browser.click("#show-drafts");
        browser.sees("#drafts", "practised before");
        assertThat(browser.text("#drafts")).contains("the first idea");
        browser.shoot("drafts");
    }

    @Test
    void anEditorThatWasTypedInFollowsAnotherTabAndTellsOfAnotherMachine() {
        Room room = new Room(served, List.of("292")).start();
        Client client = room.client(room.enter("Team"));
        browser.signIn(client, room.page + "/problems/A");
        write("// in the first tab");
        String first = browser.driver.getWindowHandle();
        room.pass(1);
        browser.driver.switchTo().newWindow(WindowType.TAB).get(client.url() + room.page + "/problems/A");
        write("// in the second tab");
        browser.driver.switchTo().window(first);
        browser.sees("#editor", "second tab");

        room.pass(1);
        client.post(
                        "/api/drafts/A?contest=1",
                        "language",
                        "java",
                        "writer",
                        "laptop",
                        "edits",
                        1,
                        "source",
                        "// a teammate's")
                .ok();
        browser.evaluate("dispatchEvent(new Event('focus'))");
        browser.sees("#toast", "newer draft");
        assertThat(browser.text("#editor")).contains("second tab");
    }

    private void serveAgain(Path folder) {
        int port = URI.create(served.host.url()).getPort();
        served.close();
        served = new Served(folder, Set.of(), Fixtures.CATALOG, Map.of(), false, port);
    }

    private void openAsANewTeam() {
        Room room = new Room(served, List.of("292")).start();
        browser.signIn(room.client(room.enter("Team")), room.page + "/problems/A");
    }

    @Test
    void aNewHomeAtTheSameAddressHasNoEarlierTeamsCode() {
        openAsANewTeam();
        browser.evaluate("localStorage.setItem('draft:2:nim-game:1:java', '// left by an earlier version')");
        browser.sees("#editor", "canWinNim");
        browser.goOffline(true);
        browser.paste("// an earlier team's");
        browser.driver.get("about:blank");
        serveAgain(home.resolve("new"));
        browser.goOffline(false);
        openAsANewTeam();
        browser.sees("#editor", "canWinNim");
        browser.click("#show-drafts");
        browser.sees("#drafts", "Nothing written yet");
    }

    @Test
    void aNewPasswordLeadsToTheSignInPageAndCostsNoDraft() {
        openAsANewTeam();
        browser.sees("#editor", "canWinNim");
        String password = served.host
                .post("/api/contests/1/teams/2/password")
                .json()
                .get("password")
                .asText();
        browser.paste(Client.NIM);
        browser.click("#submit");
        browser.sees("#result", "signed out");
        assertThat(browser.text("body")).doesNotContain("/api/");
        browser.clickText("Sign in again");
        browser.type("[name=name]", "Team");
        browser.type("[name=password]", password, Keys.ENTER);
        browser.click("#problem-A");
        browser.sees("#editor", "n % 4");
    }

    @Test
    void anOlderContestIsJoinedByItsCodeAndItsFailureIsReviewedWithoutAFalseScore() {
        Room older = new Room(served, List.of("292"), "name", "Older").start();
        Room newer = new Room(served, List.of("292"), "name", "Newer");
        Client client = newer.client(newer.enter("Team"));
        browser.signIn(client, "/join?code=" + older.code);
        browser.click("main .primary");
        browser.sees("h1", "Older");
        long id = client.submit("A", "java", Client.NIM.replace("!= 0", "!= 0 && n != 13"), "contest", older.id);
        client.done(id);
        older.finish();
        browser.click("#open-" + id);
        browser.sees("#result", "n = 13");
        assertThat(browser.text("#result")).doesNotContain("of 100");
        browser.click("#seek-cause");
        browser.sees("#counterexample", "Best play");
        assertThat(browser.text("#result")).contains("70 of 100");
        browser.shoot("cause");
    }

    @Test
    void pointsFromTwoSubmissionsAreShownAsASolve() {
        Room room = new Room(served, List.of("292"), "scoring", "ioi").start();
        Account account = room.enter("Team");
        room.judged(account, "A", 1, Verdict.WA, Map.of("small", 30), Client.NIM);
        room.judged(account, "A", 2, Verdict.WA, Map.of("edges", 30, "large", 40), Client.NIM);
        browser.signIn(room.client(account), room.page);
        browser.sees(".mark.solved", "✓");
        browser.clickText("Scoreboard");
        browser.sees(".board .cell.first", "100");
    }
}
