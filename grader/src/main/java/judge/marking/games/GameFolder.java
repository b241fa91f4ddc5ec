package judge.marking.games;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.text.Digests;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Processors;
import judge.marking.findings.Finding;
import judge.marking.findings.Findings;
import judge.marking.settings.AssignmentSettings;
import org.jdbi.v3.core.statement.Query;

/**
 * The games of an assignment file, in a private folder beside it. Each is an ordinary problem. They and their families
 * are kept, so that no later judge or version of a family can change one that was set.
 */
public final class GameFolder {
    private static final int FORMAT_VERSION = 1;
    private static final int LONGEST_NAME = 40;

    private final Path root;
    private final List<GameLot> lots;
    private final Map<List<String>, Note> notes = new ConcurrentHashMap<>();

    /** Written after its game, so a game without one is unfinished. {@code handedTo} are the students whom a handout was for. */
    record Note(int formatVersion, String lot, OwnGame game, List<Player> handedTo) {}

    public GameFolder(Path assignmentFile, AssignmentSettings settings) {
        this.root = AssignmentSettings.gamesBeside(assignmentFile);
        this.lots = GameLot.of(settings);
        for (GameLot lot : lots) {
            TextFiles.list(root).stream()
                    .map(folder -> folder.resolve(lot.name() + ".json"))
                    .filter(Files::isRegularFile)
                    .forEach(file -> {
                        Note note = read(file);
                        if (!note.lot().equals(lot.mark())) {
                            throw new Refusal(
                                    "The games in " + root + " were drawn from another seed or version than "
                                            + assignmentFile
                                            + " has now. If they were handed out, put that back. If not, move the folder away.");
                        }
                        notes.put(List.of(lot.name(), note.game().player().key()), note);
                    });
        }
    }

    private static Note read(Path file) {
        Json note = Json.read(file).ofFormat(FORMAT_VERSION);
        Json game = note.get("game");
        OwnGame own = new OwnGame(
                game.get("family").text(),
                player(game.get("player")),
                (int) game.get("redraws").integer(0, GameLot.MOST_REDRAWS),
                game.get("fingerprint").text());
        return new Note(
                FORMAT_VERSION,
                note.get("lot").text(),
                own,
                note.get("handedTo").items().stream().map(GameFolder::player).toList());
    }

    private static Player player(Json player) {
        return new Player(player.get("id").text(), player.get("name").text());
    }

    public Path root() {
        return root;
    }

    public List<GameLot> lots() {
        return lots;
    }

    /** In an order that does not change. */
    public List<OwnGame> games() {
        return notes.values().stream()
                .map(Note::game)
                .sorted(Comparator.comparing((OwnGame game) -> game.player().key())
                        .thenComparing(OwnGame::family))
                .toList();
    }

    /** Whose games each student and group got in a handout. */
    public Map<Player, Player> told() {
        Map<Player, Player> told = new HashMap<>();
        for (Note note : notes.values()) {
            Player player = note.game().player();
            // Whoever has joined a group since an earlier handout has the group's games.
            note.handedTo().forEach(student -> {
                told.merge(student, player, (one, other) -> one.key().equals(student.key()) ? other : one);
                told.putIfAbsent(player, player);
            });
        }
        return told;
    }

    public OwnGame gameOf(String family, Player player) {
        return requireNonNull(notes.get(List.of(family, player.key()))).game();
    }

    public Problem problemOf(String family, Player player) {
        return ProblemFile.load(folderOf(player).resolve(family));
    }

    private Path folderOf(Player player) {
        String plain = player.key().replaceAll("[^a-z0-9]+", "-");
        return root.resolve(plain.substring(0, Math.min(plain.length(), LONGEST_NAME)) + "-"
                + Digests.of(player.key()).substring(0, 8));
    }

    /**
     * Draws what these students lack, and returns their players.
     *
     * @param given as from {@link Player#listedIn}
     * @param progress is told how many games are done, and of how many
     */
    public List<Player> handOut(Judge judge, Map<Player, Player> given, BiConsumer<Integer, Integer> progress) {
        List<Player> players = Player.distinct(given.values().stream());
        draw(
                judge,
                lots.stream()
                        .flatMap(lot -> players.stream()
                                .filter(player -> !notes.containsKey(List.of(lot.name(), player.key())))
                                .map(player -> new Order(lot, player, OptionalInt.empty())))
                        .toList(),
                progress);
        for (Player player : players) {
            List<Player> students = given.keySet().stream()
                    .filter(student -> requireNonNull(given.get(student)).key().equals(player.key()))
                    .toList();
            lots.forEach(lot -> note(lot, gameOf(lot.name(), player), students));
        }
        return players;
    }

    /** Draws the games that this work is marked on, where they were handed out elsewhere. */
    public void complete(Judge judge, Collection<Seat> seats, BiConsumer<Integer, Integer> progress) {
        draw(
                judge,
                lots.stream()
                        .flatMap(lot -> Seat.wanted(seats, lot.name()).stream()
                                .filter(wanted -> lacks(lot, wanted))
                                .map(wanted -> new Order(lot, wanted.player(), OptionalInt.of(wanted.redraws()))))
                        .toList(),
                progress);
    }

    /** A game that was only guessed from an id gives way to the one that a ticket names. */
    private boolean lacks(GameLot lot, Seat.Wanted wanted) {
        Note note = notes.get(List.of(lot.name(), wanted.player().key()));
        return note == null
                || (note.handedTo().isEmpty()
                        && !wanted.isGuessed()
                        && note.game().redraws() != wanted.redraws());
    }

    private record Order(GameLot lot, Player player, OptionalInt redraws) {}

    private void draw(Judge judge, List<Order> lacking, BiConsumer<Integer, Integer> progress) {
        if (lacking.isEmpty()) {
            return;
        }
        TextFiles.createPrivateFolder(root);
        lots.forEach(this::keepFamily);
        Queue<Order> waiting = new ConcurrentLinkedQueue<>(lacking);
        AtomicInteger done = new AtomicInteger();
        progress.accept(0, lacking.size());
        try (GameDraws draws = new GameDraws(judge)) {
            IntStream.range(0, Processors.count()).parallel().forEach(thread -> {
                for (Order order = waiting.poll(); order != null; order = waiting.poll()) {
                    GameLot lot = order.lot();
                    lot.deal(
                            draws,
                            order.player(),
                            order.redraws(),
                            (own, game, evenIfTaken) -> keep(lot, own, game, evenIfTaken));
                    synchronized (done) {
                        progress.accept(done.incrementAndGet(), lacking.size());
                    }
                }
            });
        } finally {
            waiting.clear();
        }
    }

    /** Its description comes last, since that makes the folder a family. */
    private void keepFamily(GameLot lot) {
        Path copy = root.resolve(AssignmentSettings.KEPT_FAMILIES).resolve(lot.name());
        if (!Family.isIn(copy)) {
            lot.family().files().entrySet().stream()
                    .sorted(Comparator.comparing(file -> file.getKey().equals(Family.FILE)))
                    .forEach(file -> TextFiles.writePrivate(copy.resolve(file.getKey()), file.getValue()));
        }
    }

    private synchronized boolean keep(GameLot lot, OwnGame own, DrawnGame game, boolean evenIfTaken) {
        if (!evenIfTaken
                && notes.values().stream()
                        .map(Note::game)
                        .anyMatch(other -> other.family().equals(own.family())
                                && other.fingerprint().equals(own.fingerprint()))) {
            return false;
        }
        Path folder = folderOf(own.player()).resolve(lot.name());
        Folders.delete(noteFile(lot, own.player()));
        Folders.delete(folder);
        game.writeInto(folder);
        note(lot, own, List.of());
        return true;
    }

    private Path noteFile(GameLot lot, Player player) {
        return folderOf(player).resolve(lot.name() + ".json");
    }

    private void note(GameLot lot, OwnGame own, List<Player> handedTo) {
        Note note = new Note(FORMAT_VERSION, lot.mark(), own, handedTo);
        if (!note.equals(notes.get(List.of(lot.name(), own.player().key())))) {
            TextFiles.writePrivate(noteFile(lot, own.player()), JsonText.of(note) + "\n");
            notes.put(List.of(lot.name(), own.player().key()), note);
        }
    }

    /** Has each family's problem judged on this seat's own game. */
    public Findings findingsFor(Seat seat, Findings judged) {
        GameQueries queries = new GameQueries(seat, games(), Player::words);
        return new Findings() {
            @Override
            public Finding examine(Problem problem, Source source) {
                return problem.listing().isFamily()
                        ? queries.noted(problem, judged.examine(problemOf(problem.slug(), seat.player()), source))
                        : judged.examine(problem, source);
            }

            @Override
            public List<Query> queries(String problem, Finding counted) {
                return queries.on(problem, counted);
            }
        };
    }
}
