package judge.engine.worker;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds and reads a Node, which has a list of {@code neighbors} in a graph and of {@code children} in a tree. */
final class LinkedNodes {
    private static final int MOST_NODES = 1_000_000;

    private final Class<?> type;
    private final Field value;
    private final Field links;

    private LinkedNodes(Class<?> type, Field links) throws NoSuchFieldException {
        this.type = type;
        this.value = type.getDeclaredField("val");
        this.links = links;
        value.setAccessible(true);
        links.setAccessible(true);
    }

    /** Null for any other class. */
    static @Nullable LinkedNodes of(Class<?> type) throws NoSuchFieldException {
        if (!type.getName().endsWith("Node")) {
            return null;
        }
        for (Field field : type.getDeclaredFields()) {
            if (type.getSimpleName().equals("Node")
                    && List.of("neighbors", "children").contains(field.getName())) {
                return new LinkedNodes(type, field);
            }
        }
        return null;
    }

    /** Every node of the graphs among some values. */
    static Set<Object> ofGraphs(@Nullable Object... values) throws ReflectiveOperationException {
        Set<Object> nodes = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object value : values) {
            LinkedNodes kind = value == null ? null : of(value.getClass());
            if (value != null && kind != null && kind.isGraph()) {
                nodes.addAll(kind.reachable(value));
            }
        }
        return nodes;
    }

    private boolean isGraph() {
        return links.getName().equals("neighbors");
    }

    @Nullable
    Object build(List<?> items) throws ReflectiveOperationException {
        List<Object> made = new ArrayList<>();
        List<List<Object>> lists = new ArrayList<>();
        int parent = -1;
        for (Object item : items) {
            if (item == null) {
                parent++;
                continue;
            }
            Object node = Nodes.create(type);
            value.set(node, isGraph() ? made.size() + 1 : ((Long) item).intValue());
            made.add(node);
            lists.add(new ArrayList<>());
            links.set(node, lists.get(lists.size() - 1));
            if (parent >= 0) {
                lists.get(parent).add(node);
            }
        }
        for (int i = 0; isGraph() && i < items.size(); i++) {
            for (Object neighbour : (List<?>) items.get(i)) {
                lists.get(i).add(made.get(((Long) neighbour).intValue() - 1));
            }
        }
        return made.isEmpty() ? null : made.get(0);
    }

    private List<?> linked(Object node) throws IllegalAccessException {
        List<?> list = links.get(node) instanceof List<?> some ? some : List.of();
        for (Object other : list) {
            if (other == null) {
                throw new Conversions.UnfitAnswer("a node with null among its " + links.getName());
            }
        }
        return list;
    }

    private long number(Object node) throws IllegalAccessException {
        return ((Number) value.get(node)).longValue();
    }

    private List<Object> reachable(Object start) throws IllegalAccessException {
        List<Object> queue = new ArrayList<>(List.of(start));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(start);
        for (int i = 0; i < queue.size(); i++) {
            for (Object other : linked(queue.get(i))) {
                if (!isGraph() || seen.add(other)) {
                    queue.add(other);
                }
            }
            if (queue.size() > MOST_NODES) {
                throw new Conversions.UnfitAnswer("nodes that form a cycle");
            }
        }
        return queue;
    }

    List<@Nullable Object> flatten(Object start) throws IllegalAccessException {
        List<Object> nodes = reachable(start);
        List<@Nullable Object> items =
                new ArrayList<>(isGraph() ? Collections.nCopies(nodes.size(), null) : List.of(number(start)));
        for (Object node : nodes) {
            List<Long> numbers = new ArrayList<>();
            for (Object other : linked(node)) {
                numbers.add(number(other));
            }
            if (!isGraph()) {
                items.add(null);
                items.addAll(numbers);
            } else if (number(node) < 1
                    || number(node) > nodes.size()
                    || number(start) != 1
                    || items.set((int) number(node) - 1, numbers) != null) {
                throw new Conversions.UnfitAnswer(
                        "a graph that does not start at node 1, or lacks or repeats a number");
            }
        }
        while (items.get(items.size() - 1) == null) {
            items.remove(items.size() - 1);
        }
        return items;
    }
}
