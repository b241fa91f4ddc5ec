package judge.contest.rules;

import java.util.Arrays;
import judge.engine.model.Coded;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;

/** How submissions become a ranking. {@link Cell} scores one problem by it, and {@link Standings} ranks the teams. */
public enum Scoring implements Coded {
    ICPC("ICPC", 20),
    IOI("IOI", 0),
    LEETCODE("LeetCode", 5);

    private final String title;
    private final int penaltyMinutes;

    Scoring(String title, int penaltyMinutes) {
        this.title = title;
        this.penaltyMinutes = penaltyMinutes;
    }

    public static Scoring named(String name) {
        return Arrays.stream(values())
                .filter(scoring -> scoring.code().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no scoring '" + name + "'. Use "
                        + Notation.listed(
                                Arrays.stream(values()).map(Scoring::code).toList(), "or") + "."));
    }

    public String title() {
        return title;
    }

    /** What a failure before a solve usually costs. */
    public int penaltyMinutes() {
        return penaltyMinutes;
    }

    /** What the problem in this place, from 0, is worth if its groups add up to {@code maxScore}. */
    public Points points(int place, Points maxScore) {
        return switch (this) {
            case ICPC -> Points.of(1);
            case IOI -> maxScore;
            case LEETCODE -> Points.of(3 + place);
        };
    }

    /** Whether every problem is worth the same, as on a pass-fail scoreboard. */
    public boolean countsSolves() {
        return switch (this) {
            case ICPC -> true;
            case IOI, LEETCODE -> false;
        };
    }

    /** Whether a group of cases earns points by itself. If not, judging stops at the first failure. */
    public boolean scoresGroups() {
        return switch (this) {
            case IOI -> true;
            case ICPC, LEETCODE -> false;
        };
    }
}
