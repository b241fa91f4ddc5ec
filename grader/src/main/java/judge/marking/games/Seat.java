package judge.marking.games;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Whose games some work is marked on. {@code tickets} are all the true ones in its files, also other people's. */
public record Seat(Player player, Basis basis, List<Ticket> tickets) {
    public enum Basis {
        /** That player was given a game, and this is their work. */
        KNOWN,
        /** It is not known who was given games, but the class's ids are those that the games were drawn under. */
        BY_ID,
        /** Its files name a game, and nothing says whether that is its own. */
        BY_ITS_OWN_WORD,
        /** Its id is all there is, and may not be the one that its game was drawn under, if it was given one. */
        DOUBTFUL
    }

    /** As its own ticket has them. */
    public OptionalInt redraws(String family) {
        return tickets.stream()
                .filter(ticket ->
                        ticket.family().equals(family) && ticket.player().key().equals(player.key()))
                .mapToInt(Ticket::redraws)
                .findFirst();
    }

    /** A game to draw so that some work can be marked, or be known for a copy. It is guessed if no ticket names it. */
    public record Wanted(Player player, int redraws, boolean isGuessed) {}

    /** One for each player: as their own ticket has it, or else as a copy of it does. */
    public static List<Wanted> wanted(Collection<Seat> seats, String family) {
        Map<String, Wanted> wanted = new TreeMap<>();
        for (Seat seat : seats) {
            seat.redraws(family)
                    .ifPresent(redraws -> wanted.put(seat.player.key(), new Wanted(seat.player, redraws, false)));
        }
        seats.stream()
                .flatMap(seat -> seat.tickets.stream())
                .filter(ticket -> ticket.family().equals(family))
                .forEach(ticket -> wanted.putIfAbsent(
                        ticket.player().key(), new Wanted(ticket.player(), ticket.redraws(), false)));
        seats.forEach(seat -> wanted.putIfAbsent(seat.player.key(), new Wanted(seat.player, 0, true)));
        return List.copyOf(wanted.values());
    }
}
