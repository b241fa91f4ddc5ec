package judge.classroom;

import java.util.List;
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
        return score == null ? "no mark" : Mark.plain(score);
    }
}
