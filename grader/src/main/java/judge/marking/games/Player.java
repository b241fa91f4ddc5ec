package judge.marking.games;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.files.CsvTable;
import judge.marking.lms.ClassList;
import judge.marking.lms.Gradebook;
import judge.marking.lms.RowIds;
import judge.marking.work.StudentKey;
import org.jspecify.annotations.Nullable;

/** Whom a game is drawn for: a student, or a group. The game depends on the id alone. */
public record Player(String id, String name) {
    public String key() {
        return StudentKey.of(id);
    }

    /** A row's group, or else the student under this id. */
    public static Player of(Gradebook.Student row, String id) {
        return row.group().isEmpty() ? new Player(id, row.name()) : new Player(row.group(), row.group());
    }

    /**
     * Whose games each student of a list or a gradebook gets, in its order: their own, or their group's.
     *
     * @param groups who is in which group, where the list does not say
     */
    public static Map<Player, Player> listedIn(Path list, @Nullable Path groups) {
        CsvTable table = CsvTable.read(list);
        List<ClassList.Student> students = ClassList.read(table, Set.of());
        Optional<Gradebook> gradebook = Gradebook.ofStudents(table);
        if (groups != null) {
            gradebook
                    .orElseThrow(() -> Gradebook.headerless(list.toString()))
                    .readGroups(CsvTable.read(groups), groups.toString());
        }
        Map<String, Player> ofGroup =
                gradebook.map(book -> groupsIn(book, Set.of())).orElse(Map.of());
        Map<Player, Player> given = new LinkedHashMap<>();
        for (ClassList.Student student : students) {
            Player alone = new Player(student.id(), student.name());
            given.put(alone, ofGroup.getOrDefault(alone.key(), alone));
        }
        return given;
    }

    /** The first of each key. */
    public static List<Player> distinct(Stream<Player> players) {
        Set<String> seen = new HashSet<>();
        return players.filter(player -> seen.add(player.key())).toList();
    }

    /** By the key of each member. {@code enrolled} is as for {@link RowIds}. */
    public static Map<String, Player> groupsIn(Gradebook gradebook, Set<String> enrolled) {
        RowIds ids = new RowIds(gradebook, enrolled);
        Map<String, Player> groups = new HashMap<>();
        gradebook.students().stream()
                .filter(row -> !row.group().isEmpty())
                .forEach(row -> groups.put(StudentKey.of(ids.of(row)), of(row, "")));
        return groups;
    }

    /** Such as "Ada Ash (4101)". */
    public String words() {
        return name.equals(id) ? name : name + " (" + id + ")";
    }
}
