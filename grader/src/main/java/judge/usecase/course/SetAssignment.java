package judge.usecase.course;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.ClassList;
import judge.classroom.Examiner;
import judge.classroom.FindingCache;
import judge.classroom.HandInRules;
import judge.classroom.Homework;
import judge.classroom.Shortcuts;
import judge.model.Case;
import judge.model.Declined;
import judge.model.Notation;
import judge.model.Words;
import judge.problem.CaseFiles;
import judge.problem.Catalog;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.problem.Summary;
import judge.store.Account;
import judge.store.Assignment;
import judge.store.Assignments;
import judge.store.Contests;

/**
 * Sets an assignment, and changes it. A change under which anything must be judged again is only proposed, so that the
 * teacher sees what it would do first.
 *
 * @param problems finds a problem by any of its names, as its folder is now
 */
public record SetAssignment(Course course, Function<String, Problem> problems, Catalog catalog) {
    public record Created(long id, List<Enrol.Login> logins, List<String> warnings) {}

    /** {@code warnings} has each mark that has changed, and what is weak in a problem that was added. */
    public record Changed(boolean proposed, List<String> warnings) {}

    public Created create(Json file, List<ClassList.Student> students) {
        Assignment.Edition edition = edition(file, List.of());
        List<String> warnings = weaknesses(file, List.of());
        long id = new Assignments(course.store())
                .create(Assignment.Setup.of(edition), ClassList.checked(students), course.slips()::draw);
        return new Created(id, new Enrol(course).logins(id), warnings);
    }

    /** What a teacher should know of a file's problems before setting them, apart from those that are set already. */
    public List<String> weaknesses(Json file, List<Assignment.Version> already) {
        List<Problem> added = Homework.read(file, finder(already)).problems().stream()
                .filter(problem -> kept(already, problem.slug()).isEmpty())
                .toList();
        Bookings bookings =
                new Bookings(course.store(), catalog, course.all(), new Contests(course.store()).all(), course.now());
        return Stream.concat(
                        Shortcuts.of(added).stream(),
                        bookings.clashes(added.stream().map(Summary::of).toList()).stream())
                .toList();
    }

    private static Optional<Assignment.Version> kept(List<Assignment.Version> versions, String slug) {
        return versions.stream().filter(version -> version.slug().equals(slug)).findFirst();
    }

    private Function<String, Problem> finder(List<Assignment.Version> versions) {
        return name -> kept(versions, name)
                .map(version -> course.store().bundles().get(version.bundle()).problem())
                .orElseGet(() -> problems.apply(name));
    }

    /** The text of an assignment file that has been checked, with a key on each line, each problem by its slug, and its zone. */
    public String tidied(Json file) {
        return text(file, Homework.read(file, problems));
    }

    private static String text(Json file, Homework homework) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("formatVersion", Homework.FORMAT_VERSION);
        file.members().forEach((key, value) -> keys.put(key, value.plain()));
        keys.put("title", Words.line(homework.title(), "The title", 1000));
        keys.put(
                "problems",
                homework.points().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                worth -> BigDecimal.valueOf(worth.getValue()),
                                (first, second) -> first,
                                LinkedHashMap::new)));
        HandInRules rules = HandInRules.read(file);
        keys.put("timeZone", rules.zone().getId());
        keys.replace("opens", rules.opens().toString());
        keys.replace("due", homework.deadline().due().toString());
        keys.replace("closes", rules.closes().toString());
        Map<String, String> extensions = new TreeMap<>();
        homework.deadline().extensions().forEach((id, time) -> extensions.put(id, time.toString()));
        keys.replace("extensions", extensions);
        return keys.entrySet().stream()
                .map(key -> "  " + JsonText.of(key.getKey()) + ": " + JsonText.of(key.getValue()))
                .collect(joining(",\n", "{\n", "\n}\n"));
    }

    /** A problem stays at the version that {@code kept} has for it. */
    private Assignment.Edition edition(Json file, List<Assignment.Version> kept) {
        Homework homework = Homework.read(file, finder(kept));
        return new Assignment.Edition(
                text(file, homework),
                homework.problems().stream()
                        .map(problem -> kept(kept, problem.slug()).orElseGet(() -> version(problem, homework.seed())))
                        .toList());
    }

    private Assignment.Version version(Problem problem, OptionalLong seed) {
        List<Case> cases = Examiner.seededCases(course.judge(), problem, seed);
        return new Assignment.Version(
                problem.slug(),
                course.store().bundles().put(problem, cases),
                !catalog.isShipped(problem.slug()),
                cases.size() - CaseFiles.load(problem).size(),
                FindingCache.VERSION);
    }

    /** With {@code asks}, a change that would move any mark is only proposed too. */
    public Changed change(Coursework work, Json file, boolean asks) {
        boolean sameSeed = file.has("seed")
                ? work.homework()
                        .seed()
                        .equals(OptionalLong.of(file.get("seed").integer(Long.MIN_VALUE, Long.MAX_VALUE)))
                : work.homework().seed().isEmpty();
        List<String> warnings = new ArrayList<>(weaknesses(file, work.edition().versions()));
        Marks before = course.marks(work);
        boolean proposed = adopt(work, edition(file, sameSeed ? work.edition().versions() : List.of()), asks);
        course.marks(course.find(work.id()).orElseThrow())
                .movedSince(before)
                .forEach(move -> warnings.add(move.words()));
        return new Changed(proposed, warnings);
    }

    /** Takes each problem as its folder is now, and tries judge errors again. Returns whether a new marking is proposed. */
    public boolean markAgain(Coursework work) {
        course.book(work.id()).retryJudgeErrors();
        return adopt(work, edition(Json.parse(work.edition().file(), ""), List.of()), true);
    }

    private boolean adopt(Coursework work, Assignment.Edition edition, boolean asks) {
        if (edition.equals(work.edition())) {
            return false;
        }
        Markbook book = course.book(work.id());
        book.edit(Account.HOST, now -> {
            Assignment.Setup setup = now.work().setup();
            if (setup.proposed() != null || !setup.edition().equals(work.edition())) {
                throw new Declined(
                        Declined.Reason.CONFLICT, "A new marking is waiting under Marks. Apply or discard it first.");
            }
            Marks after = book.under(now, setup.withEditions(edition, null), Map.of());
            boolean needsALook = !keys(now).containsAll(keys(after))
                    || (!after.movedSince(now).isEmpty()
                            && (asks
                                    || !edition.versions().equals(work.edition().versions())));
            // Points that were given by hand are not scaled with the problems' worths.
            needsALook |= !after.work()
                            .homework()
                            .points()
                            .equals(now.work().homework().points())
                    && now.sheets().stream()
                            .anyMatch(sheet ->
                                    sheet.hand().changesPoints(now.work().rubric()));
            return new Markbook.Edit(
                    needsALook ? setup.withEditions(work.edition(), edition) : setup.withEditions(edition, null),
                    Map.of(),
                    (needsALook ? "Proposed a change of " : "Changed ") + difference(work.edition(), edition),
                    "");
        });
        return book.proposed().isPresent();
    }

    private static Set<String> keys(Marks marks) {
        return marks.unsettled().stream().map(Marks.Unsettled::key).collect(Collectors.toSet());
    }

    /** Such as "the settings due and late". */
    public static String difference(Assignment.Edition old, Assignment.Edition edition) {
        List<String> keys = Homework.changedKeys(Json.parse(old.file(), ""), Json.parse(edition.file(), ""));
        if (!keys.isEmpty()) {
            return (keys.size() == 1 ? "the setting " : "the settings ") + Notation.listed(keys, "and");
        }
        List<String> slugs = edition.versions().stream()
                .filter(version -> !old.versions().contains(version))
                .map(Assignment.Version::slug)
                .toList();
        return slugs.isEmpty() ? "the layout of the settings" : "the files of " + Notation.listed(slugs, "and");
    }
}
