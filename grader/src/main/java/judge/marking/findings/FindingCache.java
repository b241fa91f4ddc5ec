package judge.marking.findings;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import judge.engine.files.JsonText;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.model.text.Digests;

/**
 * One assignment's findings in memory, so that the same source gets the same finding whoever hands it in. It is filled from
 * {@code grade}'s output folder, or from a course's database.
 */
public final class FindingCache {
    /** Raise it when a change to the judge makes kept findings wrong. */
    public static final int VERSION = 8;

    private final Map<String, SortedMap<Long, Optional<Finding>>> byKey = new HashMap<>();

    /** Names all that a finding depends on. {@code cases} names the problem's cases and limits. Courses store it. */
    public static String key(
            String cases, int version, InspectionOptions options, LanguageId language, String sourceDigest) {
        return Digests.of(cases, Integer.toString(version), JsonText.of(options), language.code(), sourceDigest);
    }

    public static String digestOf(Source source) {
        return Digests.of(source.fileName(), source.text());
    }

    /** A source may be judged several times, and {@code turn} orders those. The finding is empty while it is awaited. */
    public synchronized void put(String key, long turn, Optional<Finding> finding) {
        byKey.computeIfAbsent(key, unused -> new TreeMap<>()).put(turn, finding);
    }

    public synchronized boolean wasAskedFor(String key) {
        return byKey.containsKey(key);
    }

    /** The earliest with a verdict. A judge error counts only once nothing is awaited. */
    public synchronized Optional<Finding> of(String key) {
        Collection<Optional<Finding>> all =
                byKey.getOrDefault(key, Collections.emptySortedMap()).values();
        List<Finding> done = all.stream().flatMap(Optional::stream).toList();
        return done.stream()
                .filter(finding -> finding.verdict() != Verdict.JE)
                .findFirst()
                .or(() -> done.stream().filter(any -> done.size() == all.size()).findFirst());
    }
}
