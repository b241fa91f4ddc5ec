package judge.usecase.course;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.classroom.Finding;
import judge.classroom.HandMark;
import judge.classroom.Mark;
import judge.classroom.Ration;
import judge.classroom.RubricItem;
import judge.classroom.Sum;
import judge.contest.Times;
import judge.model.Notation;
import judge.problem.Problem;
import judge.store.HandIn;
import judge.store.HandIns;
import judge.store.KeptFindings;
import org.jspecify.annotations.Nullable;

/**
 * An assignment as one student sees it. All that a student is shown of any work goes through these records.
 *
 * @param shut the problems that something else has closed for now, of which at most the verdict and the points are shown
 */
public record OwnWork(Course course, Coursework work, Sender sender, long now, Set<String> shut) {
    /** {@code due} is the student's own, and null where nothing is due. */
    public record View(
            long id,
            String title,
            BigDecimal maxScore,
            String status,
            boolean open,
            @Nullable String due,
            List<String> rules,
            List<Task> problems,
            List<Receipt> handIns,
            @Nullable Released released) {
        /** Whether nothing waits to be judged. */
        public boolean isSettled() {
            return handIns.stream()
                    .flatMap(receipt -> receipt.answers().stream())
                    .allMatch(answer -> answer.result() != null);
        }

        public boolean limitsAttempts() {
            return problems.get(0).attemptsLeft() != null;
        }
    }

    /** {@code attemptsLeft} is null where there is no limit. {@code best} is out of 100, before any late rule. */
    public record Task(
            String slug,
            String title,
            BigDecimal points,
            @Nullable Integer attemptsLeft,
            boolean handedIn,
            @Nullable BigDecimal best) {
        /** Such as "Best 70%, 2 attempts left". May be empty. */
        public String standing() {
            return Stream.of(
                            best != null ? "Best " + best.toPlainString() + "%" : handedIn ? "Handed in" : "",
                            attemptsLeft == null ? "" : Notation.count(attemptsLeft, "attempt") + " left")
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
        }
    }

    /** {@code time} is in UTC, and {@code received} the same in words. {@code notes} are on files that are no answer. */
    public record Receipt(
            long number,
            String time,
            String received,
            String digest,
            long daysLate,
            List<ListedFile> files,
            List<Answered> answers,
            List<String> notes) {}

    public record ListedFile(int place, String path, long size) {}

    /** {@code id} is the submission's. The result is null until it is judged. */
    public record Answered(
            long id,
            String problem,
            String file,
            Try.Standing attempt,
            @Nullable WorkResult result) {}

    /** The score is empty for no mark. */
    public record Released(
            String score,
            List<Sum.Step> steps,
            List<String> notes,
            String comment,
            List<Given> rubric,
            List<MarkedCode> code,
            List<String> otherComments,
            List<Regrade> regrades) {}

    /** An item of the rubric, or an adjustment beside those. {@code problem} is empty for the total. */
    public record Given(String title, String problem, String points) {}

    public record Regrade(String question, String answer) {}

    public View view() {
        List<Try> tries = tries();
        List<Receipt> receipts = receipts(tries, any -> true);
        LocalDateTime due = work.homework().deadline().dueFor(sender.id());
        return new View(
                work.id(),
                work.title(),
                Mark.rounded(work.homework().maxScore()),
                work.status(sender.id(), now),
                isOpen(),
                due.equals(LocalDateTime.MAX)
                        ? null
                        : Times.instant(
                                due.atZone(work.rules().zone()).toInstant().toEpochMilli()),
                StatedRules.of(work),
                work.homework().problems().stream()
                        .map(problem -> task(problem, tries, receipts))
                        .toList(),
                receipts,
                work.isReleasedTo(sender.id(), now)
                        ? course.marks(work)
                                .ofMember(sender.key())
                                .map(this::released)
                                .orElse(null)
                        : null);
    }

    private boolean isOpen() {
        return !work.rules().viaLms() && (work.takesWorkFrom(sender.id(), now) || sender.isTrial());
    }

    List<Try> tries() {
        return Try.stored(course.store(), work, sender.key());
    }

    private Task task(Problem problem, List<Try> tries, List<Receipt> receipts) {
        List<Answered> own = receipts.stream()
                .flatMap(receipt -> receipt.answers().stream())
                .filter(answer -> answer.problem().equals(problem.slug()))
                .toList();
        return new Task(
                problem.slug(),
                problem.listing().title(),
                Mark.rounded(work.homework().worth(problem.slug())),
                attemptsLeft(tries, problem.slug()),
                !own.isEmpty(),
                own.stream()
                        .flatMap(answer -> Stream.ofNullable(answer.result()))
                        .flatMap(result -> Stream.ofNullable(result.score()))
                        .max(Comparator.naturalOrder())
                        .orElse(null));
    }

    private @Nullable Integer attemptsLeft(List<Try> tries, String problem) {
        OptionalInt allowed = work.rules().attempts();
        return allowed.isEmpty() || !isOpen()
                ? null
                : allowed.getAsInt() - Try.count(tries, problem, Try.Standing.USED);
    }

    Receipt receipt(long handIn) {
        return receipts(tries(), id -> id == handIn).get(0);
    }

    /** One answer, with the receipt that it is on. */
    public record Told(
            @JsonUnwrapped @Nullable WorkResult result,
            Try.Standing attempt,
            @Nullable Integer attemptsLeft,
            Receipt receipt) {}

    /** Empty unless it is this sender's, for a problem that is still set. */
    public Optional<Told> told(long submission) {
        List<Try> tries = tries();
        return tries.stream()
                .filter(one -> one.answer().submissionId() == submission)
                .findFirst()
                .map(one -> new Told(
                        answered(tries).get(tries.indexOf(one)).result(),
                        one.standing(),
                        attemptsLeft(tries, one.answer().problem()),
                        receipts(tries, id -> id == one.answer().handInId()).get(0)));
    }

    /** The newest first. */
    private List<Receipt> receipts(List<Try> tries, LongPredicate wanted) {
        List<Answered> answered = answered(tries);
        List<HandIn.File> files = new HandIns(course.store()).files(work.id(), sender.key());
        return handedHere()
                .filter(handIn -> wanted.test(handIn.id()))
                .sorted(Comparator.comparingLong(handIn -> -handIn.id()))
                .map(handIn -> new Receipt(
                        handIn.id(),
                        Times.instant(handIn.receivedAt()),
                        work.time(handIn.receivedAt()),
                        handIn.digest(),
                        work.daysLate(sender.id(), handIn.receivedAt()),
                        files.stream()
                                .filter(file -> file.handInId() == handIn.id())
                                .map(file -> new ListedFile(file.place(), file.path(), file.size()))
                                .toList(),
                        IntStream.range(0, tries.size())
                                .filter(i -> tries.get(i).answer().handInId() == handIn.id())
                                .mapToObj(answered::get)
                                .toList(),
                        handIn.doubts()))
                .toList();
    }

    /** An LMS's number for someone else's work may be this student's id. */
    private Stream<HandIn> handedHere() {
        return new HandIns(course.store())
                .of(work.id(), sender.key()).stream().filter(handIn -> handIn.origin() == null);
    }

    private List<Answered> answered(List<Try> tries) {
        Ration ration = new Ration();
        List<Answered> answered = new ArrayList<>();
        Set<String> waiting = new HashSet<>();
        for (Try one : tries) {
            // One that is judged ahead of its turn would take an input that an earlier one then takes again.
            answered.add(answered(one, ration, waiting.contains(one.answer().problem())));
            if (one.standing() == Try.Standing.WAITING) {
                waiting.add(one.answer().problem());
            }
        }
        return answered;
    }

    private Answered answered(Try one, Ration ration, boolean waits) {
        HandIn.Answer answer = one.answer();
        KeptFindings kept = new KeptFindings(course.store());
        WorkResult result = switch (one.standing()) {
            case WAITING -> null;
            case OVER -> WorkResult.overTheLimit();
            case FREE, USED -> {
                Finding finding = kept.deciding(
                                work.id(), work.findingKey(answer.problem(), answer.language(), answer.sourceDigest()))
                        .flatMap(row -> kept.of(row.submissionId()))
                        .or(() -> kept.of(answer.submissionId()))
                        .orElseThrow();
                yield waits ? null : resultOf(answer.problem(), finding, ration);
            }
        };
        return new Answered(answer.submissionId(), answer.problem(), answer.path(), one.standing(), result);
    }

    private WorkResult resultOf(String problem, Finding finding, Ration ration) {
        // Or late work would be a free trial of what is being examined elsewhere.
        if (shut.contains(problem) && isOpen()) {
            return WorkResult.withheld();
        }
        return WorkResult.forStudent(work, sender.id(), now, finding, level -> ration.allows(problem, finding, level))
                .unless(shut.contains(problem));
    }

    private WorkResult shown(Finding finding) {
        return WorkResult.forStudent(work, sender.id(), now, finding, level -> false);
    }

    /** A file that this sender handed in here. */
    public StoredFile file(long handIn, long place) {
        return StoredFile.among(course, work, handedHere().toList(), handIn, place);
    }

    private Released released(Sheet sheet) {
        Mark mark = sheet.mark();
        boolean marked = mark.score().isPresent() && !sheet.pending();
        return new Released(
                marked ? sheet.score() : "",
                marked ? mark.sum().steps() : List.of(),
                Stream.concat(
                                marked || sheet.pending()
                                        ? Stream.empty()
                                        // What is said of someone without work may name a classmate's.
                                        : mark.claim().isEmpty()
                                                ? Stream.of("No work of yours was found.")
                                                : mark.said(Mark.Reason.WORK).stream(),
                                mark.notes().stream())
                        .toList(),
                mark.comment(),
                given(sheet),
                sheet.pending()
                        ? List.of()
                        : MarkedCode.of(work, sheet, this::shown).stream()
                                .filter(code -> !shut.contains(code.problem()))
                                .toList(),
                MarkedCode.strayComments(sheet).stream()
                        .filter(comment -> !shut.contains(comment.problem()))
                        .map(HandMark.LineComment::words)
                        .toList(),
                sheet.hand().questions().stream()
                        .filter(question -> question.asker() == sender.account().id())
                        .map(question -> new Regrade(question.text(), question.answer()))
                        .toList());
    }

    /** The sum has them all as one figure, so with a rubric the other adjustments are listed too. */
    private List<Given> given(Sheet sheet) {
        List<RubricItem> items = new ArrayList<>(sheet.items(work.rubric()));
        if (!items.isEmpty()) {
            Stream.of(sheet.group(), sheet.hand())
                    .flatMap(hand -> hand.entries().entrySet().stream())
                    .filter(entry -> entry.getValue().adjust() != 0
                            && (entry.getKey().isEmpty()
                                    || work.homework().problem(entry.getKey()).isPresent()))
                    .forEach(entry -> items.add(new RubricItem(
                            0,
                            entry.getKey(),
                            "Beside the rubric",
                            entry.getValue().adjust(),
                            false)));
        }
        return items.stream()
                .map(item -> new Given(item.title(), item.problem(), item.signedPoints()))
                .toList();
    }
}
