package judge.classroom;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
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

/**
 * What judging one source found, in the form that is kept between runs.
 *
 * @param message the first failure, which may show a hidden case
 * @param counterexample the smallest failure found, as a sentence; empty if there is none
 * @param nearLimit whether another machine might have given another verdict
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
        boolean nearLimit) {
    public record Part(String name, Verdict verdict, int score, int maxScore) {}

    private static final Duration SEARCH = Duration.ofSeconds(3);
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Finding of(Trial trial, List<Case> cases, Coach coach) {
        Judgement judgement = trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
        return of(judgement, CounterexampleSearch.isWrong(judgement.verdict()) ? counterexample(judgement, coach) : "");
    }

    private static String counterexample(Judgement judgement, Coach coach) {
        try {
            CaseResult result = coach.counterexample(judgement, SEARCH).result();
            return (judgement.problem().isProgram()
                            ? "On the input "
                                    + Notation.brief(
                                            result.testCase().arguments().get(0)) + ": "
                            : "")
                    + result.message();
        } catch (Refusal | JudgeFault costsOnlyTheExample) {
            return "";
        }
    }

    /** Empty if the text is damaged. */
    public static Optional<Finding> fromJson(String text) {
        try {
            return Optional.ofNullable(JSON.readValue(text, Finding.class));
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }

    public String toJson() {
        try {
            return JSON.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(this);
        } catch (JsonProcessingException e) {
            throw new JudgeFault("Cannot write a finding", e);
        }
    }

    static Finding of(Judgement judgement, String counterexample) {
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
                counterexample,
                judgement.notes(),
                judgement.cpuNanos(),
                nearLimit);
    }

    public static Finding unjudged(String reason) {
        return new Finding(Verdict.JE, 0, List.of(), reason, "", false, "", List.of(), 0, false);
    }
}
