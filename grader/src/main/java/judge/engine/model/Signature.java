package judge.engine.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The method or the class that a solution must have. A class is seen as a function from its {@link Calls} to their answers.
 *
 * @param members a class's constructor, which is void and has its name, and then its methods; empty for a lone method
 */
public record Signature(ValueType returns, String name, List<Parameter> parameters, List<Signature> members) {
    /** A whole program, seen as a function from its standard input to its standard output. */
    public static final Signature PROGRAM =
            new Signature(ValueType.STRING, "main", List.of(new Parameter(ValueType.STRING, "stdin")));

    public record Parameter(ValueType type, String name) {}

    public Signature(ValueType returns, String name, List<Parameter> parameters) {
        this(returns, name, parameters, List.of());
    }

    /** Reads a Java declaration such as {@code int[] twoSum(int[] nums, int target)}, or a class of such methods. */
    public static Signature parse(String declaration) {
        return SignatureText.parse(declaration);
    }

    public boolean isClass() {
        return !members.isEmpty();
    }

    public Optional<Signature> member(String wanted) {
        for (Signature member : members) {
            if (member.name.equals(wanted)) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    /** What a solution declares: a class's members, or the lone method. */
    public List<Signature> declared() {
        return isClass() ? members : List.of(this);
    }

    /** The class that a starter has them in. */
    public String className() {
        return isClass() ? name : "Solution";
    }

    public boolean isConstructedBy(Signature member) {
        return isClass() && member.name.equals(name);
    }

    /** A member's declaration in some language, without the result type if it is the constructor. */
    public String asMember(Signature member, String declaration) {
        return isConstructedBy(member) ? declaration.replaceFirst("^void ", "") : declaration;
    }

    /** The parameters that a solution declares: the method's, or those of all of a class's members. */
    public List<Parameter> declaredParameters() {
        return isClass()
                ? members.stream()
                        .flatMap(member -> member.parameters.stream())
                        .distinct()
                        .toList()
                : parameters;
    }

    /** As a solution declares it. */
    public String inSolution() {
        return ValueType.withPlainNodes(toString());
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
        for (Signature member : members) {
            used |= member.uses(kind);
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
        if (isClass()) {
            return name + ", in " + Notation.count(new Calls(this, arguments).size(), "call") + ",";
        }
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Value argument : arguments) {
            text.add(Notation.brief(argument));
        }
        return text.toString();
    }

    @Override
    public String toString() {
        if (isClass()) {
            return members.stream()
                            .map(member -> member + "; ")
                            .collect(joining())
                            .replaceFirst("^void ", "class " + name + " { ")
                    + "}";
        }
        StringJoiner text = new StringJoiner(", ", returns + " " + name + "(", ")");
        for (Parameter parameter : parameters) {
            text.add(parameter.type() + " " + parameter.name());
        }
        return text.toString();
    }
}
