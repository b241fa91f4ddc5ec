package judge.contest.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.contest.ContestFile;
import judge.contest.clics.Clics;
import judge.contest.clics.EventFeed;
import judge.contest.rules.Contest;
import judge.contest.rules.Standings;
import judge.contest.store.Contests;
import judge.contest.web.ContestExports;
import judge.engine.files.Json;
import judge.engine.files.JsonRecords;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Declined;
import judge.engine.model.Refusal;
import judge.engine.model.text.Times;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Home;
import judge.platform.cli.JudgeClient;
import judge.platform.cli.SignIn;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that read contests and standings. */
final class ContestResults {
    private ContestResults() {}

    private static void print(Terminal out, Standings.Text board) {
        List<String> header = board.header();
        List<List<String>> rows =
                Stream.concat(Stream.of(header), board.rows().stream()).toList();
        int[] widths = IntStream.range(0, header.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            String cells = IntStream.range(0, row.size())
                    .mapToObj(column -> column == 1 || column > 3
                            ? Terminal.padded(row.get(column), widths[column])
                            : Terminal.rightAligned(row.get(column), widths[column]))
                    .collect(joining("  "));
            out.line(i == 0 ? Terminal.Ink.BOLD : Terminal.Ink.PLAIN, cells.stripTrailing());
        }
    }

    @Command(
            name = "list",
            description = "List the contests.",
            footer = {"%nExample:", "  judge contest list"})
    static final class Listing extends Subcommand {
        @Mixin
        DatabaseOption database;

        @Override
        public Integer call() {
            List<Contest> contests = HostAction.ownIn(database.open(io, services));
            for (Contest contest : contests) {
                io.out()
                        .add(Terminal.rightAligned("" + contest.id(), 3) + "  ")
                        .add(Terminal.Ink.BOLD, contest.name())
                        .line("  "
                                + contest.format().scoring().title() + ", "
                                + Times.clock(contest.format().durationMillis()) + ". "
                                + contest.status(services.clock().millis())
                                + (contest.joinCode().isEmpty() ? "." : ". Join code " + contest.joinCode()));
            }
            if (contests.isEmpty()) {
                io.out().line(HostAction.noContest(services));
            }
            return Exit.DONE;
        }
    }

    @Command(
            name = "standings",
            description = "Show the scoreboard as the teams see it, here or where you are signed in.",
            footer = {"%nExample:", "  judge contest standings --unfrozen"})
    static final class Show extends HostAction {
        @Option(names = "--unfrozen", description = "Show the frozen verdicts too.")
        boolean unfrozen;

        @Option(names = "--json", description = "Print a CLICS scoreboard.")
        boolean json;

        @Override
        public Integer call() {
            Optional<Home.Login> login = id != null || unfrozen || database.isNamed()
                    ? Optional.empty()
                    : services.home().login();
            List<Contest> here = login.isEmpty() ? List.of() : ownIn(database.open(io, services));
            if (login.isEmpty()
                    || here.stream().anyMatch(one -> one.isLive(services.clock().millis()))) {
                return super.call();
            }
            try {
                showRemote(SignIn.earlier(io, services.home()).orElseThrow(), here.isEmpty());
                return Exit.DONE;
            } catch (Refusal nothingThere) {
                if (here.isEmpty()) {
                    throw nothingThere;
                }
                return super.call();
            }
        }

        /** A contest that is on, or else the newest. One that is over gives way to this machine's own. */
        private void showRemote(JudgeClient client, boolean evenIfOver) {
            List<Json> contests = Json.parse(client.get("/api/contests"), "").items();
            Set<String> live = Set.of(Contest.Phase.RUNNING.code(), Contest.Phase.ENDED.code());
            Json contest = contests.stream()
                    .filter(one -> live.contains(one.get("phase").text()))
                    .findFirst()
                    .or(() -> contests.stream().filter(one -> evenIfOver).findFirst())
                    .orElseThrow(
                            () -> new Refusal(
                                    "You are in no contest. Join one with: judge contest login ADDRESS --name NAME --code CODE"));
            String url = "/api/contests/" + contest.get("id").integer(0, Long.MAX_VALUE);
            if (json) {
                io.out().line(client.get(url + "/scoreboard"));
            } else {
                Standings.Text board = JsonRecords.read(client.get(url + "/standings"), Standings.Text.class);
                io.out()
                        .add(Terminal.Ink.BOLD, contest.get("name").text())
                        .line(": " + contest.get("phase").text()
                                + (contest.get("frozen").bool() ? ", scoreboard frozen" : ""));
                print(io.out(), board);
            }
        }

        @Override
        void run(Store store, Contest contest) {
            Contests.History history = new Contests(store).history(contest);
            Standings standings = Standings.of(unfrozen ? history.log() : history.visible(contest));
            if (json) {
                io.out()
                        .line(JsonText.of(Clics.scoreboard(
                                contest, standings, services.clock().millis())));
            } else {
                report(contest);
                print(io.out(), standings.text());
            }
        }
    }

    @Command(
            name = "export",
            description =
                    "Write the results as CSV, a static page, a CLICS scoreboard and event feed, and a file for another judge.",
            footer = {"%nExample:", "  judge contest export --out results"})
    static final class Export extends HostAction {
        @Option(names = "--out", paramLabel = "DIR", description = "The folder for them. The default is contest-ID.")
        @Nullable
        String out;

        @Override
        void run(Store store, Contest contest) {
            long now = services.clock().millis();
            Path folder = io.path(out != null ? out : "contest-" + contest.id());
            TextFiles.createPrivateFolder(folder);
            new ContestExports(store, contest, now).files().forEach((name, content) -> {
                TextFiles.write(folder.resolve(name), content);
                io.out().line(folder.resolve(name).toString());
            });
            new ContestExports(store, contest, now)
                    .forEachArchive((name, zip) -> TextFiles.write(folder.resolve(name), zip));
            if (contest.phase(now) == Contest.Phase.FINISHED) {
                try {
                    TextFiles.write(folder.resolve(ContestFile.NAME), new ContestFile(store).export(contest, now));
                    io.out().line(folder.resolve(ContestFile.NAME).toString());
                } catch (Declined notYet) {
                    io.notice(ContestFile.NAME + " was not written. " + notYet.getMessage());
                }
            }
            if (contest.isFrozen(now)) {
                io.notice("These files hold the frozen verdicts. Keep them to yourself until the reveal.");
            }
        }
    }

    @Command(
            name = "replay",
            description = "Work out the standings of a CLICS event feed.",
            footer = {"%nExample:", "  judge contest replay event-feed.ndjson"})
    static final class Replay extends Subcommand {
        @Parameters(paramLabel = "FEED", description = "A feed in the 2020 or the 2023 form.")
        String file = "";

        @Option(names = "--frozen", description = "Show the board as it stood before the reveal.")
        boolean frozen;

        @Option(names = "--json", description = "Print a CLICS scoreboard.")
        boolean json;

        @Override
        public Integer call() {
            EventFeed feed = EventFeed.read(io.path(file));
            Standings standings = Standings.of(frozen ? feed.log().frozen(Set.of()) : feed.log());
            if (json) {
                io.out().line(JsonText.of(feed.scoreboard(standings)));
            } else {
                io.out().line(Terminal.Ink.BOLD, feed.name());
                print(io.out(), standings.text());
            }
            return Exit.DONE;
        }
    }
}
