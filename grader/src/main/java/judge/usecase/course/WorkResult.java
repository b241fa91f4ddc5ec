package judge.usecase.course;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.classroom.Diagnosis;
import judge.classroom.Finding;
import judge.classroom.HandInRules;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.Merit;
import judge.classroom.Ration;
import judge.model.Verdict;
import judge.practice.Fix;
import judge.problem.Mistake;
import org.jspecify.annotations.Nullable;

/**
 * What is shown of a finding. Anything that code says on a hidden case could be that case, so each field is named here, and
 * a new one is a secret until it is added.
 *
 * @param headline in place of a verdict that is not shown, or that a forbidden call makes worthless
 */
public record WorkResult(
        @Nullable Verdict verdict,
        @Nullable String headline,
        boolean forbidden,
        @Nullable BigDecimal score,
        @Nullable Integer maxScore,
        String message,
        String details,
        List<String> notes,
        List<Merit.Counted> groups,
        Diagnosis.@Nullable Counterexample counterexample,
        @Nullable String mistake,
        @Nullable String mistakeReason,
        @Nullable Fix fix) {
    private static final String FORBIDDEN = "Forbidden Call";

    public String title() {
        return headline != null ? headline : requireNonNull(verdict).title();
    }

    /** The verdict whose colour it has. Code that passes with a forbidden call must not look right. */
    public @Nullable Verdict tone() {
        return forbidden ? Verdict.SV : verdict;
    }

    /** Its causes as text, for a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(message, details));
        lines.addAll(notes);
        if (counterexample != null) {
            lines.add("Smallest failure found: " + counterexample.message());
        }
        if (mistake != null) {
            lines.add(new Mistake(mistake, Objects.requireNonNullElse(mistakeReason, "")).words());
        }
        lines.removeIf(String::isEmpty);
        return lines;
    }

    public static WorkResult forStaff(Homework homework, Finding finding) {
        return finding.verdict() == Verdict.JE
                ? plain(Verdict.JE, null, finding.message(), "", List.of())
                : of(homework.merit(), finding, HandInRules.Level.CASES, true)
                        .noting(finding.diagnosis().judgeWords());
    }

    private WorkResult noting(List<String> more) {
        return new WorkResult(
                verdict,
                headline,
                forbidden,
                score,
                maxScore,
                message,
                details,
                Stream.concat(notes.stream(), more.stream()).toList(),
                groups,
                counterexample,
                mistake,
                mistakeReason,
                fix);
    }

    /** {@code mayShowInput} says whether a level of feedback may give away one more failing input. */
    static WorkResult forStudent(
            Coursework work, String studentId, long now, Finding finding, Predicate<HandInRules.Level> mayShowInput) {
        HandInRules.Level level = work.levelFor(studentId, now);
        boolean open = work.takesWorkFrom(studentId, now);
        if (finding.verdict() == Verdict.JE) {
            return plain(
                    Verdict.JE,
                    null,
                    "The judge failed. Your work is stored, this costs no attempt, and your teacher is told.",
                    "",
                    List.of());
        }
        // What costs no attempt must tell nothing of the hidden cases, or it would be a way to probe them.
        if (Try.isFree(finding)
                && (level == HandInRules.Level.SAMPLES
                        || (open && work.rules().attempts().isPresent()))) {
            return finding.failsInPublic()
                    ? plain(finding.verdict(), null, finding.message(), finding.details(), offences(finding))
                    : new WorkResult(
                            null,
                            FORBIDDEN,
                            true,
                            BigDecimal.ZERO,
                            100,
                            "",
                            "",
                            offences(finding),
                            List.of(),
                            null,
                            null,
                            null,
                            null);
        }
        if (level == HandInRules.Level.SAMPLES) {
            return plain(null, "Passed the samples", "The rest is shown after the deadline.", "", List.of());
        }
        if (open && !mayShowInput.test(level)) {
            return of(work.homework().merit(), finding, HandInRules.Level.VERDICTS, false)
                    .rationed();
        }
        return of(work.homework().merit(), finding, level, !work.isOpen(now));
    }

    /** Where its problem is shut, the verdict and the points alone. */
    WorkResult unless(boolean shut) {
        return !shut
                ? this
                : new WorkResult(
                        verdict,
                        headline,
                        forbidden,
                        score,
                        maxScore,
                        "The code and its feedback are closed for now, because of another assignment or a contest.",
                        "",
                        List.of(),
                        List.of(),
                        null,
                        null,
                        null,
                        null);
    }

    /** Without the groups too, since the place at which one stopped can name the input. */
    private WorkResult rationed() {
        return new WorkResult(
                verdict,
                headline,
                forbidden,
                score,
                maxScore,
                message,
                details,
                Stream.concat(notes.stream(), Stream.of(Ration.USED_UP)).toList(),
                List.of(),
                counterexample,
                mistake,
                mistakeReason,
                fix);
    }

    static WorkResult withheld() {
        return plain(
                null,
                "Handed in",
                "Its result is closed for now, because of another assignment or a contest.",
                "",
                List.of());
    }

    static WorkResult overTheLimit() {
        return plain(null, "Not counted", "An earlier hand-in used your last attempt at this problem.", "", List.of());
    }

    private static WorkResult plain(
            @Nullable Verdict verdict, @Nullable String headline, String message, String details, List<String> notes) {
        return new WorkResult(
                verdict, headline, false, null, null, message, details, notes, List.of(), null, null, null, null);
    }

    /** {@code teaches} adds the fix, and the editorial's words on the mistake. */
    private static WorkResult of(Merit merit, Finding finding, HandInRules.Level level, boolean teaches) {
        boolean tells = finding.failsInPublic() || level.includes(HandInRules.Level.CASES);
        boolean explains = level.includes(HandInRules.Level.COUNTEREXAMPLE);
        boolean showsInput = finding.showsCounterexampleAt(level);
        Diagnosis diagnosis = finding.diagnosis();
        Mistake mistake = explains ? diagnosis.mistake() : null;
        return new WorkResult(
                finding.verdict(),
                diagnosis.offences().isEmpty() ? null : FORBIDDEN,
                !diagnosis.offences().isEmpty(),
                Mark.rounded(merit.percent(finding)),
                100,
                finding.verdict() == Verdict.AC ? "" : tells ? finding.message() : "It fails a hidden case.",
                tells ? finding.details() : "",
                Stream.of(
                                offences(finding),
                                nearMiss(merit, finding),
                                diagnosis.copiedCases() == null
                                        ? List.<String>of()
                                        : List.of(
                                                "This gets no mark until your teacher has looked, as it lists the cases' own inputs or answers."),
                                showsInput && diagnosis.counterexample() == null
                                        ? List.of("Smallest failure found: " + finding.counterexample())
                                        : List.<String>of(),
                                tells ? finding.notes() : List.<String>of())
                        .flatMap(List::stream)
                        .toList(),
                merit.counted(finding),
                showsInput ? diagnosis.counterexample() : null,
                mistake == null ? null : mistake.name(),
                mistake == null ? null : teaches ? mistake.reason() : "",
                explains && teaches ? diagnosis.fix() : null);
    }

    private static List<String> nearMiss(Merit merit, Finding finding) {
        return merit.percent(finding) > merit.ofGroups(finding) ? List.of(merit.nearMissWords(finding)) : List.of();
    }

    private static List<String> offences(Finding finding) {
        return finding.diagnosis().offences().isEmpty()
                ? List.of()
                : List.of(finding.diagnosis().offenceWords());
    }
}
