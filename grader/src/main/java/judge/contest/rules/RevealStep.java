package judge.contest.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;

/** One step of the reveal: the cell that it shows, unless it shows all that are left, and how the reveal then stands. */
public record RevealStep(Optional<ContestLog.Place> cell, Contest.Reveal state) {
    /** {@code log} has the true verdicts. */
    public static RevealStep of(
            Contest contest, long now, ContestLog log, List<ContestLog.Place> revealed, boolean all) {
        if (contest.phase(now) != Contest.Phase.ENDED) {
            throw new Refusal(contest.name()
                    + (contest.phase(now) == Contest.Phase.FINISHED
                            ? " has nothing left to reveal."
                            : " is not over yet. Wait for its end, or end it first."));
        }
        long unjudged = log.submissions().stream()
                .filter(sent -> !sent.scored().isJudged())
                .count();
        if (unjudged > 0) {
            throw new Refusal("Judging is not finished: " + Notation.count(unjudged, "submission")
                    + " to go. Try again in a moment.");
        }
        Set<ContestLog.Place> shown = new HashSet<>(revealed);
        Optional<ContestLog.Place> next = all ? Optional.empty() : log.nextToReveal(shown);
        next.ifPresent(shown::add);
        boolean hasMore = next.isPresent() && log.nextToReveal(shown).isPresent();
        return new RevealStep(next, hasMore ? Contest.Reveal.UNDER_WAY : Contest.Reveal.DONE);
    }
}
