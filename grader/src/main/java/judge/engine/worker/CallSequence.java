package judge.engine.worker;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an object of the submitted class, and calls its methods one after another. */
final class CallSequence {
    private final Constructor<?> constructor;
    private final Map<Object, Method> methods = new LinkedHashMap<>();

    /** Each member is {@code [the name in a case, its own name, parameter types]}, and the constructor is first. */
    CallSequence(Class<?> owner, List<?> members) throws NoSuchMethodException {
        this.constructor = constructor(owner, ((List<?>) members.get(0)).get(2));
        for (Object item : members.subList(1, members.size())) {
            List<?> member = (List<?>) item;
            methods.put(member.get(0), Invocation.find(owner, member.get(1), member.get(2)));
        }
    }

    private static Constructor<?> constructor(Class<?> owner, Object types) throws NoSuchMethodException {
        for (Constructor<?> candidate : owner.getDeclaredConstructors()) {
            List<String> names = Invocation.typeNames(candidate);
            if (names.subList(Invocation.outer(owner) == null ? 0 : 1, names.size())
                    .equals(types)) {
                candidate.setAccessible(true);
                return candidate;
            }
        }
        throw new NoSuchMethodException(owner.getName());
    }

    List<@Nullable Object> answers(List<?> names, List<?> arguments) throws ReflectiveOperationException {
        List<@Nullable Object> answers = new ArrayList<>(names.size());
        Run.CALL[0] = 1;
        Object instance = constructor.newInstance(constructorArguments((List<?>) arguments.get(0)));
        answers.add(null);
        for (int i = 1; i < names.size(); i++) {
            Run.CALL[0] = i + 1;
            Method method = requireNonNull(methods.get(names.get(i)));
            answers.add(Conversions.plain(
                    method.invoke(instance, Conversions.arguments(method, (List<?>) arguments.get(i)))));
        }
        Run.CALL[0] = 0;
        return answers;
    }

    /** Two objects, so that the second knows only what the first returned. */
    @Nullable
    Object roundTrip(List<?> arguments) throws ReflectiveOperationException {
        List<Method> pair = new ArrayList<>(methods.values());
        Object encoded = pair.get(0)
                .invoke(
                        constructor.newInstance(constructorArguments(List.of())),
                        Conversions.arguments(pair.get(0), arguments));
        return Conversions.plain(pair.get(1).invoke(constructor.newInstance(constructorArguments(List.of())), encoded));
    }

    private Object[] constructorArguments(List<?> plain) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>(Arrays.asList(Conversions.arguments(constructor, plain)));
        Class<?> outer = Invocation.outer(constructor.getDeclaringClass());
        if (outer != null) {
            values.add(0, Invocation.instance(outer));
        }
        return values.toArray();
    }
}
