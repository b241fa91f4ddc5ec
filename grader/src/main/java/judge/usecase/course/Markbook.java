package judge.usecase.course;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import judge.classroom.HandMark;
import judge.judging.Author;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.store.Account;
import judge.store.Assignment;
import judge.store.Assignments;
import judge.store.Enrolments;
import judge.store.HandIns;
import judge.store.KeptFindings;
import judge.store.Kind;
import judge.store.Store;
import judge.store.Submissions;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one assignment's marks up to date. Marks are never stored: they follow from the work, the findings and the hand
 * marks, and only what has changed is read and worked out again.
 */
final class Markbook {
    private static final int KEPT_RECKONINGS = 3;
    private static final long RECENT_NANOS = 2_000_000_000;
    private static final long WATCHED_NANOS = 10_000_000_000L;

    private final Course course;
    private final Store store;
    private final long id;
    private final QueuedFindings findings;
    private final StandingWork work = new StandingWork();
    private final Map<String, HandMark> byHand = new HashMap<>();
    private final Map<List<Object>, Reckoning> reckonings = new LinkedHashMap<>(8, 1, true);
    private List<Enrolments.Enrolment> students = List.of();
    private Map<String, List<Double>> written = Map.of();
    private long revision = -1;
    private @Nullable Marks latest;
    private volatile @Nullable Checked checked;
    private volatile long watchedAt = System.nanoTime() - WATCHED_NANOS;

    private record Checked(Marks marks, long at) {}

    /**
     * A change to make.
     *
     * @param marks the hand marks that change, by their sheet's key
     * @param why may be empty
     */
    record Edit(Assignment.Setup setup, Map<String, HandMark> marks, String what, String why) {}

    Markbook(Course course, long id) {
        this.course = course;
        this.store = course.store();
        this.id = id;
        this.findings = new QueuedFindings(new KeptFindings(store), id);
    }

    synchronized Marks current() {
        Assignment assignment = new Assignments(store).find(id).orElseThrow();
        boolean changed = revision != assignment.revision();
        if (changed) {
            latest = null;
            read();
        }
        if ((changed || findings.isWaiting()) && findings.catchUp()) {
            latest = null;
        }
        revision = assignment.revision();
        Marks marks = latest;
        if (marks == null) {
            marks = requesting(() -> reckon(assignment, byHand));
            latest = marks;
        }
        checked = new Checked(marks, System.nanoTime());
        return marks;
    }

    /** With every change up to this revision, but perhaps without the findings of the last two seconds. */
    Marks recent(long wantedRevision) {
        long now = System.nanoTime();
        watchedAt = now;
        Checked known = checked;
        return known != null
                        && known.marks().work().assignment().revision() >= wantedRevision
                        && now - known.at() < RECENT_NANOS
                ? known.marks()
                : current();
    }

    /** Takes new findings in while someone watches, so that their page need not. */
    void keepUp() {
        Checked known = checked;
        if (known != null
                && System.nanoTime() - watchedAt < WATCHED_NANOS
                && known.marks().pending() > 0) {
            current();
        }
    }

    private void read() {
        new HandIns(store).after(id, work.lastId()).forEach(work::add);
        byHand.putAll(new Assignments(store).handMarks(id, revision));
        students = new Enrolments(store).of(id);
        written = new Assignments(store).written(id);
    }

    private Marks reckon(Assignment assignment, Map<String, HandMark> hand) {
        Coursework coursework = course.read(assignment);
        Reckoning reckoning = reckonings.computeIfAbsent(
                List.of(
                        coursework.edition(),
                        Optional.ofNullable(assignment.setup().gradebook()),
                        written),
                unused -> new Reckoning(
                        store, OpenedGradebook.of(store, assignment.setup().gradebook()), written, findings));
        if (reckonings.size() > KEPT_RECKONINGS) {
            reckonings.remove(reckonings.keySet().iterator().next());
        }
        return reckoning.marks(coursework, work, students, hand);
    }

    /** What the marks would be under another setup. Nothing is judged for it. */
    synchronized Marks under(Marks now, Assignment.Setup setup, Map<String, HandMark> changed) {
        Map<String, HandMark> hand = new HashMap<>(byHand);
        hand.putAll(changed);
        Assignment assignment = now.work().assignment();
        return reckon(new Assignment(id, assignment.revision(), assignment.edits(), setup), hand);
    }

    synchronized Optional<Marks> proposed() {
        Marks now = current();
        Assignment.Setup setup = now.work().setup();
        return Optional.ofNullable(setup.proposed())
                .map(edition -> requesting(() -> under(now, setup.withEditions(edition, null), Map.of())));
    }

    private Marks requesting(Supplier<Marks> reckoning) {
        Marks marks = reckoning.get();
        return request(marks, source -> !findings.cache().wasAskedFor(source.key())) ? reckoning.get() : marks;
    }

    synchronized void retryJudgeErrors() {
        Predicate<Marks.Unsettled> failed =
                source -> findings.cache().of(source.key()).isPresent();
        if (current().unsettled().stream().anyMatch(failed)) {
            edit(
                    Account.HOST,
                    now -> new Edit(
                            now.work().setup(),
                            now.sheets().stream()
                                    .filter(sheet -> !sheet.pending()
                                            && sheet.mark().answers().stream()
                                                    .anyMatch(answer ->
                                                            answer.finding().verdict() == Verdict.JE))
                                    .collect(Collectors.toMap(Sheet::key, Sheet::hand, (first, second) -> first)),
                            "Had a judge error tried again",
                            ""));
            request(current(), failed);
        }
    }

    /** Returns whether it has given up on any. */
    private boolean request(Marks marks, Predicate<Marks.Unsettled> wanted) {
        Set<String> seen = new HashSet<>();
        List<Marks.Unsettled> sources = marks.unsettled().stream()
                .filter(one -> wanted.test(one) && seen.add(one.key()))
                .toList();
        Map<LanguageId, String> lacks = new EnumMap<>(LanguageId.class);
        sources.stream()
                .map(one -> one.source().language())
                .distinct()
                .forEach(language -> course.intake()
                        .languages()
                        .objection()
                        .apply(language, Author.OTHERS)
                        .ifPresent(reason ->
                                lacks.put(language, "This server cannot judge " + language.title() + ". " + reason)));
        sources.forEach(one -> Optional.ofNullable(lacks.get(one.source().language()))
                .ifPresent(reason -> findings.giveUp(one.key(), reason)));
        List<KeptFindings.Wanted> judgings = sources.stream()
                .filter(one -> !lacks.containsKey(one.source().language()))
                .map(one -> new KeptFindings.Wanted(
                        one.key(),
                        new Submissions.Draft(
                                Kind.MARK,
                                Account.HOST,
                                null,
                                one.problem(),
                                marks.work().version(one.problem()).bundle(),
                                one.source(),
                                marks.work().scrutiny(one.source().language()),
                                null,
                                course.now())))
                .toList();
        if (!judgings.isEmpty()) {
            new KeptFindings(store).request(id, judgings);
        }
        return !lacks.isEmpty();
    }

    /** Stores a change together with what it does to each mark. It is planned again if another server came between. */
    synchronized void edit(Account author, Function<Marks, Edit> plan) {
        boolean stored = false;
        while (!stored) {
            Marks before = current();
            Edit edit = plan.apply(before);
            stored = new Assignments(store)
                    .edit(
                            before.work().assignment(),
                            edit.setup(),
                            edit.marks(),
                            log(before, edit),
                            author,
                            course.now());
        }
    }

    private List<Assignments.Change> log(Marks before, Edit edit) {
        List<Assignments.Change> log = new ArrayList<>();
        if (!edit.setup().equals(before.work().setup())) {
            log.add(new Assignments.Change("", edit.what(), edit.why(), "", ""));
        }
        Map<String, Sheet> earlier = before.byAlias();
        for (Sheet sheet : under(before, edit.setup(), edit.marks()).sheets()) {
            // A member who is marked apart for the first time had the group's mark.
            Sheet old = Optional.ofNullable(earlier.get(sheet.alias()))
                    .or(() ->
                            before.sheets().stream().filter(sheet::hasTheWorkOf).findFirst())
                    .orElse(sheet);
            if (edit.marks().containsKey(sheet.key())
                    || !old.mark().score().equals(sheet.mark().score())) {
                log.add(new Assignments.Change(sheet.key(), edit.what(), edit.why(), old.score(), sheet.score()));
            }
        }
        return log;
    }
}
