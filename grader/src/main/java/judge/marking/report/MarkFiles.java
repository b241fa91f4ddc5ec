package judge.marking.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.files.CsvTable;
import judge.engine.model.Notation;
import judge.marking.lms.Gradebook;
import judge.marking.lms.Lms;
import judge.marking.marks.Mark;
import judge.marking.marks.Overrides;
import judge.marking.settings.AssignmentSettings;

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
        MarkExports tables = new MarkExports(report.settings(), report.marks());
        return switch (name) {
            case "gradebook.csv" -> gradebook.map(Gradebook::bytes);
            case "gradebook-column.csv" -> gradebook.flatMap(Gradebook::ownColumn);
            case "grades.csv" -> text(tables.csv());
            case "feedback.zip" -> Optional.of(new Feedback(report.settings()).zip(lms, report.marks()));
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
    public static Record student(AssignmentSettings settings, Mark mark) {
        return new MarkExports(settings, List.of()).student(mark);
    }

    private static Optional<byte[]> text(String text) {
        return Optional.of(text.getBytes(UTF_8));
    }

    /** What was given by hand, in the form with which {@code grade} comes to the same marks. */
    private String overrides() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("id", "problem", "score", "adjust", "file", "daysLate", "comment"));
        for (Mark mark : report.marks()) {
            rows.add(row(
                    mark.id(),
                    "",
                    report.settings().maxScore(),
                    mark.breakdown().ruling()));
            mark.breakdown()
                    .lines()
                    .forEach(line -> rows.add(row(mark.id(), line.problem(), line.worth(), line.ruling())));
        }
        rows.removeIf(row -> row.stream().skip(2).allMatch(String::isEmpty));
        return CsvTable.csv(rows);
    }

    private static List<String> row(String id, String problem, double most, Overrides.Ruling ruling) {
        return List.of(
                CsvTable.inert(id),
                problem,
                ruling.score().isPresent()
                        ? Notation.score(Math.min(most, ruling.score().getAsDouble())) + " of " + Notation.score(most)
                        : "",
                ruling.adjust() == 0 ? "" : Notation.score(Math.max(-most, Math.min(most, ruling.adjust()))),
                CsvTable.inert(ruling.file()),
                ruling.daysLate().isPresent() ? Long.toString(ruling.daysLate().getAsLong()) : "",
                CsvTable.inert(ruling.comment()));
    }
}
