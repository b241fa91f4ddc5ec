package judge.engine.worker;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import judge.kit.Blanks;
import judge.kit.Checker;
import judge.kit.Dice;
import judge.kit.Generator;
import judge.kit.Inventor;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/** Serves requests to a problem's own code: its generator, its rules and its checker, or to a family's. */
final class Toolkit {
    private final Map<String, byte[]> classes;
    private final ClassLoader loader;
    private @Nullable Solver<?> solver;

    Toolkit(Map<String, byte[]> classes) {
        this.classes = classes;
        this.loader = new CaseLoader(classes);
    }

    @Nullable
    Object perform(List<?> request) throws ReflectiveOperationException {
        Object subject = request.get(1);
        return switch ((String) request.get(0)) {
            case "generate" -> generate((Long) subject, (Long) request.get(2));
            case "ofSize" ->
                Conversions.plain(
                        arguments(generator().ofSize(((Long) subject).intValue(), new Dice((Long) subject)), (Long)
                                request.get(2)));
            case "violations" -> violations((List<?>) subject);
            case "check" -> ((Checker) fresh("Checker")).check((List<?>) subject, request.get(2), request.get(3));
            case "look" -> look((List<?>) subject, (List<?>) request.get(2), (Long) request.get(3));
            case "values" -> values((List<?>) subject, (Long) request.get(2));
            case "survey" -> survey((List<?>) subject, (Long) request.get(2));
            case "invent" -> invent((List<?>) subject);
            case "answers" -> answers((List<?>) subject, (String) request.get(2), (String) request.get(3));
            default -> throw new IllegalArgumentException("unknown request " + request.get(0));
        };
    }

    private Object fresh(String name) throws ReflectiveOperationException {
        return Invocation.instance(loader.loadClass(name));
    }

    /** From its own class loader, so that nothing left by an earlier seed changes the cases. */
    private Generator generator() throws ReflectiveOperationException {
        // Beside "generate", the class may state rules alone.
        Object cases = Invocation.instance(new CaseLoader(classes).loadClass("Cases"));
        return cases instanceof Generator generator ? generator : (inputs, dice) -> {};
    }

    /** Java takes an {@code int[][]} or a {@code String[]} for a list of arguments. Where one is wanted, it is that one. */
    private static List<?> arguments(Object @Nullable [] given, long wanted) {
        return given == null || (wanted == 1 && given.getClass() != Object[].class)
                ? Collections.singletonList(given)
                : Arrays.asList(given);
    }

    private List<?> generate(long seed, long parameters) throws ReflectiveOperationException {
        List<List<?>> inputs = new ArrayList<>();
        generator()
                .generate(
                        (group, first, rest) -> {
                            List<Object> arguments = new ArrayList<>(Collections.singletonList(first));
                            arguments.addAll(arguments(rest, parameters - 1));
                            try {
                                inputs.add(Arrays.asList(group, Conversions.plain(arguments)));
                            } catch (ReflectiveOperationException e) {
                                throw new IllegalArgumentException(e);
                            }
                        },
                        new Dice(seed));
        return inputs;
    }

    private List<?> violations(List<?> inputs) throws ReflectiveOperationException {
        Object cases = fresh("Cases");
        Method rule = named(cases, "violation");
        List<@Nullable Object> violations = new ArrayList<>();
        for (Object input : inputs) {
            violations.add(rule == null ? null : rule.invoke(cases, Conversions.arguments(rule, (List<?>) input)));
        }
        return violations;
    }

    private List<?> values(List<?> inputs, long effort) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (Object input : inputs) {
            if (!(look((List<?>) input, List.of(), effort) instanceof List<?> position)) {
                break;
            }
            values.add(position.get(3));
        }
        return values;
    }

    private @Nullable Object look(List<?> arguments, List<?> path, long effort) throws ReflectiveOperationException {
        return Conversions.plain(solver().look(start(arguments), path, effort));
    }

    private @Nullable Object survey(List<?> inputs, long effort) throws ReflectiveOperationException {
        List<Object> starts = new ArrayList<>();
        for (Object input : inputs) {
            starts.add(start((List<?>) input));
        }
        return Conversions.plain(solver().survey(starts, effort));
    }

    private Solver<?> solver() throws ReflectiveOperationException {
        if (solver == null) {
            solver = new Solver<>((Rules<?>) fresh("Game"));
        }
        return solver;
    }

    private Object start(List<?> arguments) throws ReflectiveOperationException {
        Method start = named(solver().rules(), "start");
        if (start == null) {
            throw new NoSuchMethodException("Game needs a method start with the problem's parameters");
        }
        return start.invoke(solver().rules(), Conversions.arguments(start, arguments));
    }

    /** Each game from its own class loader, so that it depends on its seed alone. */
    private List<?> invent(List<?> seeds) throws ReflectiveOperationException {
        List<List<?>> games = new ArrayList<>();
        for (Object seed : seeds) {
            Blanks blanks = new Blanks();
            ((Inventor) Invocation.instance(new CaseLoader(classes).loadClass("Family")))
                    .invent(blanks, new Dice((Long) seed));
            games.add(blanks.plain());
        }
        return games;
    }

    /** What a solution that was compiled with the kit answers. As for a submission, no static field outlives an input. */
    private List<?> answers(List<?> inputs, String className, String methodName) throws ReflectiveOperationException {
        boolean keepsState = Arrays.stream(loader.loadClass(className).getDeclaredFields())
                .anyMatch(field -> Modifier.isStatic(field.getModifiers())
                        && !(Modifier.isFinal(field.getModifiers())
                                && field.getType().isPrimitive()));
        List<@Nullable Object> answers = new ArrayList<>();
        for (Object input : inputs) {
            Object solution = Invocation.instance((keepsState ? new CaseLoader(classes) : loader).loadClass(className));
            Method method = named(solution, methodName);
            if (method == null) {
                throw new NoSuchMethodException(className + " needs the method " + methodName);
            }
            answers.add(Conversions.plain(method.invoke(solution, Conversions.arguments(method, (List<?>) input))));
        }
        return answers;
    }

    private static @Nullable Method named(Object owner, String name) {
        for (Method method : owner.getClass().getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }
}
