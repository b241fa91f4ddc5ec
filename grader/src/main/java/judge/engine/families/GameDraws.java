package judge.engine.families;

import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import judge.engine.judging.Judge;
import judge.engine.problem.Family;
import judge.engine.sandbox.Processors;

/** Draws games from any family, on any number of threads. Until it is closed, further draws need no new process. */
public final class GameDraws implements AutoCloseable {
    /** Each idle drawer holds two processes. */
    private static final int MOST_IDLE = 4;

    private final Judge judge;
    private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();

    /** More at once would all finish later. */
    private final Semaphore turns = new Semaphore(Processors.count(), true);

    private record Idle(Path folder, GameDrawer drawer) {}

    public GameDraws(Judge judge) {
        this.judge = judge;
    }

    /** One family, seed and purpose give the same game on every machine. */
    public DrawnGame draw(Family family, long seed, DrawnGame.Purpose purpose) {
        Path folder = family.outline().folder();
        turns.acquireUninterruptibly();
        try {
            GameDrawer drawer = drawerOf(family);
            try {
                DrawnGame game = drawer.draw(seed, purpose);
                idle.addFirst(new Idle(folder, drawer));
                return game;
            } catch (RuntimeException e) {
                drawer.close();
                throw e;
            }
        } finally {
            turns.release();
            closeBeyond(MOST_IDLE);
        }
    }

    private GameDrawer drawerOf(Family family) {
        for (Idle one : List.copyOf(idle)) {
            if (one.folder().equals(family.outline().folder()) && idle.remove(one)) {
                return one.drawer();
            }
        }
        return new GameDrawer(judge, family);
    }

    /** For a single game. */
    public static DrawnGame one(Judge judge, Family family, long seed, DrawnGame.Purpose purpose) {
        try (GameDraws draws = new GameDraws(judge)) {
            return draws.draw(family, seed, purpose);
        }
    }

    private void closeBeyond(int kept) {
        while (idle.size() > kept) {
            Optional.ofNullable(idle.pollLast())
                    .ifPresent(oldest -> oldest.drawer().close());
        }
    }

    /** It can still be used afterwards. */
    @Override
    public void close() {
        closeBeyond(0);
    }
}
