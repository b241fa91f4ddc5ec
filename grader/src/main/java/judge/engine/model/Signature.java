package judge.engine.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The method or the class that a solution must have. A class is seen as a function from its {@link Calls} to their answers.
 *
 * @param members a class's constructor, which is void and has its name, and then its methods; empty for a lone method
 * @param adapted null unless a solution declares something else than a case holds
 */
public record Signature(
        ValueType returns,
        String name,
        List<Parameter> parameters,
        List<Signature> members,
        @Nullable Adapted adapted) {
    /** A whole program, seen as a function from its standard input to its standard output. */
    public static final Signature PROGRAM =
            new Signature(ValueType.STRING, "main", List.of(new Parameter(ValueType.STRING, "stdin")));

    public record Parameter(ValueType type, String name) {}

    /** The ways in which a site calls a solution that do more than pass the arguments and read the result. */
    public enum Calling implements Coded {
        PLAIN,
        /** The result is a length, and the answer is that much of the first argument. */
        PREFIX,
        /** The list's last node leads back to the node at {@code pos}. A node that is returned is told by its place. */
        CYCLE,
        /** Further nodes, and one that is returned, are those of the first argument's tree, told by their values. */
        BY_VALUE,
        /** One object's first method encodes the argument, and another's second method decodes that. */
        ROUND_TRIP;

        /** Such as {@code @RoundTrip}. */
        String annotation() {
            return Stream.of(name().split("_"))
                    .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                    .collect(joining("", "@", ""));
        }
    }

    public record Adapted(Calling calling, Signature written) {}

    public Signature(ValueType returns, String name, List<Parameter> parameters) {
        this(returns, name, parameters, List.of(), null);
    }

    public Calling calling() {
        return adapted == null ? Calling.PLAIN : adapted.calling();
    }

    /** What a solution declares. */
    public Signature written() {
        return adapted == null ? this : adapted.written();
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
        return ValueType.withPlainNodes(written().toString());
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

    /** What a solution calls {@code Node}, if it has to do with any. */
    public Optional<ValueType.Kind> plainNode() {
        for (ValueType.Kind kind : ValueType.PLAIN_NODES) {
            if (uses(kind)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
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
        if (calling() == Calling.ROUND_TRIP) {
            return written().members.get(2).name + "("
                    + written().members.get(1).call(arguments) + ")";
        }
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Value argument : arguments) {
            text.add(Notation.brief(argument));
        }
        return text.toString();
    }

    @Override
    public String toString() {
        if (adapted != null) {
            return adapted.calling().annotation() + " " + adapted.written();
        }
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
