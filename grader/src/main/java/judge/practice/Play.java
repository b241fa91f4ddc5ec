package judge.practice;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.IntStream;
import judge.engine.diagnosis.Explainer;
import judge.engine.diagnosis.Explanation;
import judge.engine.diagnosis.Match;
import judge.engine.diagnosis.ProblemTools;
import judge.engine.judging.Judge;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Digests;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.kit.Layout;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Explains inputs and plays games, from any number of threads. The player keeps the moves, so a game survives a restart;
 * this keeps the solved positions.
 */
public final class Play implements AutoCloseable {
    private static final int OPEN_PROBLEMS = 3;
    private static final long IDLE_NANOS = Duration.ofMinutes(1).toNanos();

    private final Judge judge;
    private final Cache<List<Object>, Optional<Position>> positions = Caffeine.newBuilder()
            .maximumWeight(50_000)
            .weigher((List<Object> key, Optional<Position> position) ->
                    10 + position.map(one -> one.moves().size()).orElse(0))
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    /** One search at a time, so that games take one core from judging at most. */
    private final ReentrantLock searching = new ReentrantLock(true);

    private final Map<String, ProblemTools> open = new LinkedHashMap<>(8, 1, true);
    private long usedAt;

    /**
     * A starting position.
     *
     * @param version changes whenever the problem's files do
     * @param input as it was typed; null to have one chosen
     */
    public record Start(
            Problem problem, String version, @Nullable String input) {}

    /** {@code moves} are the names of the player's own so far. */
    public record Request(Start start, boolean second, List<String> moves) {}

    public record Turn(boolean yours, String position, String move, String description) {}

    public record Choice(String name, String description) {}

    /** A game at the player's turn, with a hint, or at its end. {@code start} is the input with its parameters' names. It has a {@code note} if it was chosen for the player, and they cannot win it. */
    public record Game(
            String input,
            String start,
            List<Turn> turns,
            String position,
            @Nullable Layout layout,
            String score,
            List<Choice> moves,
            @Nullable String hint,
            @Nullable String note,
            @JsonUnwrapped @Nullable Ending ending) {}

    /** {@code won} is null in a game that has a cost and no winner. */
    public record Ending(
            String result, String review, @Nullable Boolean won) {}

    public record Explained(List<Value> input, Explanation explanation) {}

    public Play(Judge judge) {
        this.judge = judge;
    }

    /** By default, the first example. */
    public Explained explain(Start start) {
        Problem problem = start.problem();
        if (start.input() == null && problem.examples().isEmpty()) {
            throw new Refusal(problem.slug() + " has no examples. Give an input of your own.");
        }
        return inTurn(start, tools -> {
            List<Value> input = start.input() == null
                    ? problem.examples().get(0).arguments()
                    : tools.code().arguments(start.input());
            return new Explained(
                    input,
                    new Explainer(problem, tools.code(), Explainer.FULL_EFFORT)
                            .explain(input, tools.reference().answer(input)));
        });
    }

    /** Replays the player's moves, each answered by the opponent's best. By default, from a small game that the player can win. */
    public Game play(Request request) {
        Start start = request.start();
        if (!start.problem().hasRules()) {
            throw new Refusal(start.problem().slug() + " has no Game.java, so it cannot be played.");
        }
        int you = request.second() ? 2 : 1;
        return inTurn(start, tools -> {
            ProblemCode code = tools.code();
            String typed = Objects.requireNonNullElse(start.input(), "");
            boolean isChosen = typed.isBlank();
            List<Value> input = isChosen ? Commentary.winnable(start.problem(), code, you) : code.arguments(typed);
            Match match = Match.start(path -> positions.get(
                            List.of(start.version(), Digests.of(input.toString(), path.toString())),
                            key -> code.look(input, path, Explainer.FULL_EFFORT)))
                    .orElseThrow(() -> new Refusal("That game is too large to play perfectly. Give a smaller input."));
            boolean isHopeless = isChosen && match.position().style() != Rules.Style.COST && match.prospect(you) <= 0;
            List<Turn> turns = new ArrayList<>();
            for (Iterator<String> own = request.moves().iterator();
                    !match.isOver() && (match.mover() != you || own.hasNext()); ) {
                Match.Turn turn = match.play(
                        match.mover() == you
                                ? index(match.position(), own.next())
                                : match.position().bestMove());
                turns.add(new Turn(
                        turn.player() == you,
                        turn.before().description(),
                        turn.move().name(),
                        turn.move().description()));
            }
            String note = isHopeless
                    ? "No game was found that can be won moving " + (you == 2 ? "second" : "first")
                            + ". See how close you come."
                    : null;
            return game(start.problem(), input, turns, new Commentary(match, you), note);
        });
    }

    private static Game game(
            Problem problem, List<Value> input, List<Turn> turns, Commentary commentary, @Nullable String note) {
        Match match = commentary.match();
        Position position = match.position();
        Boolean won = position.style() == Rules.Style.COST ? null : match.prospect(commentary.you()) > 0;
        return new Game(
                InputText.format(problem, input),
                problem.signature().describe(input),
                turns,
                position.inFull(),
                position.layout(),
                commentary.score(),
                position.moves().stream()
                        .map(move -> new Choice(move.name(), move.description()))
                        .toList(),
                match.isOver() ? null : commentary.hint(),
                note,
                match.isOver() ? new Ending(commentary.result(), commentary.review(), won) : null);
    }

    private static int index(Position position, String name) {
        return IntStream.range(0, position.moves().size())
                .filter(i -> position.moves().get(i).name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("One of the moves is not legal at " + position.description() + "."));
    }

    private <T> T inTurn(Start start, Function<ProblemTools, T> work) {
        searching.lock();
        try {
            ProblemTools tools =
                    open.computeIfAbsent(start.version(), unused -> new ProblemTools(judge, start.problem()));
            if (open.size() > OPEN_PROBLEMS) {
                requireNonNull(open.remove(open.keySet().iterator().next())).close();
            }
            return work.apply(tools);
        } finally {
            usedAt = System.nanoTime();
            searching.unlock();
        }
    }

    /** Each open problem holds a process or two. */
    public void closeIdle() {
        if (searching.tryLock()) {
            try {
                if (System.nanoTime() - usedAt > IDLE_NANOS) {
                    close();
                }
            } finally {
                searching.unlock();
            }
        }
    }

    @Override
    public void close() {
        searching.lock();
        try {
            open.values().forEach(ProblemTools::close);
            open.clear();
        } finally {
            searching.unlock();
        }
    }
}
