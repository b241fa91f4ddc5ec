package judge.marking.marks;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import judge.engine.model.Verdict;
import judge.engine.model.text.Digests;
import judge.marking.findings.FeedbackLevel;
import judge.marking.findings.Finding;

/**
 * The few failing inputs that one student is shown while more can be handed in. Without a limit, copying each into the
 * code would earn the mark. The search for the smallest one gives the same input until it is mended, which costs nothing.
 */
public final class InputAllowance {
    private static final int INPUTS = 3;

    public static final String USED_UP = "You have been shown " + INPUTS
            + " failing inputs for this problem, which is all while you can still hand in.";

    /** For each problem, a digest of each. */
    private final Map<String, Set<String>> shown = new TreeMap<>();

    /** Ask for the oldest hand-in first. */
    public boolean allows(String problem, Finding finding, FeedbackLevel level) {
        String smallest = finding.showsCounterexampleAt(level) ? finding.smallestFailure() : "";
        String first =
                level.includes(FeedbackLevel.CASES) && finding.verdict() != Verdict.AC && !finding.failsInPublic()
                        ? finding.message()
                        : "";
        return (smallest + first).isEmpty() || admits(problem, Digests.of(smallest, first));
    }

    public boolean admits(String problem, String digest) {
        Set<String> earlier = shown.computeIfAbsent(problem, unused -> new TreeSet<>());
        return earlier.contains(digest) || (earlier.size() < INPUTS && earlier.add(digest));
    }

    public Map<String, Set<String>> shown() {
        return shown;
    }
}
