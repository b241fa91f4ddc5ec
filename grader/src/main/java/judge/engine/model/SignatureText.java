package judge.engine.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the declaration of a method or of a class. */
final class SignatureText {
    private static final String METHOD =
            "a Java method with at least one parameter, such as 'int[] twoSum(int[] nums, int target)'";
    private static final String CLASS =
            "a class with its constructor and methods, such as 'class Counter { Counter(int start); void add(int n); int total(); }'";

    private final String declaration;
    private final boolean isClass;

    private SignatureText(String declaration) {
        this.declaration = declaration;
        this.isClass = withoutModifiers(declaration).startsWith("class ");
    }

    static Signature parse(String declaration) {
        if (declaration.strip().startsWith("@")) {
            return annotated(declaration.strip());
        }
        SignatureText text = new SignatureText(declaration);
        Signature signature = text.isClass ? text.wholeClass() : text.loneMethod();
        if (signature.plainNode().isPresent()
                && ValueType.PLAIN_NODES.stream().filter(signature::uses).count() > 1) {
            throw new Refusal(
                    "Solutions call GraphNode, NaryNode and RandomNode all Node, so a signature can have only one of them.");
        }
        return signature;
    }

    private static Signature annotated(String declaration) {
        for (Signature.Calling calling : Signature.Calling.values()) {
            if (calling != Signature.Calling.PLAIN && declaration.startsWith(calling.annotation() + " ")) {
                Signature written = parse(
                        declaration.substring(calling.annotation().length()).replace("@", "?"));
                Signature judged = asInCases(calling, written)
                        .orElseThrow(() -> new Refusal("'" + written + "' cannot be called as " + calling.annotation()
                                + " says. See docs/teacher/problem-format.md."));
                return new Signature(
                        judged.returns(),
                        written.name(),
                        judged.parameters(),
                        List.of(),
                        new Signature.Adapted(calling, written));
            }
        }
        throw new Refusal(
                "A signature may begin with @Prefix, @Cycle, @ByValue or @RoundTrip, and with no other annotation.");
    }

    /** The arguments that a case holds and the type of its answer; empty where the declaration does not fit the calling. */
    private static Optional<Signature> asInCases(Signature.Calling calling, Signature written) {
        ValueType number = ValueType.parse("int");
        List<Signature.Parameter> given = written.parameters();
        ValueType first = given.get(0).type();
        ValueType result = written.returns().equals(first) ? number : written.returns();
        List<Signature> members = written.members();
        boolean fits = switch (calling) {
            case PLAIN -> true;
            case PREFIX -> first.isContainer() && written.returns().equals(number);
            case CYCLE -> given.size() == 1 && first.kind() == ValueType.Kind.LIST_NODE && !written.isVoid();
            case BY_VALUE -> first.kind() == ValueType.Kind.TREE_NODE && !written.isVoid();
            case ROUND_TRIP ->
                members.size() == 3
                        && members.get(0).parameters().isEmpty()
                        && undoes(members.get(2), members.get(1))
                        && undoes(members.get(1), members.get(2));
        };
        return !fits
                ? Optional.empty()
                : Optional.of(
                        switch (calling) {
                            case PLAIN -> written;
                            case PREFIX -> new Signature(first, "", given);
                            case CYCLE ->
                                new Signature(result, "", Lists.plus(given, new Signature.Parameter(number, "pos")));
                            case BY_VALUE ->
                                new Signature(
                                        result,
                                        "",
                                        given.stream()
                                                .map(one -> one.type().equals(first) && !one.equals(given.get(0))
                                                        ? new Signature.Parameter(number, one.name())
                                                        : one)
                                                .toList());
                            case ROUND_TRIP ->
                                new Signature(
                                        members.get(2).returns(),
                                        "",
                                        members.get(1).parameters());
                        });
    }

    private static boolean undoes(Signature method, Signature other) {
        return method.parameters().size() == 1
                && method.parameters().get(0).type().equals(other.returns());
    }

    private Signature loneMethod() {
        Signature signature = method(declaration);
        if (signature.parameters().isEmpty()) {
            throw malformed();
        }
        if (signature.isVoid() && signature.changedParameter() < 0) {
            throw new Refusal(
                    "A void method needs an array, a List or a node to change: '" + declaration + "' has none.");
        }
        return signature;
    }

    /** Empty bodies, as a site's starter has them, are as good as semicolons. */
    private Signature wholeClass() {
        String text = withoutModifiers(declaration.replaceAll("\\s+", " "));
        int open = text.indexOf('{');
        String name = open < 0 ? "" : text.substring("class ".length(), open).strip();
        if (!Signature.isIdentifier(name) || !text.endsWith("}")) {
            throw malformed();
        }
        Map<String, Signature> members =
                new LinkedHashMap<>(Map.of(name, new Signature(ValueType.parse("void"), name, List.of())));
        Set<String> declared = new HashSet<>();
        for (String part : text.substring(open + 1, text.length() - 1).split(";|\\{ ?}", -1)) {
            if (!part.isBlank()) {
                String head = withoutModifiers(part);
                Signature member = method(head.matches(name + " ?\\(.*") ? "void " + head : head);
                if (!declared.add(member.name()) || (member.name().equals(name) && !member.isVoid())) {
                    throw new Refusal("A case tells calls apart by their names, so " + name + " can have only one "
                            + member.name() + ".");
                }
                members.put(member.name(), member);
            }
        }
        if (members.values().stream().allMatch(Signature::isVoid)) {
            throw new Refusal(
                    "No method of " + name + " returns anything, so nothing could be judged. Add one that does.");
        }
        ValueType values = new ValueType(ValueType.Kind.LIST, ValueType.ANY);
        Signature.Parameter calls = new Signature.Parameter(ValueType.parse("String[]"), "calls");
        Signature.Parameter arguments =
                new Signature.Parameter(new ValueType(ValueType.Kind.LIST, values), "arguments");
        return new Signature(values, name, List.of(calls, arguments), List.copyOf(members.values()), null);
    }

    private Signature method(String spelled) {
        String text = withoutModifiers(spelled);
        int open = text.indexOf('(');
        int close = text.lastIndexOf(')');
        if (open < 0 || close < open) {
            throw malformed();
        }
        Signature.Parameter head = typeAndName(text.substring(0, open));
        String inside = text.substring(open + 1, close);
        List<Signature.Parameter> parameters = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String part : inside.isBlank() ? new String[0] : inside.split(",", -1)) {
            Signature.Parameter parameter = typeAndName(part);
            if (parameter.type().kind() == ValueType.Kind.VOID || !names.add(parameter.name())) {
                throw malformed();
            }
            parameters.add(parameter);
        }
        return new Signature(head.type(), head.name(), List.copyOf(parameters));
    }

    private static String withoutModifiers(String spelled) {
        String text = spelled.strip();
        for (String modifier : List.of("public ", "static ")) {
            text = text.startsWith(modifier) ? text.substring(modifier.length()).strip() : text;
        }
        return text;
    }

    private Signature.Parameter typeAndName(String part) {
        String text = part.strip();
        int start = text.length();
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        if (start == 0 || !Signature.isIdentifier(text.substring(start))) {
            throw malformed();
        }
        return new Signature.Parameter(ValueType.parse(text.substring(0, start)), text.substring(start));
    }

    private Refusal malformed() {
        String shown = Notation.shortened(declaration, 200);
        return new Refusal("'" + shown + "' is not a signature. Write " + (isClass ? CLASS : METHOD) + ".");
    }
}
