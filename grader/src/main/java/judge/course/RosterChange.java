package judge.course;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.course.marks.Staff;
import judge.course.store.Enrolments;
import judge.engine.model.Notation;
import judge.engine.model.text.Spelling;
import judge.engine.model.text.TypedText;
import judge.marking.lms.ClassList;
import judge.marking.work.StudentKey;

/**
 * What a list of students would do to an assignment's own.
 *
 * @param renaming the students whose id is listed under a name that could be someone else's
 * @param orphaned the assistants whose section would have nobody left
 */
record RosterChange(List<ClassList.Student> joining, List<Move> moving, List<Renaming> renaming, List<Staff> orphaned) {
    private static final int NAMED = 30;

    record Move(String name, String from, String to) {}

    record Renaming(String id, String from, String to) {}

    static RosterChange of(
            List<Enrolments.Enrolment> enrolled, List<ClassList.Student> listed, List<Staff> assistants) {
        Map<String, String> sections = new HashMap<>();
        enrolled.forEach(one -> sections.put(one.studentKey(), one.section()));
        Set<String> before = keys(sections.values());
        List<ClassList.Student> joining = new ArrayList<>();
        List<Move> moving = new ArrayList<>();
        for (ClassList.Student student : listed) {
            String old = sections.get(StudentKey.of(student.id()));
            if (old == null) {
                joining.add(student);
            } else if (!student.section().isEmpty() && !student.section().equals(old)) {
                moving.add(new Move(student.name(), old, student.section()));
            }
            sections.merge(
                    StudentKey.of(student.id()), student.section(), (was, given) -> given.isEmpty() ? was : given);
        }
        before.removeAll(keys(sections.values()));
        List<Staff> affected = assistants.stream()
                .filter(one -> !one.section().isEmpty() && before.contains(TypedText.key(one.section())))
                .toList();
        return new RosterChange(joining, moving, renamings(enrolled, listed), affected);
    }

    /** An LMS may turn a name round, or add to it. */
    private static List<Renaming> renamings(List<Enrolments.Enrolment> enrolled, List<ClassList.Student> listed) {
        Map<String, ClassList.Student> byKey = new HashMap<>();
        listed.forEach(student -> byKey.put(StudentKey.of(student.id()), student));
        List<Renaming> renamings = new ArrayList<>();
        for (Enrolments.Enrolment old : enrolled) {
            ClassList.Student now = byKey.get(old.studentKey());
            List<String> before = nameParts(old.studentId(), old.name());
            List<String> after = now == null ? before : nameParts(now.id(), now.name());
            if (now != null && !before.containsAll(after) && !after.containsAll(before)) {
                renamings.add(new Renaming(old.studentId(), old.name(), now.name()));
            }
        }
        return renamings;
    }

    private static List<String> nameParts(String id, String name) {
        return name.equals(id)
                ? List.of()
                : Stream.of(name.split("[\\s,-]+")).map(Spelling::unaccented).toList();
    }

    boolean changesThoseEnrolled() {
        return !moving.isEmpty() || !renaming.isEmpty();
    }

    private static Set<String> keys(Collection<String> sections) {
        return sections.stream().map(TypedText::key).collect(Collectors.toCollection(HashSet::new));
    }

    /** A sentence for each kind of change; none if there is no change. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        if (!joining.isEmpty()) {
            words.add(Notation.count(joining.size(), "student") + (joining.size() == 1 ? " joins" : " join")
                    + ", and can see this assignment: "
                    + named(joining.stream().map(ClassList.Student::name).toList()));
        }
        if (!renaming.isEmpty()) {
            words.add("Check that these are the same people, since a login sees all the work under its id: "
                    + named(renaming.stream()
                            .map(one -> one.id() + ", " + one.from() + ", becomes " + one.to())
                            .toList()));
        }
        moving.stream()
                .collect(Collectors.groupingBy(
                        move -> (move.from().isEmpty() ? "From no section" : "From section " + move.from()) + " to "
                                + move.to(),
                        TreeMap::new,
                        Collectors.mapping(Move::name, Collectors.toList())))
                .forEach((way, names) ->
                        words.add(way + ", " + Notation.count(names.size(), "student") + ": " + named(names)));
        orphaned.forEach(one ->
                words.add(one.account().name() + " marks section " + one.section() + ", which then has nobody."));
        return words;
    }

    private static String named(List<String> names) {
        return names.stream().limit(NAMED).collect(Collectors.joining("; "))
                + (names.size() > NAMED ? "; and " + Notation.grouped(names.size() - NAMED) + " more." : ".");
    }
}
