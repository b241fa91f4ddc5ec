package judge.web;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.store.Account;
import judge.store.Assignment;
import judge.usecase.course.Course;
import judge.usecase.course.Coursework;
import judge.usecase.course.Enrol;
import judge.usecase.course.Sender;
import judge.usecase.course.Staff;
import org.jspecify.annotations.Nullable;

/** What one visitor may see of the course during one request. The machine's own user is nobody in it until signed in. */
final class CourseVisibility {
    private final Course course;
    private final Visitor visitor;
    private final long now;
    private final Map<String, Coursework> opened = new HashMap<>();
    private @Nullable List<Coursework> all;

    CourseVisibility(Course course, Visitor visitor, long now) {
        this.course = course;
        this.visitor = visitor;
        this.now = now;
    }

    Optional<Staff> staff() {
        return visitor.isHost()
                ? Optional.of(Staff.TEACHER)
                : visitor.signedIn() ? course.assistant(visitor.member()) : Optional.empty();
    }

    /** On a route that only the staff are let in to. */
    Staff marker() {
        return staff().orElseThrow();
    }

    boolean includes(Account account) {
        return !course.takenBy(account).isEmpty() || course.assistant(account).isPresent();
    }

    private Set<Long> taken() {
        return visitor.signedIn() && !visitor.isHost() ? course.takenBy(visitor.member()) : Set.of();
    }

    /** The newest first. Even the title of one that has not opened may name its problems. */
    List<Coursework> assignments() {
        boolean isStaff = staff().isPresent();
        Set<Long> taken = taken();
        return everyAssignment().stream()
                .filter(work -> isStaff || (taken.contains(work.id()) && work.hasOpened(now)))
                .sorted(Comparator.comparingLong(work -> -work.id()))
                .toList();
    }

    Coursework assignment(String id) {
        return opened.computeIfAbsent(
                id,
                unused -> Optional.of(id)
                        .filter(digits -> digits.matches("\\d{1,18}"))
                        .flatMap(digits -> course.find(Long.parseLong(digits)))
                        .filter(work -> (taken().contains(work.id()) && work.hasOpened(now)) || staff().isPresent())
                        .orElseThrow(
                                () -> new Rejection(
                                        404,
                                        "You have no such assignment, or it has not opened. Sign in with the login on your slip.")));
    }

    /** Who the visitor hands in as, in one of their assignments. */
    Sender sender(Coursework work) {
        return new Enrol(course).student(work, visitor.member()).orElseGet(() -> Sender.trying(marker()));
    }

    /** The visitor's assignment that has this problem, while anyone can still hand it in. */
    Optional<Coursework> setting(String slug) {
        return taken().stream()
                .flatMap(id -> course.find(id).stream())
                .filter(work ->
                        work.isOpen(now) && work.homework().problem(slug).isPresent())
                .findFirst();
    }

    Stream<String> openedProblems() {
        return assignments().stream()
                .flatMap(work -> work.edition().versions().stream())
                .map(Assignment.Version::slug);
    }

    /** Also those that are not the visitor's. */
    List<Coursework> everyAssignment() {
        if (all == null) {
            all = course.all();
        }
        return all;
    }
}
