package judge.contest.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The board after some steps of the reveal. Looking back changes nothing, so the host can show a step again.
 *
 * @param steps how many have been taken in all
 * @param last what the last of those in view showed
 * @param isFinal whether the whole reveal is over, and this is its end
 */
public record RevealView(
        Standings standings,
        int step,
        int steps,
        Optional<Shown> last,
        Optional<ContestLog.Place> next,
        boolean isFinal) {
    /** A cell as it turned out, and its team's line then. */
    public record Shown(Standings.Line line, int column, int oldRank) {
        public Cell cell() {
            return line.cells().get(column);
        }
    }

    /** {@code log} has the true verdicts. A step past the last is the last. */
    public static RevealView of(
            Contest contest, long now, ContestLog log, List<ContestLog.Place> revealed, long wanted) {
        boolean finished = contest.phase(now) == Contest.Phase.FINISHED;
        boolean restAtOnce = finished && log.nextToReveal(Set.copyOf(revealed)).isPresent();
        int steps = revealed.size() + (restAtOnce ? 1 : 0);
        int step = (int) Math.min(wanted, steps);
        boolean isFinal = finished && step == steps;
        Set<ContestLog.Place> shown = Set.copyOf(revealed.subList(0, Math.min(step, revealed.size())));
        Standings standings = Standings.of(isFinal ? log : log.frozen(shown));
        Optional<Shown> last = step == 0 || step > revealed.size()
                ? Optional.empty()
                : shown(
                        revealed.get(step - 1),
                        standings,
                        Standings.of(log.frozen(Set.copyOf(revealed.subList(0, step - 1)))));
        Optional<ContestLog.Place> next = step < revealed.size()
                ? Optional.of(revealed.get(step))
                : contest.phase(now) == Contest.Phase.ENDED ? log.nextToReveal(shown) : Optional.empty();
        return new RevealView(standings, step, steps, last, next, isFinal);
    }

    /** Empty if the team has been hidden since. */
    private static Optional<Shown> shown(ContestLog.Place place, Standings after, Standings before) {
        int column =
                after.columns().stream().map(ContestLog.Column::id).toList().indexOf(place.problemId());
        return after.lineOf(place.teamId())
                .map(line -> new Shown(
                        line,
                        column,
                        before.lineOf(place.teamId()).orElseThrow().rank()));
    }

    /** Those who share the first rank, with something to show for it. */
    public List<String> winners() {
        return standings.rows().stream()
                .filter(line -> line.rank() == 1 && !line.score().points().isNone())
                .map(line -> line.team().name())
                .toList();
    }
}
