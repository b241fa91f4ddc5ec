package judge.practice.history;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Coded;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;

/** Which problems a learner has solved or tried. */
public final class Progress {
    private final Map<String, Status> statuses = new HashMap<>();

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
            String collection) {}

    public void note(String slug, Verdict verdict) {
        if (verdict == Verdict.AC) {
            statuses.put(slug, Status.SOLVED);
        } else if (verdict != Verdict.JE) {
            statuses.putIfAbsent(slug, Status.TRIED);
        }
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
                listing.collection());
    }
}
