package judge.usecase.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import judge.classroom.ClassReport;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.MarkFiles;
import judge.classroom.Upload;
import judge.model.Declined;
import judge.model.Notation;
import judge.problem.Catalog;
import judge.store.Assignments;

/**
 * The files that {@code grade} writes, with all that was given by hand, and the table of the term.
 *
 * @param catalog has the shipped solutions that code is compared with, which a stored problem lacks
 */
public record ExportMarks(Course course, Staff staff, Catalog catalog) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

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
        Map<String, List<Double>> written = new Assignments(course.store()).written(work.id());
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
            new Assignments(course.store()).addWritten(work.id(), written);
        }
        return bytes;
    }

    private Homework homework(Marks marks) {
        return marks.work()
                .homework()
                .withProblems(problem -> catalog.has(problem.slug()) ? catalog.find(problem.slug()) : problem);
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

    public byte[] termCsv() {
        Term term = course.await(() -> Term.of(course), now -> now.pending() == 0, PATIENCE);
        if (term.pending() > 0) {
            throw new Declined(Declined.Reason.CONFLICT, "Some work is still being judged. Try again once it is.");
        }
        return term.csv().getBytes(UTF_8);
    }
}
