package judge.engine.worker;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between plain values and the types that a method declares. */
final class Conversions {
    private Conversions() {}

    /** The method returned something that no answer can be. */
    static final class UnfitAnswer extends RuntimeException {
        UnfitAnswer(String what) {
            super(what);
        }
    }

    /** For the last parameters, since an inner class's constructor may list the outer object first. */
    static Object[] arguments(java.lang.reflect.Executable method, List<?> plain) throws ReflectiveOperationException {
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[plain.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = typed(plain.get(i), types[Math.max(0, types.length - values.length) + i]);
        }
        return values;
    }

    private static @Nullable Object typed(Object plain, Type type) throws ReflectiveOperationException {
        if (!(plain instanceof List<?> items)) {
            return scalar(plain, type);
        }
        if (type == Object.class || type instanceof java.lang.reflect.WildcardType) {
            return plain;
        }
        if (type instanceof ParameterizedType list) {
            List<@Nullable Object> typed = new ArrayList<>(items.size());
            for (Object item : items) {
                typed.add(typed(item, list.getActualTypeArguments()[0]));
            }
            return typed;
        }
        if (type instanceof Class<?> node && !node.isArray()) {
            return Nodes.build(node, items);
        }
        Type element = type instanceof GenericArrayType generic
                ? generic.getGenericComponentType()
                : ((Class<?>) type).getComponentType();
        if (element == int.class) {
            int[] numbers = new int[items.size()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = ((Long) items.get(i)).intValue();
            }
            return numbers;
        }
        Object array = Array.newInstance(erased(element), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, typed(items.get(i), element));
        }
        return array;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static Object scalar(Object plain, Type type) {
        if (type == int.class || type == Integer.class) {
            return ((Long) plain).intValue();
        }
        return type == char.class || type == Character.class ? ((String) plain).charAt(0) : plain;
    }

    static @Nullable Object plain(@Nullable Object value) throws ReflectiveOperationException {
        return plain(value, 0);
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) throws ReflectiveOperationException {
        if (value == null
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Long
                || value instanceof Double) {
            return value;
        }
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof Float real) {
            return real.doubleValue();
        }
        if (value instanceof Character) {
            return value.toString();
        }
        if (depth >= Wire.DEEPEST) {
            throw new UnfitAnswer("a list that contains itself");
        }
        List<@Nullable Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(plain(Array.get(value, i), depth + 1));
            }
        } else if (value instanceof Collection<?> collection) {
            for (Object item : collection) {
                items.add(plain(item, depth + 1));
            }
        } else {
            return Nodes.flatten(value);
        }
        return items;
    }
}
