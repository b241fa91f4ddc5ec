package judge.practice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.model.Value;
import judge.model.Verdict;
import judge.problem.JsonText;
import judge.problem.Problem;

/** Which problems a learner has solved or tried. */
public final class Headway {
    private final Map<String, Boolean> solved = new HashMap<>();

    public Headway(List<Journal.Attempt> attempts) {
        for (Journal.Attempt attempt : attempts) {
            if (!attempt.verdict().equals(Verdict.JE.name())) {
                solved.merge(attempt.problem(), attempt.verdict().equals(Verdict.AC.name()), Boolean::logicalOr);
            }
        }
    }

    /** {@code solved}, {@code tried} or {@code new}. */
    public String status(Problem problem) {
        return solved.getOrDefault(problem.slug(), false)
                ? "solved"
                : solved.containsKey(problem.slug()) ? "tried" : "new";
    }

    public List<Problem> unsolved(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> !status(problem).equals("solved"))
                .toList();
    }

    public Map<String, Object> toJson(Problem problem) {
        Problem.Listing listing = problem.listing();
        return JsonText.object(
                "slug", problem.slug(),
                "title", listing.title(),
                "difficulty", listing.difficulty(),
                "status", status(problem),
                "sources",
                        listing.origins().stream()
                                .map(origin -> JsonText.object("site", origin.site(), "id", origin.id()))
                                .toList(),
                "signature",
                        problem.isProgram() ? Value.NULL : problem.signature().toString());
    }
}
