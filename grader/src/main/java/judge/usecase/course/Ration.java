package judge.usecase.course;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import judge.classroom.Finding;
import judge.classroom.HandInRules;
import judge.model.Verdict;

/**
 * The few failing inputs that one student is shown while more can be handed in. Without a limit, copying each into the
 * code would earn the mark. The search for the smallest one gives the same input until it is mended, which costs nothing.
 */
final class Ration {
    static final int INPUTS = 3;

    private final Map<String, Set<String>> shownByProblem = new HashMap<>();

    /** Ask for the oldest hand-in first. */
    boolean allows(String problem, Finding finding, HandInRules.Level level) {
        Set<String> inputs = new HashSet<>();
        if (level.includes(HandInRules.Level.COUNTEREXAMPLE)
                && !finding.counterexample().isEmpty()) {
            inputs.add(finding.smallestFailure());
        }
        if (level.includes(HandInRules.Level.CASES) && finding.verdict() != Verdict.AC && !finding.failsInPublic()) {
            inputs.add(finding.message());
        }
        Set<String> shown = shownByProblem.computeIfAbsent(problem, unused -> new HashSet<>());
        String told = inputs.stream().sorted().toList().toString();
        return inputs.isEmpty() || shown.contains(told) || (shown.size() < INPUTS && shown.add(told));
    }
}
