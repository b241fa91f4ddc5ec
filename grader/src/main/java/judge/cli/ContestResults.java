package judge.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import judge.contest.Clics;
import judge.contest.Contest;
import judge.contest.Feed;
import judge.contest.Standings;
import judge.contest.Times;
import judge.problem.JsonText;
import judge.problem.TextFiles;
import judge.store.Contests;
import judge.store.Store;
import judge.web.Exports;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that read contests and standings. */
final class ContestResults {
    private ContestResults() {}

    private static void print(Screen out, Standings standings) {
        List<List<String>> rows = new ArrayList<>();
        List<String> header = new ArrayList<>(List.of("", "Team", standings.pointsTitle(), standings.timeTitle()));
        standings.columns().forEach(column -> header.add(column.label()));
        rows.add(header);
        for (Standings.Line line : standings.rows()) {
            List<String> row = new ArrayList<>(List.of(
                    "" + line.rank(), line.team().name(), "" + line.score().points(), standings.time(line)));
            line.cells().forEach(cell -> row.add(standings.brief(cell)));
            rows.add(row);
        }
        int[] widths = IntStream.range(0, header.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            out.line(
                    i == 0 ? Screen.Ink.BOLD : Screen.Ink.PLAIN,
                    IntStream.range(0, row.size())
                            .mapToObj(column -> column == 1 || column > 3
                                    ? Screen.padded(row.get(column), widths[column])
                                    : Screen.rightAligned(row.get(column), widths[column]))
                            .collect(joining("  "))
                            .stripTrailing());
        }
    }

    @Command(
            name = "list",
            description = "List the contests.",
            footer = {"%nExample:", "  judge contest list"})
    static final class Listing implements Callable<Integer> {
        @Mixin
        Help help;

        @Mixin
        DatabaseOption database;

        private final App app;

        Listing(App app) {
            this.app = app;
        }

        @Override
        public Integer call() {
            List<Contest> contests = database.open(app).contests().all();
            for (Contest contest : contests) {
                app.out
                        .add(Screen.rightAligned("" + contest.id(), 3) + "  ")
                        .add(Screen.Ink.BOLD, contest.name())
                        .line("  "
                                + contest.terms().scoring().title() + ", "
                                + Times.clock(contest.terms().durationMillis()) + ". "
                                + contest.status(app.clock.millis())
                                + (contest.joinCode().isEmpty() ? "." : ". Join code " + contest.joinCode()));
            }
            if (contests.isEmpty()) {
                app.out.line(HostAction.noContest(app));
            }
            return Exit.DONE;
        }
    }

    @Command(
            name = "standings",
            description = "Show the scoreboard as the teams see it.",
            footer = {"%nExample:", "  judge contest standings --unfrozen"})
    static final class Show extends HostAction {
        @Option(names = "--unfrozen", description = "Show the frozen verdicts too.")
        boolean unfrozen;

        @Option(names = "--json", description = "Print a CLICS scoreboard.")
        boolean json;

        Show(App app) {
            super(app);
        }

        @Override
        void run(Store store, Contest contest) {
            Contests.History history = store.contests().history(contest);
            Standings standings = Standings.of(unfrozen ? history.log() : history.visible(contest));
            if (json) {
                app.out.line(JsonText.of(Clics.scoreboard(contest, standings, app.clock.millis())));
            } else {
                report(contest);
                print(app.out, standings);
            }
        }
    }

    @Command(
            name = "export",
            description = "Write the results as CSV, a static page, and a CLICS scoreboard and event feed.",
            footer = {"%nExample:", "  judge contest export --out results"})
    static final class Export extends HostAction {
        @Option(names = "--out", paramLabel = "DIR", description = "The folder for them. The default is contest-ID.")
        @Nullable
        String out;

        Export(App app) {
            super(app);
        }

        @Override
        void run(Store store, Contest contest) {
            long now = app.clock.millis();
            Path folder = app.path(out != null ? out : "contest-" + contest.id());
            new Exports(store, contest, now).files().forEach((name, content) -> {
                TextFiles.write(folder.resolve(name), content);
                app.out.line(folder.resolve(name).toString());
            });
            if (contest.isFrozen(now)) {
                app.notice("These files hold the frozen verdicts. Keep them to yourself until the reveal.");
            }
        }
    }

    @Command(
            name = "replay",
            description = "Work out the standings of a CLICS event feed.",
            footer = {"%nExample:", "  judge contest replay event-feed.ndjson"})
    static final class Replay implements Callable<Integer> {
        @Mixin
        Help help;

        @Parameters(paramLabel = "FEED", description = "A feed in the 2020 or the 2023 form.")
        String file = "";

        @Option(names = "--frozen", description = "Show the board as it stood before the reveal.")
        boolean frozen;

        @Option(names = "--json", description = "Print a CLICS scoreboard.")
        boolean json;

        private final App app;

        Replay(App app) {
            this.app = app;
        }

        @Override
        public Integer call() {
            Feed feed = Feed.read(app.path(file));
            Standings standings = Standings.of(frozen ? feed.log().frozen(Set.of()) : feed.log());
            if (json) {
                app.out.line(JsonText.of(feed.scoreboard(standings)));
            } else {
                app.out.line(Screen.Ink.BOLD, feed.name());
                print(app.out, standings);
            }
            return Exit.DONE;
        }
    }
}
