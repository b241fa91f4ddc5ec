package judge.engine.judging;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import judge.engine.model.Value;
import judge.kit.Layout;
import judge.kit.Row;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A position of a game, solved by exhaustive search.
 *
 * @param answer the problem's answer for the input that the game started from
 * @param value how far ahead the mover ends from here; in a win-or-lose game, 1, 0 or -1
 * @param layout null where there is nothing to draw
 */
public record Position(
        Rules.Style style,
        Value answer,
        String description,
        long value,
        List<Choice> moves,
        boolean firstWinsTies,
        @Nullable Layout layout) {
    /** A legal move. Its value is the mover's, counting the gain. */
    public record Choice(String name, String description, long gain, long value) {}

    static Position of(Value look) {
        List<Choice> moves = new ArrayList<>();
        for (Value move : look.at(4).items()) {
            moves.add(new Choice(
                    move.at(0).asText(),
                    move.at(1).asText(),
                    move.at(2).asLong(),
                    move.at(3).asLong()));
        }
        Rules.Style style = Rules.Style.valueOf(look.at(0).asText());
        boolean firstWinsTies = look.at(5).equals(new Value.Bool(true));
        Layout layout = look.at(6).items().isEmpty() ? null : layout(look.at(6));
        return new Position(style, look.at(1), look.at(2).asText(), look.at(3).asLong(), moves, firstWinsTies, layout);
    }

    private static Layout layout(Value drawn) {
        return new Layout(
                Layout.Kind.valueOf(drawn.at(0).asText()),
                drawn.at(1).items().stream()
                        .map(number -> (int) number.asLong())
                        .toList());
    }

    /** The description with every number of a row, whose middle it otherwise leaves out. A player needs them all. */
    public String inFull() {
        if (layout == null || layout.kind() != Layout.Kind.ROW) {
            return description;
        }
        return description.replace(
                Row.of(layout.numbers().stream().mapToInt(Integer::intValue).toArray())
                        .toString(),
                layout.numbers().stream().map(String::valueOf).collect(joining(" ", "[", "]")));
    }

    /** The index of the first move that is as good as any. */
    public int bestMove() {
        return IntStream.range(0, moves.size())
                .filter(i -> moves.get(i).value() == value)
                .findFirst()
                .orElseThrow();
    }
}
