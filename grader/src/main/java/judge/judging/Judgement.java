package judge.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.language.Language;
import judge.model.Notation;
import judge.model.Verdict;
import judge.problem.Problem;

/**
 * The result of judging a submission.
 *
 * @param details the compiler's output, or the user's lines that led to the failure
 * @param notes choices that the judge made and the user should know of
 */
public record Judgement(
        Language.Assignment assignment,
        Verdict verdict,
        String message,
        String details,
        List<GroupResult> groups,
        List<String> notes) {
    /** For a submission that no case could be run on. */
    static Judgement unrun(Language.Assignment assignment, Verdict verdict, String message, String details) {
        return new Judgement(assignment, verdict, message, details, List.of(), List.of());
    }

    /** The verdict is that of the first failing case, unless the judge itself failed on any: then no score can be trusted. */
    static Judgement of(Language.Assignment assignment, List<GroupResult> groups, List<String> notes) {
        Judgement accepted = new Judgement(assignment, Verdict.AC, "", "", groups, notes);
        CaseResult failure = accepted.failure().orElse(null);
        return failure == null
                ? new Judgement(
                        assignment,
                        Verdict.AC,
                        "Passed " + Notation.count(accepted.cases().size(), "case"),
                        "",
                        groups,
                        notes)
                : new Judgement(
                        assignment,
                        failure.verdict(),
                        failure.message(),
                        failure.outcome().details(),
                        groups,
                        notes);
    }

    public Problem problem() {
        return assignment.problem();
    }

    public List<CaseResult> cases() {
        List<CaseResult> cases = new ArrayList<>();
        for (GroupResult group : groups) {
            cases.addAll(group.cases());
        }
        return cases;
    }

    /** The case that decides the verdict. */
    public Optional<CaseResult> failure() {
        CaseResult deciding = null;
        for (CaseResult result : cases()) {
            if (result.verdict() == Verdict.JE || (deciding == null && !result.passed())) {
                deciding = result;
            }
        }
        return Optional.ofNullable(deciding);
    }

    public int score() {
        int score = 0;
        for (GroupResult group : groups) {
            score += group.score();
        }
        return score;
    }

    /** The CPU time of the slowest case. */
    public long cpuNanos() {
        long most = 0;
        for (CaseResult result : cases()) {
            most = Math.max(most, result.outcome().usage().cpuNanos());
        }
        return most;
    }

    public long memoryBytes() {
        long most = 0;
        for (CaseResult result : cases()) {
            most = Math.max(most, result.outcome().usage().memoryBytes());
        }
        return most;
    }
}
