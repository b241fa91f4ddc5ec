package judge.engine.language.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;

/** A function as LeetCode declares it in C, where each list comes with its size and each table with its rows' sizes. */
record Prototype(String name, Signature signature, Optional<String> owner, boolean constructs) {
    /** A class's members are free functions that start with its name, and those of a round trip have no object. */
    static List<Prototype> of(Signature signature) {
        Signature written = signature.written();
        if (signature.calling() == Signature.Calling.ROUND_TRIP || !written.isClass()) {
            return written.declared().stream()
                    .filter(member -> !written.isConstructedBy(member))
                    .map(member -> new Prototype(member.name(), member, Optional.empty(), false))
                    .toList();
        }
        String prefix = written.name().substring(0, 1).toLowerCase(Locale.ROOT)
                + written.name().substring(1);
        return written.members().stream()
                .map(member -> new Prototype(
                        prefix + (written.isConstructedBy(member) ? "Create" : Starters.capitalised(member.name())),
                        member,
                        Optional.of(written.name()),
                        written.isConstructedBy(member)))
                .toList();
    }

    /** Why C cannot state a signature, if it cannot. */
    static Optional<String> obstacle(Signature signature) {
        return signature.written().declared().stream()
                .flatMap(member -> Stream.concat(
                        Stream.of(member.returns()),
                        member.parameters().stream().map(Signature.Parameter::type)))
                .filter(type -> type.depth() > 2)
                .findFirst()
                .map(type -> "This problem cannot be solved in C, which has no way to pass the sizes of "
                        + type.inSolution() + ". Use another language.");
    }

    static String typeName(ValueType type) {
        return switch (type.kind()) {
            case INT, DOUBLE, CHAR, VOID -> type.toString();
            case LONG -> "long long";
            case BOOLEAN -> "bool";
            case STRING -> "char*";
            case ARRAY, LIST -> typeName(type.element()) + "*";
            case LIST_NODE, TREE_NODE, GRAPH_NODE, NARY_NODE, RANDOM_NODE -> "struct " + type.inSolution() + "*";
            case ANY ->
                throw new Refusal("A checker for a class cannot be written in C, which has no type for its calls.");
        };
    }

    @Override
    public String toString() {
        List<String> parameters = new ArrayList<>();
        owner.filter(type -> !constructs).ifPresent(type -> parameters.add(type + "* obj"));
        for (Signature.Parameter parameter : signature.parameters()) {
            String name = parameter.name();
            parameters.addAll(
                    List.of(typeName(parameter.type()) + " " + name, "int " + name + "Size", "int* " + name + "ColSize")
                            .subList(0, 1 + Math.min(2, parameter.type().depth())));
        }
        parameters.addAll(List.of("int* returnSize", "int** returnColumnSizes")
                .subList(0, Math.min(2, signature.returns().depth())));
        return (constructs ? owner.orElseThrow() + "*" : typeName(signature.returns())) + " " + name + "("
                + String.join(", ", parameters) + ")";
    }
}
