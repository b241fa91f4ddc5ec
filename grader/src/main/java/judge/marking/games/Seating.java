package judge.marking.games;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * @param told those who are known to have been given a game
 */
public record Seating(List<Claim> claims, Collection<Player> told) {
    /** {@code idsAreProven} is whether some work has solved the game of its bare id. See {@link #proves}. */
    public Map<Attribution, Seat> seats(boolean idsAreProven) {
        Map<Attribution, Seat> seats = new HashMap<>();
        seat(seats, Claim::hasTheIdOf);
        boolean idsAgree = claims.stream()
                .anyMatch(claim -> seats.containsKey(claim.attribution())
                        && requireNonNull(seats.get(claim.attribution()))
                                .player()
                                .key()
                                .equals(claim.own().key()));
        int byId = seats.size();
        seat(seats, Claim::hasTheNameOf);
        boolean idsHold = (idsAgree || idsAreProven) && 2 * byId >= seats.size();

        List<Claim> rest = claims.stream()
                .filter(claim -> !seats.containsKey(claim.attribution()))
                .toList();
        Map<Claim, Player> byWord = new HashMap<>();
        rest.stream().filter(claim -> !idsHold && claim.named().size() == 1).forEach(claim -> {
            Player named = claim.named().get(0);
            if (claim.mayBe(named)
                    && claims.stream()
                            .noneMatch(other -> !other.equals(claim)
                                    && (other.named().contains(named)
                                            || other.hasTheIdOf(named)
                                            || other.hasTheNameOf(named)))) {
                byWord.put(claim, named);
            }
        });
        for (Claim claim : rest) {
            // Several such are a class that the LMS has made anonymous, and one alone may be a copy.
            Seat.Basis basis = byWord.containsKey(claim)
                    ? byWord.size() > 1 ? Seat.Basis.KNOWN : Seat.Basis.BY_ITS_OWN_WORD
                    : idsHold ? Seat.Basis.BY_ID : Seat.Basis.DOUBTFUL;
            seats.put(claim.attribution(), new Seat(byWord.getOrDefault(claim, claim.own()), basis, claim.tickets()));
        }
        return seats;
    }

    /** Seats the work that fits one player who is still free: among its tickets, or else among those who were told. */
    private void seat(Map<Attribution, Seat> seats, BiPredicate<Claim, Player> fits) {
        Set<String> taken =
                seats.values().stream().map(seat -> seat.player().key()).collect(Collectors.toSet());
        for (Claim claim : claims) {
            Stream.of(claim.named(), told)
                    .map(players -> players.stream()
                            .filter(player -> !taken.contains(player.key()) && fits.test(claim, player))
                            .toList())
                    .filter(players ->
                            players.stream().map(Player::key).distinct().count() == 1)
                    .findFirst()
                    .ifPresent(players -> seats.putIfAbsent(
                            claim.attribution(), new Seat(players.get(0), Seat.Basis.KNOWN, claim.tickets())));
        }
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
