package judge.marking.marks;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.engine.files.CsvTable;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.marking.lms.CsvHeader;
import judge.marking.marks.Overrides.Ruling;
import judge.marking.settings.AssignmentSettings;
import judge.marking.work.StudentKey;

/** Reads {@code overrides.csv}. What it cannot be sure of is refused with its row, since it would become a mark. */
final class OverridesFile {
    private static final List<String> COLUMNS =
            List.of("id", "score", "comment", "problem", "adjust", "file", "daysLate");
    private final Path file;
    private final AssignmentSettings settings;
    private final CsvTable table;
    private final CsvHeader header;

    OverridesFile(Path file, AssignmentSettings settings) {
        this.file = file;
        this.settings = settings;
        this.table = CsvTable.read(file);
        this.header = IntStream.range(0, table.size())
                .mapToObj(row -> new CsvHeader(table, row))
                .filter(row ->
                        row.has("id") && row.all(COLUMNS.toArray(String[]::new)).size() > 1)
                .findFirst()
                .orElseThrow(() -> new Refusal(file + " needs the header " + Overrides.HEADER.strip() + "."));
    }

    Overrides read() {
        Map<String, Ruling> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<List<String>, Integer> seen = new HashMap<>();
        for (int row = header.row() + 1; row < table.size(); row++) {
            int at = row;
            if (COLUMNS.stream().allMatch(column -> cell(at, column).isEmpty())) {
                continue;
            }
            if (table.row(row).stream().skip(header.titles().size()).anyMatch(cell -> !cell.isEmpty())) {
                throw fault(
                        row,
                        "there are more cells than columns. Put quotes around a comment or a score that has a comma in it.");
            }
            String id = Normalizer.normalize(CsvTable.id(cell(row, "id")).replaceFirst("^'", ""), Normalizer.Form.NFC);
            Optional<Problem> problem = problem(row);
            if (id.isEmpty()) {
                throw fault(row, "each row needs an id, as grades.csv has it.");
            }
            Integer twin = seen.put(
                    List.of(StudentKey.of(id), problem.map(Problem::slug).orElse("")), row);
            if (twin != null) {
                throw fault(
                        row,
                        "row " + (twin + 1) + " is for " + id
                                + problem.map(one -> " and " + one.slug()).orElse("") + " too. Make the two one row.");
            }
            Ruling ruling = ruling(row, problem);
            if (ruling.daysLate().isPresent()
                    && byId.getOrDefault(id, Ruling.NONE)
                                    .daysLate()
                                    .orElse(ruling.daysLate().getAsLong())
                            != ruling.daysLate().getAsLong()) {
                throw fault(row, "daysLate is for all of a student's work, and an earlier row gives another number.");
            }
            byId.merge(id, ruling, (earlier, later) -> later.over(earlier));
        }
        return new Overrides(byId, unknownColumns());
    }

    private List<String> unknownColumns() {
        List<Integer> known = header.all(COLUMNS.toArray(String[]::new));
        List<String> titles = header.titles();
        return IntStream.range(0, titles.size())
                .filter(column -> !known.contains(column))
                .filter(column -> IntStream.range(header.row(), table.size())
                        .anyMatch(row -> !table.get(row, column).isEmpty()))
                .mapToObj(column ->
                        "Column " + (column + 1) + " of " + file + ", '" + titles.get(column) + "', was not read."
                                + Spelling.suggestion(titles.get(column), COLUMNS) + " The columns are "
                                + Notation.listed(COLUMNS, "and") + ", each once.")
                .toList();
    }

    private String cell(int row, String column) {
        return table.get(row, header.find(column));
    }

    private Refusal fault(int row, String complaint) {
        return new Refusal(file + ", row " + (row + 1) + ": " + complaint);
    }

    private Optional<Problem> problem(int row) {
        String name = CsvTable.id(cell(row, "problem"));
        List<String> slugs = settings.problems().stream().map(Problem::slug).toList();
        if (name.isEmpty()) {
            if (!cell(row, "file").isEmpty() && slugs.size() != 1) {
                throw fault(row, "a file needs the problem that it is for, in a column 'problem'.");
            }
            return Optional.empty();
        }
        return Optional.of(settings.problems().stream()
                .filter(problem -> Catalog.namesOf(problem).contains(Spelling.folded(name)))
                .findFirst()
                .orElseThrow(() -> fault(
                        row,
                        "'" + name + "' is not a problem of this assignment, which has " + Notation.listed(slugs, "and")
                                + ".")));
    }

    private Ruling ruling(int row, Optional<Problem> problem) {
        double most = problem.map(Problem::slug).map(settings::worth).orElse(settings.maxScore());
        String days = CsvTable.id(cell(row, "daysLate"));
        if (!days.matches("\\d{0,4}")) {
            throw fault(row, "daysLate must be a whole number from 0, but is '" + days + "'.");
        }
        OptionalLong daysLate = days.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(days));
        OptionalDouble score = points(row, "score", 0, most);
        boolean scaleStated = cell(row, "score").matches(".*(%|/|of).*");
        double adjust = points(row, "adjust", -most, most).orElse(0);
        String comment = cell(row, "comment");
        String chosen = cell(row, "file");
        if (problem.isPresent()) {
            Ruling onIt = new Ruling(score, comment, scaleStated, adjust, OptionalLong.empty(), chosen, Map.of());
            Map<String, Ruling> only = Map.of(problem.get().slug(), onIt);
            return new Ruling(OptionalDouble.empty(), "", false, 0, daysLate, "", only);
        }
        // A row that names a file and no problem is for the assignment's only one.
        Ruling onTheOnly = new Ruling(OptionalDouble.empty(), "", false, 0, OptionalLong.empty(), chosen, Map.of());
        Map<String, Ruling> byProblem =
                chosen.isEmpty() ? Map.of() : Map.of(settings.problems().get(0).slug(), onTheOnly);
        return new Ruling(score, comment, scaleStated, adjust, daysLate, "", byProblem);
    }

    private OptionalDouble points(int row, String column, double least, double most) {
        try {
            return TypedPoints.read(cell(row, column), column, least, most, MarkingTool.FILES);
        } catch (Refusal e) {
            throw fault(row, e.getMessage().replaceFirst("^The", "the"));
        }
    }
}
