package judge.classroom;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import judge.model.Digests;
import judge.model.Verdict;

/**
 * The few failing inputs that one student is shown while more can be handed in. Without a limit, copying each into the
 * code would earn the mark. The search for the smallest one gives the same input until it is mended, which costs nothing.
 */
public final class Ration {
    private static final int INPUTS = 3;

    public static final String USED_UP = "You have been shown " + INPUTS
            + " failing inputs for this problem, which is all while you can still hand in.";

    /** For each problem, a digest of each. */
    private final Map<String, Set<String>> shown = new TreeMap<>();

    /** Ask for the oldest hand-in first. */
    public boolean allows(String problem, Finding finding, HandInRules.Level level) {
        String smallest = finding.showsCounterexampleAt(level) ? finding.smallestFailure() : "";
        String first =
                level.includes(HandInRules.Level.CASES) && finding.verdict() != Verdict.AC && !finding.failsInPublic()
                        ? finding.message()
                        : "";
        return (smallest + first).isEmpty() || admits(problem, Digests.of(smallest, first));
    }

    boolean admits(String problem, String digest) {
        Set<String> earlier = shown.computeIfAbsent(problem, unused -> new TreeSet<>());
        return earlier.contains(digest) || (earlier.size() < INPUTS && earlier.add(digest));
    }

    Map<String, Set<String>> shown() {
        return shown;
    }
}
