package judge.judging;

import java.util.List;
import java.util.Optional;
import judge.model.Group;
import judge.model.Verdict;

/** The cases of one group that were run, out of {@code size}. */
public record GroupResult(Group group, int size, List<CaseResult> cases) {
    public Optional<CaseResult> firstFailure() {
        for (CaseResult result : cases) {
            if (!result.passed()) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    public Verdict verdict() {
        return firstFailure().isPresent() ? firstFailure().get().verdict() : Verdict.AC;
    }

    public int passedCount() {
        int passed = 0;
        for (CaseResult result : cases) {
            passed += result.passed() ? 1 : 0;
        }
        return passed;
    }

    public int score() {
        return passedCount() == size ? group.points() : 0;
    }
}
