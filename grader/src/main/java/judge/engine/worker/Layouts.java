package judge.engine.worker;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import judge.kit.Drawn;
import judge.kit.Layout;
import judge.kit.Move;
import judge.kit.Row;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/** Finds the picture of a game's position. */
final class Layouts {
    private Layouts() {}

    /** {@code [kind, numbers]}, or an empty list where words must do. */
    static <P> List<?> of(Rules<P> rules, P position) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked") // A game has one type of position.
        Layout layout = rules instanceof Drawn<?> drawn ? ((Drawn<P>) drawn).layout(position) : usual(rules, position);
        return layout == null || !layout.fits()
                ? List.of()
                : List.of(layout.kind().name(), layout.numbers());
    }

    private static <P> @Nullable Layout usual(Rules<P> rules, P position) throws ReflectiveOperationException {
        if (position instanceof Integer count) {
            for (Move<P> move : rules.moves(position)) {
                if (!(move.next() instanceof Integer left && move.name().equals(Integer.toString(count - left)))) {
                    return null;
                }
            }
            return Layout.stones(count);
        }
        if (position instanceof Record parts) {
            for (RecordComponent part : parts.getClass().getRecordComponents()) {
                if (part.getType() == Row.class) {
                    Method accessor = part.getAccessor();
                    accessor.setAccessible(true);
                    return Layout.row((Row) accessor.invoke(parts));
                }
            }
        }
        return position instanceof Row row ? Layout.row(row) : null;
    }
}
