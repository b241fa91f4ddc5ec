package judge.platform.web;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.platform.access.Booking;

/** One visitor's part in the contests, or in the courses, during one request. */
public interface Participation {
    /** Also those that are not the visitor's. */
    List<Booking> bookings();

    /** Those through which the visitor has come to know their problems. */
    Stream<Booking> met();

    /** Why all practice is shut to them, unless that is for a contest. */
    default Optional<String> whyPracticeIsClosed() {
        return Optional.empty();
    }

    /** Whether they mark it, so that it does not shut them out. */
    default boolean marks(Booking booking) {
        return false;
    }

    /** Their own assignment that has this problem, while anyone can still hand it in. */
    default Optional<Booking> assignmentOn(String slug) {
        return Optional.empty();
    }
}
