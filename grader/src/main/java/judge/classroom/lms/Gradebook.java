package judge.classroom.lms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.Refusal;
import judge.model.Spelling;

/** The teacher's own gradebook: who is in it, and the one column that takes the marks. */
public final class Gradebook {
    private static final int LATEST_HEADER = 10;

    private final Lms lms;
    private final Header header;
    private final Table table;
    private final int column;
    private final List<Student> students = new ArrayList<>();
    private final char decimalMark;

    /**
     * A student's row.
     *
     * @param ids the system's own id first, then any others
     * @param lock why the mark must be left alone; empty if it may be set
     */
    public record Student(
            int row, List<String> ids, String name, String group, String lock, Optional<LocalDateTime> handedInAt) {
        public String id() {
            return ids.get(0);
        }

        public boolean hasId(String id) {
            return ids.stream()
                    .anyMatch(own -> own.equalsIgnoreCase(id)
                            || own.toLowerCase(Locale.ROOT).startsWith(id.toLowerCase(Locale.ROOT) + "@"));
        }

        /** The pupil that Canvas adds so that a teacher can see a course as one. */
        public boolean isDummy() {
            return Spelling.folded(name).matches("studenttest|teststudent");
        }
    }

    private Gradebook(Lms lms, Header header, Lms.Columns columns, int column) {
        this.lms = lms;
        this.header = header;
        this.table = header.table();
        this.column = column;
        int groupColumn = header.find("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep", "group_name");
        for (int index = header.row() + 1; index < table.size(); index++) {
            int row = index;
            List<String> ids = columns.ids().stream()
                    .map(id -> lms.id(Table.id(table.get(row, id))))
                    .filter(id -> !id.isEmpty())
                    .toList();
            String name = columns.names().stream()
                    .map(part -> table.get(row, part))
                    .collect(joining(" "))
                    .strip();
            // In a sheet of the teacher's own, a row may have only a name. In an LMS's, such a row is no student.
            ids = ids.isEmpty() && !name.isEmpty() && lms instanceof Plain ? List.of(name) : ids;
            if (!ids.isEmpty()) {
                students.add(new Student(
                        row,
                        ids,
                        name.isEmpty() ? ids.get(0) : name,
                        table.get(row, groupColumn),
                        lms.lock(header, column, row),
                        lms.handedInAt(header, row)));
            }
        }
        // The maximum shows the mark best; failing that, any number in the sheet does.
        this.decimalMark = Stream.concat(
                                students.stream().limit(1).map(this::statedMaximum),
                                IntStream.range(header.row() + 1, table.size())
                                        .boxed()
                                        .flatMap(row -> table.row(row).stream()))
                        .filter(cell -> cell.matches("\\d+[.,]\\d+"))
                        .findFirst()
                        .filter(cell -> cell.contains(","))
                        .isPresent()
                ? ','
                : '.';
    }

    /** {@code wantedColumn} may be empty where only one column could be meant. */
    public static Gradebook read(Path file, String wantedColumn) {
        Table table = Table.read(file);
        for (int row = 0; row < Math.min(table.size(), LATEST_HEADER); row++) {
            Header header = new Header(table, row);
            Map<String, Lms> systems = Download.systems("");
            for (String name : List.of("canvas", "brightspace", "blackboard", "github", "moodle", "folders")) {
                Lms lms = requireNonNull(systems.get(name));
                Lms.Columns columns = lms.columns(header).orElse(null);
                if (columns != null) {
                    return new Gradebook(lms, header, columns, markColumn(file, header, columns, wantedColumn));
                }
            }
        }
        throw new Refusal(
                file
                        + " has no header that names a column of students, such as ID, Identifier or Username. Use the file as the LMS exports it.");
    }

    private static int markColumn(Path file, Header header, Lms.Columns columns, String wanted) {
        List<String> titles = header.titles();
        List<Integer> others = IntStream.range(0, titles.size())
                .filter(one -> !columns.ids().contains(one) && !columns.names().contains(one))
                .boxed()
                .toList();
        List<Integer> fitting = columns.marks();
        if (!wanted.isEmpty()) {
            // The whole title, then the title without what the system adds to it, then any part of it.
            List<Predicate<String>> tests = List.of(
                    title -> title.equalsIgnoreCase(wanted),
                    title -> title.replaceFirst(" (\\(\\d+\\)|\\[Total Pts.*|Points Grade.*)$", "")
                            .equalsIgnoreCase(wanted),
                    title -> Spelling.folded(title).contains(Spelling.folded(wanted)));
            fitting = tests.stream()
                    .map(test -> others.stream()
                            .filter(one -> test.test(titles.get(one)))
                            .toList())
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(List.of());
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        List<Integer> listed = !fitting.isEmpty() ? fitting : !columns.marks().isEmpty() ? columns.marks() : others;
        throw new Refusal((fitting.isEmpty()
                        ? "No column of " + file
                                + (wanted.isEmpty() ? " is plainly the one for marks" : " is called '" + wanted + "'")
                        : "Several columns of " + file + " could take the marks")
                + ". Name one with --column: "
                + listed.stream().map(one -> "'" + titles.get(one) + "'").collect(joining(", ")) + ".");
    }

    public List<Student> students() {
        return students;
    }

    public String columnTitle() {
        return table.get(header.row(), column);
    }

    /** Whether the ids in a download from this system are this gradebook's own. */
    public boolean isFrom(Lms other) {
        return lms.getClass() == other.getClass() && !(lms instanceof Plain);
    }

    private String statedMaximum(Student student) {
        return lms.maximum(header, column, student.row());
    }

    public OptionalDouble maximum(Student student) {
        return Table.number(statedMaximum(student)).stream()
                .filter(most -> most > 0)
                .findFirst();
    }

    /** Writes a mark in the sheet's own style. A comment that the teacher has written there is kept. */
    public void fill(Student student, double mark, String comment) {
        BigDecimal rounded = BigDecimal.valueOf(mark).setScale(2, RoundingMode.HALF_UP);
        boolean padded = statedMaximum(student).matches(".*[.,]\\d+");
        table.set(
                student.row(),
                column,
                (padded ? rounded : rounded.stripTrailingZeros())
                        .toPlainString()
                        .replace('.', decimalMark));
        int commentColumn = lms.commentColumn(header, column);
        if (commentColumn >= 0) {
            String own = table.get(student.row(), commentColumn)
                    .replaceFirst("(?s)^Score: [\\d.]+/[\\d.]+\\. \\S+: .*?(?: \\|\\| |$)", "");
            table.set(student.row(), commentColumn, lms.comment(comment) + (own.isEmpty() ? "" : " || " + own));
        }
    }

    public byte[] bytes() {
        return table.bytes();
    }
}
