package judge.usecase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import judge.practice.Headway;
import judge.problem.Summary;

/** The problems that someone may see, those of them that a filter lets through, and how far they have come. */
public record ProblemList(List<Summary> all, List<Summary> matching, ProblemFilter filter, Headway headway) {
    public static ProblemList of(List<Summary> all, ProblemFilter filter, Headway headway) {
        return new ProblemList(all, filter.apply(all, headway), filter, headway);
    }

    public List<Summary> unsolved() {
        return matching.stream()
                .filter(problem -> headway.of(problem.slug()) != Headway.Status.SOLVED)
                .toList();
    }

    /** The same with some of the matching ones, drawn at random. A solved one is drawn only when no other is left. */
    public ProblemList drawn(int count, Random random) {
        List<Summary> shuffled = new ArrayList<>(matching);
        Collections.shuffle(shuffled, random);
        shuffled.sort(Comparator.comparing(problem -> headway.of(problem.slug()) == Headway.Status.SOLVED));
        return new ProblemList(all, shuffled.subList(0, Math.min(count, shuffled.size())), filter, headway);
    }

    public List<String> tags() {
        return ProblemFilter.tagsOf(all);
    }

    public List<String> collections() {
        return ProblemFilter.collectionsOf(all);
    }

    public List<Headway.Listed> listed() {
        return matching.stream().map(headway::listed).toList();
    }
}
