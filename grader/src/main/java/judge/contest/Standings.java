package judge.contest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.ContestLog.Place;
import judge.contest.ContestLog.Sent;
import judge.contest.ContestLog.Team;

/** The ranking that a log gives. It is computed whole each time, so the order in which verdicts came cannot matter. */
public record Standings(Terms terms, List<ContestLog.Column> columns, List<Line> rows) {
    public record Line(int rank, Team team, Score score, List<Cell> cells) {}

    /**
     * A team's totals.
     *
     * @param seconds ICPC's total cost, or LeetCode's finish time; 0 under IOI
     * @param lastMinute the minute of the last solve
     */
    public record Score(int solved, int points, long seconds, long lastMinute) {}

    public static Standings of(ContestLog log) {
        Map<Place, List<Sent>> byPlace = log.submissions().stream().collect(Collectors.groupingBy(Sent::place));
        Set<Sent> firsts = firstSolves(log);
        List<Line> unranked = new ArrayList<>();
        for (Team team : log.teams()) {
            List<Cell> cells = new ArrayList<>();
            for (ContestLog.Column column : log.columns()) {
                Place place = new Place(team.id(), column.id());
                Cell cell = Cell.of(
                        place,
                        byPlace.getOrDefault(place, List.of()),
                        log.terms().scoring(),
                        column.points());
                cells.add(cell.solve().filter(firsts::contains).isPresent() ? cell.asFirst() : cell);
            }
            unranked.add(new Line(0, team, score(log.terms(), cells), cells));
        }
        return new Standings(
                log.terms(), log.columns(), ranked(unranked, log.terms().scoring()));
    }

    /** For each problem, the earliest submission that is or may be accepted. Solves in the same millisecond share it. */
    private static Set<Sent> firstSolves(ContestLog log) {
        Map<String, Long> earliest = new HashMap<>();
        Set<Sent> firsts = new HashSet<>();
        for (Sent sent : log.submissions()) {
            Ruling.Effect effect = sent.ruling().effect();
            if ((effect == Ruling.Effect.SOLVED || effect == Ruling.Effect.PENDING)
                    && earliest.computeIfAbsent(sent.place().problemId(), id -> sent.contestMillis())
                            == sent.contestMillis()) {
                firsts.add(sent);
            }
        }
        return firsts;
    }

    private static Score score(Terms terms, List<Cell> cells) {
        List<Cell> solved = cells.stream().filter(Cell::solved).toList();
        long penalty = 60L
                * terms.penaltyMinutes()
                * solved.stream().mapToInt(Cell::failures).sum();
        long last = solved.stream().mapToLong(Cell::millis).max().orElse(0);
        long seconds = switch (terms.scoring()) {
            case ICPC -> 60 * solved.stream().mapToLong(Cell::minute).sum() + penalty;
            case LEETCODE -> last / 1000 + penalty;
            case IOI -> 0;
        };
        return new Score(solved.size(), cells.stream().mapToInt(Cell::points).sum(), seconds, last / 60_000);
    }

    private static List<Line> ranked(List<Line> unranked, Scoring scoring) {
        Comparator<Line> merit = Comparator.comparingInt(
                        (Line line) -> -line.score().points())
                .thenComparingLong(line -> line.score().seconds())
                .thenComparingLong(
                        line -> scoring == Scoring.ICPC ? line.score().lastMinute() : 0);
        List<Line> sorted = unranked.stream()
                .sorted(merit.thenComparing(line -> line.team().name(), String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(line -> line.team().id()))
                .toList();
        List<Line> rows = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i++) {
            Line line = sorted.get(i);
            int rank = i > 0 && merit.compare(sorted.get(i - 1), line) == 0
                    ? rows.get(i - 1).rank()
                    : i + 1;
            rows.add(new Line(rank, line.team(), line.score(), line.cells()));
        }
        return rows;
    }

    public String pointsTitle() {
        return terms.scoring() == Scoring.ICPC ? "Solved" : "Points";
    }

    public String timeTitle() {
        return switch (terms.scoring()) {
            case ICPC -> "Time";
            case LEETCODE -> "Finish";
            case IOI -> "";
        };
    }

    /** The second column of the ranking, as people read it; empty under IOI. */
    public String time(Line line) {
        return switch (terms.scoring()) {
            case ICPC -> Long.toString(line.score().seconds() / 60);
            case LEETCODE -> Times.clock(line.score().seconds() * 1000);
            case IOI -> "";
        };
    }

    /** A cell in a few characters: {@code +2 (41)} is a solve in minute 41 after two failures. */
    public String brief(Cell cell) {
        String tried = terms.scoring() == Scoring.IOI
                ? (cell.judged() > 0 ? Integer.toString(cell.points()) : "")
                : cell.solved()
                        ? "+" + (cell.failures() > 0 ? cell.failures() : "") + " (" + cell.minute() + ")"
                        : cell.judged() > 0 ? "-" + cell.judged() : "";
        return (tried + (cell.pending() > 0 ? " ?" + cell.pending() : "")).strip();
    }
}
