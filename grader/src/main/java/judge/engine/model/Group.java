package judge.engine.model;

import java.util.List;

/**
 * Cases that earn points together.
 *
 * @param endsAtFailure whether the cases after a failure count for nothing
 * @param requires the groups, perhaps itself among them, that must pass whole for it to earn anything
 */
public record Group(String name, double points, Aggregation aggregation, boolean endsAtFailure, List<String> requires) {
    public static final String SAMPLE = "sample";

    /** A suite's tests whose answer only its Java solution vouches for, while the rest of its code must not run. */
    public static final String UNCONFIRMED = "unconfirmed";

    /** How the scores of its cases become a group's. */
    public enum Aggregation implements Coded {
        /** All its points or none, whatever scores a validator gives. */
        ALL,
        SUM,
        /** A sum in which a validator may give one case more than its equal share. */
        TOTAL,
        AVERAGE,
        MIN,
        MAX
    }

    /** One that earns all its points or none. */
    public Group(String name, double points) {
        this(name, points, Aggregation.ALL, false, List.of());
    }

    /** Whether it may still earn points once a case has failed. */
    public boolean goesOnAfterFailure() {
        return aggregation != Aggregation.ALL
                && aggregation != Aggregation.MIN
                && !endsAtFailure
                && !requires.contains(name);
    }

    /** What a case earns when no validator says otherwise. */
    public double pointsOfACase(int cases) {
        return aggregation == Aggregation.SUM || aggregation == Aggregation.TOTAL ? points / cases : points;
    }

    /** Its own, of a problem's cases. */
    public List<Case> among(List<Case> cases) {
        return cases.stream().filter(one -> one.group().equals(name)).toList();
    }
}
