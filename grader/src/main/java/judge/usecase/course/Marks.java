package judge.usecase.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.ClassReport;
import judge.classroom.ClassWarnings;
import judge.classroom.Controls;
import judge.classroom.HandMark;
import judge.classroom.Overrides;
import judge.classroom.Upload;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Lms;
import judge.model.Declined;
import judge.model.Notation;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.Problem;

/**
 * An assignment's marks at one moment.
 *
 * @param sheets by name, or by alias where names are hidden
 * @param unsettled the sources that have no finding yet, or a judge error
 */
public record Marks(
        Coursework work,
        Lms lms,
        OpenedGradebook gradebook,
        Overrides overrides,
        List<Sheet> sheets,
        List<Unsettled> unsettled,
        Map<String, HandMark> byHand,
        List<Zip> zips) {
    /** One upload of an LMS's download. */
    public record Zip(String upload, String name, String layout, long receivedAt) {}

    /** A source for a problem, under the key of its finding. */
    public record Unsettled(String key, String problem, Source source) {}

    public List<Sheet> of(Staff staff) {
        return sheets.stream().filter(staff::marks).toList();
    }

    /** Such as "12 handed in, 3 to look at". */
    public String progress(Staff staff) {
        List<Sheet> own = of(staff);
        long urgent = own.stream().filter(sheet -> sheet.needsAttention(work)).count();
        long regrades = own.stream().filter(Sheet::asksForRegrade).count();
        return own.stream().filter(sheet -> !sheet.handIns().isEmpty()).count() + " of " + own.size() + " handed in"
                + (urgent > regrades ? ", " + (urgent - regrades) + " to look at" : "")
                + (regrades > 0 ? ", " + Notation.count(regrades, "regrade") + " waiting" : "");
    }

    Map<String, Sheet> byAlias() {
        return sheets.stream().collect(Collectors.toMap(Sheet::alias, sheet -> sheet, (first, second) -> first));
    }

    public long pending() {
        return sheets.stream().filter(Sheet::pending).count();
    }

    /** By its alias, its id, or the id of one of its rows or members. Another assistant's is as one that there is not. */
    public Sheet sheet(Staff staff, String name) {
        String key = Overrides.key(name);
        return Stream.<Predicate<Sheet>>of(
                        sheet -> sheet.alias().equals(name),
                        sheet -> Overrides.key(sheet.mark().id()).equals(key),
                        sheet -> sheet.members().stream()
                                .anyMatch(member -> member.studentKey().equals(key)),
                        sheet -> sheet.mark().rows().stream()
                                .anyMatch(row -> Overrides.key(row.id()).equals(key)))
                .flatMap(test -> sheets.stream().filter(test))
                .findFirst()
                .filter(staff::marks)
                .orElseThrow(() ->
                        new Declined(Declined.Reason.UNKNOWN, "There is no such student among those whom you mark."));
    }

    /** The same, except that one member of a group is given a hand mark of their own, as by a row of {@code overrides.csv}. */
    Sheet singledOut(Staff staff, String name) {
        Sheet sheet = sheet(staff, name);
        List<Gradebook.Student> rows = sheet.mark().rows();
        return rows.stream()
                .filter(row -> rows.size() > 1 && !row.id().equals(sheet.mark().id()))
                .filter(row ->
                        row.id().equalsIgnoreCase(name) || row.emails().stream().anyMatch(name::equalsIgnoreCase))
                .map(row -> Overrides.key(row.id()))
                .findFirst()
                .map(key -> new Sheet(
                        key,
                        sheet.alias(),
                        sheet.ordinal(),
                        sheet.mark(),
                        sheet.entered(),
                        byHand.getOrDefault(key, HandMark.NONE),
                        sheet.hand(),
                        sheet.members(),
                        sheet.handIns(),
                        sheet.pending()))
                .orElse(sheet);
    }

    Optional<Sheet> ofMember(String studentKey) {
        return sheets.stream()
                .filter(sheet -> sheet.members().stream()
                        .anyMatch(member -> member.studentKey().equals(studentKey)))
                .findFirst();
    }

    /** Those of a marker's other students whose answer to a problem fails as this one's does. */
    public List<Sheet> failingLike(Staff staff, Sheet sheet, String problem) {
        Optional<String> failure = sheet.failure(problem);
        return failure.isEmpty()
                ? List.of()
                : of(staff).stream()
                        .filter(other -> !other.hasTheWorkOf(sheet)
                                && !other.isApart()
                                && other.failure(problem).equals(failure))
                        .toList();
    }

    /** Those whose score or verdicts differ from what they were in {@code before}, and are known in both. */
    public List<Moved> movedSince(Marks before) {
        Map<String, Sheet> earlier = before.byAlias();
        List<Moved> moved = new ArrayList<>();
        for (Sheet sheet : sheets) {
            Sheet old = earlier.get(sheet.alias());
            if (old != null
                    && !old.pending()
                    && !sheet.pending()
                    && (!old.mark().score().equals(sheet.mark().score())
                            || !verdicts(old).equals(verdicts(sheet)))) {
                moved.add(new Moved(old, sheet));
            }
        }
        return moved;
    }

    /** A marker's students by the way in which they fail a problem, the commonest way first. */
    public List<Failing> failures(Staff staff) {
        List<Failing> all = new ArrayList<>();
        for (Problem problem : work.homework().problems()) {
            of(staff).stream()
                    .filter(sheet -> sheet.failure(problem.slug()).isPresent())
                    .collect(Collectors.groupingBy(
                            sheet -> sheet.failure(problem.slug()).orElseThrow(), TreeMap::new, Collectors.toList()))
                    .forEach((failure, alike) -> all.add(new Failing(problem.slug(), failure, alike)));
        }
        all.sort(Comparator.comparingInt(failing -> -failing.sheets().size()));
        return all;
    }

    public record Failing(String problem, String failure, List<Sheet> sheets) {}

    public record Moved(Sheet from, Sheet to) {
        String words() {
            return "The mark of " + to.mark().id() + " went from "
                    + (from.score().isEmpty() ? "none" : from.score()) + " to "
                    + (to.score().isEmpty() ? "none" : to.score()) + ".";
        }
    }

    private static List<Verdict> verdicts(Sheet sheet) {
        return sheet.mark().answers().stream()
                .map(answer -> answer.finding().verdict())
                .toList();
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(new ClassWarnings(work.homework(), Controls.PAGES)
                .of(
                        gradebook.upload().map(Upload::gradebook).orElse(null),
                        gradebook.hasPoints(),
                        overrides,
                        sheets.stream().map(Sheet::mark).toList()));
        work.homework().problems().stream()
                .filter(problem -> work.homework().seed().isPresent()
                        && work.version(problem.slug()).fresh() == 0)
                .forEach(problem -> warnings.add(ClassWarnings.unseeded(problem)));
        return warnings;
    }

    /** For the distribution. */
    public ClassReport report(List<Sheet> among) {
        return new ClassReport(
                work.homework(), lms.name(), among.stream().map(Sheet::entered).toList(), List.of());
    }
}
