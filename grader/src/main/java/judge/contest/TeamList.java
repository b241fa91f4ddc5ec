package judge.contest;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.CsvTable;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.model.text.TypedText;
import judge.marking.lms.Gradebook;

/** The names in a roster: a plain list, or a table with a column for the team or the name, as an LMS exports. */
public final class TeamList {
    private static final int MOST_TEAMS = CsvTable.MOST_PEOPLE;
    private static final int MOST_TITLE_ROWS = 10;
    private static final List<String> WHOLE_NAMES = List.of(
            "team", "teamname", "name", "fullname", "displayname", "student", "studentname", "contestant", "姓名", "队名");
    private static final List<String> FIRST_NAMES = List.of("firstname", "givenname");
    private static final List<String> LAST_NAMES = List.of("lastname", "surname", "familyname");

    private TeamList() {}

    /** The members of a team share one name. Two people of the same name each get their own, numbered. */
    public static List<String> read(Path file) {
        return of(CsvTable.read(file), file.toString());
    }

    /** {@code file} is what to call the table in a refusal. */
    public static List<String> of(CsvTable table, String file) {
        List<Integer> filled = IntStream.range(0, table.size())
                .filter(row -> !cells(table, row).stream().allMatch(String::isEmpty))
                .boxed()
                .toList();
        // A title or other notes may stand above the headings.
        int top = IntStream.range(0, Math.min(MOST_TITLE_ROWS, filled.size()))
                .filter(at -> isHeader(table, filled, at))
                .findFirst()
                .orElse(0);
        List<String> header = filled.isEmpty()
                ? List.of()
                : cells(table, filled.get(top)).stream().map(Spelling::folded).toList();
        List<Integer> columns = nameColumns(header);
        if (columns.isEmpty()
                && filled.stream()
                        .anyMatch(row -> cells(table, row).stream().skip(1).anyMatch(cell -> !cell.isEmpty()))) {
            throw new Refusal(file
                    + " has several columns, and none is headed 'team' or 'name'. Add that heading in its first row.");
        }
        boolean byTeam = !columns.isEmpty() && header.get(columns.get(0)).matches("team.*|队名");
        List<String> names = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int row : filled.subList(columns.isEmpty() ? 0 : top + 1, filled.size())) {
            String typed = (columns.isEmpty() ? List.of(0) : columns)
                    .stream().map(column -> cell(table.get(row, column))).collect(joining(" "));
            // Canvas puts rows without an id under its header, and a pupil of its own at the end.
            boolean isCanvasOwn = header.containsAll(List.of("id", "section"))
                    && (table.get(row, header.indexOf("id")).isEmpty() || Gradebook.Student.isDummy(typed));
            if (!isCanvasOwn && !typed.equals("Points Possible")) {
                String name = TypedText.name(
                        typed, (byTeam ? "The team" : "The name") + " in row " + (row + 1) + " of " + file);
                int count = seen.merge(TypedText.key(name), 1, Integer::sum);
                if (count == 1 || !byTeam) {
                    names.add(count == 1 ? name : name + " (" + count + ")");
                }
            }
        }
        if (names.isEmpty() || names.size() > MOST_TEAMS) {
            throw new Refusal(
                    file + " must list from 1 to " + Notation.grouped(MOST_TEAMS) + " names, one on each line.");
        }
        return names;
    }

    /** Names that were given one by one, tidied. No two may be the same. */
    public static List<String> checked(List<String> typed) {
        if (typed.size() > MOST_TEAMS) {
            throw new Refusal("A roster may have " + Notation.grouped(MOST_TEAMS) + " teams at most.");
        }
        Set<String> seen = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String one : typed) {
            // A table's namesakes have been numbered, which lengthens a name.
            String name =
                    TypedText.line(one, "Name " + (names.size() + 1) + " of the roster", TypedText.LONGEST_NAME + 8);
            if (!seen.add(TypedText.key(name))) {
                throw new Refusal("The roster has '" + name + "' twice. Give each team a name of its own.");
            }
            names.add(name);
        }
        return names;
    }

    /** Further down a plain list, "Team" is a name. */
    private static boolean isHeader(CsvTable table, List<Integer> filled, int at) {
        List<String> row =
                cells(table, filled.get(at)).stream().map(Spelling::folded).toList();
        return !nameColumns(row).isEmpty()
                && (at == 0 || row.stream().filter(cell -> !cell.isEmpty()).count() > 1);
    }

    private static List<Integer> nameColumns(List<String> header) {
        return column(header, WHOLE_NAMES).isEmpty()
                ? Stream.concat(column(header, FIRST_NAMES).stream(), column(header, LAST_NAMES).stream())
                        .toList()
                : column(header, WHOLE_NAMES);
    }

    private static List<String> cells(CsvTable table, int row) {
        return table.row(row).stream().map(TeamList::cell).toList();
    }

    private static String cell(String text) {
        return text.replace("\u001A", "").replace('\u00A0', ' ').strip();
    }

    private static List<Integer> column(List<String> header, List<String> headings) {
        return headings.stream()
                .map(header::indexOf)
                .filter(index -> index >= 0)
                .limit(1)
                .toList();
    }
}
