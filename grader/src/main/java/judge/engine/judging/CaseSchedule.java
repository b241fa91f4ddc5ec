package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Which of a submission's cases are still to run, when they may finish in any order. It hands the results on in order,
 * and only those that running in order would have given. For one thread at a time.
 */
final class CaseSchedule {
    private static final int MOST_OVERFLOWS_IN_A_ROW = 3;

    private final List<Case> cases;
    private final Trial.Extent extent;
    /** For each case, the place of the first case of the next group. */
    private final int[] groupEnds;

    private final Map<Integer, CaseResult> results = new HashMap<>();
    private final Set<String> goingOn = new HashSet<>();
    private final BitSet open = new BitSet();
    private final BitSet running = new BitSet();
    private final BitSet failed = new BitSet();
    private int head;
    private int overflows;

    /** The cases of a group are together. */
    CaseSchedule(List<Case> cases, Trial.Extent extent, List<Group> groups) {
        for (Group group : groups) {
            if (group.goesOnAfterFailure()) {
                goingOn.add(group.name());
            }
        }
        this.cases = cases;
        this.extent = extent;
        this.groupEnds = new int[cases.size()];
        for (int i = cases.size() - 1; i >= 0; i--) {
            boolean last = i == cases.size() - 1
                    || !cases.get(i).group().equals(cases.get(i + 1).group());
            groupEnds[i] = last ? i + 1 : groupEnds[i + 1];
        }
        open.set(0, cases.size());
    }

    Case at(int place) {
        return cases.get(place);
    }

    int size() {
        return cases.size();
    }

    /** The first case that has not been handed on. */
    int head() {
        return head;
    }

    boolean isFinished() {
        return head == cases.size();
    }

    /** False once an earlier case has failed that would end the run before this one. */
    boolean isNeeded(int place) {
        int failure = failed.previousSetBit(place - 1);
        return place >= head && (failure < 0 || place >= resumesAfter(failure));
    }

    private int resumesAfter(int failure) {
        return switch (extent) {
            case EVERY_CASE -> failure + 1;
            case EACH_GROUP_TO_FIRST_FAILURE, EACH_GROUP_TO_FIRST_OVERRUN ->
                goingOn.contains(cases.get(failure).group()) ? failure + 1 : groupEnds[failure];
            case TO_FIRST_FAILURE -> cases.size();
        };
    }

    /**
     * The case to start next, or -1. Where each group runs to its own first failure, a group that nobody is working on
     * comes first, as its next case is sure to be needed.
     */
    int next() {
        int first = -1;
        for (int start = head; start < cases.size(); start = groupEnds[start]) {
            int place = open.nextSetBit(start);
            if (place >= 0 && place < groupEnds[start] && isNeeded(place)) {
                if (extent == Trial.Extent.EVERY_CASE
                        || extent == Trial.Extent.TO_FIRST_FAILURE
                        || running.previousSetBit(place) < start) {
                    return place;
                }
                first = first < 0 ? place : first;
            }
        }
        return first;
    }

    void start(int place) {
        reopen(place);
        open.clear(place);
        running.set(place);
    }

    /** Forgets that a case was started, and its result. */
    void reopen(int place) {
        results.remove(place);
        failed.clear(place);
        running.clear(place);
        open.set(place);
    }

    void finish(int place, CaseResult result) {
        running.clear(place);
        failed.set(
                place,
                extent == Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN
                        ? result.overran() || result.verdict() == Verdict.JE
                        : !result.passed());
        results.put(place, result);
    }

    /** The result that is next in order, if it is there. */
    @Nullable
    CaseResult due() {
        return results.get(head);
    }

    /** Moves on from the result that is due. */
    void advance() {
        overflows = requireNonNull(due()).outcome().overflowed() ? overflows + 1 : 0;
        if (extent == Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN && overflows == MOST_OVERFLOWS_IN_A_ROW) {
            failed.set(head);
        }
        int groupEnd = groupEnds[head];
        head = failed.get(head) ? resumesAfter(head) : head + 1;
        overflows = head == groupEnd ? 0 : overflows;
    }

    void abandon() {
        head = cases.size();
    }
}
