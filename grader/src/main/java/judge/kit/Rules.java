package judge.kit;

import java.util.List;

/**
 * What a problem's {@code Game.java} implements: the rules alone, with no strategy. Two players move in turn, and a
 * position is always seen by the player who is about to move.
 *
 * <p>Add {@code public P start(...)} with the problem's own parameters.
 *
 * @param <P> a position, with equals and hashCode; a record does
 */
public interface Rules<P> {
    enum Style {
        /** Only the end counts. */
        WIN_OR_LOSE,
        /** Moves gain points, and the higher total wins. */
        SCORE,
        /** The first player pays what the second gains, and wants to pay little. */
        COST
    }

    Style style();

    /** Every legal move; none when the game is over. */
    List<Move<P>> moves(P position);

    /** What a finished game is worth to the player who would move next. */
    default int outcome(P position) {
        return style() == Style.WIN_OR_LOSE ? -1 : 0;
    }

    String describe(P position);

    /** The problem's answer, given how far ahead the first player ends under perfect play. */
    Object answer(P start, long lead);
}
