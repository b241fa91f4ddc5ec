package judge.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The method that a solution must have. */
public record Signature(ValueType returns, String name, List<Parameter> parameters) {
    /** A whole program, seen as a function from its standard input to its standard output. */
    public static final Signature PROGRAM =
            new Signature(ValueType.STRING, "main", List.of(new Parameter(ValueType.STRING, "stdin")));

    public record Parameter(ValueType type, String name) {}

    /** Reads a Java declaration such as {@code int[] twoSum(int[] nums, int target)}. */
    public static Signature parse(String declaration) {
        String text = declaration.strip();
        int open = text.indexOf('(');
        int close = text.lastIndexOf(')');
        if (open < 0 || close < open || text.substring(open + 1, close).isBlank()) {
            throw malformed(declaration);
        }
        String head = text.substring(0, open);
        for (String modifier : List.of("public ", "static ")) {
            head = head.startsWith(modifier) ? head.substring(modifier.length()) : head;
        }
        Parameter method = typeAndName(head, declaration);
        List<Parameter> parameters = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String part : text.substring(open + 1, close).split(",", -1)) {
            Parameter parameter = typeAndName(part, declaration);
            if (parameter.type().kind() == ValueType.Kind.VOID || !names.add(parameter.name())) {
                throw malformed(declaration);
            }
            parameters.add(parameter);
        }
        Signature signature = new Signature(method.type(), method.name(), List.copyOf(parameters));
        if (signature.isVoid() && signature.changedParameter() < 0) {
            throw new Refusal(
                    "A void method needs an array, a List or a node to change: '" + declaration + "' has none.");
        }
        return signature;
    }

    private static Parameter typeAndName(String part, String declaration) {
        String text = part.strip();
        int start = text.length();
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        if (start == 0 || !isIdentifier(text.substring(start))) {
            throw malformed(declaration);
        }
        return new Parameter(ValueType.parse(text.substring(0, start)), text.substring(start));
    }

    /** Whether all three languages take this as a name. */
    public static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (next > 'z' || !(Character.isLetter(next) || next == '_' || (i > 0 && Character.isDigit(next)))) {
                return false;
            }
        }
        return !name.isEmpty();
    }

    private static Refusal malformed(String declaration) {
        return new Refusal("'" + declaration + "' is not a signature. Write a Java method with at least one parameter,"
                + " such as 'int[] twoSum(int[] nums, int target)'.");
    }

    public boolean isVoid() {
        return returns.kind() == ValueType.Kind.VOID;
    }

    /** The argument that holds a void method's answer: the first that can be changed. Otherwise -1. */
    public int changedParameter() {
        for (int i = 0; isVoid() && i < parameters.size(); i++) {
            if (parameters.get(i).type().isContainer()
                    || parameters.get(i).type().isNode()) {
                return i;
            }
        }
        return -1;
    }

    public ValueType answerType() {
        return isVoid() ? parameters.get(changedParameter()).type() : returns;
    }

    public List<String> parameterNames() {
        List<String> names = new ArrayList<>();
        for (Parameter parameter : parameters) {
            names.add(parameter.name());
        }
        return names;
    }

    /** Whether a parameter or the result is, or holds, this kind of value. */
    public boolean uses(ValueType.Kind kind) {
        boolean used = returns.innermost().kind() == kind;
        for (Parameter parameter : parameters) {
            used |= parameter.type().innermost().kind() == kind;
        }
        return used;
    }

    /** In declaration order. */
    public Map<String, Value> byName(List<Value> arguments) {
        Map<String, Value> named = new LinkedHashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            named.put(parameters.get(i).name(), arguments.get(i));
        }
        return named;
    }

    /** The arguments as the sites show them, shortened if long: {@code nums = [1,5,2]}. */
    public String describe(List<Value> arguments) {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < arguments.size(); i++) {
            text.add(parameters.get(i).name() + " = " + Notation.brief(arguments.get(i)));
        }
        return text.toString();
    }

    public String call(List<Value> arguments) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Value argument : arguments) {
            text.add(Notation.brief(argument));
        }
        return text.toString();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", returns + " " + name + "(", ")");
        for (Parameter parameter : parameters) {
            text.add(parameter.type() + " " + parameter.name());
        }
        return text.toString();
    }
}
