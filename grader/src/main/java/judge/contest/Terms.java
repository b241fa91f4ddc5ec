package judge.contest;

/**
 * What standings depend on besides the submissions.
 *
 * @param freezeMillis how long before the end the public board stops showing verdicts; 0 for never
 */
public record Terms(Scoring scoring, long durationMillis, long freezeMillis, int penaltyMinutes) {
    public long freezesAt() {
        return durationMillis - freezeMillis;
    }

    public boolean counts(long contestMillis) {
        return contestMillis >= 0 && contestMillis < durationMillis;
    }

    Terms lasting(long duration, long freeze) {
        return new Terms(scoring, duration, freeze, penaltyMinutes);
    }
}
