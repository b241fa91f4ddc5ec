package judge.usecase.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import judge.classroom.Finding;
import judge.model.Coded;
import judge.model.Verdict;
import judge.store.HandIn;
import judge.store.HandIns;
import judge.store.KeptFindings;
import judge.store.Store;

/** An answer that a student has handed in, and what it does to their attempts. */
public record Try(HandIn.Answer answer, Standing standing) {
    public enum Standing implements Coded {
        WAITING,
        /** It did not compile, failed a sample, made a forbidden call, or met a judge error. It costs no attempt, and still counts if it is the best. */
        FREE,
        USED,
        /** It was taken while an earlier one was waiting, which then used the last attempt. It does not count. */
        OVER
    }

    /** {@code answers} are one student's, the oldest first. Those for a problem that is no longer set are left out. */
    static List<Try> of(
            Coursework work, List<HandIn.Answer> answers, Function<HandIn.Answer, Optional<Finding>> original) {
        int allowed = work.rules().attempts().orElse(Integer.MAX_VALUE);
        List<Try> tries = new ArrayList<>();
        for (HandIn.Answer answer : answers) {
            if (work.homework().problem(answer.problem()).isPresent()) {
                int used = count(tries, answer.problem(), Standing.USED);
                Standing standing = used >= allowed
                        ? Standing.OVER
                        : original.apply(answer)
                                .filter(any -> used + count(tries, answer.problem(), Standing.WAITING) < allowed)
                                .map(finding -> isFree(finding) ? Standing.FREE : Standing.USED)
                                .orElse(Standing.WAITING);
                tries.add(new Try(answer, standing));
            }
        }
        return tries;
    }

    /** One student's, as the database has them now. */
    static List<Try> stored(Store store, Coursework work, String studentKey) {
        return of(
                work,
                new HandIns(store).answers(work.id(), studentKey),
                answer -> new KeptFindings(store).of(answer.submissionId()));
    }

    static boolean isFree(Finding finding) {
        return finding.failsInPublic() || !finding.diagnosis().offences().isEmpty() || finding.verdict() == Verdict.JE;
    }

    static int count(List<Try> tries, String problem, Standing standing) {
        return (int) tries.stream()
                .filter(one -> one.standing == standing && one.answer.problem().equals(problem))
                .count();
    }
}
