package judge.course.store;

import judge.engine.model.Notation;

/**
 * Points that are added to, or taken from, everyone who has this item.
 *
 * @param problem the slug of the problem whose points it changes; empty for the total
 * @param retired whether it was deleted. It stays, so that its id is never another's
 */
public record RubricItem(int id, String problem, String title, double points, boolean retired) {
    public String signedPoints() {
        return (points > 0 ? "+" : "") + Notation.score(points);
    }

    /** Such as "No comments (-5)". */
    public String words() {
        return title + " (" + signedPoints() + (problem.isEmpty() ? "" : " on " + problem) + ")";
    }
}
