package judge.contest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import judge.Fixtures;
import judge.app.Cli;
import judge.contest.TeamList;
import judge.contest.store.Contests;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aRostersLoginsArePrintedAndWork() throws IOException {
        Files.write(
                folder.resolve("class.csv"),
                "\uFEFFFirst name;Last name;Mail\r\nZoë;<b>;a\r\n;;\r\nLi;Wei;b\r\nLi;Wei;c\r\n"
                        .getBytes(StandardCharsets.UTF_16LE));
        var cli = new Cli(folder);
        assertThat(cli.run("contest", "new", "--random", "2", "--roster", "class.csv")
                        .succeeded()
                        .out())
                .contains("logins-1.html", "3 teams", "serve --lan")
                .doesNotContain("Join code");
        var slips = org.jsoup.Jsoup.parse(folder.resolve("logins-1.html").toFile());
        assertThat(slips.select("h2").eachText()).containsExactly("Zoë <b>", "Li Wei", "Li Wei (2)");
        try (Database database = Database.sqlite(folder.resolve("home/judge.db"), Fixtures.SANDBOX.folders())) {
            Accounts accounts = Store.on(database, Fixtures.SANDBOX.folders(), Clock.systemUTC())
                    .accounts();
            assertThat(accounts.hasPassword(
                            accounts.withLogin(slips.select(".login").get(1).text())
                                    .orElseThrow(),
                            slips.select(".password").get(1).text()))
                    .isTrue();
        }
    }

    @Test
    void aContestIsRunFromItsStartToItsExportInATerminal() throws Exception {
        Files.writeString(folder.resolve("class.csv"), "Zoë <b>\nLi Wei\nLi Wei\n");
        var cli = new Cli(folder);
        cli.run("contest", "new", "--random", "2", "--roster", "class.csv").succeeded();
        cli.run("contest", "start").succeeded();
        cli.run("contest", "start").wasRefused("already started");
        assertThat(cli.run("contest", "extend", "30m").succeeded().out()).containsPattern("(2:00:00|1:59:..) left");
        cli.run("contest", "hide", "li wei").succeeded();
        assertThat(cli.run("contest", "standings", "--json").succeeded().json().findValuesAsText("team_name"))
                .containsExactly("Li Wei (2)", "Zoë <b>");
        cli.run("contest", "freeze").succeeded();
        cli.run("contest", "reveal").wasRefused("not over");
        cli.run("contest", "end").succeeded();
        assertThat(cli.run("contest", "reveal", "--all").succeeded().out()).contains("Finished");
        cli.run("contest", "export").succeeded();
        assertThat(cli.run("contest", "replay", "contest-1/event-feed.ndjson")
                        .succeeded()
                        .out())
                .contains("Mock contest", "Zoë <b>");
        var elsewhere = new Cli(folder).with("JUDGE_HOME", folder.resolve("elsewhere"));
        assertThat(elsewhere
                        .run("contest", "import", "contest-1/contest.zip")
                        .succeeded()
                        .out())
                .contains("contest again");
        cli.run("contest", "new", "--problems", "292", "--name", "Next week").succeeded();
        cli.run("contest", "import", "contest-1/contest.zip").succeeded();
        assertThat(cli.run("contest", "start").succeeded().out()).contains("Next week");
        elsewhere.run("contest", "import", "class.csv").wasRefused("not a whole zip");
        elsewhere.run("contest", "again").succeeded();
        elsewhere.run("contest", "start").succeeded();
        assertThat(elsewhere.run("contest", "standings").succeeded().out()).contains("Running", "You", "Zoë <b>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Red\\nTeam\\nBlue|Red,Team,Blue",
                "Class of spring\\n\\nName,ID\\nRed,1|Red",
                "sep=;\\nName;ID\\nRed;1|Red",
                "name,team\\na,Red\\nb,red\\nc,Blue|Red,Blue",
                "Student,ID\\n    Points Possible,\\nRed,1|Red"
            })
    void aRosterMayBeAListOrATable(String text, String names) throws IOException {
        assertThat(TeamList.read(Files.writeString(folder.resolve("roster.csv"), text.replace("\\n", "\n"))))
                .containsExactly(names.split(","));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "contest new|--random easy",
                "contest new --problems 292,nim-game|twice",
                "contest new --random tough|easy, medium, hard or unseen",
                "contest new --random 3 --duration soon|like 90m",
                "contest new --random 3 --freeze 2h|no shorter",
                "contest new --random 3 --scoring golf|icpc, ioi",
                "contest new --random 3 --roster none.csv|Cannot read",
                "contest replay none|Cannot read",
                "contest|--help",
                "serve --port 70000|65535",
                "serve --listen example.test|IP address",
                "serve --slots 0|from 1",
                "worker|--database",
                "worker --database mysql://x/y|postgresql://",
                "migrate|--database"
            })
    void aBadCallIsRefusedAndLeavesNothingBehind(String call, String mention) {
        new Cli(folder).run(call.split(" ")).wasRefused(mention);
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void aRejudgeReadsTheFolderThatTheContestWasMadeFromAndChangesNothingUntilItIsApplied() throws IOException {
        Path own = Fixtures.copy(Fixtures.CATALOG.find("nim-game").folder(), folder.resolve("nim-game"));
        Fixtures.replace(own.resolve("problem.json"), "Nim Game", "Pebbles");
        var cli = new Cli(folder);
        cli.run("contest", "new", "--problems", own + ",can-i-win").succeeded();

        assertThat(cli.run("contest", "rejudge").succeeded().out()).contains("No changed files");
        cli.run("contest", "rejudge", "--discard").succeeded();
        Fixtures.replace(own.resolve("problem.json"), "Pebbles", "Stones");
        for (String ending : List.of("--discard", "--apply")) {
            assertThat(cli.run("contest", "rejudge").succeeded().out()).contains("The files of A have changed");
            cli.run("contest", "rejudge", ending).succeeded();
        }
        Files.move(own, folder.resolve("elsewhere"));
        assertThat(cli.run("contest", "rejudge").succeeded().out()).contains("No changed files");

        try (Database database = Database.sqlite(folder.resolve("home/judge.db"), Fixtures.SANDBOX.folders())) {
            assertThat(new Contests(Store.on(database, Fixtures.SANDBOX.folders(), Clock.systemUTC())).tasks(1))
                    .extracting(task -> task.title() + " in " + task.ownFolder())
                    .containsExactly("Stones in " + own, "Can I Win in ");
        }
    }

    @Test
    void aSoloContestKeepsItsProblemsASecret() {
        assertThat(new Cli(folder)
                        .run("contest", "new", "--solo", "--problems", "nim-game")
                        .succeeded()
                        .out())
                .contains("1 problem")
                .doesNotContainIgnoringCase("nim");
    }

    @Test
    void revokingCancelsTheHostsTokensAndLinksAndGivesANewOne() {
        var cli = new Cli(folder);
        String token = cli.run("host", "--token").succeeded().out().strip();
        String link = cli.run("host").succeeded().out().strip().replaceAll(".*/", "");
        try (Database database = Database.sqlite(folder.resolve("home/judge.db"), Fixtures.SANDBOX.folders())) {
            Accounts accounts = Store.on(database, Fixtures.SANDBOX.folders(), Clock.systemUTC())
                    .accounts();
            assertThat(accounts.holderOf(token)).contains(Account.HOST);
            String fresh =
                    cli.run("host", "--revoke", "--token").succeeded().out().strip();
            assertThat(accounts.holderOf(token)).isEmpty();
            assertThat(accounts.redeem(link)).isFalse();
            assertThat(accounts.holderOf(fresh)).contains(Account.HOST);
        }
    }
}
