package judge.library;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.problem.Catalog;
import judge.engine.problem.Summary;
import judge.library.study.NextProblem;
import judge.library.study.StudyList;
import judge.library.study.TopicProgress;
import judge.practice.history.Progress;

/** The problems that someone may see, those of them that a filter lets through, and how far they have come. */
public record ProblemList(
        List<Summary> all, List<Summary> matching, ProblemFilter filter, Progress progress, Instant now) {
    public static ProblemList of(List<Summary> all, ProblemFilter filter, Progress progress, Instant now) {
        return new ProblemList(all, filter.apply(all, progress, now), filter, progress, now);
    }

    /** What a contest or an assignment may be given: the families first, and not a problem that is only partly checked, unless it has that already. */
    public static ProblemList toPickFrom(Catalog catalog, List<Summary> chosen, Progress progress, Instant now) {
        Set<String> slugs = chosen.stream().map(Summary::slug).collect(Collectors.toSet());
        Stream<Summary> offered = catalog.summaries().stream()
                .filter(problem -> !problem.listing().isPartial() || slugs.contains(problem.slug()));
        List<Summary> families = catalog.families().stream()
                .map(family -> Summary.of(family.outline()))
                .toList();
        Stream<Summary> gone = chosen.stream()
                .filter(problem -> !catalog.has(problem.slug())
                        && catalog.family(problem.slug()).isEmpty());
        return of(
                Stream.of(families.stream(), offered, gone)
                        .flatMap(some -> some)
                        .toList(),
                ProblemFilter.NONE,
                progress,
                now);
    }

    public Optional<StudyList> studyList() {
        return StudyList.named(filter.list());
    }

    /** Of the matching ones. A study list and the queue of those that are due each keep their own order. */
    public Optional<Summary> next(Set<String> shut) {
        boolean isQueue = filter.status().equalsIgnoreCase("due");
        List<Summary> open = (isQueue ? matching : unsolved())
                .stream().filter(problem -> !shut.contains(problem.slug())).toList();
        return (isQueue || !filter.list().isEmpty()
                        ? Optional.<Summary>empty()
                        : NextProblem.among(open, all, progress))
                .or(() -> open.stream().findFirst());
    }

    public long due() {
        return all.stream()
                .filter(problem ->
                        progress.reviews().dueSince(problem.slug(), now).isPresent())
                .count();
    }

    /** A study list's own topics, or else the tags, the commonest first. */
    public List<TopicProgress> topics() {
        return studyList()
                .map(list -> TopicProgress.of(matching, list::topicsOf, progress))
                .orElseGet(() -> TopicProgress.of(
                                matching, problem -> problem.listing().tags(), progress)
                        .stream()
                        .sorted(Comparator.comparingInt(topic -> -topic.problems()))
                        .toList());
    }

    /** How many of the study list's problems are not here. */
    public int lacking() {
        return studyList()
                .map(list -> list.numbers().size() - list.among(all).size())
                .orElse(0);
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
        return new ProblemList(all, shuffled.subList(0, Math.min(count, shuffled.size())), filter, progress, now);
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
