package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.model.JudgeFault;
import judge.engine.model.Value;
import judge.kit.Rules;

/** A game in progress between players 1 and 2, with every position solved. */
public final class Match {
    private final Function<List<Integer>, Optional<Position>> solver;
    private final List<Integer> path = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final long[] scores = new long[2];
    private Position position;

    /** A move that was made, the position that it was made in, and how far ahead its maker was before it. */
    public record Turn(int number, int player, Position before, Position.Choice move, long lead) {
        public Position.Choice best() {
            return before.moves().get(before.bestMove());
        }

        public long loss() {
            return before.value() - move.value();
        }
    }

    private Match(Function<List<Integer>, Optional<Position>> solver, Position start) {
        this.solver = solver;
        this.position = start;
    }

    /** Empty if the game is too large to solve with this many moves of search. */
    public static Optional<Match> start(ProblemCode code, List<Value> input, long effort) {
        return start(path -> code.look(input, path, effort));
    }

    /** The solver gives the position after the moves with these indexes. */
    public static Optional<Match> start(Function<List<Integer>, Optional<Position>> solver) {
        return solver.apply(List.of()).map(start -> new Match(solver, start));
    }

    public Position position() {
        return position;
    }

    public int mover() {
        return path.size() % 2 + 1;
    }

    public long score(int player) {
        return scores[player - 1];
    }

    public boolean isOver() {
        return position.moves().isEmpty();
    }

    public Turn play(int index) {
        Turn turn =
                new Turn(path.size() + 1, mover(), position, position.moves().get(index), lead(mover()));
        turns.add(turn);
        scores[mover() - 1] += turn.move().gain();
        path.add(index);
        position = solver.apply(path)
                .orElseThrow(() -> new JudgeFault("The game's rules gave a position that was not there before"));
        return turn;
    }

    private long lead(int player) {
        return score(player) - score(3 - player);
    }

    /** 1 if the player wins under perfect play from here, -1 if they lose, and 0 for neither. */
    public int prospect(int player) {
        return standing(player, lead(player) + (player == mover() ? position.value() : -position.value()));
    }

    private int standing(int player, long finalLead) {
        return finalLead == 0 && position.firstWinsTies() ? 3 - 2 * player : Long.signum(finalLead);
    }

    /** The player's first move that turned a win or a tie into something worse. */
    public Optional<Turn> throwAway(int player) {
        return blunders(player)
                .filter(turn -> position.style() != Rules.Style.COST
                        && standing(player, turn.lead() + turn.move().value())
                                < standing(player, turn.lead() + turn.before().value()))
                .findFirst();
    }

    /** The player's moves that were not the best. */
    public Stream<Turn> blunders(int player) {
        return turns.stream().filter(turn -> turn.player() == player && turn.loss() > 0);
    }

    /** How a finished game stands, with the players called by these names. */
    public String result(String first, String second) {
        if (position.style() == Rules.Style.COST) {
            return "the cost to " + first + " is " + score(2);
        }
        String points = position.style() == Rules.Style.SCORE
                ? ", " + Math.max(score(1), score(2)) + " to " + Math.min(score(1), score(2))
                : "";
        return (prospect(1) == 0 ? "nobody wins" : "a win for " + (prospect(1) > 0 ? first : second)) + points;
    }
}
