package judge.engine.worker;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls the submitted method by reflection, and returns its answer as plain values. */
final class Invocation {
    private final List<?> entry;
    private final Class<?> owner;
    private final @Nullable Method method;
    private final @Nullable CallSequence sequence;

    /** An entry without a method's name is of a class. */
    Invocation(ClassLoader loader, List<?> entry) throws ReflectiveOperationException {
        this.entry = entry;
        this.owner = loader.loadClass((String) entry.get(2));
        boolean isClass = entry.get(3).equals("");
        this.method = isClass ? null : find(owner, entry.get(3), entry.get(4));
        this.sequence = isClass ? new CallSequence(owner, (List<?>) entry.get(4)) : null;
    }

    /** Each call is on a new instance. */
    @Nullable
    Object call(List<?> arguments) throws ReflectiveOperationException {
        boolean counts = entry.get(0).equals("count");
        if (method == null) {
            Object answers = entry.get(6).equals("ROUND_TRIP")
                    ? requireNonNull(sequence).roundTrip(arguments)
                    : requireNonNull(sequence).answers((List<?>) arguments.get(0), (List<?>) arguments.get(1));
            return counts ? Long.valueOf(Run.STEPS[0]) : answers;
        }
        if (!entry.get(6).equals("PLAIN")) {
            Object answer = new AdaptedCall(method, receiver(method)).answer((String) entry.get(6), arguments);
            return counts ? Long.valueOf(Run.STEPS[0]) : answer;
        }
        Object[] values = entry.get(0).equals("program") && method.getParameterCount() == 1
                ? new Object[] {new String[0]}
                : Conversions.arguments(method, arguments);
        Set<Object> given = LinkedNodes.ofGraphs(values);
        List<Object> original = RandomList.nodesOf(values.length == 0 ? null : values[0]);
        Object result = method.invoke(receiver(method), values);
        if (counts) {
            return Run.STEPS[0];
        }
        if (!given.isEmpty() && !Collections.disjoint(given, LinkedNodes.ofGraphs(result))) {
            throw new Conversions.UnfitAnswer("nodes of the graph that it was given, not copies");
        }
        if (!original.isEmpty()) {
            RandomList.requireCopy(result, original, arguments.get(0));
        }
        int changed = ((Number) entry.get(5)).intValue();
        return Conversions.plain(changed < 0 ? result : values[changed]);
    }

    private @Nullable Object receiver(Method called) throws ReflectiveOperationException {
        return java.lang.reflect.Modifier.isStatic(called.getModifiers()) ? null : instance(owner);
    }

    static Method find(Class<?> owner, Object name, Object types) throws NoSuchMethodException {
        // Above the last superclass come the interfaces' default methods.
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type == Object.class ? owner.getMethods() : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && typeNames(method).equals(types)) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException(name.toString());
    }

    static List<String> typeNames(java.lang.reflect.Executable method) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : method.getParameterTypes()) {
            names.add(type.getCanonicalName());
        }
        return names;
    }

    /** An inner class needs an instance of the class around it. */
    static @Nullable Class<?> outer(Class<?> type) {
        return java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    }

    static Object instance(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = outer(type);
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }
}
