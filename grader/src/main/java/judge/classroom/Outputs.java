package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Lms;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;

/** Everything that {@code grade} writes. All is made before any is written, and each file is replaced in one step. */
public final class Outputs {
    public static final List<String> NAMES =
            List.of("gradebook.csv", "grades.csv", "feedback.zip", "junit.xml", "report.html", "results.json");

    private Outputs() {}

    /** {@code points} is the maximum for a gradebook column that states none. */
    public static void write(Path folder, ClassReport report, Lms lms, @Nullable Gradebook gradebook, double points) {
        Feedback feedback = new Feedback(report.homework());
        MarkExports tables = new MarkExports(report.homework(), report.marks());
        Map<String, byte[]> files = new LinkedHashMap<>();
        if (gradebook != null) {
            for (Mark mark : report.marks()) {
                for (Gradebook.Student row : mark.rows()) {
                    if (mark.score().isPresent() && row.lock().isEmpty()) {
                        gradebook.fill(
                                row,
                                mark.score().getAsDouble()
                                        / report.homework().maxScore()
                                        * gradebook.maximum(row).orElse(points),
                                feedback.summary(mark));
                    }
                }
            }
            files.put("gradebook.csv", gradebook.bytes());
        }
        files.put("grades.csv", tables.csv().getBytes(UTF_8));
        files.put("feedback.zip", feedback.zip(lms, report.marks()));
        files.put("junit.xml", tables.junit().getBytes(UTF_8));
        files.put("report.html", report.html().getBytes(UTF_8));
        files.put("results.json", tables.json(report.layout()).getBytes(UTF_8));
        files.forEach((name, bytes) -> TextFiles.write(folder.resolve(name), bytes));
    }
}
