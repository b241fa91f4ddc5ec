package judge.marking.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.engine.files.JsonRecords;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the last run into an output folder gave, kept in {@code .marks.json} there. It is apart from the findings, so that
 * deleting those to judge again forgets none of this.
 *
 * @param written every mark that the judge has put in a cell, by column and student
 * @param files a digest of each table that it wrote
 */
record PreviousRun(
        int formatVersion, List<Student> students, Map<String, List<Double>> written, Map<String, String> files) {
    static final String NAME = ".marks.json";
    static final int FORMAT_VERSION = 1;
    static final PreviousRun EMPTY = new PreviousRun(FORMAT_VERSION, List.of(), Map.of(), Map.of());

    /**
     * A student's mark. The names are those of {@code results.json}, which stands in where an older judge left no such file.
     *
     * @param basis null in that case
     */
    record Student(
            String id,
            @Nullable Double score,
            double maxScore,
            List<Answer> problems,
            @Nullable String comment,
            @Nullable Basis basis) {}

    record Answer(String problem, @Nullable Verdict verdict, double score) {}

    /**
     * What a mark rested on.
     *
     * @param directions the files and days late that overrides gave, in words
     * @param parts each about a problem, or about the whole under an empty name
     */
    record Basis(long percentOff, String directions, List<Part> parts) {
        Optional<Part> on(String problem) {
            return parts.stream().filter(part -> part.problem().equals(problem)).findFirst();
        }
    }

    /**
     * The basis of one problem's points, or of the total.
     *
     * @param judged the points under the override, if there is one
     * @param override in words; empty if there is none
     * @param comment the override's, whose change shows that the teacher has looked again
     * @param judgedWhenOverridden the points under the override when it was last changed
     */
    record Part(
            String problem,
            String source,
            double worth,
            double judged,
            String override,
            String comment,
            double judgedWhenOverridden) {}

    /** Jackson passes null for what {@code results.json} lacks. */
    PreviousRun {
        students = Objects.requireNonNullElse(students, List.of());
        written = Objects.requireNonNullElse(written, Map.of());
        files = Objects.requireNonNullElse(files, Map.of());
    }

    /** A damaged one is as none, which errs on the side of the teacher's cells. */
    static PreviousRun read(Path folder) {
        Path file = folder.resolve(Files.exists(folder.resolve(NAME)) ? NAME : "results.json");
        PreviousRun previous;
        try {
            previous = Files.exists(file) ? JsonRecords.read(TextFiles.read(file), PreviousRun.class) : EMPTY;
        } catch (JudgeFault damaged) {
            return EMPTY;
        }
        if (previous != null && previous.formatVersion() > FORMAT_VERSION) {
            throw new Refusal(file + " is from a newer judge. Update this one, or choose another folder for --out.");
        }
        return Objects.requireNonNullElse(previous, EMPTY);
    }

    Map<String, Student> byId() {
        return students.stream().collect(Collectors.toMap(Student::id, student -> student, (first, second) -> first));
    }
}
