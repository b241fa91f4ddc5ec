package judge.web;

import static java.util.Objects.requireNonNull;
import static judge.web.Route.Access.PRACTICE;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import judge.judging.Position;
import judge.judging.ProblemCode;
import judge.model.Digests;
import judge.model.Refusal;
import judge.model.Value;
import judge.practice.Aides;
import judge.practice.Commentary;
import judge.practice.Explainer;
import judge.practice.Explanation;
import judge.practice.Match;
import judge.problem.InputText;
import judge.problem.JsonText;
import judge.problem.Problem;

/** Explains inputs and plays games. The browser keeps the moves, so a game survives a restart; the server keeps solved positions. */
final class Games implements AutoCloseable {
    private static final int MOST_MOVES = 2000;
    private static final int OPEN_PROBLEMS = 3;
    private static final long IDLE_MILLIS = 60_000;

    private final Site site;
    private final Throttle throttle =
            new Throttle(60, Duration.ofMillis(500), "Too many moves at once. Wait a few seconds.");
    private final Cache<List<Object>, Optional<Position>> positions = Caffeine.newBuilder()
            .maximumWeight(50_000)
            .weigher((List<Object> key, Optional<Position> position) ->
                    10 + position.map(one -> one.moves().size()).orElse(0))
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    /** One search at a time, so that games take one core from judging at most. */
    private final ReentrantLock searching = new ReentrantLock(true);

    private final Map<String, Aides> open = new LinkedHashMap<>(8, 1, true);
    private long usedAt;

    Games(Site site) {
        this.site = site;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/problems/{problem}/explain", PRACTICE, call -> inTurn(call, this::explain)),
                Route.post("/api/problems/{problem}/play", PRACTICE, call -> inTurn(call, this::play)));
    }

    private record Seat(Call call, Problem problem, String version, Aides aides) {}

    private void inTurn(Call call, Consumer<Seat> work) {
        Problem problem = call.problem(call.http.pathParam("problem"));
        if (!call.visitor.isOwner()) {
            throttle.take(call.visitor.member().id());
        }
        String version = site.store().bundles().put(problem);
        searching.lock();
        try {
            Aides aides = open.computeIfAbsent(version, unused -> new Aides(site.judge(), problem));
            if (open.size() > OPEN_PROBLEMS) {
                requireNonNull(open.remove(open.keySet().iterator().next())).close();
            }
            work.accept(new Seat(call, problem, version, aides));
        } finally {
            usedAt = site.clock().millis();
            searching.unlock();
        }
    }

    private void explain(Seat seat) {
        List<Value> input = seat.aides().code().arguments(seat.call().text("input"));
        Explanation explanation = new Explainer(seat.problem(), seat.aides().code(), Explainer.FULL_EFFORT)
                .explain(input, seat.aides().reference().answer(input));
        seat.call().json(explanation.toJson());
    }

    /** Replays the visitor's own moves, each answered by the opponent's best. */
    private void play(Seat seat) {
        if (!seat.problem().hasRules()) {
            throw new Refusal("This problem has no game rules, so it cannot be played.");
        }
        Call call = seat.call();
        ProblemCode code = seat.aides().code();
        int you = call.flag("second") ? 2 : 1;
        List<Value> input = call.optional("input")
                .filter(typed -> !typed.isBlank())
                .map(code::arguments)
                .orElseGet(() -> Commentary.winnable(seat.problem(), code, you));
        Match match = Match.start(path -> positions.get(
                        List.of(seat.version(), Digests.of(input.toString(), path.toString())),
                        key -> code.look(input, path, Explainer.FULL_EFFORT / 4)))
                .orElseThrow(() -> new Refusal("That game is too large to play perfectly. Give a smaller input."));
        JsonNode moves = call.field("moves");
        if (!(moves.isMissingNode() || moves.isArray()) || moves.size() > MOST_MOVES) {
            throw new Refusal(
                    "The field 'moves' must list the names of your moves so far, " + MOST_MOVES + " at most.");
        }
        List<Object> turns = new ArrayList<>();
        for (Iterator<JsonNode> own = moves.elements(); !match.isOver() && (match.mover() != you || own.hasNext()); ) {
            Match.Turn turn = match.play(
                    match.mover() == you
                            ? index(match.position(), own.next().asText())
                            : match.position().bestMove());
            turns.add(JsonText.object(
                    "yours",
                    turn.player() == you,
                    "position",
                    turn.before().description(),
                    "move",
                    turn.move().name(),
                    "description",
                    turn.move().description()));
        }
        Commentary commentary = new Commentary(match, you);
        Map<String, Object> json = JsonText.object(
                "input", InputText.format(seat.problem(), input),
                "turns", turns,
                "position", match.position().description(),
                "score", commentary.score(),
                "moves",
                        match.position().moves().stream()
                                .map(move -> JsonText.object("name", move.name(), "description", move.description()))
                                .toList());
        json.putAll(
                match.isOver()
                        ? JsonText.object("result", commentary.result(), "review", commentary.review())
                        : JsonText.object("hint", commentary.hint()));
        call.json(json);
    }

    private static int index(Position position, String name) {
        return IntStream.range(0, position.moves().size())
                .filter(i -> position.moves().get(i).name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("One of the moves is not legal at " + position.description() + "."));
    }

    /** Each open problem holds a process or two. */
    void closeIdle() {
        if (searching.tryLock()) {
            try {
                if (site.clock().millis() - usedAt > IDLE_MILLIS) {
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
            open.values().forEach(Aides::close);
            open.clear();
        } finally {
            searching.unlock();
        }
    }
}
