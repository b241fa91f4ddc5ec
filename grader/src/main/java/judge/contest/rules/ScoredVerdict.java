package judge.contest.rules;

import java.util.Map;
import judge.engine.model.Verdict;

/**
 * What a verdict means for the standings.
 *
 * @param verdict its code; empty while there is none
 * @param groupScores the points earned in each group of cases
 */
public record ScoredVerdict(String verdict, Effect effect, Map<String, Double> groupScores) {
    public static final ScoredVerdict UNKNOWN = new ScoredVerdict("", Effect.PENDING, Map.of());

    public enum Effect {
        SOLVED,
        PENALISED,
        FREE,
        PENDING
    }

    public boolean isJudged() {
        return !verdict.isEmpty();
    }

    /** Another judge's feed may have codes of its own, which count as failures. */
    public static ScoredVerdict of(String verdict, Map<String, Double> groupScores) {
        return new ScoredVerdict(
                verdict,
                switch (verdict.isEmpty() ? Verdict.JE : Verdict.named(verdict).orElse(Verdict.WA)) {
                    case AC -> Effect.SOLVED;
                    case CE -> Effect.FREE;
                    case JE -> Effect.PENDING;
                    default -> Effect.PENALISED;
                },
                groupScores);
    }
}
