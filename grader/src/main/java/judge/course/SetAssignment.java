package judge.course;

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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.course.assignment.Assignment;
import judge.course.marks.ClassMarks;
import judge.course.marks.LiveMarks;
import judge.course.store.Assignments;
import judge.course.store.Audience;
import judge.course.store.Course;
import judge.course.store.Enrolments;
import judge.course.store.Member;
import judge.course.store.StoredAssignment;
import judge.course.store.StoredGames;
import judge.course.weighting.TermRules;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.model.Case;
import judge.engine.model.Declined;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.TypedText;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import judge.marking.findings.FindingCache;
import judge.marking.judging.AssignmentJudge;
import judge.marking.lms.ClassList;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.ExamRules;
import judge.marking.settings.HandInRules;
import judge.marking.settings.WeakProblems;
import judge.platform.access.Bookings;
import judge.platform.store.Account;

/**
 * Sets an assignment, and changes it. A change under which anything must be judged again is only proposed, so that the
 * teacher sees what it would do first.
 *
 * @param problems finds a problem by any of its names, as its folder is now
 */
public record SetAssignment(Courses courses, Function<String, Problem> problems, Bookings bookings) {
    public record Created(long id, List<Login> logins, List<String> warnings) {}

    /** {@code warnings} has each mark that has changed, and what is weak in a problem that was added. */
    public record Changed(boolean proposed, List<String> warnings) {}

    /** It is for its audience, and for those who are {@code named}. */
    public Created create(Supplier<Course> into, Json given, Audience audience, List<ClassList.Student> named) {
        Json file = seeded(given, List.of(), OptionalLong.empty());
        StoredAssignment.Edition edition = edition(file, List.of());
        List<String> warnings = new ArrayList<>(weaknesses(file, List.of()));
        ClassList.checked(named);
        Course course = into.get();
        warnings.addAll(checkCategory(course, file));
        long id = new Assignments(courses.store())
                .create(course.id(), StoredAssignment.Setup.of(edition), audience, named, courses.occasion(course));
        List<Member> takers = new Enrolments(courses.store()).of(id);
        audience.sections().stream()
                .filter(section ->
                        takers.stream().noneMatch(taker -> taker.section().equals(section)))
                .forEach(section -> warnings.add("Nobody is in section " + section + " yet."));
        return new Created(
                id,
                audience.equals(Audience.NAMED)
                        ? Login.of(named, takers, courses.slips())
                        : Login.of(takers, courses.slips()),
                warnings);
    }

    /** A misspelt category would leave the work out of the term's mark. Returns a warning if none is named where one is needed. */
    private static List<String> checkCategory(Course course, Json file) {
        String category = HandInRules.read(file).category();
        if (course.rules().counts(category)) {
            return List.of();
        }
        String known = Notation.listed(
                course.rules().categories().stream()
                        .map(TermRules.Category::name)
                        .toList(),
                "or");
        if (!category.isEmpty()) {
            throw file.get("category").fault(course.name() + " has no such category. Name " + known);
        }
        return List.of(
                "It has no category, so it does not count in the term's mark. To count it, choose " + known + ".");
    }

    /** For a file of an earlier term. Each problem is taken as its folder is now, or as it was if that has gone. */
    public StoredAssignment.Edition afresh(Json file, List<StoredAssignment.Version> earlier) {
        Function<String, Problem> stored = finder(earlier);
        Function<String, Problem> either = name -> {
            try {
                return problems.apply(name);
            } catch (Refusal gone) {
                return stored.apply(name);
            }
        };
        return new SetAssignment(courses, either, bookings).edition(file, List.of());
    }

    /** Changes nothing else, and no mark. */
    void setCategory(Assignment assignment, String category) {
        Map<String, Object> keys = Json.parse(assignment.edition().file(), "").plainMembers();
        keys.compute("category", (key, old) -> category.isBlank() ? null : category);
        change(assignment, Json.parse(JsonText.of(keys), ""), false);
    }

    /** What a teacher should know of a file's problems before setting them, apart from those that are set already. */
    public List<String> weaknesses(Json file, List<StoredAssignment.Version> already) {
        AssignmentSettings settings = AssignmentSettings.read(file, finder(already));
        List<Problem> added = settings.candidates().stream()
                .filter(problem -> kept(already, problem.slug()).isEmpty())
                .toList();

        return Stream.of(
                        WeakProblems.of(added),
                        added.isEmpty() ? List.<String>of() : WeakProblems.ofRules(settings),
                        bookings.clashes(added.stream().map(Summary::of).toList()))
                .flatMap(List::stream)
                .toList();
    }

    /** The students' own games need a seed. Where the file has none it gets the earlier one, or else a new one. */
    private Json seeded(Json file, List<StoredAssignment.Version> kept, OptionalLong earlier) {
        if (file.has("seed")
                || AssignmentSettings.read(file, finder(kept)).families().isEmpty()) {
            return file;
        }
        Map<String, Object> keys = file.plainMembers();
        keys.put("seed", earlier.orElseGet(AssignmentSettings::newSeed));
        return Json.parse(JsonText.of(keys), "");
    }

    /** A family stays at the version that its first game was drawn from, whatever else is taken afresh. */
    private List<StoredAssignment.Version> familiesOf(Assignment assignment) {
        Map<String, String> bundles = new TreeMap<>(new StoredGames(courses.store()).families(assignment.id()));
        List<StoredAssignment.Version> kept = new ArrayList<>(assignment.lots().stream()
                .map(lot -> assignment.version(lot.name()))
                .toList());
        bundles.forEach((family, bundle) -> kept.add(new StoredAssignment.Version(
                family, bundle, !bookings.catalog().isShipped(family), 0, FindingCache.VERSION)));
        return kept;
    }

    private static Optional<StoredAssignment.Version> kept(List<StoredAssignment.Version> versions, String slug) {
        return versions.stream().filter(version -> version.slug().equals(slug)).findFirst();
    }

    private Function<String, Problem> finder(List<StoredAssignment.Version> versions) {
        return name -> kept(versions, name)
                .map(version -> courses.store().bundles().get(version.bundle()).problem())
                .orElseGet(() -> problems.apply(name));
    }

    /** The text of an assignment file that has been checked, with a key on each line, each problem by its slug, and its zone. */
    public String tidied(Json file) {
        return text(file, AssignmentSettings.read(file, problems));
    }

    private static String text(Json file, AssignmentSettings settings) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("formatVersion", AssignmentSettings.FORMAT_VERSION);
        keys.putAll(file.plainMembers());
        keys.put("title", TypedText.line(settings.title(), "The title", 1000));
        Map<String, BigDecimal> worths = new LinkedHashMap<>();
        settings.points().forEach((slug, worth) -> worths.put(slug, BigDecimal.valueOf(worth)));
        keys.put("problems", worths);
        keys.replace("pools", settings.pools().slugs());
        keys.compute("families", (key, stated) -> settings.families().isEmpty() ? null : settings.familyVersions());
        HandInRules rules = HandInRules.read(file);
        keys.put("timeZone", rules.zone().getId());
        keys.replace("opens", rules.opens().toString());
        keys.replace("due", settings.deadline().due().toString());
        keys.replace("closes", rules.closes().toString());
        Map<String, String> extensions = new TreeMap<>();
        settings.deadline().extensions().forEach((id, time) -> extensions.put(id, time.toString()));
        keys.replace("extensions", extensions);
        return keys.entrySet().stream()
                .map(key -> "  " + JsonText.of(key.getKey()) + ": " + JsonText.of(key.getValue()))
                .collect(joining(",\n", "{\n", "\n}\n"));
    }

    /** A problem stays at the version that {@code kept} has for it. */
    private StoredAssignment.Edition edition(Json file, List<StoredAssignment.Version> kept) {
        AssignmentSettings settings = AssignmentSettings.read(file, finder(kept));
        return new StoredAssignment.Edition(
                text(file, settings),
                settings.candidates().stream()
                        .map(problem -> kept(kept, problem.slug()).orElseGet(() -> version(problem, settings.seed())))
                        .toList());
    }

    private StoredAssignment.Version version(Problem problem, OptionalLong seed) {
        if (problem.listing().isFamily()) {
            // A family that gives no game is refused now, and not when the first student comes.
            GameDraws.one(courses.judge(), Family.of(problem), 0, DrawnGame.Purpose.SETTING);
        }
        List<Case> cases = AssignmentJudge.seededCases(courses.judge(), problem, seed);
        return new StoredAssignment.Version(
                problem.slug(),
                courses.store().bundles().put(problem, cases),
                !bookings.catalog().isShipped(problem.slug()),
                cases.size() - CaseFiles.load(problem).size(),
                FindingCache.VERSION);
    }

    /** With {@code asks}, a change that would move any mark is only proposed too. */
    public Changed change(Assignment assignment, Json given, boolean asks) {
        List<StoredAssignment.Version> families = familiesOf(assignment);
        List<StoredAssignment.Version> all = Lists.joined(assignment.edition().versions(), families);
        Json file = seeded(given, all, assignment.settings().seed());
        boolean sameSeed = file.has("seed")
                ? assignment
                        .settings()
                        .seed()
                        .equals(OptionalLong.of(file.get("seed").integer(Long.MIN_VALUE, Long.MAX_VALUE)))
                : assignment.settings().seed().isEmpty();
        List<String> warnings = new ArrayList<>(weaknesses(file, all));
        warnings.addAll(checkCategory(assignment.course(), file));
        ClassMarks before = courses.marks(assignment);
        if (!sameSeed && !families.isEmpty() && !before.zips().isEmpty()) {
            throw OwnGames.seedIsFixed();
        }
        boolean proposed = adopt(assignment, edition(file, sameSeed ? all : families), asks);
        courses.marks(courses.find(assignment.id()).orElseThrow())
                .movedSince(before)
                .forEach(move -> warnings.add(move.words()));
        return new Changed(proposed, warnings);
    }

    /** Takes each problem as its folder is now, and tries judge errors again. Returns whether a new marking is proposed. */
    public boolean markAgain(Assignment assignment) {
        courses.liveMarks(assignment).retryJudgeErrors();
        List<StoredAssignment.Version> families = familiesOf(assignment).stream()
                .map(kept ->
                        new StoredAssignment.Version(kept.slug(), kept.bundle(), kept.own(), 0, FindingCache.VERSION))
                .toList();
        return adopt(assignment, edition(Json.parse(assignment.edition().file(), ""), families), true);
    }

    private boolean adopt(Assignment assignment, StoredAssignment.Edition edition, boolean asks) {
        if (edition.equals(assignment.edition())) {
            return false;
        }
        LiveMarks liveMarks = courses.liveMarks(assignment);
        liveMarks.edit(Account.HOST, now -> {
            StoredAssignment.Setup setup = now.assignment().setup();
            if (setup.proposed() != null || !setup.edition().equals(assignment.edition())) {
                throw Declined.conflict("A new marking is waiting under Marks. Apply or discard it first.");
            }
            ClassMarks after = liveMarks.under(now, setup.withEditions(edition, null), Map.of());
            requireFairChange(courses, now, after.assignment());
            boolean needsALook = !keys(now).containsAll(keys(after))
                    || (!after.movedSince(now).isEmpty()
                            && (asks
                                    || !edition.versions()
                                            .equals(assignment.edition().versions())));
            // Work that waits for its game is not among the unsettled yet.
            needsALook |= after.assignment().lots().stream()
                    .anyMatch(lot -> !now.seated().drawn().containsKey(lot.name())
                            && !after.seated().undrawn(lot.name()).isEmpty());
            // Points that were given by hand are not scaled with the problems' worths.
            needsALook |= !after.assignment()
                            .settings()
                            .points()
                            .equals(now.assignment().settings().points())
                    && now.students().stream()
                            .anyMatch(student -> student.hand()
                                    .changesPoints(now.assignment().rubric()));
            return new LiveMarks.Edit(
                    needsALook ? setup.withEditions(assignment.edition(), edition) : setup.withEditions(edition, null),
                    Map.of(),
                    (needsALook ? "Proposed a change of " : "Changed ") + difference(assignment.edition(), edition),
                    "");
        });
        return liveMarks.proposed().isPresent();
    }

    /** Refuses an edition that would change what a student has been given already. */
    static void requireFairChange(Courses courses, ClassMarks now, Assignment next) {
        Assignment old = now.assignment();
        courses.games().requireTheSameGames(old, next);
        new DealPools(courses.store(), old).requireKeptBy(next, !now.zips().isEmpty());
        boolean hasBegun = !courses.sitters(old).isEmpty()
                || now.students().stream()
                        .anyMatch(student -> !student.handIns().isEmpty());
        if (hasBegun
                && !old.rules()
                        .exam()
                        .map(ExamRules::minutes)
                        .equals(next.rules().exam().map(ExamRules::minutes))) {
            throw Declined.conflict(
                    old.isExam()
                            ? "Students have started, so the exam and its minutes stay as they are. To give more time, add it under Room."
                            : "Work has come in, so this cannot become an exam. Set a new assignment.");
        }
    }

    private static Set<String> keys(ClassMarks marks) {
        return marks.unsettled().stream().map(ClassMarks.Unsettled::key).collect(Collectors.toSet());
    }

    /** Such as "the settings due and late". */
    public static String difference(StoredAssignment.Edition old, StoredAssignment.Edition edition) {
        List<String> keys = AssignmentSettings.changedKeys(Json.parse(old.file(), ""), Json.parse(edition.file(), ""));
        if (!keys.isEmpty()) {
            return (keys.size() == 1 ? "the setting " : "the settings ") + Notation.listed(keys, "and");
        }
        List<String> slugs = edition.versions().stream()
                .filter(version -> !old.versions().contains(version))
                .map(StoredAssignment.Version::slug)
                .toList();
        return slugs.isEmpty() ? "the layout of the settings" : "the files of " + Notation.listed(slugs, "and");
    }
}
