package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Lms;
import judge.classroom.lms.Table;

/**
 * The files that a marked class comes to, for a folder or for a download.
 *
 * @param gradebook with the marks entered
 */
public record MarkFiles(ClassReport report, Lms lms, Optional<Gradebook> gradebook) {
    public static final List<String> GRADEBOOKS = List.of("gradebook.csv", "gradebook-column.csv");
    public static final List<String> TABLES =
            Stream.concat(GRADEBOOKS.stream(), Stream.of("grades.csv")).toList();
    public static final List<String> REPORTS = List.of("feedback.zip", "junit.xml", "report.html", "results.json");
    private static final String OVERRIDES = "overrides.csv";
    public static final List<String> NAMES =
            Stream.of(TABLES, REPORTS, List.of(OVERRIDES)).flatMap(List::stream).toList();

    /** Empty for a name that is not known, and for a gradebook that there is not. */
    public Optional<byte[]> file(String name) {
        MarkExports tables = new MarkExports(report.homework(), report.marks());
        return switch (name) {
            case "gradebook.csv" -> gradebook.map(Gradebook::bytes);
            case "gradebook-column.csv" -> gradebook.flatMap(Gradebook::ownColumn);
            case "grades.csv" -> text(tables.csv());
            case "feedback.zip" -> Optional.of(new Feedback(report.homework()).zip(lms, report.marks()));
            case "junit.xml" -> text(tables.junit());
            case "report.html" -> text(report.html());
            case "results.json" -> text(tables.json(report));
            case OVERRIDES -> text(overrides());
            default -> Optional.empty();
        };
    }

    void addTo(Map<String, byte[]> files, List<String> names) {
        names.forEach(name -> file(name).ifPresent(bytes -> files.put(name, bytes)));
    }

    /** One student as {@code results.json} has them. */
    public static Record student(Homework homework, Mark mark) {
        return new MarkExports(homework, List.of()).student(mark);
    }

    private static Optional<byte[]> text(String text) {
        return Optional.of(text.getBytes(UTF_8));
    }

    /** What was given by hand, in the form with which {@code grade} comes to the same marks. */
    private String overrides() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("id", "problem", "score", "adjust", "file", "daysLate", "comment"));
        for (Mark mark : report.marks()) {
            rows.add(row(mark.id(), "", report.homework().maxScore(), mark.sum().ruling()));
            mark.sum().lines().forEach(line -> rows.add(row(mark.id(), line.problem(), line.worth(), line.ruling())));
        }
        rows.removeIf(row -> row.stream().skip(2).allMatch(String::isEmpty));
        return Table.csv(rows);
    }

    private static List<String> row(String id, String problem, double most, Overrides.Ruling ruling) {
        return List.of(
                Table.inert(id),
                problem,
                ruling.score().isPresent()
                        ? Mark.plain(Math.min(most, ruling.score().getAsDouble())) + " of " + Mark.plain(most)
                        : "",
                ruling.adjust() == 0 ? "" : Mark.plain(Math.max(-most, Math.min(most, ruling.adjust()))),
                Table.inert(ruling.file()),
                ruling.daysLate().isPresent() ? Long.toString(ruling.daysLate().getAsLong()) : "",
                Table.inert(ruling.comment()));
    }
}
