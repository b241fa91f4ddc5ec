package judge.engine.worker;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds and reads a list whose nodes also have a {@code random} link. Each is written as its value and that node's place. */
final class RandomList {
    private static final int MOST_NODES = 1_000_000;

    private final Class<?> type;
    private final Field value;
    private final Field next;
    private final Field random;

    RandomList(Class<?> type) throws NoSuchFieldException {
        this.type = type;
        this.value = Nodes.field(type, "val");
        this.next = Nodes.field(type, "next");
        this.random = Nodes.field(type, "random");
    }

    static boolean isNode(Class<?> type) {
        for (Field field : type.getName().endsWith("Node") ? type.getDeclaredFields() : new Field[0]) {
            if (field.getName().equals("random")) {
                return true;
            }
        }
        return false;
    }

    /** None for anything but such a list. */
    static List<Object> nodesOf(@Nullable Object head) throws ReflectiveOperationException {
        return head != null && isNode(head.getClass()) ? new RandomList(head.getClass()).following(head) : List.of();
    }

    static void requireCopy(@Nullable Object copy, List<Object> original, Object written)
            throws ReflectiveOperationException {
        IdentityHashMap<Object, Long> places = places(original);
        for (Object node : nodesOf(copy)) {
            if (places.containsKey(node)) {
                throw new Conversions.UnfitAnswer("nodes of the list that it was given, not copies");
            }
        }
        if (!written.equals(Nodes.flatten(original.get(0)))) {
            throw new Conversions.UnfitAnswer("with the list that it was given changed");
        }
    }

    @Nullable
    Object build(List<?> items) throws ReflectiveOperationException {
        List<Object> made = new ArrayList<>();
        while (made.size() < items.size()) {
            made.add(Nodes.create(type));
        }
        for (int i = 0; i < items.size(); i++) {
            List<?> item = (List<?>) items.get(i);
            value.set(made.get(i), ((Long) item.get(0)).intValue());
            next.set(made.get(i), i + 1 < made.size() ? made.get(i + 1) : null);
            random.set(made.get(i), item.get(1) instanceof Long place ? made.get(place.intValue()) : null);
        }
        return made.isEmpty() ? null : made.get(0);
    }

    List<@Nullable Object> flatten(Object head) throws IllegalAccessException {
        List<Object> nodes = following(head);
        IdentityHashMap<Object, Long> places = places(nodes);
        List<@Nullable Object> items = new ArrayList<>();
        for (Object node : nodes) {
            Object other = random.get(node);
            if (other != null && !places.containsKey(other)) {
                throw new Conversions.UnfitAnswer("a node whose random leads out of its list");
            }
            items.add(Arrays.asList(((Number) value.get(node)).longValue(), places.get(other)));
        }
        return items;
    }

    private List<Object> following(Object head) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>();
        for (Object node = head; node != null; node = next.get(node)) {
            nodes.add(node);
            if (nodes.size() > MOST_NODES) {
                throw new Conversions.UnfitAnswer("nodes that form a cycle");
            }
        }
        return nodes;
    }

    private static IdentityHashMap<Object, Long> places(List<Object> nodes) {
        IdentityHashMap<Object, Long> places = new IdentityHashMap<>();
        for (Object node : nodes) {
            places.put(node, (long) places.size());
        }
        return places;
    }
}
