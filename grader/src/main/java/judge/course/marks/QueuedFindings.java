package judge.course.marks;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import judge.course.store.StoredFindings;
import judge.marking.findings.Finding;
import judge.marking.findings.FindingCache;

/** Fills one assignment's cache from the queue. A finished job never changes, so only the others are asked about again. */
final class QueuedFindings {
    private final StoredFindings kept;
    private final long assignmentId;
    private final FindingCache cache = new FindingCache();
    private final Map<Long, Finding> bySubmission = new HashMap<>();
    private final NavigableSet<Long> waiting = new TreeSet<>();
    private long unseen;
    private long told;

    QueuedFindings(StoredFindings kept, long assignmentId) {
        this.kept = kept;
        this.assignmentId = assignmentId;
    }

    FindingCache cache() {
        return cache;
    }

    boolean isWaiting() {
        return !waiting.isEmpty();
    }

    /** Returns whether anything has changed since it last returned. */
    boolean catchUp() {
        for (StoredFindings.Row row : kept.from(assignmentId, waiting.isEmpty() ? unseen : waiting.first())) {
            long id = row.submissionId();
            if (row.isDone()) {
                bySubmission.computeIfAbsent(id, done -> kept.of(done).orElseThrow());
                waiting.remove(id);
            } else {
                waiting.add(id);
            }
            cache.put(row.findingKey(), id, ofSubmission(id));
            unseen = Math.max(unseen, id + 1);
        }
        long before = told;
        told = bySubmission.size() + unseen;
        return told != before;
    }

    /** Its job would wait for ever. This is not stored, so a server that has the language asks for it again. */
    void giveUp(String key, String reason) {
        cache.put(key, Long.MAX_VALUE, Optional.of(Finding.unjudged(reason)));
    }

    Optional<Finding> ofSubmission(long id) {
        return Optional.ofNullable(bySubmission.get(id));
    }
}
