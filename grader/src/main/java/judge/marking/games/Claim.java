package judge.marking.games;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.text.Spelling;
import judge.marking.lms.Gradebook;
import judge.marking.work.Attribution;
import judge.marking.work.StudentKey;

/**
 * What one student's or group's work says of whose it is.
 *
 * @param own whom it is for if its ids are those that the games were drawn under
 * @param keys of every id that it has
 * @param names all that it goes by, which may be only ids
 */
public record Claim(Attribution attribution, Player own, Set<String> keys, List<String> names, List<Ticket> tickets) {
    /** {@code rows} are its rows of the gradebook, and {@code idOf} gives a row's lasting id. */
    public static Claim of(
            Attribution attribution,
            List<Gradebook.Student> rows,
            Function<Gradebook.Student, String> idOf,
            List<Ticket> tickets) {
        Player own = rows.isEmpty()
                ? new Player(attribution.id(), attribution.name())
                : Player.of(rows.get(0), idOf.apply(rows.get(0)));
        Set<String> keys = Stream.concat(
                        Stream.of(own.id(), attribution.id()), rows.stream().flatMap(row -> row.ids().stream()))
                .map(StudentKey::of)
                .collect(Collectors.toSet());
        List<String> names = Stream.concat(
                        Stream.of(own.name(), attribution.name()), rows.stream().map(Gradebook.Student::name))
                .distinct()
                .toList();
        return new Claim(attribution, own, keys, names, tickets);
    }

    /** An LMS's number for one student may be another's id, so the names must not speak against it. */
    boolean hasTheIdOf(Player player) {
        return keys.contains(player.key()) && mayBe(player);
    }

    boolean mayBe(Player player) {
        List<String> telling = names.stream()
                .filter(name -> !keys.contains(StudentKey.of(name))
                        && !Spelling.folded(name).matches("(participant|anonymous|hidden)(user|student)?\\d*"))
                .toList();
        return telling.isEmpty()
                || telling.stream().anyMatch(name -> StudentKey.mayBeOne(player.id(), player.name(), name));
    }

    /** In any order of the words, and also run together as in a file's name. */
    boolean hasTheNameOf(Player player) {
        List<String> words = Stream.of(player.name().split("[\\s,]+"))
                .map(Spelling::unaccented)
                .toList();
        return names.stream()
                .map(Spelling::unaccented)
                .anyMatch(name -> !name.isEmpty()
                        && name.length() == String.join("", words).length()
                        && words.stream().allMatch(name::contains));
    }

    boolean hasATicketOf(Player player) {
        return tickets.stream().anyMatch(ticket -> ticket.player().key().equals(player.key()));
    }

    List<Player> named() {
        return tickets.stream().map(Ticket::player).distinct().toList();
    }
}
