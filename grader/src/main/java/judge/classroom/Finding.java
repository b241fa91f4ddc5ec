package judge.classroom;

import java.util.List;
import judge.judging.Judgement;
import judge.model.Group;
import judge.model.Verdict;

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

    static Finding unjudged(String reason) {
        return new Finding(Verdict.JE, 0, List.of(), reason, "", false, "", List.of(), 0, false);
    }
}
