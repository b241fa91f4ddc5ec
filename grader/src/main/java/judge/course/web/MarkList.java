package judge.course.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.course.assignment.Assignment;
import judge.course.marks.ClassMarks;
import judge.course.marks.MarkedStudent;
import judge.course.marks.Staff;
import judge.engine.model.Coded;
import judge.engine.model.Lists;
import judge.engine.model.text.TypedText;

/**
 * A marker's list of students, as they have narrowed and ordered it.
 *
 * @param find part of a name, an id or a section
 * @param sort empty for by name, "mark", or a problem's slug
 */
public record MarkList(
        ClassMarks marks, Staff staff, List<Staff> assistants, Filter filter, String find, String sort, long now) {
    public enum Filter implements Coded {
        ALL("All"),
        ATTENTION("Need attention"),
        REGRADES("Regrades"),
        UNREVIEWED("Not reviewed"),
        ABSENT("Nothing handed in");

        private final String title;

        Filter(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        static Filter named(String code) {
            return Stream.of(values())
                    .filter(filter -> filter.code().equals(code))
                    .findFirst()
                    .orElse(ALL);
        }
    }

    public Assignment assignment() {
        return marks.assignment();
    }

    public List<String> warnings() {
        List<String> idle = assistants.stream()
                .filter(one -> !one.section().isEmpty()
                        && !marks.students().isEmpty()
                        && marks.students().stream().noneMatch(one::marks))
                .map(one -> one.account().name() + " marks " + one.scope() + ", and that is nobody here.")
                .toList();
        return Lists.joined(marks.warnings(), idle);
    }

    public List<MarkedStudent> students(Filter wanted) {

        return marks.of(staff).stream()
                .filter(student -> switch (wanted) {
                    case ALL -> true;
                    case ATTENTION -> student.needsAttention(assignment());
                    case REGRADES -> student.asksForRegrade();
                    case UNREVIEWED -> !student.handIns().isEmpty() && !student.isChecked();
                    case ABSENT -> student.handIns().isEmpty();
                })
                .toList();
    }

    public List<MarkedStudent> shown() {
        boolean anonymous = assignment().setup().anonymous();
        String wanted = TypedText.key(find);
        Stream<MarkedStudent> found = students(filter).stream()
                .filter(student -> wanted.isEmpty()
                        || TypedText.key(student.name(anonymous)
                                        + (anonymous ? "" : student.mark().id())
                                        + student.section())
                                .contains(wanted));
        return (sort.isEmpty()
                        ? found
                        : found.sorted(Comparator.comparingDouble(student -> sort.equals("mark")
                                ? student.mark().score().orElse(-1)
                                : student.mark().percent(sort))))
                .toList();
    }

    public String query(Filter wanted, String order) {
        return "?show=" + wanted.code() + "&find=" + URLEncoder.encode(find, UTF_8) + "&sort="
                + URLEncoder.encode(order, UTF_8);
    }
}
