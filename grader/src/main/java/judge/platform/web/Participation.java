package judge.platform.web;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.platform.access.Booking;

/** One visitor's part in the contests, or in the course, during one request. */
public interface Participation {
    /** Also those that are not the visitor's. */
    List<Booking> bookings();

    /** Those through which the visitor has come to know their problems. */
    Stream<Booking> met();

    /** Whether they set or mark assignments, so that none shuts them out. */
    default boolean isStaff() {
        return false;
    }

    /** Their own assignment that has this problem, while anyone can still hand it in. */
    default Optional<Booking> assignmentOn(String slug) {
        return Optional.empty();
    }
}
