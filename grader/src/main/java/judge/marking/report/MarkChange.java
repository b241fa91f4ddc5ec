package judge.marking.report;

import java.util.List;
import judge.engine.model.Notation;
import org.jspecify.annotations.Nullable;

/** A mark that differs from the last run's. Null stands for no mark. */
public record MarkChange(
        String id,
        String name,
        @Nullable Double from,
        @Nullable Double to,
        List<String> why) {
    /** Such as "70 to 100". */
    public String span() {
        return words(from) + " to " + words(to);
    }

    private static String words(@Nullable Double score) {
        return score == null ? "no mark" : Notation.score(score);
    }
}
