package judge.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.model.Verdict;
import judge.store.Account;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A team's pages, on a phone, on two machines, and through the end of a contest. */
@Tag("slow")
class TeamBrowserIT {
    @TempDir
    Path home;

    Served served;
    Browser team;

    @BeforeEach
    void open() {
        team = new Browser();
        served = new Served(home);
    }

    @AfterEach
    void close() {
        if (served != null) {
            team.close();
            served.close();
        }
    }

    private void write(String source) {
        team.paste(source);
        team.sees("#saved", "Saved");
    }

    @Test
    void onAPhoneTheClockAndTheUnreadCountStayInViewAndEachAnswerHasItsQuestion() {
        Room room = new Room(served, List.of("292"), "name", "The long Friday practice round").start();
        Client client = room.client(room.enter("Team"));
        Stream.of("Is 0 allowed?", "Is Java allowed?")
                .forEach(text ->
                        client.post(room.api + "/questions", "text", text).ok());
        team.resize(390, 700);
        team.signIn(client, room.page + "/problems/A");
        team.paste(Client.WRONG_NIM);
        team.click("#submit");
        team.sees("#verdict", "Wrong Answer");
        room.then("questions/1", "text", "No.")
                .then("questions/2", "text", "Yes.")
                .then("announcements", "text", "Pizza.");
        team.sees("#news", "3 unread");
        assertThat(Stream.of(".clock", "#news", "#verdict")).allMatch(team::shows);
        team.shoot("phone-unread");
        team.click("#news");
        team.sees("#inbox", "Pizza.");
        assertThat(team.text("#inbox")).contains("Is 0 allowed?\nNo.", "Is Java allowed?\nYes.");
        team.shoot("phone-inbox");
        team.click("#inbox [data-close]");
        team.waitsFor("news.hidden");
        team.driver.navigate().refresh();
        team.sees("#verdict", "Wrong Answer");
        team.click("#submit");
        team.answers("same code", false);
        room.then("questions/1", "text", "Yes, after all.");
        team.sees("#news", "1 unread");
    }

    @Test
    void aDraftFollowsItsTeamOutlivesALostNetworkAndIsWhatUpsolvingGoesOnFrom() {
        Room room = new Room(served, List.of("292"), "freeze", "0");
        Client client = room.client(room.enter("Team"));
        team.signIn(client, "/problems/nim-game");
        write("// practised before");
        room.start().pass(1);
        team.driver.get(client.url() + room.page + "/problems/A");
        write("// the first idea");
        room.pass(1);
        team.goOffline(true);
        team.paste(Client.NIM);
        team.sees("#saved", "this browser only");
        team.goOffline(false);
        team.driver.navigate().refresh();
        team.sees("#editor", "n % 4");
        team.until(
                "the server has it",
                () -> client.get("/api/drafts/A?contest=1").body().contains("n % 4"));
        try (Browser other = new Browser()) {
            other.signIn(client, room.page + "/problems/A");
            other.sees("#editor", "n % 4");
        }
        room.finish();
        team.clickText("Mock contest");
        team.click("#problem-A");
        team.sees("#editor", "n % 4");
        team.click("#submit");
        team.sees("#result", "100 of 100");
        team.clickText("Problems");
        team.clickText("Nim Game");
        team.click("#show-drafts");
        team.sees("#drafts", "practised before");
        assertThat(team.text("#drafts")).contains("the first idea");
        team.shoot("drafts");
    }

    private void serveAgain(Path folder) {
        int port = URI.create(served.host.url()).getPort();
        served.close();
        served = new Served(folder, Set.of(), Fixtures.CATALOG, Map.of(), false, port);
    }

    private void openAsANewTeam() {
        Room room = new Room(served, List.of("292")).start();
        team.signIn(room.client(room.enter("Team")), room.page + "/problems/A");
    }

    @Test
    void aNewHomeAtTheSameAddressHasNoEarlierTeamsCode() {
        openAsANewTeam();
        team.evaluate("localStorage.setItem('draft:2:nim-game:1:java', '// left by an earlier version')");
        team.sees("#editor", "canWinNim");
        team.goOffline(true);
        team.paste("// an earlier team's");
        team.driver.get("about:blank");
        serveAgain(home.resolve("new"));
        team.goOffline(false);
        openAsANewTeam();
        team.sees("#editor", "canWinNim");
        team.click("#show-drafts");
        team.sees("#drafts", "Nothing written yet");
    }

    @Test
    void aNewPasswordLeadsToTheSignInPageAndCostsNoDraft() {
        openAsANewTeam();
        team.sees("#editor", "canWinNim");
        String password = served.host
                .post("/api/contests/1/teams/2/password")
                .json()
                .get("password")
                .asText();
        team.paste(Client.NIM);
        team.click("#submit");
        team.sees("#result", "signed out");
        assertThat(team.text("body")).doesNotContain("/api/");
        team.clickText("Sign in again");
        team.type("[name=name]", "Team");
        team.type("[name=password]", password, Keys.ENTER);
        team.click("#problem-A");
        team.sees("#editor", "n % 4");
    }

    @Test
    void anOlderContestIsJoinedByItsCodeAndItsFailureIsReviewedWithoutAFalseScore() {
        Room older = new Room(served, List.of("292"), "name", "Older").start();
        Room newer = new Room(served, List.of("292"), "name", "Newer");
        Client client = newer.client(newer.enter("Team"));
        team.signIn(client, "/join?code=" + older.code);
        team.click("main .primary");
        team.sees("h1", "Older");
        long id = client.submit("A", "java", Client.NIM.replace("!= 0", "!= 0 && n != 13"), "contest", older.id);
        client.done(id);
        older.finish();
        team.click("#open-" + id);
        team.sees("#result", "n = 13");
        assertThat(team.text("#result")).doesNotContain("of 100");
        team.click("#seek-cause");
        team.sees("#counterexample", "Best play");
        assertThat(team.text("#result")).contains("70 of 100");
        team.shoot("cause");
    }

    @Test
    void pointsFromTwoSubmissionsAreShownAsASolve() {
        Room room = new Room(served, List.of("292"), "scoring", "ioi").start();
        Account account = room.enter("Team");
        room.judged(account, "A", 1, Verdict.WA, Map.of("small", 30), Client.NIM);
        room.judged(account, "A", 2, Verdict.WA, Map.of("edges", 30, "large", 40), Client.NIM);
        team.signIn(room.client(account), room.page);
        team.sees(".mark.solved", "✓");
        team.clickText("Scoreboard");
        team.sees(".board .cell.first", "100");
    }
}
