package judge.marking.findings;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.engine.files.JsonRecords;
import judge.engine.files.JsonText;
import judge.engine.model.JudgeFault;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.engine.problem.Mistake;
import org.jspecify.annotations.Nullable;

/**
 * What judging one source found, in the form that is kept between runs.
 *
 * @param score out of 100, whatever the problem's own points
 * @param message the first failure, which may show a hidden case
 * @param counterexample the smallest failure found, as a sentence; empty if there is none
 * @param nearLimit whether another machine might have given another verdict
 * @param cause the smallest failure without its line, which is the same for all who fail in this way
 * @param headline in place of the verdict, where it passed a problem that is only partly checked
 */
public record Finding(
        Verdict verdict,
        Points score,
        List<GroupScore> groups,
        String message,
        String details,
        boolean failedOnSample,
        String counterexample,
        List<String> notes,
        long cpuNanos,
        boolean nearLimit,
        String cause,
        Diagnosis diagnosis,
        @Nullable String headline) {
    private static final int FORMAT_VERSION = 7;

    /** Versions before 3 have no diagnosis, those before 4 no decimals, those before 5 no word on hidden cases, those before 6 no headline,
     * and those before 7 no fingerprint. */
    public Finding {
        diagnosis = Objects.requireNonNullElse(diagnosis, Diagnosis.NONE);
    }

    /** Version 1 did not state its version. */
    record Stored(int formatVersion, @JsonUnwrapped Finding finding) {}

    /**
     * One group's result.
     *
     * @param score what it earns of the problem's 100
     * @param byConstant how many of its cases the best constant answer passes; all, where that was not asked
     */
    public record GroupScore(
            String name, Verdict verdict, Points score, Points maxScore, int passed, int size, int byConstant) {}

    /** Empty if the text is damaged. */
    public static Optional<Finding> fromJson(String text) {
        try {
            return Optional.ofNullable(JsonRecords.read(text, Stored.class))
                    .filter(stored -> stored.finding().verdict() != null)
                    .map(stored -> stored.formatVersion() < 2 ? stored.finding().fromVersion1() : stored.finding());
        } catch (JudgeFault damaged) {
            return Optional.empty();
        }
    }

    /** Version 1 kept the line and the advice inside its sentences. These are its words, which cannot change any more. */
    private Finding fromVersion1() {
        return new Finding(
                verdict,
                score,
                groups,
                message,
                details,
                failedOnSample,
                counterexample,
                notes.stream()
                        .map(note -> note.replaceFirst(" To judge .*", ""))
                        .toList(),
                cpuNanos,
                nearLimit,
                (counterexample.isEmpty() ? message : counterexample).replaceAll("^Line \\d+: | \\(line \\d+\\)$", ""),
                diagnosis,
                null);
    }

    /** The verdict in words. */
    public String title() {
        return Objects.requireNonNullElse(headline, verdict.title());
    }

    /** The same for all who fail in one way: a known mistake's name, or else the verdict and its cause. */
    public String kindOfFailure() {
        Mistake mistake = diagnosis.mistake();
        return mistake != null ? mistake.name() : verdict.title() + (verdict == Verdict.TLE ? "" : ": " + cause);
    }

    /** The same for all who fail on one input, whatever they answer there. */
    public String smallestFailure() {
        Diagnosis.Counterexample smallest = diagnosis.counterexample();
        return smallest == null ? cause : smallest.inputWords();
    }

    /** A hidden case is no more shown for being the smallest that fails. A whole program has no other inputs than its cases. */
    public boolean showsCounterexampleAt(FeedbackLevel level) {
        boolean isHidden = diagnosis.isHiddenCase() || counterexample.startsWith(Inspection.ON_THE_INPUT);
        return !counterexample.isEmpty()
                && level.includes(isHidden ? FeedbackLevel.CASES : FeedbackLevel.COUNTEREXAMPLE);
    }

    /** Whether it was decided before any hidden case, so that its messages give none away. */
    public boolean failsInPublic() {
        return verdict == Verdict.CE || failedOnSample;
    }

    public String toJson() {
        return JsonText.of(new Stored(FORMAT_VERSION, this));
    }

    public static Finding unjudged(String reason) {
        return new Finding(
                Verdict.JE,
                Points.NONE,
                List.of(),
                reason,
                "",
                false,
                "",
                List.of(),
                0,
                false,
                reason,
                Diagnosis.NONE,
                null);
    }
}
