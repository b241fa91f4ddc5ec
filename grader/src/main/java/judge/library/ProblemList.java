package judge.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import judge.engine.problem.Summary;
import judge.practice.history.Progress;

/** The problems that someone may see, those of them that a filter lets through, and how far they have come. */
public record ProblemList(List<Summary> all, List<Summary> matching, ProblemFilter filter, Progress progress) {
    public static ProblemList of(List<Summary> all, ProblemFilter filter, Progress progress) {
        return new ProblemList(all, filter.apply(all, progress), filter, progress);
    }

    public List<Summary> unsolved() {
        return matching.stream()
                .filter(problem -> progress.of(problem.slug()) != Progress.Status.SOLVED)
                .toList();
    }

    /** The same with some of the matching ones, drawn at random. A solved one is drawn only when no other is left. */
    public ProblemList drawn(int count, Random random) {
        List<Summary> shuffled = new ArrayList<>(matching);
        Collections.shuffle(shuffled, random);
        shuffled.sort(Comparator.comparing(problem -> progress.of(problem.slug()) == Progress.Status.SOLVED));
        return new ProblemList(all, shuffled.subList(0, Math.min(count, shuffled.size())), filter, progress);
    }

    public List<String> tags() {
        return ProblemFilter.tagsOf(all);
    }

    public List<String> collections() {
        return ProblemFilter.collectionsOf(all);
    }

    public List<Progress.Listed> listed() {
        return matching.stream().map(progress::listed).toList();
    }
}
