package judge.usecase.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.Catalog;
import judge.problem.Problem;
import judge.problem.ProblemFile;
import judge.problem.Summary;
import judge.problem.Twins;
import judge.store.Assignment;
import judge.store.Contests;
import judge.store.Store;

/** Which problems the assignments and the contests have taken at one moment, and where a further choice would clash. */
public record Bookings(Store store, Catalog catalog, List<Coursework> assignments, List<Contest> contests, long now) {
    /** {@code isOver} also of overdue work, which gives way by itself. */
    private record Booking(String title, boolean isOver, List<String> slugs) {}

    /** The slugs of the owner's problems that wait for something to open, unless they are public. */
    public Set<String> reserved() {
        return Stream.concat(
                        contests.stream()
                                .filter(contest -> !contest.isSitting() && contest.phase(now) == Contest.Phase.WAITING)
                                .flatMap(contest -> new Contests(store).tasks(contest.id()).stream())
                                .filter(task -> !task.ownFolder().isEmpty() && !isPublic(task.slug(), task.bundle()))
                                .map(Contests.Task::slug),
                        assignments.stream()
                                .filter(work -> !work.hasOpened(now))
                                .flatMap(work -> work.edition().versions().stream())
                                .filter(version -> version.own() && !isPublic(version.slug(), version.bundle()))
                                .map(Assignment.Version::slug))
                .collect(Collectors.toSet());
    }

    private boolean isPublic(String slug, String bundle) {
        return audienceOf(slug, bundle) == Problem.Audience.PUBLIC;
    }

    /** As its folder says now, or else its stored copy. */
    public Problem.Audience audienceOf(String slug, String bundle) {
        try {
            return catalog.folderOf(slug)
                    .map(ProblemFile::load)
                    .orElseGet(() -> store.bundles().get(bundle).problem())
                    .listing()
                    .audience();
        } catch (Refusal brokenAndPerhapsPrivate) {
            return Problem.Audience.PRIVATE;
        }
    }

    /** A public problem of a coming exam can be drawn, since its absence from draws would give it away. */
    public Set<String> keptFromDraws() {
        List<Summary> homework = assignments.stream()
                .filter(work -> work.isOpen(now))
                .flatMap(work -> work.homework().problems().stream())
                .map(Summary::of)
                .toList();
        return Stream.concat(new Twins(catalog.summaries()).around(homework, List.of()).stream(), reserved().stream())
                .collect(Collectors.toSet());
    }

    /** What the owner should know before choosing these problems. */
    public List<String> clashes(List<Summary> chosen) {
        return clashes(chosen, contests);
    }

    /** Empty once it has started, and for a contest whose problems are a secret from its maker. */
    public List<String> clashesOf(Contest contest) {
        return contest.isSolo() || contest.phase(now) != Contest.Phase.WAITING
                ? List.of()
                : clashes(
                        new Contests(store)
                                .tasks(contest.id()).stream()
                                        .map(task -> Summary.of(store.bundles()
                                                .get(task.bundle())
                                                .problem()))
                                        .toList(),
                        contests.stream()
                                .filter(other -> other.id() != contest.id())
                                .toList());
    }

    private List<String> clashes(List<Summary> chosen, List<Contest> others) {
        Twins twins = new Twins(catalog.summaries());
        List<Booking> bookings = Stream.concat(
                        assignments.stream().map(this::booking),
                        others.stream()
                                .filter(contest -> !contest.isSolo() && !contest.isImported())
                                .map(this::booking))
                .toList();
        List<String> clashes = new ArrayList<>();
        for (Summary problem : chosen) {
            Set<String> alike = twins.around(List.of(problem), List.of());
            bookings.stream()
                    .filter(booking -> !booking.isOver())
                    .forEach(booking -> booking.slugs().stream()
                            .filter(alike::contains)
                            .forEach(slug -> clashes.add(overlap(problem, slug, booking))));
            List<String> past = bookings.stream()
                    .filter(booking -> booking.isOver() && booking.slugs().contains(problem.slug()))
                    .map(Booking::title)
                    .toList();
            if (problem.listing().isPrivate() && !past.isEmpty()) {
                clashes.add(problem.slug() + " is private, but those who took " + Notation.listed(past, "or")
                        + " know it. Until this opens it is off their list, so they may guess that you chose it.");
            }
        }
        return clashes;
    }

    private static String overlap(Summary problem, String slug, Booking booking) {
        return problem.slug()
                + (slug.equals(problem.slug()) ? "" : " is a twin of " + slug + ", which")
                + " is also set in " + booking.title() + ". What a student learns of it in one helps in the other"
                + (problem.listing().isPrivate() ? "." : ", and while neither is open, anyone can practise on it.");
    }

    private Booking booking(Coursework work) {
        return new Booking(
                work.title(),
                work.hasOpened(now) && !work.isCurrent(now),
                work.edition().versions().stream().map(Assignment.Version::slug).toList());
    }

    private Booking booking(Contest contest) {
        return new Booking(
                contest.name(),
                contest.phase(now) == Contest.Phase.FINISHED,
                new Contests(store)
                        .tasks(contest.id()).stream().map(Contests.Task::slug).toList());
    }
}
