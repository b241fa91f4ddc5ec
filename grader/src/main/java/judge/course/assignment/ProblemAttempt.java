package judge.course.assignment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import judge.course.store.HandIn;
import judge.course.store.HandIns;
import judge.course.store.StoredFindings;
import judge.engine.model.Coded;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.platform.store.Store;

/** An answer that a student has handed in, and what it does to their attempts. */
public record ProblemAttempt(HandIn.Answer answer, Standing standing) {
    public enum Standing implements Coded {
        WAITING,
        /** It did not compile, failed a sample, made a forbidden call, or met a judge error. It costs no attempt, and still counts if it is the best. */
        FREE,
        USED,
        /** It was taken while an earlier one was waiting, which then used the last attempt. It does not count. */
        OVER
    }

    /** {@code answers} are one student's, the oldest first. Those for a problem that is no longer set are left out. */
    public static List<ProblemAttempt> of(
            Assignment assignment, List<HandIn.Answer> answers, Function<HandIn.Answer, Optional<Finding>> original) {
        int allowed = assignment.rules().attempts().orElse(Integer.MAX_VALUE);
        List<ProblemAttempt> attempts = new ArrayList<>();
        for (HandIn.Answer answer : answers) {
            if (assignment.settings().problem(answer.problem()).isPresent()) {
                int used = count(attempts, answer.problem(), Standing.USED);
                Standing standing = used >= allowed
                        ? Standing.OVER
                        : original.apply(answer)
                                .filter(any -> used + count(attempts, answer.problem(), Standing.WAITING) < allowed)
                                .map(finding -> isFree(finding) ? Standing.FREE : Standing.USED)
                                .orElse(Standing.WAITING);
                attempts.add(new ProblemAttempt(answer, standing));
            }
        }
        return attempts;
    }

    /** One student's, as the database has them now. */
    public static List<ProblemAttempt> stored(Store store, Assignment assignment, String studentKey) {
        return of(
                assignment,
                new HandIns(store).answers(assignment.id(), studentKey),
                answer -> new StoredFindings(store).of(answer.submissionId()));
    }

    public static boolean isFree(Finding finding) {
        return finding.failsInPublic() || !finding.diagnosis().offences().isEmpty() || finding.verdict() == Verdict.JE;
    }

    public static int count(List<ProblemAttempt> attempts, String problem, Standing standing) {
        return (int) attempts.stream()
                .filter(one -> one.standing == standing && one.answer.problem().equals(problem))
                .count();
    }
}
