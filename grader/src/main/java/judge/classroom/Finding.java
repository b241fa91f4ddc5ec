package judge.classroom;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.judging.CaseResult;
import judge.judging.Judgement;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.Group;
import judge.model.JudgeFault;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.practice.Coach;
import judge.practice.CounterexampleSearch;
import judge.practice.Slowness;
import judge.problem.JsonRecords;
import judge.problem.JsonText;

/**
 * What judging one source found, in the form that is kept between runs.
 *
 * @param message the first failure, which may show a hidden case
 * @param counterexample the smallest failure found, as a sentence; empty if there is none
 * @param nearLimit whether another machine might have given another verdict
 * @param cause the smallest failure without its line, which is the same for all who fail in this way
 */
public record Finding(
        Verdict verdict,
        int score,
        List<Part> groups,
        String message,
        String details,
        boolean failedOnSample,
        String counterexample,
        List<String> notes,
        long cpuNanos,
        boolean nearLimit,
        String cause) {
    private static final int FORMAT_VERSION = 2;

    /** Version 1 did not state its version. */
    record Stored(int formatVersion, @JsonUnwrapped Finding finding) {}

    /** @deprecated use the canonical constructor */
    @Deprecated
    public Finding(
            Verdict verdict,
            int score,
            List<Part> groups,
            String message,
            String details,
            boolean failedOnSample,
            String counterexample,
            List<String> notes,
            long cpuNanos,
            boolean nearLimit) {
        this(
                verdict,
                score,
                groups,
                message,
                details,
                failedOnSample,
                counterexample,
                notes,
                cpuNanos,
                nearLimit,
                counterexample.isEmpty() ? message : counterexample);
    }

    public record Part(String name, Verdict verdict, int score, int maxScore) {}

    private static final Duration SEARCH = Duration.ofSeconds(3);

    public static Finding of(Trial trial, List<Case> cases, Coach coach) {
        Judgement judgement = trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
        return of(
                judgement,
                CounterexampleSearch.isWrong(judgement.verdict()) ? counterexample(judgement, coach) : Optional.empty(),
                stuck(judgement, coach));
    }

    private static Optional<Slowness> stuck(Judgement judgement, Coach coach) {
        try {
            return coach.stuck(judgement);
        } catch (JudgeFault costsOnlyTheNote) {
            return Optional.empty();
        }
    }

    private static Optional<CaseResult> counterexample(Judgement judgement, Coach coach) {
        try {
            return Optional.of(coach.counterexample(judgement, SEARCH).result());
        } catch (Refusal | JudgeFault costsOnlyTheExample) {
            return Optional.empty();
        }
    }

    /** Empty if the text is damaged. */
    public static Optional<Finding> fromJson(String text) {
        try {
            return Optional.ofNullable(JsonRecords.read(text, Stored.class))
                    .filter(stored -> stored.finding().verdict() != null)
                    .map(stored -> stored.formatVersion() < FORMAT_VERSION
                            ? stored.finding().fromVersion1()
                            : stored.finding());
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
                (counterexample.isEmpty() ? message : counterexample).replaceAll("^Line \\d+: | \\(line \\d+\\)$", ""));
    }

    public String toJson() {
        return JsonText.of(new Stored(FORMAT_VERSION, this));
    }

    private static Finding of(Judgement judgement, Optional<CaseResult> smallest, Optional<Slowness> stuck) {
        String input = smallest.filter(result -> judgement.problem().isProgram())
                .map(result -> "On the input "
                        + Notation.brief(result.testCase().arguments().get(0)) + ": ")
                .orElse("");
        long limit = judgement.assignment().limits().cpuNanos();
        boolean nearLimit = judgement.cases().stream()
                .map(result -> result.outcome().usage())
                .anyMatch(usage -> !usage.killed() && 3 * usage.cpuNanos() > 2 * limit);
        return new Finding(
                judgement.verdict(),
                judgement.score(),
                judgement.groups().stream()
                        .map(group -> new Part(
                                group.group().name(),
                                group.verdict(),
                                group.score(),
                                group.group().points()))
                        .toList(),
                judgement.message(),
                judgement.details(),
                judgement
                        .failure()
                        .filter(failure -> failure.testCase().group().equals(Group.SAMPLE))
                        .isPresent(),
                input + smallest.map(CaseResult::message).orElse(""),
                Stream.concat(
                                judgement.remarks().stream().map(Judgement.Note::fact),
                                stuck.map(Slowness::words).stream())
                        .toList(),
                judgement.cpuNanos(),
                nearLimit,
                input + smallest.map(CaseResult::cause).orElse(judgement.cause()));
    }

    public static Finding unjudged(String reason) {
        return new Finding(Verdict.JE, 0, List.of(), reason, "", false, "", List.of(), 0, false, reason);
    }
}
