package judge.contest.rules;

/**
 * What standings depend on besides the submissions.
 *
 * @param freezeMillis how long before the end the public board stops showing verdicts; 0 for never
 */
public record ContestFormat(Scoring scoring, long durationMillis, long freezeMillis, int penaltyMinutes) {
    public long freezesAt() {
        return durationMillis - freezeMillis;
    }

    public boolean counts(long contestMillis) {
        return contestMillis >= 0 && contestMillis < durationMillis;
    }

    ContestFormat lasting(long duration, long freeze) {
        return new ContestFormat(scoring, duration, freeze, penaltyMinutes);
    }
}
