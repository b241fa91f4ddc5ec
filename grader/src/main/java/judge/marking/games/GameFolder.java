package judge.marking.games;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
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

    /** Written after its game, so a game without one is unfinished. */
    record Note(int formatVersion, String lot, OwnGame game, boolean handedOut) {}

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
        Player player = new Player(
                game.get("player").get("id").text(),
                game.get("player").get("name").text());
        OwnGame own = new OwnGame(
                game.get("family").text(),
                player,
                (int) game.get("redraws").integer(0, GameLot.MOST_REDRAWS),
                game.get("title").text(),
                game.get("fingerprint").text());
        return new Note(
                FORMAT_VERSION,
                note.get("lot").text(),
                own,
                note.get("handedOut").bool());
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

    /** Those for whom a handout was made. */
    public List<Player> told() {
        return notes.values().stream()
                .filter(Note::handedOut)
                .map(note -> note.game().player())
                .distinct()
                .toList();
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

    /** Draws what these players lack, each a game of their own. {@code progress} is told how many are done, and of how many. */
    public void handOut(Judge judge, List<Player> players, BiConsumer<Integer, Integer> progress) {
        draw(
                judge,
                lots.stream()
                        .flatMap(lot -> players.stream().map(player -> new Order(lot, player, OptionalInt.empty())))
                        .toList(),
                progress);
        for (GameLot lot : lots) {
            players.forEach(player -> note(lot, gameOf(lot.name(), player), true));
        }
    }

    /** Draws the games that this work is marked on, where they were handed out elsewhere. */
    public void complete(Judge judge, Collection<Seat> seats, BiConsumer<Integer, Integer> progress) {
        draw(
                judge,
                lots.stream()
                        .flatMap(lot -> seats.stream()
                                .flatMap(seat -> seat.wanted(lot.name()).stream())
                                .map(wanted -> new Order(lot, wanted.player(), OptionalInt.of(wanted.redraws()))))
                        .toList(),
                progress);
    }

    private record Order(GameLot lot, Player player, OptionalInt redraws) {}

    private void draw(Judge judge, List<Order> orders, BiConsumer<Integer, Integer> progress) {
        Set<List<String>> known = new HashSet<>(notes.keySet());
        List<Order> lacking = orders.stream()
                .filter(order ->
                        known.add(List.of(order.lot().name(), order.player().key())))
                .toList();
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
        Folders.delete(folder);
        game.files().forEach((path, text) -> TextFiles.write(folder.resolve(path), text));
        note(lot, own, false);
        return true;
    }

    private void note(GameLot lot, OwnGame own, boolean handedOut) {
        Note note = new Note(FORMAT_VERSION, lot.mark(), own, handedOut);
        if (!note.equals(notes.get(List.of(lot.name(), own.player().key())))) {
            TextFiles.writePrivate(folderOf(own.player()).resolve(lot.name() + ".json"), JsonText.of(note) + "\n");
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
