package judge.contest;

import java.util.Map;

/**
 * What a verdict means for the standings.
 *
 * @param verdict its code; empty while there is none
 * @param groupScores the points earned in each group of cases
 */
public record Ruling(String verdict, Effect effect, Map<String, Integer> groupScores) {
    public static final Ruling UNKNOWN = new Ruling("", Effect.PENDING, Map.of());

    public enum Effect {
        SOLVED,
        PENALISED,
        FREE,
        PENDING
    }

    public boolean isJudged() {
        return !verdict.isEmpty();
    }

    public static Ruling of(String verdict, Map<String, Integer> groupScores) {
        return new Ruling(
                verdict,
                switch (verdict) {
                    case "AC" -> Effect.SOLVED;
                    case "CE" -> Effect.FREE;
                    case "JE", "" -> Effect.PENDING;
                    default -> Effect.PENALISED;
                },
                groupScores);
    }
}
