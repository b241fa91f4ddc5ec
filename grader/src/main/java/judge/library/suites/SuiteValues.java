package judge.library.suites;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import judge.engine.files.Json;
import judge.engine.files.Yaml;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.problem.TypedValues;

/** Reads one test's literal values as a signature's types, and draws its generated ones. */
final class SuiteValues {
    /** More would not fit in one message to a worker. */
    private static final long MOST_ITEMS = 3_000_000;

    private final Random random;
    private long room = MOST_ITEMS;

    SuiteValues(long seed) {
        this.random = new Random(seed);
    }

    Value read(Yaml yaml, ValueType type) {
        spend(yaml, 1);
        if (yaml.find("value").isPresent()) {
            return read(yaml.get("value"), type);
        }
        if (yaml.find("gen").isPresent()) {
            return checked(yaml, generated(yaml, type), type);
        }
        if (type.isContainer() || type.isNode()) {
            if (yaml.isScalar()) {
                return checked(yaml, yaml.isNull() && type.isNode() ? "[]" : yaml.text(), type);
            }
            List<Value> items = new ArrayList<>();
            yaml.items()
                    .forEach(item -> items.add(
                            item.isNull() && type.kind() == ValueType.Kind.TREE_NODE
                                    ? Value.NULL
                                    : read(item, type.element())));
            return checked(yaml, new Value.Seq(items), type);
        }
        if (yaml.isNull()
                && !(type.kind() == ValueType.Kind.STRING && yaml.text().equals("null"))) {
            throw yaml.fault("expected " + type + ", but found nothing");
        }
        return checked(yaml, scalar(yaml, type), type);
    }

    private static Value scalar(Yaml yaml, ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> new Value.Int(yaml.integer());
            case DOUBLE -> new Value.Real(yaml.number().doubleValue());
            case BOOLEAN ->
                yaml.text().matches("(?i)true|false")
                        ? new Value.Bool(yaml.text().equalsIgnoreCase("true"))
                        : new Value.Text(yaml.text());
            default ->
                new Value.Text(
                        type.kind() == ValueType.Kind.CHAR
                                ? unquoted(new Value.Text(yaml.text())).asText()
                                : yaml.text());
        };
    }

    /** Some suites have a string's quotes as part of its text. */
    static Value unquoted(Value value) {
        if (value instanceof Value.Seq list) {
            return new Value.Seq(
                    list.items().stream().map(SuiteValues::unquoted).toList());
        }
        if (value instanceof Value.Text text
                && text.value().length() > 1
                && text.value().startsWith("\"")
                && text.value().endsWith("\"")) {
            try {
                return new Value.Text(Json.parse(text.value(), "").text());
            } catch (Refusal notEscaped) {
                return new Value.Text(text.value().substring(1, text.value().length() - 1));
            }
        }
        return value;
    }

    /** The items of a plain list have been checked one by one. */
    private static Value checked(Yaml yaml, Value value, ValueType type) {
        boolean sound = switch (type.kind()) {
            case INT -> value instanceof Value.Int number && number.value() == (int) number.value();
            case STRING -> value instanceof Value.Text;
            case ARRAY, LIST, LIST_NODE -> value instanceof Value.Seq;
            default -> false;
        };
        return sound ? value : checked(yaml, value.notation(), type);
    }

    private static Value checked(Yaml yaml, String json, ValueType type) {
        try {
            return TypedValues.read(Json.parse(json, ""), type);
        } catch (Refusal e) {
            throw yaml.fault(e.getMessage().replaceFirst("\\.$", ""));
        }
    }

    private void spend(Yaml yaml, long items) {
        room -= items;
        if (items < 0 || room < 0) {
            throw yaml.fault("an input may have 0 to " + Notation.count(MOST_ITEMS, "item"));
        }
    }

    private Value generated(Yaml spec, ValueType type) {
        return switch (spec.get("gen").text()) {
            case "int" ->
                type.kind() == ValueType.Kind.STRING
                        ? new Value.Text(Long.toString(integer(spec)))
                        : new Value.Int(integer(spec));
            case "bool" -> new Value.Bool(random.nextBoolean());
            case "float" -> real(spec);
            case "char" -> new Value.Text(characters(spec.get("variety"), 1));
            case "str" -> new Value.Text(characters(spec.get("alphabet"), length(spec)));
            case "array" -> array(spec, type);
            default ->
                throw spec.fault("there is no generator '" + spec.get("gen").text() + "'");
        };
    }

    private long integer(Yaml spec) {
        if (spec.isScalar()) {
            return spec.integer();
        }
        long min = spec.get("min").integer();
        long max = spec.get("max").integer();
        if (max < min) {
            throw spec.fault("max is less than min");
        }
        return max - min == -1 ? random.nextLong() : min + Long.remainderUnsigned(random.nextLong(), max - min + 1);
    }

    private int length(Yaml spec) {
        long length = integer(spec.get("len"));
        spend(spec, length);
        return (int) length;
    }

    private Value real(Yaml spec) {
        BigDecimal min = spec.get("min").number();
        BigDecimal drawn =
                min.add(spec.get("max").number().subtract(min).multiply(new BigDecimal(random.nextDouble())));
        return new Value.Real(drawn.setScale(
                        (int) new Range(0, 15)
                                .clamp(spec.find("precision").map(Yaml::integer).orElse(0L)),
                        RoundingMode.HALF_EVEN)
                .doubleValue());
    }

    private String characters(Yaml listed, int count) {
        String choices = listed.isScalar()
                ? listed.text()
                : listed.items().stream().map(Yaml::text).collect(joining());
        if (choices.isEmpty()) {
            throw listed.fault("there are no characters to draw from");
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(choices.charAt(random.nextInt(choices.length())));
        }
        return text.toString();
    }

    private Value array(Yaml spec, ValueType type) {
        if (!type.isContainer() && !type.isNode()) {
            throw spec.fault("an array is generated for " + type);
        }
        int length = length(spec);
        Yaml each = spec.get("of");
        Collection<Value> items = spec.isTrue("distinct") ? new LinkedHashSet<>() : new ArrayList<>();
        for (long tries = 0; items.size() < length; tries++) {
            if (tries > 30L * length + 1000) {
                throw spec.fault("there are too few distinct values for " + Notation.count(length, "item"));
            }
            // Its length has paid for each item, and a repeat is not kept.
            room++;
            items.add(read(each, type.element()));
        }
        return new Value.Seq(
                spec.isTrue("sorted") ? items.stream().sorted(Value::order).toList() : List.copyOf(items));
    }
}
