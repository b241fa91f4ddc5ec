package judge.contest.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.contest.rules.ContestLog.Place;
import judge.contest.rules.ContestLog.Sent;
import judge.contest.rules.ContestLog.Team;
import judge.engine.model.Lists;
import judge.engine.model.Points;
import judge.engine.model.text.NameOrder;
import judge.engine.model.text.Times;

/** The ranking that a log gives. It is computed whole each time, so the order in which verdicts came cannot matter. */
public record Standings(ContestFormat format, List<ContestLog.Column> columns, List<Line> rows) {
    public record Line(int rank, Team team, Score score, List<Cell> cells) {}

    /**
     * A team's totals.
     *
     * @param seconds ICPC's total cost, or LeetCode's finish time; 0 under IOI
     * @param lastMinute the minute of the last solve
     */
    public record Score(int solved, Points points, long seconds, long lastMinute) {}

    public static Standings of(ContestLog log) {
        Map<Place, List<Sent>> byPlace = log.submissions().stream().collect(Collectors.groupingBy(Sent::place));
        Map<Place, Cell> tried = new HashMap<>();
        Map<String, Points> worths =
                log.columns().stream().collect(Collectors.toMap(ContestLog.Column::id, ContestLog.Column::points));
        byPlace.forEach((place, sent) -> tried.put(
                place, Cell.of(place, sent, log.format().scoring(), requireNonNull(worths.get(place.problemId())))));
        Map<String, Long> earliest = earliestSolves(log, tried.values());
        List<Line> unranked = new ArrayList<>();
        for (Team team : log.teams()) {
            List<Cell> cells = new ArrayList<>();
            for (ContestLog.Column column : log.columns()) {
                Place place = new Place(team.id(), column.id());
                Cell cell = tried.getOrDefault(place, new Cell(place, 0, 0, Points.NONE, Optional.empty(), false));
                cells.add(
                        cell.solved() && cell.millis() == earliest.getOrDefault(column.id(), -1L)
                                ? cell.asFirst()
                                : cell);
            }
            unranked.add(new Line(0, team, score(log.format(), cells), cells));
        }
        return new Standings(
                log.format(), log.columns(), ranked(unranked, log.format().scoring()));
    }

    /** For each problem, the time of the earliest submission that solves it or yet may. Solves in that millisecond share it. */
    private static Map<String, Long> earliestSolves(ContestLog log, Collection<Cell> cells) {
        return Stream.concat(
                        cells.stream().flatMap(cell -> cell.solve().stream()),
                        log.submissions().stream()
                                .filter(sent -> sent.scored().effect() == ScoredVerdict.Effect.PENDING))
                .collect(Collectors.toMap(sent -> sent.place().problemId(), Sent::contestMillis, Math::min));
    }

    public Optional<Line> lineOf(String teamId) {
        return rows.stream().filter(line -> line.team().id().equals(teamId)).findFirst();
    }

    /** The board as text: the headings, and a row for each team. */
    public record Text(List<String> header, List<List<String>> rows) {}

    public Text text() {
        List<String> labels = columns.stream().map(ContestLog.Column::label).toList();
        List<List<String>> lines = new ArrayList<>();
        for (Line line : rows) {
            List<String> total = List.of(
                    "" + line.rank(), line.team().name(), "" + line.score().points(), time(line));
            lines.add(Lists.joined(total, line.cells().stream().map(this::brief).toList()));
        }
        return new Text(Lists.joined(List.of("", "Team", pointsTitle(), timeTitle()), labels), lines);
    }

    private static Score score(ContestFormat format, List<Cell> cells) {
        List<Cell> solved = cells.stream().filter(Cell::solved).toList();
        long penalty = 60L
                * format.penaltyMinutes()
                * solved.stream().mapToInt(Cell::failures).sum();
        long last = solved.stream().mapToLong(Cell::millis).max().orElse(0);
        long seconds = switch (format.scoring()) {
            case ICPC -> 60 * solved.stream().mapToLong(Cell::minute).sum() + penalty;
            case LEETCODE -> last / 1000 + penalty;
            case IOI -> 0;
        };
        Points points = cells.stream().map(Cell::points).reduce(Points.NONE, Points::plus);
        return new Score(solved.size(), points, seconds, last / 60_000);
    }

    private static List<Line> ranked(List<Line> unranked, Scoring scoring) {
        Comparator<Line> byResult = Comparator.comparing(
                        (Line line) -> line.score().points(), Comparator.reverseOrder())
                .thenComparingLong(line -> line.score().seconds())
                .thenComparingLong(line -> scoring.countsSolves() ? line.score().lastMinute() : 0);
        List<Line> sorted = unranked.stream()
                .sorted(byResult.thenComparing(line -> line.team().name(), NameOrder.alphabetical())
                        .thenComparing(line -> line.team().id()))
                .toList();
        List<Line> rows = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i++) {
            Line line = sorted.get(i);
            int rank = i > 0 && byResult.compare(sorted.get(i - 1), line) == 0
                    ? rows.get(i - 1).rank()
                    : i + 1;
            rows.add(new Line(rank, line.team(), line.score(), line.cells()));
        }
        return rows;
    }

    public String pointsTitle() {
        return format.scoring().countsSolves() ? "Solved" : "Points";
    }

    public String timeTitle() {
        return switch (format.scoring()) {
            case ICPC -> "Time";
            case LEETCODE -> "Finish";
            case IOI -> "";
        };
    }

    /** The second column of the ranking, as people read it; empty under IOI. */
    public String time(Line line) {
        return switch (format.scoring()) {
            case ICPC -> Long.toString(line.score().seconds() / 60);
            case LEETCODE -> Times.clock(line.score().seconds() * 1000);
            case IOI -> "";
        };
    }

    /** A cell in a few characters: {@code +2 (41)} is a solve in minute 41 after two failures. */
    public String brief(Cell cell) {
        String tried = format.scoring().scoresGroups()
                ? (cell.judged() > 0 ? cell.points().toString() : "")
                : cell.solved()
                        ? "+" + (cell.failures() > 0 ? cell.failures() : "") + " (" + cell.minute() + ")"
                        : cell.judged() > 0 ? "-" + cell.judged() : "";
        return (tried + (cell.pending() > 0 ? " ?" + cell.pending() : "")).strip();
    }
}
