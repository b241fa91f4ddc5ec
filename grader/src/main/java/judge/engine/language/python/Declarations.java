package judge.engine.language.python;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.problem.Problem;

/** A signature as Python writes it. */
final class Declarations {
    private Declarations() {}

    static String starter(Problem problem) {
        if (problem.isProgram()) {
            return "import sys\n\n\ndef main():\n    words = sys.stdin.read().split()\n\n\nmain()\n";
        }
        Signature signature = problem.signature().written();
        String supplied = (signature.uses(ValueType.Kind.LIST_NODE) ? "# Supplied: ListNode, with val and next\n" : "")
                + (signature.uses(ValueType.Kind.TREE_NODE) ? "# Supplied: TreeNode, with val, left and right\n" : "")
                + (signature.uses(ValueType.Kind.GRAPH_NODE) ? "# Supplied: Node, with val and neighbors\n" : "")
                + (signature.uses(ValueType.Kind.NARY_NODE) ? "# Supplied: Node, with val and children\n" : "")
                + (signature.uses(ValueType.Kind.RANDOM_NODE) ? "# Supplied: Node, with val, next and random\n" : "");
        if (problem.textForm() == Problem.TextForm.COUNTED_LINES) {
            return supplied + of(signature.name(), signature, List.of()) + ":\n    pass\n";
        }
        return supplied
                + signature.declared().stream()
                        .map(member -> "    " + ofMethod(member, signature) + ":\n        pass\n")
                        .collect(joining("\n", "class " + signature.className() + ":\n", ""));
    }

    static String ofMethod(Signature member, Signature whole) {
        return of(whole.isConstructedBy(member) ? "__init__" : member.name(), member, List.of("self"));
    }

    private static String of(String name, Signature signature, List<String> first) {
        return Stream.concat(
                        first.stream(),
                        signature.parameters().stream()
                                .map(parameter -> parameter.name() + ": " + typeName(parameter.type())))
                .collect(joining(", ", "def " + name + "(", ") -> " + typeName(signature.returns())));
    }

    private static String typeName(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> "int";
            case DOUBLE -> "float";
            case BOOLEAN -> "bool";
            case CHAR, STRING -> "str";
            case LIST_NODE, TREE_NODE, GRAPH_NODE, NARY_NODE, RANDOM_NODE -> "Optional[" + type.inSolution() + "]";
            case ARRAY, LIST -> "List[" + typeName(type.element()) + "]";
            case VOID -> "None";
            case ANY -> "Any";
        };
    }
}
