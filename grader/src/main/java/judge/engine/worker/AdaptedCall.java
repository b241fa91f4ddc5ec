package judge.engine.worker;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a method in one of the ways that {@code Signature.Calling} lists. */
final class AdaptedCall {
    private final Method method;
    private final @Nullable Object receiver;

    AdaptedCall(Method method, @Nullable Object receiver) {
        this.method = method;
        this.receiver = receiver;
    }

    @Nullable
    Object answer(String calling, List<?> arguments) throws ReflectiveOperationException {
        return switch (calling) {
            case "PREFIX" -> prefix(arguments);
            case "CYCLE" -> withCycle((List<?>) arguments.get(0), ((Long) arguments.get(1)).intValue());
            default -> byValue(arguments);
        };
    }

    private List<?> prefix(List<?> arguments) throws ReflectiveOperationException {
        Object[] values = Conversions.arguments(method, arguments);
        long length = ((Number) method.invoke(receiver, values)).longValue();
        List<?> items = (List<?>) requireNonNull(Conversions.plain(values[0]));
        if (length < 0 || length > items.size()) {
            throw new Conversions.UnfitAnswer("the length " + length + " for a list of " + items.size());
        }
        return items.subList(0, (int) length);
    }

    private @Nullable Object withCycle(List<?> items, int position) throws ReflectiveOperationException {
        Class<?> type = method.getParameterTypes()[0];
        List<Object> nodes = Nodes.made(type, items);
        if (position >= 0) {
            Nodes.field(type, "next").set(nodes.get(nodes.size() - 1), nodes.get(position));
        }
        Object result = method.invoke(receiver, nodes.isEmpty() ? null : nodes.get(0));
        if (method.getReturnType() != type) {
            return Conversions.plain(result);
        }
        if (result != null && !nodes.contains(result)) {
            throw new Conversions.UnfitAnswer("a node that is not in the list");
        }
        return (long) nodes.indexOf(result);
    }

    private @Nullable Object byValue(List<?> arguments) throws ReflectiveOperationException {
        Class<?>[] types = method.getParameterTypes();
        Field value = Nodes.field(types[0], "val");
        List<Object> nodes = Nodes.made(types[0], (List<?>) arguments.get(0));
        @Nullable Object[] values = Conversions.arguments(method, arguments.subList(1, arguments.size()));
        List<@Nullable Object> passed =
                new ArrayList<>(Collections.singletonList(nodes.isEmpty() ? null : nodes.get(0)));
        for (int i = 1; i < types.length; i++) {
            passed.add(types[i] == types[0] ? withValue(nodes, value, (Long) arguments.get(i)) : values[i - 1]);
        }
        Object result = method.invoke(receiver, passed.toArray());
        return Conversions.plain(types[0].isInstance(result) ? value.get(result) : result);
    }

    private static @Nullable Object withValue(List<Object> nodes, Field value, long wanted)
            throws IllegalAccessException {
        for (Object node : nodes) {
            if (((Number) value.get(node)).longValue() == wanted) {
                return node;
            }
        }
        return null;
    }
}
