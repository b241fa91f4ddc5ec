package judge.marking.lms;

import java.util.Set;
import java.util.stream.Collectors;
import judge.marking.work.StudentKey;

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
                .map(row -> StudentKey.of(gradebook.lastingId(row)))
                .collect(Collectors.toSet());
    }

    public String of(Gradebook.Student row) {
        String lasting = gradebook.lastingId(row);
        return enrolled.contains(StudentKey.of(lasting))
                ? lasting
                : row.ids().stream()
                        .filter(id -> enrolled.contains(StudentKey.of(id)) && !usual.contains(StudentKey.of(id)))
                        .findFirst()
                        .orElse(lasting);
    }
}
