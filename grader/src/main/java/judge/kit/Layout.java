package judge.kit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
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

    /** The same, with the squares marked that the piece cannot land on. {@code isHole} takes a row and a column. */
    public static Layout board(int size, int row, int column, BiPredicate<Integer, Integer> isHole) {
        List<Integer> numbers = new ArrayList<>(List.of(size, row, column));
        for (int square = 0; square < size * size && size <= MOST_PIECES / 4; square++) {
            if (isHole.test(1 + square / size, 1 + square % size)) {
                Collections.addAll(numbers, 1 + square / size, 1 + square % size);
            }
        }
        return new Layout(Kind.BOARD, List.copyOf(numbers));
    }

    public boolean fits() {
        return switch (kind) {
            case ROW, TILES -> numbers.size() <= MOST_PIECES;
            case STONES, COINS -> numbers.get(0) <= MOST_PIECES;
            case BOARD -> numbers.get(0) <= MOST_PIECES / 4;
        };
    }
}
