package judge.usecase.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.classroom.HandMark;
import judge.classroom.Mark;
import judge.classroom.Overrides;
import judge.classroom.RowIds;
import judge.classroom.lms.Gradebook;
import judge.model.Digests;
import judge.model.Names;
import judge.store.Enrolments;
import judge.store.HandIn;

/** Puts each mark together with its hand mark and with the students who may see it. */
final class Sheets {
    private final Coursework work;
    private final Map<String, HandMark> byHand;
    private final Map<String, Enrolments.Enrolment> students = new LinkedHashMap<>();
    private final Optional<RowIds> ids;
    private final Set<String> marked = new HashSet<>();
    private final List<Sheet> sheets = new ArrayList<>();

    Sheets(
            Coursework work,
            List<Enrolments.Enrolment> enrolled,
            Optional<Gradebook> gradebook,
            Map<String, HandMark> byHand) {
        this.work = work;
        this.byHand = byHand;
        enrolled.forEach(student -> students.put(student.studentKey(), student));
        this.ids = gradebook.map(book -> new RowIds(book, students.keySet()));
    }

    Optional<String> nameOf(String studentKey) {
        return Optional.ofNullable(students.get(studentKey)).map(Enrolments.Enrolment::name);
    }

    void add(Mark mark, Mark entered, List<HandIn> handIns, boolean pending) {
        String own = Overrides.key(mark.id());
        List<String> rows =
                mark.rows().stream().map(row -> Overrides.key(row.id())).toList();
        // An LMS's number for a group or for a delivery may be some student's id, so beside a gradebook only its rows
        // count.
        boolean fromLms = !handIns.isEmpty() && handIns.stream().allMatch(handIn -> handIn.origin() != null);
        List<String> people = rows.isEmpty() && !(fromLms && work.setup().gradebook() != null)
                ? List.of(own)
                : mark.rows().stream()
                        .map(row -> Overrides.key(ids.orElseThrow().of(row)))
                        .toList();
        // Without one, the name must not speak against the id.
        List<Enrolments.Enrolment> members = people.stream()
                .filter(marked::add)
                .map(students::get)
                .filter(Objects::nonNull)
                .filter(student -> !fromLms
                        || !rows.isEmpty()
                        || StandingWork.mayBeOne(student.studentId(), student.name(), mark.name()))
                .toList();
        String key =
                !byHand.containsKey(own) && rows.size() == 1 && byHand.containsKey(rows.get(0)) ? rows.get(0) : own;
        // The whole class's gradebook may be given to an exam for half of it.
        boolean isOutsider = !students.isEmpty()
                && !work.rules().viaLms()
                && members.isEmpty()
                && handIns.isEmpty()
                && !byHand.containsKey(key);
        if (isOutsider) {
            return;
        }
        String groups = mark.claim().map(claim -> Overrides.key(claim.id())).orElse(own);
        sheets.add(new Sheet(
                key,
                Digests.of(Long.toString(work.id()), own).substring(0, 12),
                !members.isEmpty()
                        ? members.get(0).number()
                        : handIns.isEmpty() ? 0 : handIns.get(0).id(),
                mark,
                entered,
                byHand.getOrDefault(key, HandMark.NONE),
                groups.equals(own) ? HandMark.NONE : byHand.getOrDefault(groups, HandMark.NONE),
                members,
                handIns,
                pending));
    }

    /** The students whom no mark is for yet. */
    List<Enrolments.Enrolment> unmarked() {
        Set<String> ids = sheets.stream().map(Sheet::key).collect(Collectors.toSet());
        return students.values().stream()
                .filter(student -> !marked.contains(student.studentKey()) && !ids.contains(student.studentKey()))
                .toList();
    }

    List<Sheet> inOrder() {
        Comparator<Sheet> byAlias = Comparator.comparing(Sheet::alias);
        return sheets.stream()
                .sorted(
                        work.setup().anonymous()
                                ? byAlias
                                : Comparator.comparing(
                                                (Sheet sheet) -> sheet.mark().name(), Names.alphabetical())
                                        .thenComparing(byAlias))
                .toList();
    }
}
