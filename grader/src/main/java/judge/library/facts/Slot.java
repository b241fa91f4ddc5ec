package judge.library.facts;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.engine.model.Lists;
import judge.engine.model.Value;
import judge.engine.model.bounds.Expression;

/**
 * A part of an input that {@code bounds} can describe: a parameter, all its items at some depth, or one column of them.
 *
 * @param steps down from the parameter, each {@link #ALL} or a column
 */
record Slot(String parameter, List<Integer> steps, boolean isLength) {
    static final int ALL = -1;

    /** Empty for anything else, such as {@code grid[i][i]} or {@code nums[i + 1]}. */
    static Optional<Slot> of(Expression expression, Set<String> parameters) {
        List<Integer> steps = new ArrayList<>();
        Set<Expression> indexes = new HashSet<>();
        Expression rest = expression instanceof Expression.Length length ? length.list() : expression;
        while (rest instanceof Expression.Item item) {
            if (item.index() instanceof Expression.Literal literal
                    && literal.value() instanceof Value.Int column
                    && column.value() >= 0
                    && column.value() < 10) {
                steps.add(0, (int) column.value());
            } else if (item.index() instanceof Expression.Name index
                    && !parameters.contains(index.name())
                    && (index.equals(Expression.EVERY) || indexes.add(index))) {
                steps.add(0, ALL);
            } else {
                return Optional.empty();
            }
            rest = item.list();
        }
        return rest instanceof Expression.Name name && parameters.contains(name.name())
                ? Optional.of(new Slot(name.name(), steps, expression instanceof Expression.Length))
                : Optional.empty();
    }

    boolean isColumn() {
        return !steps.isEmpty() && steps.get(steps.size() - 1) != ALL;
    }

    Slot length() {
        return new Slot(parameter, steps, true);
    }

    Slot item(int step) {
        return new Slot(parameter, Lists.plus(steps, step), false);
    }

    /** The list that it is an item of. */
    Slot parent() {
        return new Slot(parameter, steps.subList(0, steps.size() - 1), false);
    }

    /** For a column, the same of every column. */
    Slot anyColumn() {
        return isColumn() ? new Slot(parameter, Lists.plus(parent().steps, ALL), isLength) : this;
    }
}
