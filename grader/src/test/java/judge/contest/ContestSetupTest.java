package judge.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import judge.Client;
import judge.Fixtures;
import judge.app.web.OneServer;
import judge.contest.store.Contests;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.platform.network.Address;
import judge.platform.network.NetworkSettings;
import judge.platform.store.Account;
import judge.practice.history.History;
import judge.practice.history.Journal;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ContestSetupTest extends OneServer {

    private List<String> slugs(String api) {
        return served.host.get(api).ok().json().findValuesAsText("slug");
    }

    @Test
    void aContestIsMadeAsTheCommandLineMakesIt() {
        JsonNode made = served.host
                .post(
                        "/api/contests",
                        "name",
                        "Friday",
                        "problems",
                        List.of("486", "nim-game"),
                        "duration",
                        "2h",
                        "freeze",
                        "30m",
                        "scoring",
                        "LeetCode")
                .ok()
                .json();
        assertThat(made.get("durationMillis").asLong()).isEqualTo(7_200_000);
        assertThat(made.get("freezeMillis").asLong()).isEqualTo(1_800_000);
        assertThat(made.findValuesAsText("slug")).containsExactly("predict-the-winner", "nim-game");
        assertThat(made.findValuesAsText("points")).containsExactly("3", "4");
        assertThat(served.stranger
                        .joined(made.get("joinCode").asText(), "Team")
                        .get("/api/contests/1")
                        .ok()
                        .body())
                .contains("Friday")
                .doesNotContain("nim");
    }

    @Test
    void aBadRequestNamesNoFlagAndStoresNothing() {
        String folder = Fixtures.CATALOG.find("nim-game").folder().toString();
        Map.of(
                        "{}",
                        "by name or at random",
                        "{'problems': ['292'], 'freeze': '9h'}",
                        "no shorter than the freeze",
                        "{'problems': ['292', 'nim-game']}",
                        "twice",
                        "{'problems': ['nim-gme']}",
                        "nim-game",
                        "{'problems': ['" + Fixtures.inSource(Path.of(folder)) + "']}",
                        "no problem",
                        "{'problems': [null]}",
                        "must be a string",
                        "{'problems': '292'}",
                        "must be a list",
                        "{'random': ['99']}",
                        "not that many",
                        "{'problems': ['292'], 'solo': true, 'roster': ['a']}",
                        "either",
                        "{'problems': ['292'], 'roster': ['Red', 'red ']}",
                        "twice")
                .forEach((json, mention) -> {
                    Client.Answer answer = served.host.postJson("/api/contests", json.replace('\'', '"'));
                    answer.was(400, mention);
                    assertThat(answer.body()).doesNotContain(" --");
                });
        assertThat(new Contests(served.store).all()).isEmpty();
    }

    @Test
    void thisMachinesUserMaySitAloneButNotMakeARoom() {
        served.stranger.post("/api/contests", "problems", List.of("292")).was(403, "judge host");
        assertThat(served.stranger
                        .post("/api/contests", "problems", List.of("292"), "solo", true)
                        .ok()
                        .body())
                .doesNotContain("nim");
        served.stranger
                .post("/api/contests/1/settings", "solo", true, "name", "Renamed", "scoring", "ioi")
                .ok();
        assertThat(Jsoup.parse(served.stranger.get("/contests/1/settings").ok().body())
                        .select("#setup")
                        .attr("data-order"))
                .isEmpty();
        served.stranger.post("/api/contests/1/start").ok();
        assertThat(served.stranger.get("/api/contests/1").body()).contains("Renamed", "nim-game", "\"points\":100");
        assertThat(Room.board(served.stranger, "/api/contests/1")).containsExactly("1 You 0");
    }

    @Test
    void aDrawPrefersWhatIsNotSolvedInPracticeOrInAContest() throws IOException {
        List<String> easy = Fixtures.CATALOG.all().stream()
                .filter(one -> one.listing().difficulty().equals("easy"))
                .map(Problem::slug)
                .toList();
        for (String slug : easy.subList(2, easy.size())) {
            new Journal(home)
                    .add(new History.Whole(
                            new History.Entry(
                                    0,
                                    0,
                                    Instant.EPOCH,
                                    slug,
                                    LanguageId.JAVA,
                                    "A.java",
                                    Verdict.AC,
                                    Points.of(100),
                                    Points.of(100)),
                            new byte[0],
                            ""));
        }
        Room alone = new Room(served, easy.subList(1, 2), "solo", true).start();
        alone.judged(Account.HOST, "A", 1, Verdict.AC);
        alone.finish();
        for (int i = 0; i < 8; i++) {
            assertThat(slugs(new Room(served, List.of(), "random", List.of("easy")).api))
                    .containsExactly(easy.get(0));
        }
        assertThat(slugs(new Room(served, List.of(), "random", List.of("2easy")).api))
                .hasSize(2)
                .contains(easy.get(0));
    }

    @Test
    void itCanBeChangedUntilItStartsAndItsTeamsAndCodeStay() {
        Room room = new Room(served, List.of("nim-game", "can-i-win"));
        Client team = room.client(room.enter("Early"));
        assertThat(served.host
                        .post(room.api + "/settings", "problems", List.of("divisor-game", "nim-game"), "duration", "1h")
                        .ok()
                        .json()
                        .get("joinCode")
                        .asText())
                .isEqualTo(room.code);
        room.start();
        assertThat(team.get(room.api).json().findValuesAsText("slug")).containsExactly("divisor-game", "nim-game");
        served.host
                .post(room.api + "/settings", "problems", List.of("nim-game"))
                .was(400, "has started");
        served.host.post(room.api + "/remove").was(400, "has started");
    }

    @Test
    void aRosterIsChangedWithoutNewLoginsForThoseWhoStay() {
        JsonNode first = served.host
                .post("/api/contests", "problems", List.of("292"), "roster", List.of("Red", "Li, Wei"))
                .ok()
                .json()
                .get("logins");
        Client dropped = served.stranger.signedIn(first.get(0));
        dropped.get("/api/contests/1").ok();
        JsonNode second = served.host
                .post("/api/contests/1/settings", "roster", List.of("Li, Wei", "Blue"))
                .ok()
                .json()
                .get("logins");
        assertThat(second.get(0)).isEqualTo(first.get(1));
        assertThat(second.findValuesAsText("name")).containsExactly("Li, Wei", "Blue");
        dropped.get("/api/contests").was(401, "cancelled");
        served.stranger
                .post(
                        "/api/login",
                        "name",
                        first.at("/0/login").asText(),
                        "password",
                        first.at("/0/password").asText())
                .was(401, "wrong");
        assertThat(Jsoup.parse(served.host.get("/contests/1/logins").body())
                        .select(".password")
                        .eachText())
                .isEqualTo(second.findValuesAsText("password"));
        Client staying = served.stranger.signedIn(second.get(0));
        served.host.post("/api/contests/1/remove").ok();
        staying.get("/api/contests").was(401, "cancelled");
    }

    @Test
    void aSlipsPasswordMindsNeitherCaseNorDashesButAChosenOneDoes() {
        Room room = new Room(served, List.of("292"));
        served.stranger.joined(room.code, "Chooser");
        served.stranger
                .post("/api/login", "name", "Chooser", "password", "A LONG PASSWORD")
                .was(401, "wrong");
        String slip = served.host
                .post(room.api + "/teams/2/password")
                .json()
                .get("password")
                .asText();
        for (String typed : List.of(
                slip.toUpperCase(Locale.ROOT), slip.replace("-", ""), slip.replace("-", " "), slip.replace("-", "–"))) {
            served.stranger
                    .post("/api/login", "name", "Chooser", "password", typed)
                    .ok();
        }
        served.stranger
                .post("/api/login", "name", "Chooser", "password", slip.substring(1))
                .was(401, "wrong");
    }

    @Test
    void aRemovedContestIsGoneAtOnce() {
        Room room = new Room(served, List.of("292"));
        Client team = room.client(room.enter("Team"));
        team.post(room.api + "/questions", "text", "When?").ok();
        team.post(room.api + "/remove").was(403, "Only the host");
        room.then("remove");
        team.get(room.api).was(404, "no such contest");
        assertThat(served.host.get("/api/contests").body()).isEqualTo("[]");
    }

    @Test
    void joiningLeadsToTheContestOfTheCodeAndSigningInToTheOneThatIsOn() {
        Room older = new Room(served, List.of("292"));
        Room newer = new Room(served, List.of("292"));
        served.stranger.joined(newer.code, "Team");
        Object[] login = {"code", older.code, "name", "Team", "password", "a long password"};
        assertThat(served.stranger.post("/api/join", login).json().get("next").asText())
                .isEqualTo(older.page);
        older.start();
        assertThat(served.stranger.post("/api/login", login).json().get("next").asText())
                .isEqualTo(older.page);
    }

    @Test
    void aMessageThatIsSentAgainIsStoredOnce() {
        Room room = new Room(served, List.of("292"));
        Client team = room.client(room.enter("Team"));
        for (int i = 0; i < 2; i++) {
            team.post(room.api + "/questions", "text", "Is 0 allowed?").ok();
            room.then("announcements", "text", "Ten minutes left.");
        }
        room.client(room.enter("Other"))
                .post(room.api + "/questions", "text", "Is 0 allowed?")
                .ok();
        assertThat(served.host.get(room.api + "/messages").json()).hasSize(3);
        room.pass(2);
        room.then("announcements", "text", "Ten minutes left.");
        assertThat(served.host.get(room.api + "/messages").json()).hasSize(4);
    }

    @Test
    void theAddressThatIsShownIsTheNamedOne() {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        Map.of(
                        "Judge.test",
                        "http://judge.test:8080",
                        "judge.test:81",
                        "http://judge.test:81",
                        "https://judge.test/",
                        "https://judge.test")
                .forEach((typed, shown) -> {
                    assertThat(NetworkSettings.hostOf(typed)).isEqualTo("judge.test");
                    assertThat(new NetworkSettings(loopback, Set.of("judge.test"), List.of(typed), null)
                                    .networkAddresses(8080))
                            .containsExactly(new Address(shown, ""));
                });
    }
}
