package judge.marking.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Verdict;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import judge.marking.work.Attribution;

/**
 * Tells whose games each piece of work from an LMS is for. A ticket alone never decides, since a copied file has its
 * author's: the id or the name must agree with it.
 *
 * @param told whose games each is known to have been given: their own, or their group's
 */
public record Seating(List<Claim> claims, Map<Player, Player> told) {
    /** {@code idsAreProven} is whether some work has solved the game of its bare id. See {@link #proves}. */
    public Map<Attribution, Seat> seats(boolean idsAreProven) {
        Map<Attribution, Seat> seats = new HashMap<>();
        seat(seats, (claim, player) -> claim.hasTheIdOf(player) && claim.hasTheNameOf(player));
        seat(
                seats,
                (claim, player) -> claim.hasTheIdOf(player)
                        && (claim.hasATicketOf(player) || claim.hasATicketOf(gamesOf(player))));
        int forTheIds = seats.size();
        seat(seats, Claim::hasTheNameOf);
        Set<String> taken = takenIn(seats);
        long againstThem = seats.size()
                - forTheIds
                + unseated(seats).stream()
                        .flatMap(claim -> claim.named().stream())
                        .map(Player::key)
                        .filter(key -> !taken.contains(key))
                        .distinct()
                        .count();

        // An LMS's own numbers may be some of the class's ids by chance.
        boolean idsMayHold = againstThem == 0 || forTheIds > againstThem;
        if (idsMayHold) {
            seat(seats, Claim::hasTheIdOf);
        }
        boolean idsHold = idsMayHold
                && (idsAreProven
                        || claims.stream()
                                .anyMatch(claim -> Optional.ofNullable(seats.get(claim.attribution()))
                                        .filter(seat -> seat.player()
                                                .key()
                                                .equals(claim.own().key()))
                                        .isPresent()));
        List<Claim> rest = unseated(seats);
        List<Claim> believed =
                rest.stream().filter(claim -> !idsHold && isBelievable(claim)).toList();
        for (Claim claim : rest) {
            // Several such are a class that the LMS has made anonymous, and one alone may be a copy.
            seats.put(
                    claim.attribution(),
                    believed.contains(claim)
                            ? new Seat(
                                    claim.named().get(0),
                                    believed.size() > 1 ? Seat.Basis.KNOWN : Seat.Basis.BY_ITS_OWN_WORD,
                                    claim.tickets())
                            : new Seat(
                                    claim.own(),
                                    idsHold && told.isEmpty() ? Seat.Basis.BY_ID : Seat.Basis.DOUBTFUL,
                                    claim.tickets()));
        }
        return seats;
    }

    /** Whether its files name one game, to which no other work has a claim, and it has no claim to another. */
    private boolean isBelievable(Claim claim) {
        if (claim.named().size() != 1 || told.keySet().stream().anyMatch(claim::hasTheIdOf)) {
            return false;
        }
        Player named = claim.named().get(0);
        List<Player> members = told.keySet().stream()
                .filter(member -> !member.key().equals(named.key())
                        && gamesOf(member).key().equals(named.key()))
                .toList();
        return (members.isEmpty() ? claim.mayBe(named) : members.stream().anyMatch(claim::mayBe))
                && claims.stream()
                        .filter(other -> !other.equals(claim))
                        .noneMatch(other ->
                                other.hasATicketOf(named) || other.hasTheIdOf(named) || other.hasTheNameOf(named));
    }

    /** Seats the work that fits one player who is still free: among its tickets, or else among those who were told. */
    private void seat(Map<Attribution, Seat> seats, BiPredicate<Claim, Player> fits) {
        Set<String> taken = takenIn(seats);
        for (Claim claim : unseated(seats)) {
            Stream.of(claim.named(), told.keySet())
                    .map(players -> players.stream()
                            .filter(player -> !taken.contains(player.key()) && fits.test(claim, player))
                            .map(player -> claim.hasATicketOf(player) ? player : gamesOf(player))
                            .toList())
                    .filter(players ->
                            players.stream().map(Player::key).distinct().count() == 1)
                    .findFirst()
                    .ifPresent(players -> seats.put(
                            claim.attribution(), new Seat(players.get(0), Seat.Basis.KNOWN, claim.tickets())));
        }
    }

    private Player gamesOf(Player player) {
        return told.getOrDefault(player, player);
    }

    private List<Claim> unseated(Map<Attribution, Seat> seats) {
        return claims.stream()
                .filter(claim -> !seats.containsKey(claim.attribution()))
                .toList();
    }

    private static Set<String> takenIn(Map<Attribution, Seat> seats) {
        return seats.values().stream().map(seat -> seat.player().key()).collect(Collectors.toSet());
    }

    /** Whether a mark shows that the class's ids are those that the games were drawn under. */
    public static boolean proves(Mark mark, Map<Attribution, Seat> seats, AssignmentSettings settings) {
        return mark.attribution()
                        .map(seats::get)
                        .filter(seat -> seat.basis() == Seat.Basis.DOUBTFUL)
                        .isPresent()
                && settings.families().stream()
                        .anyMatch(family -> mark.answer(family.slug())
                                .filter(answer -> answer.finding().verdict() == Verdict.AC)
                                .isPresent());
    }
}
