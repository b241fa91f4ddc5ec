package judge.marking.games;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Whose games some work is marked on. {@code tickets} are all the true ones in its files, also other people's. */
public record Seat(Player player, Basis basis, List<Ticket> tickets) {
    public enum Basis {
        /** That player was given a game, and this is their work. */
        KNOWN,
        /** Nothing names a game, but the class's ids are those that the games were drawn under. */
        BY_ID,
        /** Its files name a game, and nothing says whether that is its own. */
        BY_ITS_OWN_WORD,
        /** Its id is all there is, and may not be the one that its game was drawn under. */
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

    /** A game to draw so that the work can be marked, or be known for a copy. */
    public record Wanted(Player player, int redraws) {}

    /** Its own first. */
    public List<Wanted> wanted(String family) {
        return Stream.concat(
                        Stream.of(new Wanted(player, redraws(family).orElse(0))),
                        tickets.stream()
                                .filter(ticket -> ticket.family().equals(family))
                                .map(ticket -> new Wanted(ticket.player(), ticket.redraws())))
                .distinct()
                .toList();
    }
}
