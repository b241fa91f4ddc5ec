package judge.course.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import judge.course.assignment.Assignment;
import judge.course.store.HandIn;
import judge.marking.games.Claim;
import judge.marking.games.Player;
import judge.marking.games.Seat;
import judge.marking.games.Seating;
import judge.marking.games.Ticket;
import judge.marking.lms.Gradebook;
import judge.marking.marks.Mark;
import judge.marking.work.Attribution;
import judge.platform.store.Store;

/** Seats a course's work under one edition and one gradebook. It reads the tickets in each student's files once. */
final class SeatFinder {
    private final Store store;
    private final Map<List<HandIn>, List<Ticket>> tickets = new HashMap<>();
    private boolean idsAreProven;

    SeatFinder(Store store) {
        this.store = store;
    }

    /** Work that was handed in here is for the games that its student was shown. */
    Map<Attribution, Seat> seats(
            Assignment assignment,
            SeatedClass games,
            Map<Attribution, List<HandIn>> work,
            Function<Attribution, List<Gradebook.Student>> rows,
            Function<Gradebook.Student, String> idOf,
            FindingLookup lookup) {
        Map<Attribution, Seat> seats = new HashMap<>();
        List<Claim> claims = new ArrayList<>();
        work.forEach((attribution, handIns) -> {
            Player shown = games.shown().get(handIns.get(0).studentKey());
            if (handIns.stream().anyMatch(handIn -> handIn.origin() == null)) {
                seats.put(
                        attribution,
                        new Seat(
                                Objects.requireNonNullElse(shown, new Player(attribution.id(), attribution.name())),
                                Seat.Basis.KNOWN,
                                List.of()));
            } else {
                claims.add(Claim.of(
                        attribution, rows.apply(attribution), idOf, tickets.computeIfAbsent(handIns, unused -> {
                            List<Ticket> found = Ticket.in(
                                    assignment.lots(),
                                    new StoredWork(store, assignment, lookup)
                                            .of(attribution, handIns)
                                            .attempts());
                            lookup.requireUnspoiled();
                            return found;
                        })));
            }
        });
        Map<Player, Player> told = new HashMap<>();
        games.shown().values().forEach(player -> told.put(player, player));
        seats.putAll(new Seating(claims, told).seats(idsAreProven));
        return seats;
    }

    /** Returns whether these marks have only now proven the ids, so that the class must be seated again. */
    boolean learnsFrom(List<Mark> marks, Map<Attribution, Seat> seats, Assignment assignment) {
        boolean isNews =
                !idsAreProven && marks.stream().anyMatch(mark -> Seating.proves(mark, seats, assignment.settings()));
        idsAreProven |= isNews;
        return isNews;
    }
}
