package judge.library.unseen;

import java.util.Collections;
import java.util.List;
import judge.engine.problem.Family;
import judge.engine.problem.Summary;
import judge.practice.history.Progress;

/**
 * A family, and how far someone has come in its technique.
 *
 * @param teaches the known problems that take the same technique, without any that they may not see
 * @param solvedKnown how many of those they have solved
 */
public record TechniqueProgress(
        String name,
        String title,
        String technique,
        String difficulty,
        List<String> teaches,
        int solvedKnown,
        int triedUnseen,
        int solvedUnseen) {
    public static List<TechniqueProgress> of(List<Family> families, List<Summary> problems, Progress progress) {
        return families.stream().map(family -> of(family, problems, progress)).toList();
    }

    private static TechniqueProgress of(Family family, List<Summary> problems, Progress progress) {
        List<String> teaches = family.teaches().stream()
                .filter(slug ->
                        problems.stream().anyMatch(problem -> problem.slug().equals(slug)))
                .toList();
        List<Progress.Status> known = teaches.stream().map(progress::of).toList();
        List<Progress.Status> unseen = problems.stream()
                .filter(problem -> problem.listing().isDrawn() && family.covers(problem))
                .map(problem -> progress.of(problem.slug()))
                .toList();
        return new TechniqueProgress(
                family.name(),
                family.title(),
                family.technique(),
                family.outline().listing().difficulty(),
                teaches,
                Collections.frequency(known, Progress.Status.SOLVED),
                unseen.size() - Collections.frequency(unseen, Progress.Status.NEW),
                Collections.frequency(unseen, Progress.Status.SOLVED));
    }

    /** Only an unseen game shows that a technique has stuck. */
    public Progress.Status status() {
        return solvedUnseen > 0
                ? Progress.Status.SOLVED
                : triedUnseen > 0 ? Progress.Status.TRIED : Progress.Status.NEW;
    }

    /** Such as "2 of 4 known solved, 1 of 3 unseen solved". */
    public String words() {
        String unseen =
                triedUnseen == 0 ? "no unseen one tried" : solvedUnseen + " of " + triedUnseen + " unseen solved";
        return (teaches.isEmpty() ? "" : solvedKnown + " of " + teaches.size() + " known solved, ") + unseen;
    }
}
