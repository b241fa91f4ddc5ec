package judge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import judge.contest.CreateContest;
import judge.contest.UnsettledVerdicts;
import judge.contest.clics.Clics;
import judge.contest.clics.StrictScoreboard;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestLog;
import judge.contest.rules.Standings;
import judge.contest.store.Contests;
import judge.engine.files.CsvTable;
import judge.engine.files.JsonText;
import judge.engine.files.Resources;
import judge.engine.files.Zip;
import judge.engine.model.LanguageId;
import judge.platform.network.Address;
import judge.platform.store.Bundles;
import judge.platform.store.Store;
import judge.platform.store.Submission;
import judge.platform.web.Html;

/** A contest's results as files, with the true verdicts whether or not they are frozen. */
public record ContestExports(Store store, Contest contest, long now) {
    /** By file name. */
    public Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        writers().forEach((name, writer) -> files.put(name, writer.get()));
        return files;
    }

    /** The zip of each submission's source, by the path that the feed gives. */
    public void forEachArchive(BiConsumer<String, byte[]> action) {
        for (ContestLog.Sent sent : new Contests(store).history(contest).log().submissions()) {
            Submission stored =
                    store.submissions().find(Long.parseLong(sent.id())).orElseThrow();
            byte[] source = store.submissions().source(stored.id()).getBytes(UTF_8);
            byte[] zip = Zip.of(Map.of(stored.language().starterFile(), source), Set.of());
            action.accept(Clics.archiveOf(sent.id()), zip);
        }
    }

    Optional<String> file(String name) {
        return Optional.ofNullable(writers().get(name)).map(Supplier::get);
    }

    private Map<String, Supplier<String>> writers() {
        ContestLog log = new Contests(store).history(contest).log();
        Standings standings = Standings.of(log);
        Map<String, Clics.Testing> testing = new HashMap<>();
        for (Contests.Task task : new Contests(store).tasks(contest.id())) {
            Bundles.Bundle bundle = store.bundles().get(task.bundle());
            double seconds = (double) bundle.problem().limits(LanguageId.JAVA).cpuMillis() / 1000;
            testing.put(task.label(), new Clics.Testing(seconds, bundle.cases().size()));
        }
        return Map.of(
                "standings.csv",
                () -> csv(standings),
                "scoreboard.html",
                () -> Html.of(out -> JteFinalStandingsGenerated.render(
                        out,
                        null,
                        contest,
                        standings,
                        now,
                        UnsettledVerdicts.of(store, contest).any())),
                "scoreboard-strict.json",
                () -> JsonText.of(StrictScoreboard.of(contest, log, now)) + "\n",
                "event-feed-strict.ndjson",
                () -> Clics.strictFeed(contest, log, testing, now),
                "scoreboard.json",
                () -> JsonText.of(Clics.scoreboard(contest, standings, now)) + "\n",
                "event-feed.ndjson",
                () -> Clics.feed(contest, log, testing, now));
    }

    private static String csv(Standings standings) {
        List<List<Object>> rows = new ArrayList<>();
        List<Object> header = new ArrayList<>(List.of("rank", "team", "solved", "points", "time"));
        standings
                .columns()
                .forEach(column ->
                        Stream.of(" points", " tries", " minute").forEach(part -> header.add(column.label() + part)));
        rows.add(header);
        for (Standings.Line line : standings.rows()) {
            Standings.Score score = line.score();
            String team = CsvTable.inert(line.team().name());
            List<Object> row =
                    new ArrayList<>(List.of(line.rank(), team, score.solved(), score.points(), standings.time(line)));
            line.cells()
                    .forEach(cell -> row.addAll(
                            List.of(cell.points(), cell.judged(), cell.solved() ? Long.toString(cell.minute()) : "")));
            rows.add(row);
        }
        return CsvTable.csv(rows);
    }

    /** A page to print and cut up. */
    public static String slips(Contest contest, Address address, List<CreateContest.Login> slips) {
        return Html.of(out -> JteSlipsFileGenerated.render(out, null, contest, address, slips));
    }

    /** For a page that is saved as a file. */
    public static String stylesheets() {
        return Stream.of("base", "layout", "bars", "board")
                .map(name -> Resources.text(ContestExports.class, "/judge/platform/web/assets/" + name + ".css"))
                .collect(joining("\n"));
    }
}
