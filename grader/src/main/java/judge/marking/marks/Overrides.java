package judge.marking.marks;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import judge.marking.settings.AssignmentSettings;
import judge.marking.work.StudentKey;

/**
 * The teacher's own marks and comments, from a CSV file that the judge reads and never rewrites.
 *
 * @param warnings what was in the file and was not understood
 */
public record Overrides(Map<String, Ruling> byId, List<String> warnings) {
    public static final Overrides NONE = new Overrides(Map.of(), List.of());
    public static final String HEADER = "id,score,comment\r\n";

    /**
     * What the teacher has decided for one student's work, or for one problem of it.
     *
     * @param score in place of the judged points; no late rule is applied to one for the whole
     * @param scaleStated whether the score said what it is out of
     * @param adjust added to the points
     * @param file the file that answers the problem; empty to let the judge choose
     * @param byProblem by slug, in a ruling on the whole
     */
    public record Ruling(
            OptionalDouble score,
            String comment,
            boolean scaleStated,
            double adjust,
            OptionalLong daysLate,
            String file,
            Map<String, Ruling> byProblem) {
        public static final Ruling NONE =
                new Ruling(OptionalDouble.empty(), "", false, 0, OptionalLong.empty(), "", Map.of());

        public Ruling on(String slug) {
            return byProblem.getOrDefault(slug, NONE);
        }

        public boolean changesPoints() {
            return score.isPresent() || adjust != 0;
        }

        /** Points after this ruling, kept from 0 to the maximum. */
        double appliedTo(double points, double maximum) {
            return Math.max(0, Math.min(maximum, score.orElse(points) + adjust));
        }

        /** This ruling where it says anything, and else the other: a member's over the group's. */
        Ruling over(Ruling other) {
            Map<String, Ruling> both = new TreeMap<>(other.byProblem);
            byProblem.forEach((slug, own) -> both.put(slug, own.over(other.on(slug))));
            return new Ruling(
                    score.isPresent() ? score : other.score,
                    comment.isEmpty() ? other.comment : comment,
                    score.isPresent() ? scaleStated : other.scaleStated,
                    adjust + (score.isPresent() ? 0 : other.adjust),
                    daysLate.isPresent() ? daysLate : other.daysLate,
                    file.isEmpty() ? other.file : file,
                    both);
        }
    }

    public static Overrides read(Path file, AssignmentSettings settings) {
        return new OverridesFile(file, settings).read();
    }

    boolean has(String id) {
        return !byId.isEmpty() && (byId.containsKey(id) || byId.containsKey(StudentKey.of(id)));
    }

    public Ruling of(String id) {
        return has(id) ? requireNonNull(byId.getOrDefault(id, byId.get(StudentKey.of(id)))) : Ruling.NONE;
    }
}
