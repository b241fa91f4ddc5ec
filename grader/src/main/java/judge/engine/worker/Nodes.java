package judge.engine.worker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds and reads a ListNode or TreeNode by its fields, since a submission may bring its own class. */
final class Nodes {

    private final Field value;
    private final List<Field> links = new ArrayList<>();

    private Nodes(Class<?> type) throws NoSuchFieldException {

        this.value = field(type, "val");
        for (String name : type.getSimpleName().equals("ListNode") ? List.of("next") : List.of("left", "right")) {
            links.add(field(type, name));
        }
    }

    static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Level order, which for a list is simply its order. */
    static @Nullable Object build(Class<?> type, List<?> items) throws ReflectiveOperationException {
        LinkedNodes linked = LinkedNodes.of(type);
        if (linked != null) {
            return linked.build(items);
        }
        if (RandomList.isNode(type)) {
            return new RandomList(type).build(items);
        }
        List<Object> made = made(type, items);
        return made.isEmpty() ? null : made.get(0);
    }

    /** The nodes of a list or a binary tree, in the order of their items. */
    static List<Object> made(Class<?> type, List<?> items) throws ReflectiveOperationException {
        Nodes nodes = new Nodes(type);
        List<Object> made = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Long number) {
                Object node = create(type);
                nodes.value.set(node, number.intValue());
                if (i > 0) {
                    nodes.links.get((i - 1) % nodes.links.size()).set(made.get((i - 1) / nodes.links.size()), node);
                }
                made.add(node);
            }
        }
        return made;
    }

    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            shortest = constructor.getParameterCount() < shortest.getParameterCount() ? constructor : shortest;
        }
        Object[] arguments = new Object[shortest.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = shortest.getParameterTypes()[i].isPrimitive() ? 0 : null;
        }
        shortest.setAccessible(true);
        return shortest.newInstance(arguments);
    }

    static List<@Nullable Object> flatten(Object root) throws ReflectiveOperationException {
        Class<?> type = root.getClass();
        LinkedNodes linked = LinkedNodes.of(type);
        if (linked != null) {
            return linked.flatten(root);
        }
        if (RandomList.isNode(type)) {
            return new RandomList(type).flatten(root);
        }
        while (type != null && !List.of("ListNode", "TreeNode").contains(type.getSimpleName())) {
            type = type.getSuperclass();
        }
        if (type == null) {
            throw new Conversions.UnfitAnswer("an object of " + root.getClass());
        }
        Nodes nodes = new Nodes(type);
        List<@Nullable Object> queue = new ArrayList<>(List.of(root));
        List<@Nullable Object> items = new ArrayList<>();
        int end = 0;
        for (int i = 0; i < queue.size(); i++) {
            Object node = queue.get(i);
            items.add(node == null ? null : Long.valueOf(((Number) nodes.value.get(node)).longValue()));
            if (node != null) {
                end = i + 1;
                for (Field link : nodes.links) {
                    queue.add(link.get(node));
                }
            }
            if (i > 1_000_000) {
                throw new Conversions.UnfitAnswer("nodes that form a cycle");
            }
        }
        return items.subList(0, end);
    }
}
