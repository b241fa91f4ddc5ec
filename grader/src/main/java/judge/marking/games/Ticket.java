package judge.marking.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.marking.work.StudentFiles;
import judge.marking.work.Work;

/** The comment at the top of a starter, which names a player's game. Only the assignment's seed can make one that is true. */
public record Ticket(String family, Player player, int redraws) {
    private static final Pattern LINE =
            Pattern.compile("Game ([0-9A-F]{10}) of ([ -~]{1,2000}?) \\(([ -~]{1,2000}?)\\)\\.");

    /** So that no file can make marking slow. */
    private static final int MOST_IN_A_FILE = 30;

    /** In ASCII, which every editor and encoding leaves as it is. */
    static String text(GameLot lot, Player player, int redraws) {
        String name =
                escaped(Normalizer.normalize(player.name(), Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
        String id = escaped(player.id());
        return "Game " + lot.signature(name, id, redraws) + " of " + name + " (" + id
                + ").\nKeep the line above. It tells the marker which game is yours.";
    }

    /** A name or an id as it stands in a ticket. */
    public static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8)
                .replace("+", " ")
                .replace("%40", "@")
                .replace("%2C", ",")
                .replace("%27", "'");
    }

    /** The true ones in the files that came from an LMS. */
    public static List<Ticket> in(List<GameLot> lots, List<Work.Attempt> attempts) {
        return attempts.stream()
                .flatMap(attempt -> new StudentFiles(attempt.files()).code().stream())
                .flatMap(code -> LINE.matcher(code.source().text()).results().limit(MOST_IN_A_FILE))
                .flatMap(line -> lots.stream()
                        .flatMap(lot -> IntStream.rangeClosed(0, GameLot.MOST_REDRAWS)
                                .filter(redraws -> lot.signature(line.group(2), line.group(3), redraws)
                                        .equals(line.group(1)))
                                .mapToObj(redraws -> new Ticket(
                                        lot.name(),
                                        new Player(
                                                URLDecoder.decode(line.group(3), UTF_8),
                                                URLDecoder.decode(line.group(2), UTF_8)),
                                        redraws))))
                .distinct()
                .toList();
    }
}
