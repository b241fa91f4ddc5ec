package judge.library;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import judge.library.study.StudyList;
import judge.practice.history.Progress;

/**
 * Narrows the list of problems, for reading or for a draw. An empty field lets all through.
 *
 * @param search words that must all be in the name, the tags or the method; a number may also be the site's
 * @param tags all of which it must have
 * @param difficulties any of which it may have
 * @param status one of {@link #STATUSES}
 * @param list the name of a study list, whose order the problems then have
 */
public record ProblemFilter(
        String search, List<String> tags, List<String> difficulties, String collection, String status, String list) {
    public static final ProblemFilter NONE = new ProblemFilter("", List.of(), List.of(), "", "", "");
    public static final List<String> STATUSES = List.of("solved", "unsolved", "tried", "new", "due");

    /** A misspelt name is refused, since it would look like an empty shelf. */
    List<Summary> apply(List<Summary> all, Progress progress, Instant now) {
        if (isEmpty()) {
            return all;
        }
        tags.forEach(tag -> requireAmong("tag", tag, tagsOf(all)));
        difficulties.forEach(level -> requireAmong("difficulty", level, Problem.Listing.DIFFICULTIES));
        requireAmong("collection", collection, collectionsOf(all));
        requireAmong("status", status, STATUSES);
        requireAmong("list", list, StudyList.names());
        List<String> words = Stream.of(search.split("[\\s-]+"))
                .map(Spelling::unaccented)
                .filter(word -> !word.isEmpty())
                .toList();
        Stream<Summary> matching = StudyList.named(list).map(chosen -> chosen.among(all)).orElse(all).stream()
                .filter(problem -> fits(problem.listing()) && mentions(problem, words));
        if (!status.equalsIgnoreCase("due")) {
            return matching.filter(problem -> fits(progress.of(problem.slug()))).toList();
        }
        return matching.filter(problem ->
                        progress.reviews().dueSince(problem.slug(), now).isPresent())
                .sorted(Comparator.comparing(problem ->
                        progress.reviews().dueSince(problem.slug(), now).orElseThrow()))
                .toList();
    }

    public boolean isEmpty() {
        return search.isBlank()
                && tags.isEmpty()
                && difficulties.isEmpty()
                && collection.isEmpty()
                && status.isEmpty()
                && list.isEmpty();
    }

    static List<String> tagsOf(List<Summary> problems) {
        return problems.stream()
                .flatMap(problem -> problem.listing().tags().stream())
                .distinct()
                .sorted()
                .toList();
    }

    static List<String> collectionsOf(List<Summary> problems) {
        return problems.stream()
                .map(problem -> problem.listing().collection())
                .distinct()
                .toList();
    }

    private static boolean has(List<String> names, String wanted) {
        return names.stream().anyMatch(wanted::equalsIgnoreCase);
    }

    private static void requireAmong(String what, String typed, List<String> known) {
        if (!typed.isEmpty() && !has(known, typed)) {
            String suggestion = Spelling.suggestion(typed, known);
            throw new Refusal("There is no " + what + " " + Notation.brief(Value.of(typed)) + "."
                    + (suggestion.isEmpty() && !known.isEmpty()
                            ? " Choose from "
                                    + Notation.listed(known.stream().limit(40).toList(), "and") + "."
                            : suggestion));
        }
    }

    private boolean fits(Problem.Listing listing) {
        return tags.stream().allMatch(tag -> has(listing.tags(), tag))
                && (difficulties.isEmpty() || has(difficulties, listing.difficulty()))
                && (collection.isEmpty() || collection.equalsIgnoreCase(listing.collection()));
    }

    private boolean fits(Progress.Status done) {
        return status.isEmpty()
                || (status.equalsIgnoreCase("unsolved")
                        ? done != Progress.Status.SOLVED
                        : status.equalsIgnoreCase(done.code()));
    }

    private static boolean mentions(Summary problem, List<String> words) {
        if (words.isEmpty()) {
            return true;
        }
        Problem.Listing listing = problem.listing();

        String text = Spelling.unaccented(
                problem.slug() + listing.title() + listing.aliases() + listing.tags() + problem.methodName());
        return words.stream()
                .allMatch(word -> text.contains(word)
                        || listing.origins().stream()
                                .anyMatch(origin -> origin.id().equalsIgnoreCase(word)
                                        || origin.site().equalsIgnoreCase(word)));
    }
}
