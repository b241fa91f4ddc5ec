package judge.marking.games;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import judge.engine.problem.Family;
import judge.marking.settings.AssignmentSettings;

/** The games that one family has for one assignment. Each follows from the secret seed and its player's id. */
public record GameLot(Family family, String version, long secret) {
    /** After so many, a family that is too small gives a classmate's game again. */
    static final int MOST_REDRAWS = 20;

    /** A family whose rules are sometimes faulty still has a game for everyone. */
    private static final int MOST_FAULTY = 3;

    /** Keeps a game, and returns whether it did. It must if {@code evenIfTaken}, and otherwise only if no classmate has it. */
    public interface Keeper {
        boolean keep(OwnGame own, DrawnGame game, boolean evenIfTaken);
    }

    /** One for each family among the problems. */
    public static List<GameLot> of(AssignmentSettings settings) {
        return settings.families().stream()
                .map(Family::of)
                .map(family -> new GameLot(
                        family,
                        family.version(),
                        settings.seed()
                                .orElseThrow(() -> new Refusal(family.name()
                                        + " gives each student a game of their own, which takes an assignment file with a \"seed\". To write one: judge assignment new --problems "
                                        + family.name()))))
                .toList();
    }

    public String name() {
        return family.name();
    }

    /** Changes with all that its games depend on, and gives none of that away. */
    public String mark() {
        return Digests.of("lot", name(), version, Long.toString(secret)).substring(0, 16);
    }

    String signature(String name, String id, int redraws) {
        return Digests.of("ticket", name(), version, Long.toString(secret), name, id, Integer.toString(redraws))
                .substring(0, 10)
                .toUpperCase(Locale.ROOT);
    }

    /** For the top of a starter. */
    public String ticket(OwnGame game) {
        return Ticket.text(this, game.player(), game.redraws());
    }

    /** Draws a game that no classmate has, or else the one that {@code redraws} names, which was given out elsewhere. */
    public OwnGame deal(GameDraws draws, Player player, OptionalInt redraws, Keeper keeper) {
        for (int passed = redraws.orElse(0); ; passed++) {
            long seed = DrawnGame.seedOf(name(), Long.toString(secret), player.key(), Integer.toString(passed));
            DrawnGame game;
            try {
                game = draws.draw(family, seed, DrawnGame.Purpose.SETTING);
            } catch (Refusal faulty) {
                if (redraws.isPresent() || passed >= MOST_FAULTY) {
                    throw faulty;
                }
                continue;
            }
            OwnGame own = new OwnGame(name(), player, passed, game.fingerprint());
            if (keeper.keep(own, game, redraws.isPresent() || passed == MOST_REDRAWS)) {
                return own;
            }
        }
    }

    /** For the teacher, if some of these games are the same. */
    public static List<String> repeats(Collection<OwnGame> games) {
        Map<String, List<OwnGame>> byFamily =
                games.stream().collect(Collectors.groupingBy(OwnGame::family, TreeMap::new, Collectors.toList()));
        List<String> warnings = new ArrayList<>();
        byFamily.forEach((family, own) -> {
            long different = own.stream().map(OwnGame::fingerprint).distinct().count();
            if (different < own.size()) {
                warnings.add(family + " has only " + Notation.count(different, "different game") + " for these "
                        + own.size() + " students and groups, so some could copy from each other.");
            }
        });
        return warnings;
    }
}
