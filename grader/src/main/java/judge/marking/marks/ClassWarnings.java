package judge.marking.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.problem.Problem;
import judge.marking.lms.Gradebook;
import judge.marking.settings.AssignmentSettings;
import judge.marking.work.StudentKey;
import org.jspecify.annotations.Nullable;

/** What is wrong with a marking as a whole, and with no one student. */
public record ClassWarnings(AssignmentSettings settings, MarkingTool tool) {
    public static String unseeded(Problem problem) {
        return "The seed adds no fresh case to " + problem.slug() + ", so a table of its published answers passes. "
                + (problem.hasGenerator() ? "Its generator makes no other inputs." : "It has no generator.");
    }

    /** {@code pointsGiven} is whether the teacher has stated the maximum of the gradebook's column. */
    public List<String> of(@Nullable Gradebook gradebook, boolean pointsGiven, Overrides overrides, List<Mark> marks) {
        List<String> warnings = new ArrayList<>(overrides.warnings());
        if (gradebook != null
                && !pointsGiven
                && gradebook.students().stream()
                        .anyMatch(student -> gradebook.maximum(student).isEmpty())) {
            warnings.add("The gradebook states no maximum for '" + gradebook.columnTitle()
                    + "', so its marks are out of 100. If that is wrong, " + tool.forPoints());
        }
        if (gradebook != null && gradebook.lacksComments()) {
            warnings.add(
                    "The worksheet has no column for feedback comments, so it takes the marks alone. To have them, turn on feedback comments in the assignment, and export it again.");
        }
        Set<String> ids = marks.stream()
                .flatMap(mark -> Stream.concat(
                        Stream.of(mark.id()),
                        mark.rows().stream().flatMap(row -> Stream.concat(Stream.of(row.id()), row.emails().stream()))))
                .map(StudentKey::of)
                .collect(Collectors.toSet());
        Stream.concat(overrides.byId().keySet().stream(), settings.deadline().extensions().keySet().stream())
                .filter(id -> !ids.contains(StudentKey.of(id)))
                .forEach(id ->
                        warnings.add("An override or extension is for '" + id + "', but no student has that id."));
        long untimed = marks.stream()
                .filter(mark -> mark.attribution()
                                .filter(attribution -> attribution.time().isEmpty())
                                .isPresent()
                        && mark.breakdown().ruling().daysLate().isEmpty()
                        && mark.rows().stream().allMatch(row -> row.handedInAt().isEmpty()))
                .count();
        if (settings.deadline().hasRule() && untimed > 0) {
            warnings.add("The download has no time for " + Notation.count(untimed, "submission")
                    + ". Unless the LMS marks one as late, it counts as on time. " + tool.forUntimedWork());
        }
        return warnings;
    }
}
