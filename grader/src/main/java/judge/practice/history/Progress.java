package judge.practice.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Coded;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import org.jspecify.annotations.Nullable;

/** Which problems a learner has solved or tried. */
public final class Progress {
    private final Map<String, Status> statuses = new HashMap<>();

    private final Reviews reviews = new Reviews();
    private final List<String> solves = new ArrayList<>();

    public enum Status implements Coded {
        NEW,
        TRIED,
        SOLVED
    }

    /** A problem in a list. {@code signature} is null for a whole program. */
    public record Listed(
            String slug,
            String title,
            String difficulty,
            Status status,
            List<Problem.Origin> sources,
            Value signature,
            List<String> tags,
            String collection,
            @Nullable Integer rating,
            Problem.Checked checked) {}

    public void note(String slug, Verdict verdict) {
        if (verdict == Verdict.AC) {
            statuses.put(slug, Status.SOLVED);
        } else if (verdict != Verdict.JE) {
            statuses.putIfAbsent(slug, Status.TRIED);
        }
    }

    /** A submission from someone's own practice, after all the earlier ones. A slip of the syntax says nothing of the problem. */
    void note(History.Entry entry) {
        note(entry.problem(), entry.verdict());
        if (entry.verdict() == Verdict.AC) {
            solves.add(entry.problem());
            reviews.solved(entry.problem(), entry.time());
        } else if (entry.verdict() != Verdict.CE && entry.verdict() != Verdict.JE) {
            reviews.struggled(entry.problem(), entry.time());
        }
    }

    public Reviews reviews() {
        return reviews;
    }

    /** The slugs of the accepted submissions, the oldest first. */
    public List<String> solves() {
        return solves;
    }

    public Status of(Problem problem) {
        return of(problem.slug());
    }

    public Status of(String slug) {
        return statuses.getOrDefault(slug, Status.NEW);
    }

    public Listed listed(Summary problem) {
        Problem.Listing listing = problem.listing();
        return new Listed(
                problem.slug(),
                listing.title(),
                listing.difficulty(),
                of(problem.slug()),
                listing.origins(),
                problem.signature().isEmpty() ? Value.NULL : new Value.Text(problem.signature()),
                listing.tags(),
                listing.collection(),
                listing.rating() == 0 ? null : listing.rating(),
                listing.checked());
    }
}
