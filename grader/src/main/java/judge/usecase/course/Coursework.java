package judge.usecase.course;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import judge.classroom.FindingCache;
import judge.classroom.HandInRules;
import judge.classroom.Homework;
import judge.classroom.RubricItem;
import judge.model.Declined;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Source;
import judge.model.Spelling;
import judge.problem.Catalog;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Assignment;
import judge.store.Kind;
import judge.usecase.Intake;

/** An assignment under one edition of its settings, read. */
public record Coursework(Assignment assignment, Homework homework, HandInRules rules) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm", Locale.ENGLISH);

    public long id() {
        return assignment.id();
    }

    public Assignment.Setup setup() {
        return assignment.setup();
    }

    public Assignment.Edition edition() {
        return setup().edition();
    }

    public String title() {
        return homework.title();
    }

    public List<RubricItem> rubric() {
        return setup().rubric().stream()
                .filter(item -> !item.retired()
                        && (item.problem().isEmpty()
                                || homework.problem(item.problem()).isPresent()))
                .toList();
    }

    public boolean hasOpened(long now) {
        return !rules.local(now).isBefore(rules.opens());
    }

    /** An extension holds even when the assignment has closed for the others. */
    public boolean takesWorkFrom(String studentId, long now) {
        boolean closed = setup().closedAt() != null
                || rules.local(now).truncatedTo(ChronoUnit.MINUTES).isAfter(rules.closes());
        return hasOpened(now) && (!closed || homework.deadline().extendsTo(studentId, rules.local(now)));
    }

    /** Whether anyone can still hand in. */
    public boolean isOpen(long now) {
        return takesWorkFrom("", now)
                || homework.deadline().extensions().keySet().stream().anyMatch(id -> takesWorkFrom(id, now));
    }

    /** Whether it is open, and someone could still hand in on time. */
    public boolean isCurrent(long now) {
        return isOpen(now)
                && (daysLate("", now) == 0
                        || homework.deadline().extensions().keySet().stream().anyMatch(id -> daysLate(id, now) == 0));
    }

    public boolean isReleasedTo(String studentId, long now) {
        return setup().releasedAt() != null && !takesWorkFrom(studentId, now);
    }

    public long daysLate(String studentId, long receivedAt) {
        return homework.deadline().daysLate(studentId, rules.local(receivedAt));
    }

    HandInRules.Level levelFor(String studentId, long now) {
        HandInRules.Level after = HandInRules.Level.of(homework.disclosure());
        return takesWorkFrom(studentId, now) && daysLate(studentId, now) == 0
                ? rules.before().orElse(after)
                : after;
    }

    /** In a few words, for a list. */
    public String status(String studentId, long now) {
        if (!hasOpened(now)) {
            return "Opens " + time(rules.opens());
        }
        if (!takesWorkFrom(studentId, now)) {
            return setup().releasedAt() == null ? "Closed" : "Marks released";
        }
        LocalDateTime due = homework.deadline().dueFor(studentId);
        return due.equals(LocalDateTime.MAX)
                ? "Open"
                : (daysLate(studentId, now) > 0 ? "Was due " : "Due ") + time(due);
    }

    /** With the zone's name, since a reader may be in another. */
    public String time(LocalDateTime local) {
        return TIME.format(local) + " (" + rules.zone() + ")";
    }

    /** To the second, as a receipt has it. */
    public String time(long epochMillis) {
        return rules.local(epochMillis).format(DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss", Locale.ENGLISH))
                + " (" + rules.zone() + ")";
    }

    /** By any of its names. */
    public Problem problem(String name) {
        return homework.problems().stream()
                .filter(problem -> Catalog.namesOf(problem).contains(Spelling.folded(name)))
                .findFirst()
                .orElseThrow(() -> new Declined(
                        Declined.Reason.UNKNOWN,
                        "The assignment has no such problem. It has "
                                + Notation.listed(
                                        homework.problems().stream()
                                                .map(Problem::slug)
                                                .toList(),
                                        "and") + "."));
    }

    public Assignment.Version version(String slug) {
        return edition().versions().stream()
                .filter(version -> version.slug().equals(slug))
                .findFirst()
                .orElseThrow();
    }

    /** Names a source with all that its finding depends on. */
    String findingKey(String slug, LanguageId language, String sourceDigest) {
        Assignment.Version version = version(slug);
        return FindingCache.key(
                version.bundle(), version.judge(), homework.merit().scrutiny(language), language, sourceDigest);
    }

    /** It travels as a job's input. */
    String scrutiny(LanguageId language) {
        return JsonText.of(homework.merit().scrutiny(language));
    }

    Intake.Request judging(Kind kind, Account account, String slug, Source source, long now) {
        return new Intake.Request(
                kind, account, null, version(slug).bundle(), source, scrutiny(source.language()), null, now);
    }
}
