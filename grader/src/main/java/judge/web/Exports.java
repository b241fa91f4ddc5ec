package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import judge.classroom.lms.Table;
import judge.contest.Clics;
import judge.contest.Contest;
import judge.contest.ContestLog;
import judge.contest.Standings;
import judge.contest.StrictScoreboard;
import judge.model.LanguageId;
import judge.problem.JsonText;
import judge.problem.Zip;
import judge.store.Bundles;
import judge.store.Contests;
import judge.store.Store;
import judge.store.Submission;
import judge.usecase.contest.Doubts;

/** A contest's results as files, with the true verdicts whether or not they are frozen. */
public record Exports(Store store, Contest contest, long now) {
    /** A team's login on paper. */
    public record Slip(String name, String login, String password) {}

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
            action.accept(
                    Clics.archiveOf(sent.id()),
                    Zip.of(
                            Map.of(
                                    stored.language().starterFile(),
                                    store.submissions().source(stored.id()).getBytes(UTF_8)),
                            Set.of()));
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
            testing.put(
                    task.label(),
                    new Clics.Testing(
                            (double) bundle.problem().limits(LanguageId.JAVA).cpuMillis() / 1000,
                            bundle.cases().size()));
        }
        return Map.of(
                "standings.csv",
                () -> csv(standings),
                "scoreboard.html",
                () -> Templates.render(
                        "final",
                        Map.of(
                                "contest",
                                contest,
                                "standings",
                                standings,
                                "now",
                                now,
                                "doubtful",
                                Doubts.of(store, contest).any())),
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
            List<Object> row = new ArrayList<>(List.of(
                    line.rank(),
                    Table.inert(line.team().name()),
                    line.score().solved(),
                    line.score().points(),
                    standings.time(line)));
            line.cells()
                    .forEach(cell -> row.addAll(
                            List.of(cell.points(), cell.judged(), cell.solved() ? Long.toString(cell.minute()) : "")));
            rows.add(row);
        }
        return Table.csv(rows);
    }

    /** A page to print and cut up. */
    public static String slips(Contest contest, Address address, List<Slip> slips) {
        return Templates.render("slips", Map.of("contest", contest, "address", address, "slips", slips));
    }
}
