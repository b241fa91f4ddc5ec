package judge.engine.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.model.Calls;
import judge.engine.model.NodeLists;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/** Reads JSON as the types of a signature. */
public final class TypedValues {
    private TypedValues() {}

    /** The arguments in declaration order, from an object that names them in any order. */
    public static List<Value> arguments(Json input, Signature signature) {
        input.withKeys(signature.parameterNames());
        List<Json> given = new ArrayList<>();
        for (String name : signature.parameterNames()) {
            given.add(input.get(name));
        }
        return arguments(given, signature);
    }

    /** From one value for each parameter. */
    public static List<Value> arguments(List<Json> given, Signature signature) {
        if (signature.isClass()) {
            return calls(given.get(0), given.get(1), signature);
        }
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            arguments.add(read(given.get(i), signature.parameters().get(i).type()));
        }
        return arguments;
    }

    private static List<Value> calls(Json names, Json lists, Signature signature) {
        if (names.items().isEmpty() || !names.items().get(0).text().equals(signature.name())) {
            throw names.fault("the first call must be the constructor, \"" + signature.name() + "\"");
        }
        List<Json> each = oneForEachCall(lists, names.items().size(), "list of arguments");
        String[] methods =
                signature.members().stream().skip(1).map(Signature::name).toArray(String[]::new);
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < each.size(); i++) {
            Signature member = signature
                    .member(i == 0 ? signature.name() : names.items().get(i).oneOf(methods))
                    .orElseThrow();
            if (each.get(i).items().size() != member.parameters().size()) {
                throw each.get(i)
                        .fault("call " + (i + 1) + ", " + member.name() + ", takes "
                                + Notation.count(member.parameters().size(), "argument") + ", but has "
                                + each.get(i).items().size());
            }
            arguments.add(new Value.Seq(arguments(each.get(i).items(), member)));
        }
        return List.of(read(names, signature.parameters().get(0).type()), new Value.Seq(arguments));
    }

    private static List<Json> oneForEachCall(Json list, int calls, String what) {
        if (list.items().size() != calls) {
            throw list.fault("expected one " + what + " for each of the " + Notation.count(calls, "call")
                    + ", but found " + list.items().size());
        }
        return list.items();
    }

    /** The answer to these arguments. */
    public static Value answer(Json json, Signature signature, List<Value> arguments) {
        if (!signature.isClass()) {
            return read(json, signature.answerType());
        }
        Calls calls = new Calls(signature, arguments);
        List<Value> answers = new ArrayList<>();
        for (Json answer : oneForEachCall(json, calls.size(), "answer")) {
            Signature member = calls.member(answers.size());
            if (member.isVoid() && !answer.isNull()) {
                throw answer.expected("null, as " + calls.named(answers.size()) + ", returns nothing");
            }
            answers.add(answer.isNull() && member.returns().isNode() ? Value.list() : read(answer, member.returns()));
        }
        return new Value.Seq(answers);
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
            case TREE_NODE, NARY_NODE, GRAPH_NODE, RANDOM_NODE -> nodes(json, type);
            case ANY -> Value.of(json.plain());
            case VOID -> Value.NULL;
        };
    }

    private static Value nodes(Json json, ValueType type) {
        List<Value> items = new ArrayList<>();
        for (Json item : json.items()) {
            if (type.kind() == ValueType.Kind.RANDOM_NODE) {
                items.add(Value.of(item.items().stream()
                        .map(part -> part.isNull()
                                ? Value.NULL
                                : read(part, type.element().element()))
                        .toList()));
            } else {
                items.add(
                        item.isNull() && type.kind() != ValueType.Kind.GRAPH_NODE
                                ? Value.NULL
                                : read(item, type.element()));
            }
        }
        Optional<String> fault = NodeLists.fault(type.kind(), items);
        if (fault.isPresent()) {
            throw json.fault(fault.get());
        }
        return new Value.Seq(NodeLists.trimmed(items));
    }
}
