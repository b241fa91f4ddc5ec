package judge.usecase.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import judge.classroom.ClassList;
import judge.classroom.ClassReport;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.MarkFiles;
import judge.classroom.Overrides;
import judge.classroom.Upload;
import judge.classroom.lms.Table;
import judge.model.Notation;
import judge.problem.Catalog;
import judge.usecase.Declined;
import org.jspecify.annotations.Nullable;

/**
 * The files that {@code grade} writes, with all that was given by hand, and the table of the term.
 *
 * @param catalog has the shipped solutions that code is compared with, which a stored problem lacks
 */
public record ExportMarks(Course course, Staff staff, Catalog catalog) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A score is empty for no mark, and null where the student does not take that assignment. */
    public record TermRow(String id, String name, String section, List<@Nullable String> scores) {
        public String total() {
            return Mark.plain(scores.stream()
                    .filter(score -> score != null && !score.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .sum());
        }
    }

    /** {@code pending} counts the marks that are still being judged. */
    public record Term(List<Coursework> assignments, List<TermRow> rows, long pending) {}

    /** An assistant's files have their own students alone. */
    public byte[] file(Coursework work, String name) {
        if (!staff.isTeacher() && work.setup().anonymous()) {
            throw new Declined(
                    Declined.Reason.NOT_ALLOWED,
                    "These files have names in them, which the teacher has hidden while marking.");
        }
        boolean isGradebook = MarkFiles.GRADEBOOKS.contains(name);
        if (isGradebook && !staff.marksEveryone()) {
            throw new Declined(
                    Declined.Reason.NOT_ALLOWED,
                    "The gradebook has the whole class in it. Take grades.csv, which has your students.");
        }
        Marks marks = course.await(() -> course.marks(work), now -> now.pending() == 0, PATIENCE);
        if (marks.pending() > 0) {
            throw new Declined(
                    Declined.Reason.CONFLICT,
                    "The work of " + Notation.count(marks.pending(), "student")
                            + " is still being judged. Try again once it is.");
        }
        OpenedGradebook gradebook =
                OpenedGradebook.of(course.store(), marks.work().setup().gradebook());
        Map<String, List<Double>> written = course.store().assignments().written(work.id());
        Homework homework = homework(marks);
        List<Mark> entered = marks.of(staff).stream()
                .map(sheet -> sheet.annotated(gradebook.enter(homework, sheet.mark(), written), marks.work()))
                .toList();
        byte[] bytes = new MarkFiles(
                        new ClassReport(homework, marks.lms().name(), entered, marks.warnings()),
                        marks.lms(),
                        gradebook.upload().map(Upload::gradebook))
                .file(name)
                .orElseThrow(() -> new Declined(
                        Declined.Reason.UNKNOWN,
                        isGradebook
                                ? "There is no such gradebook. Upload one and choose its column, or take grades.csv."
                                : "There is no such export. Take one of " + String.join(", ", MarkFiles.NAMES) + "."));
        if (isGradebook) {
            // When the LMS gives these marks back in its next export, they must not be taken for the teacher's own.
            course.store().assignments().addWritten(work.id(), written);
        }
        return bytes;
    }

    private Homework homework(Marks marks) {
        return marks.work()
                .homework()
                .withProblems(
                        problem -> catalog.slugs().contains(problem.slug()) ? catalog.find(problem.slug()) : problem);
    }

    /** As in the report, among the whole class. Each source is named by its sheet's alias. */
    public List<ClassReport.Resemblance> resemblances(Marks marks) {
        return new ClassReport(
                        homework(marks),
                        "",
                        marks.sheets().stream().map(Sheet::underItsAlias).toList(),
                        List.of())
                .resemblances();
    }

    public Term term() {
        List<Coursework> all = course.all();
        Map<String, TermRow> rows = new HashMap<>();
        long pending = 0;
        for (int i = 0; i < all.size(); i++) {
            Marks marks = course.marks(all.get(i));
            pending += marks.pending();
            for (Sheet sheet : marks.sheets()) {
                for (ClassList.Student student : people(sheet)) {
                    rows.computeIfAbsent(
                                    Overrides.key(student.id()),
                                    key -> new TermRow(
                                            student.id(),
                                            student.name(),
                                            student.section(),
                                            new ArrayList<>(Collections.nCopies(all.size(), null))))
                            .scores()
                            .set(i, sheet.pending() ? "" : sheet.score());
                }
            }
        }
        return new Term(
                all,
                rows.values().stream()
                        .sorted(Comparator.comparing(TermRow::name, String.CASE_INSENSITIVE_ORDER)
                                .thenComparing(TermRow::id))
                        .toList(),
                pending);
    }

    private static List<ClassList.Student> people(Sheet sheet) {
        return sheet.members().isEmpty()
                ? List.of(new ClassList.Student(sheet.mark().id(), sheet.mark().name(), ""))
                : sheet.members().stream()
                        .map(one -> new ClassList.Student(one.studentId(), one.name(), one.section()))
                        .toList();
    }

    public byte[] termCsv() {
        Term term = course.await(this::term, now -> now.pending() == 0, PATIENCE);
        if (term.pending() > 0) {
            throw new Declined(Declined.Reason.CONFLICT, "Some work is still being judged. Try again once it is.");
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(
                List.of("id", "name", "section"),
                term.assignments().stream()
                        .map(work -> work.title() + " (out of "
                                + Mark.plain(work.homework().maxScore()) + ")"),
                "total"));
        term.rows()
                .forEach(one -> rows.add(row(
                        List.of(one.id(), one.name(), one.section()),
                        one.scores().stream().map(score -> Objects.requireNonNullElse(score, "")),
                        one.total())));
        return Table.csv(rows).getBytes(UTF_8);
    }

    private static List<String> row(List<String> who, Stream<String> marks, String total) {
        return Stream.of(who.stream(), marks, Stream.of(total))
                .flatMap(cells -> cells)
                .map(Table::inert)
                .toList();
    }
}
