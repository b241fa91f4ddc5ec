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
    private final Map<P, Long> values = new HashMap<>();
    private long effortLeft;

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
                moves.add(List.of(move.name(), move.description(), move.gain(), move.gain() - value(move.next(), 0)));
            }
            return List.of(
                    rules.style().name(),
                    rules.answer(start, value(start, 0)),
                    rules.describe(position),
                    value(position, 0),
                    moves,
                    rules.answer(start, 0),
                    Layouts.of(rules, position));
        } catch (TooLarge e) {
            return null;
        }
    }

    /** How far ahead the mover ends from here, when both play perfectly. */
    private long value(P position, int depth) {
        Long known = values.get(position);
        if (known != null) {
            return known;
        }
        List<Move<P>> moves = rules.moves(position);
        effortLeft -= moves.size();
        if (effortLeft < 0 || depth > 110_000) {
            throw new TooLarge();
        }
        long best = moves.isEmpty() ? rules.outcome(position) : Long.MIN_VALUE;
        for (Move<P> move : moves) {
            best = Math.max(best, move.gain() - value(move.next(), depth + 1));
        }
        values.put(position, best);
        return best;
    }
}
