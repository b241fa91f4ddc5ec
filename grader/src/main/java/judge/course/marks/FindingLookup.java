package judge.course.marks;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import judge.course.assignment.Assignment;
import judge.course.store.HandIn;
import judge.engine.model.JudgeFault;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.FindingCache;
import judge.marking.findings.Findings;
import judge.marking.games.GameQueries;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** The findings that one student's marking asks for. It notes those that may yet change. */
final class FindingLookup implements Findings {
    private static final Finding NOT_YET = Finding.unjudged("It is still being judged.");

    private final Assignment assignment;
    private final QueuedFindings findings;
    private final Map<ClassMarks.Unsettled, Optional<Finding>> unsettled = new LinkedHashMap<>();
    private final Set<Long> awaited = new HashSet<>();
    private final @Nullable GameQueries queries;
    private @Nullable JudgeFault spoiled;
    private boolean lacksAGame;

    /** {@code assignment} has the student's own games, and {@code queries} is null where nobody has any. */
    FindingLookup(Assignment assignment, QueuedFindings findings, @Nullable GameQueries queries) {
        this.queries = queries;
        this.assignment = assignment;
        this.findings = findings;
    }

    @Override
    public Finding examine(Problem problem, Source source) {
        if (!assignment.canJudge(problem.slug())) {
            lacksAGame = true;
            return NOT_YET;
        }
        String key = assignment.findingKey(problem.slug(), source.language(), FindingCache.digestOf(source));
        Optional<Finding> found = findings.cache().of(key);
        if (found.isEmpty() || found.get().verdict() == Verdict.JE) {
            unsettled.put(
                    new ClassMarks.Unsettled(key, problem.slug(), assignment.bundle(problem.slug()), source), found);
        }
        return queries == null ? found.orElse(NOT_YET) : queries.noted(problem, found.orElse(NOT_YET));
    }

    @Override
    public List<Query> queries(String problem, Finding counted) {
        return queries == null ? List.of() : queries.on(problem, counted);
    }

    /** What a hand-in got when it came, whatever has been marked again since. */
    Optional<Finding> original(HandIn.Answer answer) {
        Optional<Finding> found = findings.ofSubmission(answer.submissionId());
        if (found.isEmpty()) {
            awaited.add(answer.submissionId());
        }
        return found;
    }

    /** Marking takes a file that it cannot read for the student's fault. A database that is away is not. */
    void spoil(JudgeFault cause) {
        spoiled = cause;
    }

    void requireUnspoiled() {
        if (spoiled != null) {
            throw spoiled;
        }
    }

    boolean isWaiting() {
        return lacksAGame || !awaited.isEmpty() || unsettled.containsValue(Optional.<Finding>empty());
    }

    boolean isOutdated() {
        return awaited.stream().anyMatch(id -> findings.ofSubmission(id).isPresent())
                || unsettled.entrySet().stream()
                        .anyMatch(seen ->
                                !findings.cache().of(seen.getKey().key()).equals(seen.getValue()));
    }

    Set<ClassMarks.Unsettled> unsettled() {
        return unsettled.keySet();
    }
}
