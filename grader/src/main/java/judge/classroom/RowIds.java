package judge.classroom;

import java.util.Set;
import java.util.stream.Collectors;
import judge.classroom.lms.Gradebook;

/** The id under which each row of a gradebook is a student of a course. */
public final class RowIds {
    private final Gradebook gradebook;
    private final Set<String> enrolled;
    private final Set<String> usual;

    /** {@code enrolled} has the keys of those who are students already, perhaps by their login or e-mail. */
    public RowIds(Gradebook gradebook, Set<String> enrolled) {
        this.gradebook = gradebook;
        this.enrolled = enrolled;
        this.usual = gradebook.students().stream()
                .map(row -> Overrides.key(gradebook.lastingId(row)))
                .collect(Collectors.toSet());
    }

    public String of(Gradebook.Student row) {
        String lasting = gradebook.lastingId(row);
        return enrolled.contains(Overrides.key(lasting))
                ? lasting
                : row.ids().stream()
                        .filter(id -> enrolled.contains(Overrides.key(id)) && !usual.contains(Overrides.key(id)))
                        .findFirst()
                        .orElse(lasting);
    }
}
