package judge.usecase.course;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import judge.classroom.Controls;
import judge.classroom.HandMark;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.MarkFiles;
import judge.classroom.RubricItem;
import judge.classroom.TypedPoints;
import judge.model.Declined;
import judge.model.Digests;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Words;
import judge.store.KeptFindings;
import judge.store.Kind;
import judge.store.Secrets;
import judge.store.Submissions;
import org.jspecify.annotations.Nullable;

/** What the staff say of one student's work. Each change is stored with its entry in the log. */
public record MarkByHand(Course course, Coursework work, Staff staff) {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final int MOST_LINE_COMMENTS = 200;

    /**
     * A row of {@code overrides.csv}, as it was typed. Null leaves a field as it is, and an empty text clears it. Either of
     * {@code score} and {@code adjust} takes the place of both.
     *
     * @param problem null for the whole
     * @param version of the entry that the marker saw; null from a script, which may then only replace its own
     */
    public record Ruling(
            @Nullable String problem,
            @Nullable String score,
            @Nullable String adjust,
            @Nullable String comment,
            @Nullable String daysLate,
            @Nullable String file,
            @Nullable Integer version,
            String why) {}

    /** The student as {@code results.json} has them, unless names are hidden from the marker. */
    public record Saved(@JsonUnwrapped @Nullable Record student, int version) {}

    private record Step(HandMark hand, String what, String why) {}

    static String optional(String typed) {
        return typed.isBlank() ? "" : Words.message(typed);
    }

    private void change(String student, BiFunction<Marks, Sheet, Step> plan) {
        course.book(work.id()).edit(staff.account(), now -> {
            Sheet sheet = now.singledOut(staff, student);
            Step step = plan.apply(now, sheet);
            return new Markbook.Edit(now.work().setup(), Map.of(sheet.key(), step.hand()), step.what(), step.why());
        });
    }

    /** Notes the judged points that the marker has decided on. */
    static HandMark seen(Marks now, Sheet sheet, HandMark hand) {
        return hand.markedOn(
                sheet.pending()
                        ? null
                        : new HandMark.Basis(
                                sheet.judged(),
                                sheet.handIns().size(),
                                now.work().homework().points()));
    }

    public Saved rule(String student, Ruling ruling) {
        String problem = ruling.problem() == null || ruling.problem().isEmpty()
                ? ""
                : work.problem(ruling.problem()).slug();
        if (Stream.of(ruling.score(), ruling.adjust(), ruling.comment(), ruling.daysLate(), ruling.file())
                .allMatch(Objects::isNull)) {
            throw new Refusal("Give 'score' or 'adjust', or a 'comment'.");
        }
        settled(student);
        AtomicInteger version = new AtomicInteger();
        change(student, (now, sheet) -> {
            HandMark.Entry old = sheet.hand().on(problem);
            requireUnchanged(old, ruling.version());
            HandMark.Entry entry = entry(now.work().homework(), problem, old, ruling);
            version.set(entry.version());
            HandMark hand = sheet.hand().with(problem, entry);
            return new Step(
                    entry.file().equals(old.file()) ? seen(now, sheet, hand) : hand.markedOn(null),
                    (problem.isEmpty() ? "The whole" : problem) + ": "
                            + (entry.words().isEmpty() ? "cleared" : entry.words()),
                    ruling.why().isBlank() ? entry.comment() : optional(ruling.why()));
        });
        Sheet sheet = settled(student);
        return new Saved(
                work.setup().anonymous() && !staff.isTeacher()
                        ? null
                        : MarkFiles.student(work.homework(), sheet.annotated(sheet.entered(), work)),
                version.get());
    }

    private Sheet settled(String student) {
        return course.await(() -> course.marks(work).sheet(staff, student), sheet -> !sheet.pending(), PATIENCE);
    }

    private void requireUnchanged(HandMark.Entry old, @Nullable Integer seen) {
        if (seen == null ? old.version() > 0 && old.author() != staff.account().id() : seen != old.version()) {
            throw new Declined(
                    Declined.Reason.CONFLICT,
                    "Yours was not saved, as " + old.authorName() + " has saved this meanwhile: "
                            + (old.words().isEmpty() ? "cleared" : old.words()) + ". To replace that, save again"
                            + (seen == null ? " with \"version\": " + old.version() + "." : "."));
        }
    }

    private HandMark.Entry entry(Homework homework, String problem, HandMark.Entry old, Ruling ruling) {
        double most = problem.isEmpty() ? homework.maxScore() : homework.worth(problem);

        OptionalDouble score = TypedPoints.read(
                Objects.requireNonNullElse(ruling.score(), "").strip(), "score", 0, most, Controls.PAGES);
        OptionalDouble adjust = TypedPoints.read(
                Objects.requireNonNullElse(ruling.adjust(), "").strip(), "adjust", -most, most, Controls.PAGES);
        String days = Objects.requireNonNullElse(ruling.daysLate(), "").strip();
        if (!days.matches("\\d{0,4}") || (!days.isEmpty() && !problem.isEmpty())) {
            throw new Refusal("Days late must be a whole number from 0, and is for the whole of the work.");
        }
        if (problem.isEmpty() && !Objects.requireNonNullElse(ruling.file(), "").isBlank()) {
            throw new Refusal("A file needs the problem that it is for, in the field 'problem'.");
        }
        Double set = score.isPresent() ? Double.valueOf(score.getAsDouble()) : null;
        boolean keepsPoints = (ruling.score() == null && ruling.adjust() == null)
                || (Objects.equals(set, old.score()) && adjust.orElse(0) == old.adjust());
        return new HandMark.Entry(
                keepsPoints ? old.score() : set,
                // A score that is set is the score.
                keepsPoints ? old.adjust() : set == null ? adjust.orElse(0) : 0,
                ruling.comment() == null ? old.comment() : optional(ruling.comment()),
                ruling.daysLate() == null ? old.daysLate() : days.isEmpty() ? null : Long.valueOf(days),
                ruling.file() == null ? old.file() : optional(ruling.file()),
                old.version() + 1,
                staff.account().id(),
                staff.account().name());
    }

    public void tick(String student, int item, boolean applies) {
        change(student, (now, sheet) -> {
            RubricItem found = KeepRubric.item(now.work(), item);
            return new Step(
                    seen(now, sheet, sheet.hand().withItem(item, applies)),
                    (applies ? "Applied " : "Took back ") + found.words(),
                    "");
        });
    }

    /** {@code source} is the digest of the code that the marker was looking at. */
    public void comment(String student, String problem, String source, long line, String text) {
        change(student, (now, sheet) -> {
            Source code = sheet.mark()
                    .answer(problem)
                    .map(Mark.Answer::source)
                    .filter(one -> Digests.of(one.text()).equals(source))
                    .orElseThrow(() -> new Declined(
                            Declined.Reason.CONFLICT,
                            "Other code counts for this student now. Copy your comment, and reload the page."));
            if (line < 1
                    || line > code.text().lines().count()
                    || sheet.hand().lines().size() >= MOST_LINE_COMMENTS) {
                throw new Refusal("A comment must be on a line of the code, and a student may have "
                        + MOST_LINE_COMMENTS + " at most.");
            }
            String quoted = code.line(line).strip().replace('\0', '?');
            HandMark.LineComment comment = new HandMark.LineComment(
                    Secrets.readable(2),
                    problem,
                    source,
                    line,
                    code.where(line),
                    quoted.length() > 120 ? quoted.substring(0, 117) + "..." : quoted,
                    Words.message(text));
            return new Step(
                    sheet.hand()
                            .withLines(Stream.concat(sheet.hand().lines().stream(), Stream.of(comment))
                                    .toList()),
                    "Commented. " + comment.words(),
                    "");
        });
    }

    public void removeComment(String student, String id) {
        change(student, (now, sheet) -> {
            HandMark.LineComment comment = sheet.hand().lines().stream()
                    .filter(one -> one.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new Declined(
                            Declined.Reason.UNKNOWN, "That comment is gone already, or is on the group's mark."));
            return new Step(
                    sheet.hand()
                            .withLines(sheet.hand().lines().stream()
                                    .filter(one -> !one.equals(comment))
                                    .toList()),
                    "Removed a comment. " + comment.words(),
                    "");
        });
    }

    /** Says that someone has looked. It holds until the code that counts, or the judge's points for it, change. */
    public void check(String student, boolean checked) {
        change(
                student,
                (now, sheet) -> checked
                        ? new Step(seen(now, sheet, sheet.hand()).checkedAs(sheet.look()), "Reviewed", "")
                        : new Step(sheet.hand().checkedAs(""), "No longer reviewed", ""));
    }

    /** {@code number} counts the student's requests, from 0. */
    public void answer(String student, int number, String text) {
        change(student, (now, sheet) -> {
            List<HandMark.Question> questions = new ArrayList<>(sheet.hand().questions());
            if (number < 0 || number >= questions.size()) {
                throw new Declined(Declined.Reason.UNKNOWN, "There is no such request.");
            }
            HandMark.Question asked = questions.get(number);
            if (!asked.isOpen()) {
                throw new Declined(
                        Declined.Reason.CONFLICT, asked.answeredBy() + " has answered meanwhile: " + asked.answer());
            }
            questions.set(
                    number,
                    new HandMark.Question(
                            asked.asker(),
                            asked.askedAt(),
                            asked.text(),
                            Words.message(text),
                            staff.account().name()));
            return new Step(
                    sheet.hand().withQuestions(questions), "Answered the request for a regrade", Words.message(text));
        });
    }

    /** A changed copy of a student's code, to be judged as theirs was. No mark rests on it. */
    public Submissions.Draft mend(String problem, Source source) {
        return course.intake()
                .admit(work.judging(
                        Kind.MEND, staff.account(), work.problem(problem).slug(), source, course.now()));
    }

    /** Empty until it is judged. */
    public Optional<WorkResult> mended(long submission) {
        if (course.store()
                .submissions()
                .find(submission)
                .filter(one -> one.kind() == Kind.MEND
                        && one.accountId() == staff.account().id())
                .isEmpty()) {
            throw new Declined(Declined.Reason.UNKNOWN, "There is no such run.");
        }
        return new KeptFindings(course.store())
                .of(submission)
                .map(finding -> WorkResult.forStaff(work.homework(), finding));
    }
}
