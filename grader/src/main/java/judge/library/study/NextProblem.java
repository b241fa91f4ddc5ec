package judge.library.study;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.engine.problem.Summary;
import judge.practice.history.Progress;

/** Suggests a problem of the library that follows on from what was solved last: on its rarest topic, and a little harder. */
public final class NextProblem {
    private static final int RECENT = 5;
    private static final int STEP = 50;

    /** About the middle of each difficulty's contest ratings. */
    private static final Map<String, Integer> USUAL_RATINGS = Map.of("easy", 1250, "medium", 1650, "hard", 2250);

    private NextProblem() {}

    /** Empty unless the last solve was of the library, and an unsolved problem shares a topic with it. */
    public static Optional<Summary> among(List<Summary> unsolved, List<Summary> all, Progress progress) {
        Map<String, Summary> bySlug =
                all.stream().collect(Collectors.toMap(Summary::slug, problem -> problem, (first, second) -> first));
        List<String> solves = progress.solves();
        List<Summary> recent = solves.subList(Math.max(0, solves.size() - RECENT), solves.size()).stream()
                .filter(bySlug::containsKey)
                .map(bySlug::get)
                .toList();
        if (recent.isEmpty() || !recent.get(recent.size() - 1).isOfLibrary()) {
            return Optional.empty();
        }
        double level = recent.stream().mapToInt(NextProblem::rating).average().orElseThrow() + STEP;
        List<Summary> checked = unsolved.stream()
                .filter(problem -> !problem.listing().isPartial())
                .toList();
        return recent.get(recent.size() - 1).listing().tags().stream()
                .map(tag -> checked.stream()
                        .filter(problem -> problem.listing().tags().contains(tag))
                        .toList())
                .filter(alike -> !alike.isEmpty())
                .min(Comparator.comparingInt(List::size))
                .flatMap(alike ->
                        alike.stream().min(Comparator.comparingDouble(problem -> Math.abs(rating(problem) - level))));
    }

    private static int rating(Summary problem) {
        return problem.listing().rating() > 0
                ? problem.listing().rating()
                : USUAL_RATINGS.getOrDefault(problem.listing().difficulty(), 1650);
    }
}
