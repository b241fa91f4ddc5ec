package judge.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument or an answer. Linked lists and trees are sequences, in LeetCode's notation. */
@SuppressWarnings("ClassInitializationDeadlock") // Null is only ever made here.
public sealed interface Value {
    Value NULL = new Null();

    record Null() implements Value {
        @Override
        public boolean equals(Object other) {
            return other instanceof Null;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    record Bool(boolean value) implements Value {}

    record Int(long value) implements Value {}

    record Real(double value) implements Value {}

    record Text(String value) implements Value {}

    record Seq(List<Value> items) implements Value {}

    /** Converts nested lists of numbers, booleans, strings and values. */
    static Value of(@Nullable Object plain) {
        if (plain == null) {
            return NULL;
        }
        if (plain instanceof Value value) {
            return value;
        }
        if (plain instanceof Boolean truth) {
            return new Bool(truth);
        }
        if (plain instanceof Double real) {
            return new Real(real);
        }
        if (plain instanceof Number number) {
            return new Int(number.longValue());
        }
        if (plain instanceof List<?> list) {
            List<Value> items = new ArrayList<>(list.size());
            for (Object item : list) {
                items.add(of(item));
            }
            return new Seq(items);
        }
        return new Text(plain.toString());
    }

    static Value list(Object... items) {
        return of(Arrays.asList(items));
    }

    /** The inverse of {@link #of}. */
    default @Nullable Object plain() {
        if (this instanceof Int number) {
            return number.value();
        }
        if (this instanceof Real real) {
            return real.value();
        }
        if (this instanceof Bool truth) {
            return truth.value();
        }
        if (this instanceof Text text) {
            return text.value();
        }
        if (this instanceof Seq sequence) {
            List<@Nullable Object> items = new ArrayList<>(sequence.items().size());
            for (Value item : sequence.items()) {
                items.add(item.plain());
            }
            return items;
        }
        return null;
    }

    default List<Value> items() {
        throw mismatch("a list");
    }

    default Value at(int index) {
        return items().get(index);
    }

    default long asLong() {
        if (this instanceof Int number) {
            return number.value();
        }
        throw mismatch("an integer");
    }

    default boolean asBoolean() {
        if (this instanceof Bool truth) {
            return truth.value();
        }
        throw mismatch("a boolean");
    }

    default String asText() {
        if (this instanceof Text text) {
            return text.value();
        }
        throw mismatch("a string");
    }

    /** The value as the sites show it, which is JSON without spaces. */
    default String notation() {
        StringBuilder out = new StringBuilder();
        Notation.append(out, this, ",");
        return out.toString();
    }

    private IllegalArgumentException mismatch(String wanted) {
        return new IllegalArgumentException("expected " + wanted + ", not " + Notation.brief(this));
    }

    /** Numbers by size, and strings and lists as in a dictionary. */
    public static int order(Value left, Value right) {
        if (left instanceof Value.Int a && right instanceof Value.Int b) {
            return Long.compare(a.value(), b.value());
        }
        if (left instanceof Value.Real a && right instanceof Value.Real b) {
            return Double.compare(a.value(), b.value());
        }
        if (left instanceof Value.Seq && right instanceof Value.Seq) {
            return Arrays.compare(
                    left.items().toArray(Value[]::new), right.items().toArray(Value[]::new), Value::order);
        }
        int byKind = left.getClass().getName().compareTo(right.getClass().getName());
        return byKind != 0 ? byKind : String.valueOf(left.plain()).compareTo(String.valueOf(right.plain()));
    }
}
