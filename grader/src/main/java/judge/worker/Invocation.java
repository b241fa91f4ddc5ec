package judge.worker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls the submitted method by reflection, and returns its answer as plain values. */
final class Invocation {
    private final List<?> entry;
    private final Class<?> owner;
    private final Method method;

    Invocation(ClassLoader loader, List<?> entry) throws ReflectiveOperationException {
        this.entry = entry;
        this.owner = loader.loadClass((String) entry.get(2));
        this.method = find(owner);
    }

    /** Each call is on a new instance. */
    @Nullable
    Object call(List<?> arguments) throws ReflectiveOperationException {
        Object[] values = entry.get(0).equals("program") && method.getParameterCount() == 1
                ? new Object[] {new String[0]}
                : Conversions.arguments(method, arguments);
        Object result = method.invoke(
                java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : instance(owner), values);
        if (entry.get(0).equals("count")) {
            return Run.STEPS[0];
        }
        int changed = ((Number) entry.get(5)).intValue();
        return Conversions.plain(changed < 0 ? result : values[changed]);
    }

    private Method find(Class<?> owner) throws NoSuchMethodException {
        // Above the last superclass come the interfaces' default methods.
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type == Object.class ? owner.getMethods() : type.getDeclaredMethods()) {
                if (method.getName().equals(entry.get(3)) && typeNames(method).equals(entry.get(4))) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException(entry.get(3).toString());
    }

    private static List<String> typeNames(Method method) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : method.getParameterTypes()) {
            names.add(type.getCanonicalName());
        }
        return names;
    }

    /** An inner class needs an instance of the class around it. */
    static Object instance(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }
}
