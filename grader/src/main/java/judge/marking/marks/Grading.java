package judge.marking.marks;

import static judge.marking.marks.MarkedAttempt.WHOLE;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.HandedFile;
import judge.engine.model.Notation;
import judge.engine.problem.Problem;
import judge.marking.findings.Findings;
import judge.marking.lms.Gradebook;
import judge.marking.marks.Mark.Reason;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.Deadline;
import judge.marking.work.Attribution;
import judge.marking.work.StudentKey;
import judge.marking.work.Work;
import org.jspecify.annotations.Nullable;

/** Marks a class: everyone's work, then lateness, the gradebook's rows and the teacher's overrides. */
public record Grading(AssignmentSettings settings, Findings findings, Overrides overrides, MarkingTool tool) {

    /** Each student's work is marked with the findings that {@code own} gives. Tells {@code progress} how many are done. */
    public List<Mark> markAll(
            List<Work> work,
            Function<Work, Findings> own,
            @Nullable GradebookJoin join,
            int threads,
            IntConsumer progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Mark> marks = new ArrayList<>();
        try {
            int done = 0;
            for (CompletableFuture<List<Mark>> mark : work.stream()
                    .map(handedIn -> CompletableFuture.supplyAsync(
                            () -> new Grading(settings, own.apply(handedIn), overrides, tool).mark(handedIn, join),
                            pool))
                    .toList()) {
                progress.accept(done++);
                marks.addAll(mark.join());
            }
        } finally {
            pool.shutdownNow();
        }
        if (join != null) {
            addAbsent(join, marks);
        }
        return marks;
    }

    /** Adds a mark for each row of the gradebook that has no work. */
    public void addAbsent(GradebookJoin join, List<Mark> marks) {
        List<String> groups = join.unknownGroups();
        Set<String> taken = marks.stream().map(mark -> StudentKey.of(mark.id())).collect(Collectors.toSet());
        for (Gradebook.Student absent : join.unclaimed()) {
            MarkedAttempt work = new MarkedAttempt(settings, findings);
            List<Mark.Remark> remarks = new ArrayList<>();
            if (join.isContested(absent)) {
                work.hold(WHOLE, "Cannot be matched to one submission for certain.");
            } else if (!absent.lock().isEmpty()) {
                remarks.add(new Mark.Remark(Reason.GRADEBOOK, "Handed in nothing, and " + absent.lock() + "."));
            } else if (groups.isEmpty()) {
                work.hold(WHOLE, "Handed in nothing.");
            } else {
                work.hold(
                        WHOLE,
                        "Has no file of their own, but may be in a group such as '" + groups.get(0)
                                + "', whose work the download has under one member. " + tool.forGroups());
            }
            // A group may have the same number as a student, and each needs an id of its own for an override.
            String id = taken.contains(StudentKey.of(absent.id())) ? absent.id() + " " + absent.name() : absent.id();
            Breakdown breakdown = breakdownOfNoWork(overrides.of(id));
            Whose whose = new Whose(id, absent.name(), List.of(absent), Optional.empty());
            marks.add(finish(whose, work, breakdown, remarks, !remarks.isEmpty()));
        }
    }

    /** For someone who is known without a gradebook. */
    public Mark absent(String id, String name) {
        MarkedAttempt work = new MarkedAttempt(settings, findings);
        work.hold(WHOLE, "Handed in nothing.");
        Breakdown breakdown = breakdownOfNoWork(overrides.of(id));
        return finish(new Whose(id, name, List.of(), Optional.empty()), work, breakdown, List.of(), false);
    }

    private Breakdown breakdownOfNoWork(Overrides.Ruling ruling) {
        return Breakdown.of(settings, List.of(), ruling.daysLate().orElse(0), ruling);
    }

    /** One student's files alone, as an autograder gets them. */
    public Mark markOne(List<HandedFile> files) {
        Attempts.Marked marked = new Attempts(settings, findings, tool, Overrides.Ruling.NONE, attempt -> 0)
                .best(List.of(Work.Attempt.of(Optional.empty(), files)));
        return finish(
                new Whose("", "", List.of(), Optional.empty()), marked.work(), marked.breakdown(), List.of(), false);
    }

    /** Whom a mark is for. */
    private record Whose(String id, String name, List<Gradebook.Student> rows, Optional<Attribution> attribution) {
        /** The teacher may know a student by the gradebook's id, where the download has another. */
        List<String> ids() {
            return rows.size() == 1 && rows.get(0).name().equals(name)
                    ? List.of(id, rows.get(0).id())
                    : List.of(id);
        }
    }

    /** One mark, and a further one for each member of a group who has an override or an extension of their own. */
    public List<Mark> mark(Work handedIn, @Nullable GradebookJoin join) {
        Attribution attribution = handedIn.attribution();
        List<Gradebook.Student> rows = join == null ? List.of() : join.rowsOf(attribution);
        List<Mark.Remark> remarks = new ArrayList<>();
        if (join != null && rows.isEmpty()) {
            remarks.add(new Mark.Remark(Reason.GRADEBOOK, join.fault(attribution)));
        }
        rows.stream()
                .filter(row -> !row.lock().isEmpty())
                .forEach(row -> remarks.add(new Mark.Remark(
                        Reason.GRADEBOOK, row.name() + " " + row.lock() + ", so that cell was left as it is.")));
        if (join != null && rows.stream().anyMatch(join::isDraft)) {
            remarks.add(new Mark.Remark(
                    Reason.WORK, "The LMS has this as a draft that was never submitted. It was marked all the same."));
        }
        // Where a group's work is filed under a member, that member's extension is not the others'.
        boolean filerIsExtended = rows.stream().anyMatch(row -> row.id().equals(attribution.id()) && isExtended(row));
        List<Gradebook.Student> apart = rows.stream()
                .filter(row -> rows.size() > 1
                        && !row.id().equals(attribution.id())
                        && (filerIsExtended || overrides.has(row.id()) || isExtended(row)))
                .toList();
        List<String> groupId = rows.stream().anyMatch(row -> row.id().equals(attribution.id()))
                ? List.of()
                : List.of(attribution.id());
        Whose together = new Whose(
                attribution.id(),
                rows.size() == 1 ? rows.get(0).name() : attribution.name(),
                rows.stream().filter(row -> !apart.contains(row)).toList(),
                Optional.of(attribution));
        Overrides.Ruling common = overrides.of(
                together.ids().stream().filter(overrides::has).findFirst().orElse(attribution.id()));
        List<Mark> marks = new ArrayList<>(List.of(mark(together, groupId, handedIn, common, remarks)));
        for (Gradebook.Student row : apart) {
            Whose member = new Whose(row.id(), row.name(), List.of(row), Optional.of(attribution));
            marks.add(mark(member, groupId, handedIn, overrides.of(row.id()).over(common), remarks));
        }
        return marks;
    }

    private boolean isExtended(Gradebook.Student row) {
        return Stream.concat(Stream.of(row.id()), row.emails().stream()).anyMatch(settings.deadline()::isExtended);
    }

    /** {@code groupId} is the work's own id, if it has one that is no member's. */
    private Mark mark(
            Whose whose, List<String> groupId, Work handedIn, Overrides.Ruling ruling, List<Mark.Remark> onTheRows) {
        if (!handedIn.fault().isEmpty()) {
            MarkedAttempt work = new MarkedAttempt(settings, findings);
            work.hold(WHOLE, "This " + handedIn.fault() + ".");
            return finish(whose, work, breakdownOfNoWork(ruling), onTheRows, false);
        }
        Deadline deadline = settings.deadline();
        Attribution attribution = handedIn.attribution();
        String id = Stream.of(
                        whose.ids(),
                        groupId,
                        whose.rows().size() == 1 ? whose.rows().get(0).emails() : List.<String>of())
                .flatMap(List::stream)
                .max(Comparator.comparing(deadline::dueFor))
                .orElseThrow();
        Optional<LocalDateTime> inGradebook =
                whose.rows().stream().flatMap(row -> row.handedInAt().stream()).findFirst();
        ToLongFunction<Work.Attempt> daysLate = attempt -> {
            long byTheClock = attempt.time()
                    .or(() -> inGradebook)
                    .map(at -> deadline.daysLate(id, at))
                    .orElse(0L);
            long given = ruling.daysLate().orElse(byTheClock);
            // The teacher's number is for the latest attempt, and makes no earlier one later than it was.
            return attempt.equals(handedIn.attempts().get(0)) ? given : Math.min(given, byTheClock);
        };
        Attempts attempts = new Attempts(settings, findings, tool, ruling, daysLate);
        Attempts.Marked best = attempts.best(handedIn.attempts());
        List<Mark.Remark> remarks = new ArrayList<>(onTheRows);
        boolean untimed = attribution.late()
                && attribution.time().isEmpty()
                && inGradebook.isEmpty()
                && ruling.daysLate().isEmpty();
        boolean held = untimed && deadline.hasRule() && !deadline.isExtended(id);
        List<Work.Attempt> others = withoutTheUntimed(handedIn.attempts());
        if (held && !others.isEmpty() && !best.work().isHeld(ruling)) {
            Attempts.Marked without = attempts.best(others);
            if (without.points() >= best.points()) {
                remarks.add(
                        new Mark.Remark(Reason.NOTE, "Further work came late, and would earn no more even on time."));
                return finish(whose, without.work(), without.breakdown(), remarks, false);
            }
        }
        if (held) {
            remarks.add(new Mark.Remark(
                    Reason.WORK,
                    "Was late, but the download does not say by how much, so the late rule cannot be applied."));
            remarks.add(new Mark.Remark(Reason.REVIEW, tool.forDaysLate()));
        } else if (untimed) {
            remarks.add(new Mark.Remark(Reason.NOTE, "The LMS marks this as late."));
        }
        return finish(whose, best.work(), best.breakdown(), remarks, held);
    }

    /** Less the latest that has no time, which is the one that the LMS's word on lateness is about. */
    private static List<Work.Attempt> withoutTheUntimed(List<Work.Attempt> attempts) {
        List<Work.Attempt> others = new ArrayList<>(attempts);
        attempts.stream()
                .filter(attempt -> attempt.time().isEmpty())
                .findFirst()
                .ifPresent(others::remove);
        return others;
    }

    /** {@code held} is whether anything beside the work itself leaves the mark to the teacher. */
    private Mark finish(Whose whose, MarkedAttempt work, Breakdown breakdown, List<Mark.Remark> further, boolean held) {
        Overrides.Ruling ruling = breakdown.ruling();
        List<Mark.Remark> remarks = new ArrayList<>(work.remarks(ruling));
        remarks.addAll(further);
        boolean hasRule = settings.deadline().hasRule();
        if (breakdown.daysLate() > 0) {
            remarks.add(new Mark.Remark(
                    hasRule ? Reason.LATE_PENALTY : Reason.NOTE,
                    "Handed in " + Notation.count(breakdown.daysLate(), "day") + " late"
                            + (hasRule ? ", which costs " + breakdown.percentOff() + "%." : ".")));
        }
        if (breakdown.percentOff() == 100 && breakdown.earned() > 0) {
            remarks.add(new Mark.Remark(
                    Reason.REVIEW,
                    "Earns " + Notation.score(breakdown.earned()) + " as judged, and loses it all for lateness."));
        }
        if (ruling.score().isPresent()) {
            remarks.add(new Mark.Remark(Reason.NOTE, "The teacher set this score."));
            // The teacher has looked, so only what still keeps the mark out of the gradebook needs attention.
            remarks.removeIf(remark -> remark.reason() == Reason.WORK || remark.reason() == Reason.REVIEW);
        }
        boolean decided = ruling.score().isPresent() || !(held || work.isHeld(ruling));
        if (!decided && ruling.adjust() != 0) {
            remarks.add(
                    new Mark.Remark(Reason.REVIEW, "The adjustment has no mark to add to. Give a score in its place."));
        }
        return new Mark(
                whose.id(),
                whose.name(),
                decided ? OptionalDouble.of(breakdown.score()) : OptionalDouble.empty(),
                work.answers,
                remarks,
                comments(ruling),
                whose.rows(),
                whose.attribution(),
                breakdown,
                work.unjudged);
    }

    private String comments(Overrides.Ruling ruling) {
        List<String> comments = new ArrayList<>(ruling.comment().isEmpty() ? List.of() : List.of(ruling.comment()));
        for (Problem problem : settings.problems()) {
            String comment = ruling.on(problem.slug()).comment();
            if (!comment.isEmpty()) {
                comments.add(problem.slug() + ": " + comment);
            }
        }
        return String.join(" / ", comments);
    }
}
