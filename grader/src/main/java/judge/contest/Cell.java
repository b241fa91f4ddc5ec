package judge.contest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.contest.ContestLog.Place;
import judge.contest.ContestLog.Sent;

/**
 * How one team stands on one problem. Submissions after the solve are left out.
 *
 * @param judged the penalised submissions, and the solve
 * @param solve the first accepted submission
 * @param first whether no other team solved it earlier, or may yet turn out to have
 */
public record Cell(Place place, int judged, int pending, int points, Optional<Sent> solve, boolean first) {
    static Cell of(Place place, List<Sent> submissions, Scoring scoring, int worth) {
        int judged = 0;
        int pending = 0;
        Map<String, Integer> best = new HashMap<>();
        for (Sent sent : submissions) {
            switch (sent.ruling().effect()) {
                case SOLVED -> {
                    return new Cell(place, judged + 1, pending, worth, Optional.of(sent), false);
                }
                case PENALISED -> {
                    judged++;
                    sent.ruling().groupScores().forEach((group, score) -> best.merge(group, score, Math::max));
                }
                case PENDING -> pending++;
                case FREE -> {}
            }
        }
        int partial = scoring == Scoring.IOI
                ? best.values().stream().mapToInt(Integer::intValue).sum()
                : 0;
        return new Cell(place, judged, pending, partial, Optional.empty(), false);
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
