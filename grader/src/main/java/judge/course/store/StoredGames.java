package judge.course.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.marking.games.GameLot;
import judge.marking.games.OwnGame;
import judge.marking.games.Player;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;

/** The games that an assignment's students have of their own, and who has been shown which. */
public final class StoredGames {
    private static final String SELECT = "select * from own_game where assignment_id = ? and lot = ? ";

    private final Database database;

    public record Game(OwnGame own, String bundle) {}

    public StoredGames(Store store) {
        this.database = store.database();
    }

    public List<Game> of(long assignment, GameLot lot) {
        return database.read(handle -> select(handle, "order by player_key", assignment, lot.mark()));
    }

    public Optional<Game> find(long assignment, GameLot lot, Player player) {
        return database
                .read(handle -> select(handle, "and player_key = ?", assignment, lot.mark(), player.key()))
                .stream()
                .findFirst();
    }

    private static List<Game> select(Handle handle, String clause, Object... arguments) {
        return handle.select(SELECT + clause, arguments)
                .map((row, context) -> new Game(
                        new OwnGame(
                                row.getString("family"),
                                new Player(row.getString("player_id"), row.getString("player_name")),
                                row.getInt("redraws"),
                                row.getString("fingerprint")),
                        row.getString("bundle")))
                .list();
    }

    /** Returns false, and stores nothing, if a classmate has that game and that is not allowed. The first for a player stands. */
    public boolean add(long assignment, GameLot lot, String familyBundle, Game game, boolean evenIfTaken) {
        OwnGame own = game.own();
        return database.write(handle -> {
            Assignments.touch(handle, assignment);
            if (!evenIfTaken
                    && !select(
                                    handle,
                                    "and fingerprint = ? and player_key <> ?",
                                    assignment,
                                    lot.mark(),
                                    own.fingerprint(),
                                    own.player().key())
                            .isEmpty()) {
                return false;
            }
            handle.execute(
                    "insert into own_game values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing",
                    assignment,
                    lot.mark(),
                    own.player().key(),
                    own.player().id(),
                    own.player().name(),
                    own.family(),
                    familyBundle,
                    own.redraws(),
                    own.fingerprint(),
                    game.bundle());
            return true;
        });
    }

    /** The bundle of each family that games were ever drawn from, also one that was taken out of the assignment since. */
    public Map<String, String> families(long assignment) {
        return database.read(handle -> handle.select(
                        "select family, min(family_bundle) from own_game where assignment_id = ? group by family",
                        assignment)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** By the student's key. */
    public Map<String, Player> seats(long assignment) {
        return database.read(handle -> handle.select(
                        "select student_key, player_id, player_name from seat where assignment_id = ?", assignment)
                .map((row, context) -> Map.entry(row.getString(1), new Player(row.getString(2), row.getString(3))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public Optional<Player> seat(long assignment, String studentKey) {
        return database.first(
                Player.class,
                "select player_id as id, player_name as name from seat where assignment_id = ? and student_key = ?",
                assignment,
                studentKey);
    }

    /** Returns the seat that stands, which is the first. */
    public Player addSeat(long assignment, String studentKey, Player player) {
        database.write(handle -> {
            Assignments.touch(handle, assignment);
            return handle.execute(
                    "insert into seat values (?, ?, ?, ?) on conflict do nothing",
                    assignment,
                    studentKey,
                    player.id(),
                    player.name());
        });
        return seat(assignment, studentKey).orElseThrow();
    }
}
