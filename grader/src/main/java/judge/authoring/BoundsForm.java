package judge.authoring;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.ShapeKeys;

/** What a form asks about a signature's bounds, and what it makes of the answers. */
public final class BoundsForm {
    private static final Set<String> LIMITS =
            Set.of("min", "max", "minLength", "maxLength", "length", "nodes", "first", "minWeight", "maxWeight");

    /** {@code keys} are paths into the parameter's bounds, such as {@code items.maxLength}. */
    public record Parameter(String name, String type, List<String> keys) {}

    private BoundsForm() {}

    public static List<Parameter> of(Signature signature) {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        if (signature.isClass()) {
            parameters.put(
                    Shapes.CALLS, new Parameter(Shapes.CALLS, "how many, with the constructor", List.of("maxLength")));
        }
        signature
                .declaredParameters()
                .forEach(one -> parameters.putIfAbsent(
                        one.name(), new Parameter(one.name(), one.type().toString(), keys(one.type(), true))));
        return List.copyOf(parameters.values());
    }

    /** Numbers and alphabets hold at every depth, so they are asked for once. */
    private static List<String> keys(ValueType type, boolean outermost) {
        return ShapeKeys.keysOf(type).stream()
                .flatMap(key -> switch (key) {
                    case "length", "parents", "columns", "pattern", "oneOf" -> Stream.<String>empty();
                    case "min", "max" -> Stream.of(key).filter(unused -> outermost && ShapeKeys.hasNumbers(type));
                    case "alphabet" -> Stream.of(key).filter(unused -> outermost);
                    case "items" -> keys(type.element(), false).stream().map(inner -> "items." + inner);
                    case "graph" ->
                        Stream.of("kind", "nodes", "first", "minWeight", "maxWeight")
                                .filter(unused -> outermost)
                                .map(inner -> "graph." + inner);
                    default -> Stream.of(key);
                })
                .toList();
    }

    /** With numbers in place of what a statement would write: {@code 10^5}, {@code 2*10^4}, {@code 2^31 - 1}, {@code 1e9} or {@code 100,000}. */
    static Object withNumbers(String key, Object typed) {
        if (typed instanceof Map<?, ?> members) {
            Map<String, Object> read = new LinkedHashMap<>();
            members.forEach((name, member) -> read.put(name.toString(), withNumbers(name.toString(), member)));
            return read;
        }
        if (!LIMITS.contains(key) || !(typed instanceof String text)) {
            return typed;
        }
        String plain = text.replaceAll("(?<=\\d)[,_](?=\\d{3})|[\\s\\h]", "")
                .replace('−', '-')
                .replaceAll("[×·x](?=\\d+\\^)", "*")
                .replaceFirst("^(-?\\d+)[eE](?=\\d)", "$1*10^");
        Matcher parts = Pattern.compile("(-?)(?:(\\d{1,19})\\*)?(\\d{1,19})(?:\\^(\\d{1,2}))?([-+]\\d{1,19})?")
                .matcher(plain);
        if (!parts.matches()) {
            return text;
        }
        BigInteger product = new BigInteger(Objects.requireNonNullElse(parts.group(2), "1"))
                .multiply(new BigInteger(parts.group(3))
                        .pow(Integer.parseInt(Objects.requireNonNullElse(parts.group(4), "1"))));
        return (parts.group(1).isEmpty() ? product : product.negate())
                .add(new BigInteger(Objects.requireNonNullElse(parts.group(5), "0")));
    }
}
