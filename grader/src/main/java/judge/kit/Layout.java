package judge.kit;

import java.util.List;
import java.util.stream.IntStream;

/** The pieces of a position, for a page to draw. A move's name says which piece makes it: see docs/teacher/problem-format.md. */
public record Layout(Kind kind, List<Integer> numbers) {
    /** A position with more pieces than this is shown in words alone. */
    public static final int MOST_PIECES = 120;

    public enum Kind {
        ROW,
        STONES,
        COINS,
        TILES,
        BOARD
    }

    public static Layout row(Row row) {
        return new Layout(Kind.ROW, row.numbers().limit(MOST_PIECES + 1).boxed().toList());
    }

    public static Layout stones(int count) {
        return new Layout(Kind.STONES, List.of(count));
    }

    public static Layout coins(int count) {
        return new Layout(Kind.COINS, List.of(count));
    }

    /** Numbers to pick from. */
    public static Layout tiles(IntStream numbers) {
        return new Layout(Kind.TILES, numbers.limit(MOST_PIECES + 1).boxed().toList());
    }

    /** A square board with one piece on it. Rows and columns count from 1. */
    public static Layout board(int size, int row, int column) {
        return new Layout(Kind.BOARD, List.of(size, row, column));
    }

    public boolean fits() {
        return switch (kind) {
            case ROW, TILES -> numbers.size() <= MOST_PIECES;
            case STONES, COINS -> numbers.get(0) <= MOST_PIECES;
            case BOARD -> numbers.get(0) <= MOST_PIECES / 4;
        };
    }
}
