package judge.platform.access;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import judge.engine.problem.Problem;

/**
 * A contest or an assignment at one moment, as far as it takes problems out of practice.
 *
 * @param sitterId the account that sits it alone; 0 for any other
 * @param problems read only when they are needed
 */
public record Booking(Kind kind, long id, String title, Stage stage, long sitterId, Supplier<List<Item>> problems) {
    public enum Kind {
        ASSIGNMENT,
        ROOM,
        SOLO,
        /** A past contest that someone sits alone. */
        SAT_AGAIN
    }

    public enum Stage {
        COMING,
        ON,
        /** It still takes work, but only late. */
        OVERDUE,
        OVER
    }

    /** {@code isOwn} is whether it is the owner's and not shipped. {@code copy} is the version that was fixed for it. */
    public record Item(String slug, boolean isOwn, Supplier<Problem> copy) {}

    public Stream<Item> items() {
        return problems.get().stream();
    }

    public boolean isSatAlone() {
        return kind == Kind.SOLO || kind == Kind.SAT_AGAIN;
    }

    public boolean takesWork() {
        return stage == Stage.ON || stage == Stage.OVERDUE;
    }
}
