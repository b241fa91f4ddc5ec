package judge.platform.access;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Summary;
import judge.engine.problem.Twins;

/** Which problems the assignments and the contests have taken at one moment, and where a further choice would clash. */
public record Bookings(Catalog catalog, List<Booking> all) {
    /** The slugs of the owner's problems that wait for something to open, unless they are public. */
    public Set<String> reserved() {
        return all.stream()
                .filter(booking -> booking.stage() == Booking.Stage.COMING && booking.kind() != Booking.Kind.SAT_AGAIN)
                .flatMap(Booking::items)
                .filter(item -> item.isOwn() && audienceOf(item) != Problem.Audience.PUBLIC)
                .map(Booking.Item::slug)
                .collect(Collectors.toSet());
    }

    /** As its folder says now, or else its stored copy. */
    public Problem.Audience audienceOf(Booking.Item item) {
        try {
            return catalog.folderOf(item.slug())
                    .map(ProblemFile::load)
                    .orElseGet(item.copy())
                    .listing()
                    .audience();
        } catch (Refusal brokenAndPerhapsPrivate) {
            return Problem.Audience.PRIVATE;
        }
    }

    /** A public problem of a coming exam can be drawn, since its absence from draws would give it away. */
    public Set<String> keptFromDraws() {
        List<Summary> set = all.stream()
                .filter(booking -> booking.kind() == Booking.Kind.ASSIGNMENT && booking.takesWork())
                .flatMap(Booking::items)
                .map(item -> Summary.of(item.copy().get()))
                .toList();
        return Stream.concat(new Twins(catalog.summaries()).around(set, List.of()).stream(), reserved().stream())
                .collect(Collectors.toSet());
    }

    /** What the owner should know before choosing these problems. */
    public List<String> clashes(List<Summary> chosen) {
        Twins twins = new Twins(catalog.summaries());
        List<String> clashes = new ArrayList<>();
        Map<Booking, List<String>> taken = new LinkedHashMap<>();
        all.stream()
                .filter(booking -> !booking.isSatAlone())
                .forEach(booking -> taken.put(
                        booking, booking.items().map(Booking.Item::slug).toList()));
        for (Summary problem :
                chosen.stream().filter(one -> !one.listing().isFamily()).toList()) {
            Set<String> alike = twins.around(List.of(problem), List.of());
            List<String> past = new ArrayList<>();
            taken.forEach((booking, slugs) -> {
                // Overdue work gives way by itself.
                if (booking.stage() == Booking.Stage.COMING || booking.stage() == Booking.Stage.ON) {
                    slugs.stream()
                            .filter(alike::contains)
                            .forEach(slug -> clashes.add(overlap(problem, slug, booking)));
                } else if (slugs.contains(problem.slug())) {
                    past.add(booking.title());
                }
            });
            if (problem.listing().isPrivate() && !past.isEmpty()) {
                clashes.add(problem.slug() + " is private, but those who took " + Notation.listed(past, "or")
                        + " know it. Until this opens it is off their list, so they may guess that you chose it.");
            }
        }
        return clashes;
    }

    /** Empty once it has started, and for a contest whose problems are a secret from its maker. */
    public List<String> clashesOf(Booking one) {
        if (one.isSatAlone() || one.stage() != Booking.Stage.COMING) {
            return List.of();
        }
        List<Booking> others = all.stream()
                .filter(other -> other.kind() != one.kind() || other.id() != one.id())
                .toList();
        return new Bookings(catalog, others)
                .clashes(one.items().map(item -> Summary.of(item.copy().get())).toList());
    }

    private static String overlap(Summary problem, String slug, Booking booking) {
        return problem.slug()
                + (slug.equals(problem.slug()) ? "" : " is a twin of " + slug + ", which")
                + " is also set in " + booking.title() + ". What a student learns of it in one helps in the other"
                + (problem.listing().isPrivate() ? "." : ", and while neither is open, anyone can practise on it.");
    }
}
