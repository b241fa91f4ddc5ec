package judge.classroom;

import static java.util.Objects.requireNonNull;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import judge.classroom.Mark.Reason;
import judge.classroom.lms.Download;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.HandedFile;
import judge.classroom.lms.Lms;
import judge.model.Notation;
import org.jspecify.annotations.Nullable;

/** Marks a class: every delivery on every core, then lateness, the gradebook's rows and the teacher's overrides. */
public final class Grading {
    private final Homework homework;
    private final Examiner examiner;
    private final Overrides overrides;

    public Grading(Homework homework, Examiner examiner, Overrides overrides) {
        this.homework = homework;
        this.examiner = examiner;
        this.overrides = overrides;
    }

    /** Tells {@code progress} how many students are done. */
    public List<Mark> markAll(Download download, @Nullable Gradebook gradebook, IntConsumer progress) {
        Roster roster = gradebook == null ? null : new Roster(gradebook, download);
        ExecutorService pool = Executors.newFixedThreadPool(examiner.width());
        List<Mark> marks = new ArrayList<>();
        try {
            int done = 0;
            for (CompletableFuture<List<Mark>> mark : download.deliveries().stream()
                    .map(delivery -> CompletableFuture.supplyAsync(() -> mark(delivery, roster), pool))
                    .toList()) {
                progress.accept(done++);
                marks.addAll(mark.join());
            }
        } finally {
            pool.shutdownNow();
        }
        for (Gradebook.Student absent : roster == null ? List.<Gradebook.Student>of() : roster.unclaimed()) {
            StudentWork work = new StudentWork(homework, examiner);
            work.held = true;
            if (requireNonNull(roster).isContested(absent)) {
                work.remark(Reason.WORK, "Cannot be matched to one submission for certain.");
            } else if (absent.lock().isEmpty()) {
                work.remark(Reason.WORK, "Handed in nothing.");
            } else {
                work.remark(Reason.GRADEBOOK, "Handed in nothing, and " + absent.lock() + ".");
            }
            // A group may have the same number as a student, and each needs an id of its own for an override.
            boolean taken = marks.stream().anyMatch(mark -> mark.id().equalsIgnoreCase(absent.id()));
            marks.add(finish(
                    taken ? absent.id() + " " + absent.name() : absent.id(),
                    absent.name(),
                    work,
                    List.of(absent),
                    Optional.empty()));
        }
        return marks;
    }

    /** One student's files alone, as an autograder gets them. */
    public Mark markOne(List<HandedFile> files) {
        StudentWork work = new StudentWork(homework, examiner);
        work.mark(files, List.of());
        return finish("", "", work, List.of(), Optional.empty());
    }

    /** One mark, and a further one for each member of a group who has an override or an extension of their own. */
    private List<Mark> mark(Download.Delivery delivery, @Nullable Roster roster) {
        Lms.Claim claim = delivery.claim();
        StudentWork work = new StudentWork(homework, examiner);
        try {
            if (delivery.fault().isEmpty()) {
                work.mark(delivery.files(), delivery.earlier());
            } else {
                work.hold("This " + delivery.fault() + ".");
            }
        } catch (RuntimeException | StackOverflowError e) {
            work.hold("The judge could not read these files: " + e);
        }
        List<Gradebook.Student> rows = roster == null ? List.of() : roster.rowsOf(claim);
        if (roster != null && rows.isEmpty()) {
            work.remark(Reason.GRADEBOOK, roster.fault(claim));
        }
        rows.stream()
                .filter(row -> !row.lock().isEmpty())
                .forEach(row -> work.remark(
                        Reason.GRADEBOOK, row.name() + " " + row.lock() + ", so that cell was left as it is."));
        List<Gradebook.Student> apart = rows.stream()
                .filter(row -> rows.size() > 1
                        && !row.id().equals(claim.id())
                        && (overrides.byId().containsKey(row.id())
                                || homework.deadline().extensions().containsKey(row.id())))
                .toList();
        Mark together = finish(
                claim.id(),
                rows.size() == 1 ? rows.get(0).name() : claim.name(),
                work,
                rows.stream().filter(row -> !apart.contains(row)).toList(),
                Optional.of(claim));
        return Stream.concat(
                        Stream.of(together),
                        apart.stream().map(row -> finish(row.id(), row.name(), work, List.of(row), Optional.of(claim))))
                .toList();
    }

    private Mark finish(
            String id, String name, StudentWork judged, List<Gradebook.Student> rows, Optional<Lms.Claim> claim) {
        StudentWork work = judged.copy();
        // The teacher may know a student by the gradebook's id, where the download has another.
        boolean byRow =
                claim.isPresent() && rows.size() == 1 && rows.get(0).name().equals(name);
        List<String> ids = byRow ? List.of(id, rows.get(0).id()) : List.of(id);
        long percentOff =
                claim.map(handedIn -> percentOff(handedIn, ids, rows, work)).orElse(0L);
        double earned = work.answers.stream()
                .mapToDouble(answer ->
                        homework.worth(answer.problem()) * answer.finding().score() / 100)
                .sum();
        Overrides.Ruling ruling = overrides.of(
                ids.stream().filter(overrides.byId()::containsKey).findFirst().orElse(id));
        OptionalDouble score =
                work.held ? OptionalDouble.empty() : OptionalDouble.of(earned * (double) (100 - percentOff) / 100);
        if (ruling.score().isPresent()) {
            work.remark(Reason.NOTE, "The teacher set this score.");
            score = ruling.score();
            // The teacher has looked, so only what still keeps the mark out of the gradebook needs attention.
            work.remarks.removeIf(remark -> remark.reason() == Reason.WORK);
        }
        return new Mark(id, name, score, earned, work.answers, work.remarks, ruling.comment(), rows, claim);
    }

    private long percentOff(Lms.Claim claim, List<String> ids, List<Gradebook.Student> rows, StudentWork work) {
        Deadline deadline = homework.deadline();
        String id = Stream.concat(ids.stream(), Stream.of(claim.id()))
                .filter(deadline.extensions()::containsKey)
                .findFirst()
                .orElse(claim.id());
        Optional<LocalDateTime> time = claim.time()
                .or(() ->
                        rows.stream().flatMap(row -> row.handedInAt().stream()).findFirst());
        long days = time.map(at -> deadline.daysLate(id, at)).orElse(0L);
        if (days > 0) {
            work.remark(
                    deadline.hasRule() ? Reason.LATE_PENALTY : Reason.NOTE,
                    "Handed in " + Notation.count(days, "day") + " late"
                            + (deadline.hasRule() ? ", which costs " + deadline.percentOff(days) + "%." : "."));
        } else if (time.isEmpty() && claim.late()) {
            if (deadline.hasRule() && !deadline.extensions().containsKey(id)) {
                work.hold("Was late, but the download does not say by how much, so the late rule cannot be applied.");
            } else {
                work.remark(Reason.NOTE, "The LMS marks this as late.");
            }
        }
        return deadline.percentOff(days);
    }
}
