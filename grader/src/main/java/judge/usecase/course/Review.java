package judge.usecase.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.HandMark;
import judge.classroom.HandedWork;
import judge.classroom.RubricItem;
import judge.store.Assignments;
import judge.store.HandIn;
import judge.store.HandIns;
import judge.store.Store;

/**
 * All that a marker sees of one student.
 *
 * @param queue the marker's students, in the order that the keys go through them
 * @param usedComments what has been written on anyone's lines, the commonest first
 */
public record Review(
        Marks marks,
        Staff staff,
        Sheet sheet,
        List<Sheet> queue,
        List<MarkedCode> code,
        List<HandMark.LineComment> strayComments,
        List<Arrival> arrivals,
        List<Assignments.Logged> log,
        List<String> usedComments) {
    private static final int OFFERED_COMMENTS = 100;

    /** A hand-in with its files, and what each of its answers did to the attempts. */
    public record Arrival(HandIn handIn, List<HandIn.File> files, List<Try> tries) {}

    public static Review of(Course course, Coursework work, Staff staff, String student) {
        Marks recent = course.recentMarks(work);
        Marks marks = recent.sheet(staff, student).pending() ? course.marks(work) : recent;
        Sheet sheet = marks.sheet(staff, student);
        return new Review(
                marks,
                staff,
                sheet,
                marks.of(staff),
                sheet.pending()
                        ? List.of()
                        : MarkedCode.of(
                                marks.work(),
                                sheet,
                                finding -> WorkResult.forStaff(marks.work().homework(), finding)),
                MarkedCode.strayComments(sheet),
                arrivals(course.store(), marks.work(), sheet),
                log(course.store(), work, sheet),
                marks.sheets().stream()
                        .flatMap(one -> one.hand().lines().stream())
                        .collect(Collectors.groupingBy(HandMark.LineComment::text, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(OFFERED_COMMENTS)
                        .map(Map.Entry::getKey)
                        .toList());
    }

    /** The newest first. Work that comes in changes a mark too. */
    private static List<Assignments.Logged> log(Store store, Coursework work, Sheet sheet) {
        Stream<Assignments.Logged> arrivals = sheet.handIns().stream()
                .sorted(Comparator.comparingLong(handIn -> -handIn.id()))
                .map(handIn -> new Assignments.Logged(
                        handIn.sender(),
                        handIn.receivedAt(),
                        handIn.origin() == null
                                ? "Handed in work"
                                : "Uploaded work in " + handIn.origin().download(),
                        "",
                        "",
                        ""));
        return Stream.concat(new Assignments(store).log(work.id(), sheet.key()).stream(), arrivals)
                .sorted(Comparator.comparingLong(entry -> -entry.changedAt()))
                .toList();
    }

    /** The newest first. */
    private static List<Arrival> arrivals(Store store, Coursework work, Sheet sheet) {
        if (sheet.handIns().isEmpty()) {
            return List.of();
        }
        String key = sheet.handIns().get(0).studentKey();
        List<HandIn.File> files = new HandIns(store).files(work.id(), key);
        List<Try> tries = Try.stored(store, work, key);
        return sheet.handIns().stream()
                .sorted(Comparator.comparingLong(handIn -> -handIn.id()))
                .map(handIn -> new Arrival(
                        handIn,
                        files.stream()
                                .filter(file -> file.handInId() == handIn.id())
                                .toList(),
                        tries.stream()
                                .filter(one -> one.answer().handInId() == handIn.id())
                                .toList()))
                .toList();
    }

    public Coursework work() {
        return marks.work();
    }

    /** From 0. */
    public int place() {
        return queue.stream().map(Sheet::alias).toList().indexOf(sheet.alias());
    }

    /** {@code step} places on; empty past either end. */
    public Optional<Sheet> neighbour(int step) {
        int place = place() + step;
        return place < 0 || place >= queue.size() ? Optional.empty() : Optional.of(queue.get(place));
    }

    /** From the next student on, and round again. */
    public List<Sheet> needingAttention() {
        List<Sheet> others = new ArrayList<>(queue);
        Collections.rotate(others, -place());

        return others.stream()
                .skip(1)
                .filter(other -> other.needsAttention(work()))
                .toList();
    }

    public Optional<MarkedCode> codeFor(String problem) {
        return code.stream().filter(one -> one.problem().equals(problem)).findFirst();
    }

    /** The latest of each file that is for a person to open. */
    public List<HandIn.File> documents() {
        Set<String> seen = new HashSet<>();
        return arrivals.stream()
                .flatMap(arrival -> arrival.files().stream())
                .filter(file -> file.digest() != null && HandedWork.isForAPerson(file.path()) && seen.add(file.path()))
                .limit(10)
                .toList();
    }

    /** How many in the class have an item. */
    public long uses(RubricItem item) {
        return marks.sheets().stream()
                .filter(one -> one.hand().items().contains(item.id()))
                .count();
    }
}
