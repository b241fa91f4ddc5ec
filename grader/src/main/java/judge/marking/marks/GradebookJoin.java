package judge.marking.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.text.Spelling;
import judge.engine.model.text.TypedText;
import judge.marking.lms.Gradebook;
import judge.marking.lms.Lms;
import judge.marking.work.Attribution;

/** Joins each student's work to the gradebook's rows: by id wherever there is one, and never by a guess. */
public final class GradebookJoin {
    private final Gradebook gradebook;
    private final Lms lms;
    private final Map<Attribution, List<Gradebook.Student>> rows = new HashMap<>();
    private final Map<Integer, Integer> claimsByRow = new HashMap<>();

    private final Map<String, List<Gradebook.Student>> byId;
    private final Map<String, Set<Gradebook.Student>> byAnyId = new HashMap<>();
    private final Map<String, List<Gradebook.Student>> byGroup;
    private final Map<List<String>, List<Gradebook.Student>> byName;

    public GradebookJoin(Gradebook gradebook, Lms lms, List<Attribution> attributions) {
        this.gradebook = gradebook;
        this.lms = lms;
        this.byId = gradebook.students().stream()
                .collect(Collectors.groupingBy(student -> student.id().toLowerCase(Locale.ROOT)));
        this.byGroup = where(student -> !student.group().isEmpty()).stream()
                .collect(Collectors.groupingBy(student -> groupKey(student.group())));
        this.byName = gradebook.students().stream().collect(Collectors.groupingBy(student -> words(student.name())));
        for (Gradebook.Student student : gradebook.students()) {
            student.ids()
                    .forEach(id -> byAnyId.computeIfAbsent(stem(id), key -> new LinkedHashSet<>())
                            .add(student));
        }
        for (Attribution attribution : attributions) {
            List<Gradebook.Student> found = find(attribution);
            rows.put(attribution, found);
            found.forEach(student -> claimsByRow.merge(student.row(), 1, Integer::sum));
        }
    }

    private List<Gradebook.Student> find(Attribution attribution) {
        // A group's number is not a student's, so its name is tried first, and in group work a number alone is not
        // trusted.
        List<Gradebook.Student> found = byGroup.getOrDefault(groupKey(attribution.name()), List.of());
        if (found.isEmpty() && lms.hasIds()) {
            found = byId.getOrDefault(attribution.id().toLowerCase(Locale.ROOT), List.of()).stream()
                    .filter(student -> !mayBeAnotherGroups(attribution, student))
                    .toList();
            if (found.size() == 1 && isUnderAnotherName(attribution, found.get(0))) {
                return byGroup.getOrDefault(groupKey(found.get(0).group()), found);
            }
            found = !found.isEmpty()
                            || (gradebook.isFrom(lms) && attribution.id().matches("\\d+"))
                    ? found
                    : withAnyId(attribution);
        }
        boolean onlyAName = !lms.hasIds()
                || (attribution.id().equals(attribution.name())
                        && attribution.prefix().isEmpty());
        return found.isEmpty() && onlyAName ? byName.getOrDefault(words(attribution.name()), List.of()) : found;
    }

    private List<Gradebook.Student> withAnyId(Attribution attribution) {
        return (attribution.prefix().isEmpty()
                        ? Stream.of(attribution.id(), attribution.name())
                        : Stream.of(attribution.id()))
                .flatMap(id -> byAnyId.getOrDefault(stem(id), Set.of()).stream().filter(student -> student.hasId(id)))
                .distinct()
                .sorted(Comparator.comparingInt(Gradebook.Student::row))
                .toList();
    }

    /** The same for a login and for its e-mail address. */
    private static String stem(String id) {
        return id.substring(0, (id + "@").indexOf('@')).toLowerCase(Locale.ROOT);
    }

    /** A file's name is cut down to plain letters, so the start of any of the student's names will do. */
    private boolean isUnderAnotherName(Attribution attribution, Gradebook.Student student) {
        String filed = Spelling.unaccented(attribution.name());
        return lms.filesGroupsUnderAMember()
                && !filed.isEmpty()
                && words(student.name()).stream()
                        .map(Spelling::unaccented)
                        .noneMatch(word -> filed.contains(word.substring(0, Math.min(word.length(), 4))));
    }

    /** A table of groups may be typed by hand, with one name in several ways. */
    private static String groupKey(String group) {
        return Spelling.folded(TypedText.key(group));
    }

    /** The names on work that seems to be groups' whose members are not known. */
    List<String> unknownGroups() {
        return rows.entrySet().stream()
                .filter(entry -> entry.getValue().size() == 1
                        && entry.getValue().get(0).group().isEmpty()
                        && isUnderAnotherName(entry.getKey(), entry.getValue().get(0)))
                .map(entry -> entry.getKey().name())
                .sorted()
                .toList();
    }

    boolean isDraft(Gradebook.Student student) {
        return gradebook.isDraft(student);
    }

    private boolean mayBeAnotherGroups(Attribution attribution, Gradebook.Student student) {
        String folder = Spelling.folded(attribution.name());
        return lms.numbersGroups()
                && !byGroup.isEmpty()
                && !folder.endsWith(Spelling.folded(student.name()))
                && !attribution.name().startsWith(student.group() + "-");
    }

    private List<Gradebook.Student> where(Predicate<Gradebook.Student> test) {
        return gradebook.students().stream().filter(test).toList();
    }

    /** So that "Quill, Ada" equals "Ada Quill", however the accents are encoded. */
    private static List<String> words(String name) {
        return Arrays.stream(Normalizer.normalize(name, Normalizer.Form.NFC)
                        .toLowerCase(Locale.ROOT)
                        .split("[\\s,_]+"))
                .sorted()
                .toList();
    }

    /** Why some work has no row of its own; empty if it has. */
    public String fault(Attribution attribution) {
        List<Gradebook.Student> found = requireNonNull(rows.get(attribution));
        if (found.isEmpty()) {
            return "Is not in the gradebook, under "
                    + (lms.hasIds() ? "the id " + attribution.id() : "the name " + attribution.name()) + ".";
        }
        boolean oneGroup = lms.hasIds()
                && found.stream()
                        .allMatch(student -> !student.group().isEmpty()
                                && groupKey(student.group())
                                        .equals(groupKey(found.get(0).group())));
        if (found.size() > 1 && !oneGroup) {
            return "Matches several rows of the gradebook: "
                    + found.stream().map(Gradebook.Student::id).collect(joining(", ")) + ".";
        }
        return found.stream().anyMatch(student -> claimsByRow.getOrDefault(student.row(), 0) > 1)
                ? "Shares a row of the gradebook with another submission."
                : "";
    }

    public List<Gradebook.Student> rowsOf(Attribution attribution) {
        return fault(attribution).isEmpty() ? requireNonNull(rows.get(attribution)) : List.of();
    }

    /** The rows that no work is surely for. */
    List<Gradebook.Student> unclaimed() {
        Set<Gradebook.Student> attributed = rows.keySet().stream()
                .flatMap(attribution -> rowsOf(attribution).stream())
                .collect(Collectors.toSet());
        return where(student -> !attributed.contains(student) && !student.isDummy());
    }

    boolean isContested(Gradebook.Student student) {
        return claimsByRow.containsKey(student.row());
    }
}
