package judge.contest.web;

import java.util.Optional;
import judge.contest.rules.Cell;
import judge.contest.rules.Scoring;
import judge.contest.rules.Standings;
import judge.engine.model.text.Times;

/** What a scoreboard's cell says. It can be read without its colour, which {@code kind} chooses. */
public record CellText(String kind, String headline, String detail) {
    /** Empty for a problem that the team has not tried. */
    public static Optional<CellText> of(Standings standings, Cell cell) {
        Scoring scoring = standings.format().scoring();
        // Short, so that a column keeps its width as the reveal goes on.
        String tries =
                cell.judged() + (cell.pending() > 0 ? " + " + cell.pending() : cell.judged() == 1 ? " try" : " tries");
        if (cell.solved()) {
            String headline = switch (scoring) {
                case ICPC -> Long.toString(cell.minute());
                case LEETCODE -> Times.clock(cell.millis());
                case IOI -> cell.points().toString();
            };
            return Optional.of(
                    new CellText(cell.first() ? "first" : "solved", (cell.first() ? "★ " : "") + headline, tries));
        }
        String points =
                scoring.scoresGroups() && cell.judged() > 0 ? cell.points().toString() : "";
        if (cell.pending() > 0) {
            return Optional.of(new CellText("pending", points + "?", tries));
        }
        return cell.judged() == 0
                ? Optional.empty()
                : Optional.of(new CellText(
                        cell.points().isNone() ? "failed" : "partial", points.isEmpty() ? "✗" : points, tries));
    }
}
