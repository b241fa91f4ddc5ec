package judge.practice.web;

import static judge.platform.web.Route.Access.PRACTICE;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.platform.queue.Intake;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Throttle;
import judge.platform.web.WebFeature;
import judge.practice.Play;
import org.jspecify.annotations.Nullable;

/** Explaining an input, and playing a game. */
final class GameRoutes implements WebFeature {
    private static final int MOST_MOVES = 2000;

    private final Intake intake;
    private final Play games;
    private final Throttle throttle =
            new Throttle(60, Duration.ofMillis(500), "Too many moves at once. Wait a few seconds.");

    record Asked(
            @Nullable String input,
            boolean second,
            @Nullable List<String> moves) {}

    GameRoutes(Intake intake, Play games) {
        this.intake = intake;
        this.games = games;
    }

    @Override
    public void addTo(Routes routes) {
        routes.post("/api/problems/{problem}/explain", PRACTICE, this::explain);
        routes.post("/api/problems/{problem}/play", PRACTICE, this::play);
    }

    private Play.Start start(RequestContext call, @Nullable String input) {
        Problem problem = call.problem(call.http.pathParam("problem"));
        if (!call.visitor.isOwner()) {
            throttle.take(call.visitor.member().id());
        }
        String bundle = intake.bundleOf(problem);
        return new Play.Start(intake.store().bundles().get(bundle).problem(), bundle, input);
    }

    private void explain(RequestContext call) {
        String input = call.body.text("input");
        call.json(games.explain(start(call, input)).explanation());
    }

    private void play(RequestContext call) {
        Asked asked = call.body.as(Asked.class);
        List<String> moves = Objects.requireNonNullElse(asked.moves(), List.of());
        if (moves.size() > MOST_MOVES) {
            throw new Refusal(
                    "The field 'moves' must list the names of your moves so far, " + MOST_MOVES + " at most.");
        }
        call.json(games.play(new Play.Request(start(call, asked.input()), asked.second(), moves)));
    }
}
