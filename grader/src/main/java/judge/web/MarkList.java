package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.model.Coded;
import judge.model.Words;
import judge.usecase.course.Coursework;
import judge.usecase.course.Marks;
import judge.usecase.course.Sheet;
import judge.usecase.course.Staff;

/**
 * A marker's list of students, as they have narrowed and ordered it.
 *
 * @param find part of a name, an id or a section
 * @param sort empty for by name, "mark", or a problem's slug
 */
public record MarkList(
        Marks marks, Staff staff, List<Staff> assistants, Filter filter, String find, String sort, long now) {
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

    public Coursework work() {
        return marks.work();
    }

    public List<String> warnings() {
        return Stream.concat(
                        marks.warnings().stream(),
                        assistants.stream()
                                .filter(one -> !one.section().isEmpty()
                                        && !marks.sheets().isEmpty()
                                        && marks.sheets().stream().noneMatch(one::marks))
                                .map(one ->
                                        one.account().name() + " marks " + one.scope() + ", and that is nobody here."))
                .toList();
    }

    public List<Sheet> sheets(Filter wanted) {

        return marks.of(staff).stream()
                .filter(sheet -> switch (wanted) {
                    case ALL -> true;
                    case ATTENTION -> sheet.needsAttention(work());
                    case REGRADES -> sheet.asksForRegrade();
                    case UNREVIEWED -> !sheet.handIns().isEmpty() && !sheet.isChecked();
                    case ABSENT -> sheet.handIns().isEmpty();
                })
                .toList();
    }

    public List<Sheet> shown() {
        boolean anonymous = work().setup().anonymous();
        String wanted = Words.key(find);
        Stream<Sheet> found = sheets(filter).stream()
                .filter(sheet -> wanted.isEmpty()
                        || Words.key(sheet.name(anonymous)
                                        + (anonymous ? "" : sheet.mark().id())
                                        + sheet.section())
                                .contains(wanted));
        return (sort.isEmpty()
                        ? found
                        : found.sorted(Comparator.comparingDouble(sheet -> sort.equals("mark")
                                ? sheet.mark().score().orElse(-1)
                                : sheet.mark().percent(sort))))
                .toList();
    }

    public String query(Filter wanted, String order) {
        return "?show=" + wanted.code() + "&find=" + URLEncoder.encode(find, UTF_8) + "&sort="
                + URLEncoder.encode(order, UTF_8);
    }
}
