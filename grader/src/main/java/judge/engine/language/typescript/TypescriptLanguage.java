package judge.engine.language.typescript;

import static java.util.stream.Collectors.joining;

import judge.engine.language.node.NodeLanguage;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.sandbox.Sandbox;

/** TypeScript, on Node.js. Its types are taken off, and not checked. */
final class TypescriptLanguage extends NodeLanguage {
    TypescriptLanguage(Sandbox sandbox) {
        super(sandbox);
    }

    @Override
    public LanguageId id() {
        return LanguageId.TYPESCRIPT;
    }

    @Override
    protected boolean hasTypes() {
        return true;
    }

    @Override
    protected String declaration(Signature whole, Signature member) {
        String parameters = member.parameters().stream()
                .map(parameter -> Starters.unreserved(parameter.name(), id()) + ": " + typeName(parameter.type()))
                .collect(joining(", ", "(", ")"));
        return whole.isConstructedBy(member)
                ? "constructor" + parameters
                : (whole.isClass() ? "" : "function ") + member.name() + parameters + ": " + typeName(member.returns());
    }

    private static String typeName(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG, DOUBLE -> "number";
            case BOOLEAN, VOID -> type.toString();
            case CHAR, STRING -> "string";
            case LIST_NODE, TREE_NODE -> type + " | null";
            case GRAPH_NODE, NARY_NODE, RANDOM_NODE -> "_Node | null";
            case ARRAY, LIST ->
                type.element().isNode() ? "Array<" + typeName(type.element()) + ">" : typeName(type.element()) + "[]";
            case ANY -> "any";
        };
    }
}
