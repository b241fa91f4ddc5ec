package judge.contest.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.contest.rules.ContestLog.Place;
import judge.contest.rules.ContestLog.Sent;
import judge.engine.model.Points;

/**
 * How one team stands on one problem. Submissions after the solve are left out.
 *
 * @param judged the penalised submissions, and the solve
 * @param solve the first accepted submission, or under IOI the one that brought the last points
 * @param first whether no other team solved it earlier, or may yet turn out to have
 */
public record Cell(Place place, int judged, int pending, Points points, Optional<Sent> solve, boolean first) {
    public static Cell of(Place place, List<Sent> submissions, Scoring scoring, Points worth) {
        int judged = 0;
        int pending = 0;
        Map<String, Double> best = new HashMap<>();
        for (Sent sent : submissions) {
            // A validator may accept an answer for a part of the points.
            boolean partly = scoring.scoresGroups()
                    && sent.scored().effect() == ScoredVerdict.Effect.SOLVED
                    && !sent.scored().groupScores().isEmpty();
            switch (partly ? ScoredVerdict.Effect.PENALISED : sent.scored().effect()) {
                case SOLVED -> {
                    return new Cell(place, judged + 1, pending, worth, Optional.of(sent), false);
                }
                case PENALISED -> {
                    judged++;
                    sent.scored().groupScores().forEach((group, score) -> best.merge(group, score, Math::max));
                    if (scoring.scoresGroups() && !worth.isNone() && sum(best).compareTo(worth) >= 0) {
                        return new Cell(place, judged, pending, worth, Optional.of(sent), false);
                    }
                }
                case PENDING -> pending++;
                case FREE -> {}
            }
        }
        return new Cell(
                place, judged, pending, scoring.scoresGroups() ? sum(best) : Points.NONE, Optional.empty(), false);
    }

    private static Points sum(Map<String, Double> groupScores) {
        return Points.of(
                groupScores.values().stream().mapToDouble(Double::doubleValue).sum());
    }

    /** Whether these results together solve a problem, in whatever order they came. */
    public static boolean isSolvedBy(List<ScoredVerdict> rulings, Scoring scoring, Points worth) {
        Place nowhere = new Place("", "");
        List<Sent> sent = rulings.stream()
                .map(scored -> new Sent("", nowhere, 0, "", scored))
                .toList();
        return of(nowhere, sent, scoring, worth).solved();
    }

    Cell asFirst() {
        return new Cell(place, judged, pending, points, solve, true);
    }

    public boolean solved() {
        return solve.isPresent();
    }

    public int failures() {
        return solved() ? judged - 1 : judged;
    }

    /** The contest time of the solve; 0 without one. */
    public long millis() {
        return solve.map(Sent::contestMillis).orElse(0L);
    }

    public long minute() {
        return millis() / 60_000;
    }
}
