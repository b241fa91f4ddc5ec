package judge.engine.files;

import java.lang.ref.SoftReference;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import judge.engine.model.Value;

/** A long list that is kept as its text, a twentieth of its size as values, and is read again when memory has run short. */
public final class PackedItems extends AbstractList<Value> implements RandomAccess {
    private static final int SHORT = 1000;

    private final String notation;
    private final int size;
    private volatile SoftReference<List<Value>> items;

    private PackedItems(Value list, String notation) {
        this.notation = notation;
        this.size = list.items().size();
        this.items = new SoftReference<>(list.items());
    }

    /** The commonest long list is quicker to keep as an array. */
    private static final class Ints extends AbstractList<Value> implements RandomAccess {
        private final int[] numbers;

        Ints(List<Value> items) {
            numbers = items.stream().mapToInt(item -> (int) item.asLong()).toArray();
        }

        @Override
        public Value get(int index) {
            return new Value.Int(numbers[index]);
        }

        @Override
        public int size() {
            return numbers.length;
        }
    }

    public static Value pack(Value value) {
        if (value instanceof Value.Seq
                && value.items().stream()
                        .allMatch(item -> item instanceof Value.Int number && number.value() == (int) number.value())) {
            return new Value.Seq(new Ints(value.items()));
        }
        String notation = value instanceof Value.Seq ? value.notation() : "";
        return notation.length() < SHORT ? value : new Value.Seq(new PackedItems(value, notation));
    }

    @Override
    public Value get(int index) {
        List<Value> known = items.get();
        if (known == null) {
            known = Value.of(Json.parse(notation, "").plain()).items();
            items = new SoftReference<>(known);
        }
        return known.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
