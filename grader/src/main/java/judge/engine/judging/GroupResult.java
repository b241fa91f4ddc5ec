package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.model.Group;
import judge.engine.model.Points;
import judge.engine.model.Verdict;

/**
 * The cases of one group that were run, out of {@code size}.
 *
 * @param barredBy the groups that it requires and that did not pass
 */
public record GroupResult(Group group, int size, List<CaseResult> cases, List<String> barredBy) {

    /** The same among the others, which decide whether it earns anything. */
    GroupResult among(Map<String, GroupResult> all) {
        List<String> failed = new ArrayList<>();
        for (String name : group.requires()) {
            if (!requireNonNull(all.get(name)).isPassed()) {
                failed.add(name);
            }
        }
        return new GroupResult(group, size, cases, failed);
    }

    private boolean isPassed() {
        return passedCount() == size;
    }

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

    /** Not rounded, so that the groups add up to the right total. */
    public double score() {
        if (!barredBy.isEmpty() || cases.isEmpty() || group.points() == 0) {
            return 0;
        }
        DoubleSummaryStatistics earned = new DoubleSummaryStatistics();
        for (CaseResult result : cases) {
            earned.accept(result.passed() ? result.credit().points(group.pointsOfACase(size)) : 0);
            if (!result.passed() && group.endsAtFailure()) {
                break;
            }
        }
        return switch (group.aggregation()) {
            case ALL -> isPassed() ? group.points() : 0;
            case SUM, TOTAL -> earned.getSum();
            case AVERAGE -> group.endsAtFailure() ? earned.getAverage() : earned.getSum() / size;
            case MIN -> isPassed() ? earned.getMin() : 0;
            case MAX -> earned.getMax();
        };
    }

    /** A validator can name any score, but the package's format calls this a fault of the problem. */
    boolean earnsTooMuch() {
        double most = group.aggregation() == Group.Aggregation.TOTAL ? group.points() : group.pointsOfACase(size);
        boolean beyond = Points.of(score()).compareTo(Points.of(group.points())) > 0;
        for (CaseResult result : cases) {
            beyond |=
                    Points.of(result.credit().points(group.pointsOfACase(size))).compareTo(Points.of(most)) > 0;
        }
        return beyond;
    }
}
