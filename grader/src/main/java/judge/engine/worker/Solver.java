package judge.engine.worker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.kit.Move;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/** Searches a game exhaustively, knowing nothing but its rules. */
final class Solver<P> {
    private static final int MOST_REMEMBERED = 3_000_000;

    private final Rules<P> rules;
    private final Map<P, Solved> values = new HashMap<>();
    private long effortLeft;

    /**
     * @param value how far ahead the mover ends, when both play perfectly
     * @param visits the least positions that a search visits which remembers nothing
     */
    private record Solved(long value, float visits) {}

    private static final class TooLarge extends RuntimeException {
        TooLarge() {
            super(null, null, false, false);
        }
    }

    Solver(Rules<P> rules) {
        this.rules = rules;
    }

    Rules<P> rules() {
        return rules;
    }

    /**
     * Follows a path of move numbers, and returns {@code [style, answer, position, value, moves, answer on a tie, layout]}, each move as
     * {@code [name, description, gain, value]}. Returns null when that takes more than {@code effort} moves of search.
     */
    @Nullable
    List<?> look(Object origin, List<?> path, long effort) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked") // It comes from the same rules' start method.
        P start = (P) origin;
        if (values.size() > MOST_REMEMBERED) {
            values.clear();
        }
        effortLeft = effort;
        P position = start;
        for (Object index : path) {
            position = rules.moves(position).get(((Long) index).intValue()).next();
        }
        try {
            List<List<?>> moves = new ArrayList<>();
            for (Move<P> move : rules.moves(position)) {
                moves.add(List.of(
                        move.name(),
                        move.description(),
                        move.gain(),
                        move.gain() - solve(move.next(), 0).value()));
            }
            return List.of(
                    rules.style().name(),
                    rules.answer(start, solve(start, 0).value()),
                    rules.describe(position),
                    solve(position, 0).value(),
                    moves,
                    rules.answer(start, 0),
                    Layouts.of(rules, position));
        } catch (TooLarge e) {
            return null;
        }
    }

    /**
     * Returns {@code [answer, answer under greedy play, visits of a plain search]} for each start, up to the one at which
     * {@code effort} moves of search are used up.
     */
    List<?> survey(List<?> origins, long effort) {
        effortLeft = effort;
        List<List<?>> found = new ArrayList<>();
        try {
            for (Object origin : origins) {
                @SuppressWarnings("unchecked") // It comes from the same rules' start method.
                P start = (P) origin;
                Solved solved = solve(start, 0);
                found.add(List.of(rules.answer(start, solved.value()), rules.answer(start, greedyLead(start)), (long)
                        solved.visits()));
            }
        } catch (TooLarge e) {
            // The rest are larger still.
        }
        return found;
    }

    /** Each player makes the move that gains most at once, and of equal ones the last. */
    private long greedyLead(P start) {
        long lead = 0;
        int sign = 1;
        P position = start;
        for (List<Move<P>> moves = rules.moves(position); !moves.isEmpty(); moves = rules.moves(position)) {
            Move<P> best = moves.get(0);
            for (Move<P> move : moves) {
                best = move.gain() >= best.gain() ? move : best;
            }
            lead += (long) sign * best.gain();
            sign = -sign;
            position = best.next();
        }
        return lead + (long) sign * rules.outcome(position);
    }

    private Solved solve(P position, int depth) {
        Solved known = values.get(position);
        if (known != null) {
            return known;
        }
        List<Move<P>> moves = rules.moves(position);
        effortLeft -= moves.size();
        if (effortLeft < 0 || depth > 110_000) {
            throw new TooLarge();
        }
        long best = moves.isEmpty() ? rules.outcome(position) : Long.MIN_VALUE;
        float visits = 0;
        float toProveAWin = Float.POSITIVE_INFINITY;
        for (Move<P> move : moves) {
            Solved next = solve(move.next(), depth + 1);
            best = Math.max(best, move.gain() - next.value());
            visits += next.visits();
            // Where only the end counts, a search may stop at a winning move, and may be lucky enough to try it first.
            if (next.value() < 0 && rules.style() == Rules.Style.WIN_OR_LOSE) {
                toProveAWin = Math.min(toProveAWin, next.visits());
            }
        }
        Solved solved = new Solved(best, 1 + Math.min(visits, toProveAWin));
        values.put(position, solved);
        return solved;
    }
}
