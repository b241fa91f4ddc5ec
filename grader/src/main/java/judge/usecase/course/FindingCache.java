package judge.usecase.course;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import judge.classroom.Finding;
import judge.model.Verdict;
import judge.store.KeptFindings;

/** One assignment's findings in memory. A finished judging never changes, so only the others are asked about again. */
final class FindingCache {
    private final KeptFindings kept;
    private final long assignment;
    private final Map<Long, Finding> bySubmission = new HashMap<>();
    private final Map<String, NavigableSet<Long>> byKey = new HashMap<>();
    private final Map<String, Finding> unjudgeable = new HashMap<>();
    private final NavigableSet<Long> waiting = new TreeSet<>();
    private long unseen;
    private long told;

    FindingCache(KeptFindings kept, long assignment) {
        this.kept = kept;
        this.assignment = assignment;
    }

    boolean isWaiting() {
        return !waiting.isEmpty();
    }

    /** Returns whether anything has changed since it last returned. */
    boolean catchUp() {

        for (KeptFindings.Row row : kept.from(assignment, waiting.isEmpty() ? unseen : waiting.first())) {
            long id = row.submissionId();
            byKey.computeIfAbsent(row.findingKey(), key -> new TreeSet<>()).add(id);
            if (row.isDone()) {
                bySubmission.computeIfAbsent(id, done -> kept.of(done).orElseThrow());
                waiting.remove(id);
            } else {
                waiting.add(id);
            }
            unseen = Math.max(unseen, id + 1);
        }
        long before = told;
        told = bySubmission.size() + unseen;
        return told != before;
    }

    boolean wasAskedFor(String key) {
        return byKey.containsKey(key) || unjudgeable.containsKey(key);
    }

    /** Its job would wait for ever. This is not stored, so a server that has the language asks for it again. */
    void giveUp(String key, String reason) {
        unjudgeable.put(key, Finding.unjudged(reason));
    }

    /** As {@link KeptFindings#deciding} has it; empty while there is none. */
    Optional<Finding> of(String key) {
        Set<Long> ids = byKey.get(key);
        if (ids == null) {
            return Optional.ofNullable(unjudgeable.get(key));
        }
        List<Finding> done = ids.stream().flatMap(id -> of(id).stream()).toList();
        return done.stream()
                .filter(finding -> finding.verdict() != Verdict.JE)
                .findFirst()
                .or(() -> done.stream().filter(any -> done.size() == ids.size()).findFirst());
    }

    Optional<Finding> of(long submission) {
        return Optional.ofNullable(bySubmission.get(submission));
    }
}
