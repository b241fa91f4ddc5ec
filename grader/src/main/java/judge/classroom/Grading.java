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
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<Mark> marks = new ArrayList<>();
        try {
            for (CompletableFuture<Mark> mark : download.deliveries().stream()
                    .map(delivery -> CompletableFuture.supplyAsync(() -> mark(delivery, roster), pool))
                    .toList()) {
                progress.accept(marks.size());
                marks.add(mark.join());
            }
        } finally {
            pool.shutdownNow();
        }
        for (Gradebook.Student absent : roster == null ? List.<Gradebook.Student>of() : roster.unclaimed()) {
            Paper paper = new Paper(homework, examiner);
            paper.hold(
                    requireNonNull(roster).isContested(absent)
                            ? "Cannot be matched to one submission for certain."
                            : "Handed in nothing" + (absent.lock().isEmpty() ? "." : ", and " + absent.lock() + "."));
            // A group may have the same number as a student, and each needs an id of its own for an override.
            boolean taken = marks.stream().anyMatch(mark -> mark.id().equalsIgnoreCase(absent.id()));
            marks.add(finish(
                    taken ? absent.id() + " " + absent.name() : absent.id(),
                    absent.name(),
                    paper,
                    0,
                    List.of(absent),
                    Optional.empty()));
        }
        return marks;
    }

    /** One student's files alone, as an autograder gets them. */
    public Mark markOne(List<HandedFile> files) {
        Paper paper = new Paper(homework, examiner);
        paper.mark(files, List.of());
        return finish("", "", paper, 0, List.of(), Optional.empty());
    }

    private Mark mark(Download.Delivery delivery, @Nullable Roster roster) {
        Lms.Claim claim = delivery.claim();
        Paper paper = new Paper(homework, examiner);
        try {
            if (delivery.fault().isEmpty()) {
                paper.mark(delivery.files(), delivery.earlier());
            } else {
                paper.hold("This " + delivery.fault() + ".");
            }
        } catch (RuntimeException | StackOverflowError e) {
            paper.hold("The judge could not read these files: " + e);
        }
        List<Gradebook.Student> rows = roster == null ? List.of() : roster.rowsOf(claim);
        if (roster != null && rows.isEmpty()) {
            paper.attention.add(roster.fault(claim));
        }
        rows.stream()
                .filter(row -> !row.lock().isEmpty())
                .forEach(row ->
                        paper.attention.add(row.name() + " " + row.lock() + ", so that cell was left as it is."));
        return finish(
                claim.id(),
                rows.size() == 1 ? rows.get(0).name() : claim.name(),
                paper,
                percentOff(claim, rows, paper),
                rows,
                Optional.of(claim));
    }

    private long percentOff(Lms.Claim claim, List<Gradebook.Student> rows, Paper paper) {
        Deadline deadline = homework.deadline();
        Optional<LocalDateTime> time = claim.time()
                .or(() ->
                        rows.stream().flatMap(row -> row.handedInAt().stream()).findFirst());
        long days = time.map(at -> deadline.daysLate(claim.id(), at)).orElse(0L);
        if (days > 0) {
            paper.notes.add("Handed in " + Notation.count(days, "day") + " late"
                    + (deadline.hasRule() ? ", which costs " + deadline.percentOff(days) + "%." : "."));
        } else if (time.isEmpty() && claim.late()) {
            boolean matters = deadline.hasRule() && !deadline.extensions().containsKey(claim.id());
            if (matters) {
                paper.hold("Was late, but the download does not say by how much, so the late rule cannot be applied.");
            } else {
                paper.notes.add("The LMS marks this as late.");
            }
        }
        return deadline.percentOff(days);
    }

    private Mark finish(
            String id,
            String name,
            Paper paper,
            long percentOff,
            List<Gradebook.Student> rows,
            Optional<Lms.Claim> claim) {
        double earned = paper.answers.stream()
                .mapToDouble(answer ->
                        homework.worth(answer.problem()) * answer.finding().score() / 100)
                .sum();
        Overrides.Ruling ruling = overrides.of(id);
        OptionalDouble score =
                paper.held ? OptionalDouble.empty() : OptionalDouble.of(earned * (double) (100 - percentOff) / 100);
        List<String> attention = paper.attention;
        if (ruling.score().isPresent()) {
            paper.notes.add("The teacher set this score.");
            score = ruling.score();
            // The teacher has looked, so only what still keeps the mark out of the gradebook needs attention.
            attention = attention.stream()
                    .filter(reason -> reason.contains("the gradebook"))
                    .toList();
        }
        return new Mark(id, name, score, earned, paper.answers, attention, paper.notes, ruling.comment(), rows, claim);
    }
}
