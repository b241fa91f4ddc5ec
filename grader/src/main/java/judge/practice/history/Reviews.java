package judge.practice.history;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * When each problem that was failed or needed help comes due again. Each solve on or after that day puts it off for longer, and
 * the last takes it out of the queue. Solving it sooner counts for nothing, since the answer is still fresh then.
 */
public final class Reviews {
    private static final List<Duration> WAITS = List.of(Duration.ofDays(1), Duration.ofDays(4), Duration.ofDays(14));

    private final Map<String, Review> bySlug = new HashMap<>();

    /** {@code solves} are those that have counted since it last went wrong. */
    private record Review(int solves, Instant due) {}

    /** Events must come in the order of their times. */
    void struggled(String slug, Instant time) {
        bySlug.put(slug, new Review(0, time.plus(WAITS.get(0))));
    }

    void solved(String slug, Instant time) {
        bySlug.computeIfPresent(
                slug,
                (unused, review) -> time.isBefore(review.due())
                        ? review
                        : review.solves() + 1 == WAITS.size()
                                ? null
                                : new Review(review.solves() + 1, time.plus(WAITS.get(review.solves() + 1))));
    }

    /** Empty for one that is not in the queue, or is not due yet. */
    public Optional<Instant> dueSince(String slug, Instant now) {
        return Optional.ofNullable(bySlug.get(slug)).map(Review::due).filter(due -> !due.isAfter(now));
    }
}
