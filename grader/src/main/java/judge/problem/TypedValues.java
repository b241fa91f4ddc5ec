package judge.problem;

import java.util.ArrayList;
import java.util.List;
import judge.model.Signature;
import judge.model.Value;
import judge.model.ValueType;

/** Reads JSON as the types of a signature. */
public final class TypedValues {
    private TypedValues() {}

    /** The arguments in declaration order, from an object that names them in any order. */
    public static List<Value> arguments(Json input, Signature signature) {
        input.withKeys(signature.parameterNames());
        List<Value> arguments = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            arguments.add(read(input.get(parameter.name()), parameter.type()));
        }
        return arguments;
    }

    public static Value read(Json json, ValueType type) {
        return switch (type.kind()) {
            case INT -> new Value.Int(json.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
            case LONG -> new Value.Int(json.integer(Long.MIN_VALUE, Long.MAX_VALUE));
            case DOUBLE -> new Value.Real(json.real());
            case BOOLEAN -> new Value.Bool(json.bool());
            case STRING -> new Value.Text(json.text());
            case CHAR -> {
                if (json.text().length() != 1 || json.text().charAt(0) > 127) {
                    throw json.expected("one ASCII character, which is all that a C++ char holds");
                }
                yield new Value.Text(json.text());
            }
            case ARRAY, LIST, LIST_NODE -> {
                List<Value> items = new ArrayList<>(json.items().size());
                for (Json item : json.items()) {
                    items.add(read(item, type.element()));
                }
                yield new Value.Seq(items);
            }
            case TREE_NODE -> tree(json, type);
            case VOID -> Value.NULL;
        };
    }

    /** Level order with null for a missing child. Trailing nulls are dropped, so that each tree has one spelling. */
    private static Value tree(Json json, ValueType type) {
        List<Value> items = new ArrayList<>();
        int places = 1;
        int end = 0;
        for (Json item : json.items()) {
            items.add(item.isNull() ? Value.NULL : read(item, type.element()));
            if (!item.isNull()) {
                if (items.size() > places) {
                    throw item.fault("item " + items.size() + " of the tree has no parent");
                }
                places += 2;
                end = items.size();
            }
        }
        return new Value.Seq(List.copyOf(items.subList(0, end)));
    }
}
