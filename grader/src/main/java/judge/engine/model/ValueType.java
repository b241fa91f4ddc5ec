package judge.engine.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The type of a parameter or a result, spelled as in Java. */
public record ValueType(Kind kind, @Nullable ValueType inner) {
    public static final ValueType STRING = new ValueType(Kind.STRING, null);

    /** What a call of a class takes or gives. Its method tells which type that is. */
    public static final ValueType ANY = new ValueType(Kind.ANY, null);

    /** Those that a solution calls {@code Node}. */
    public static final List<Kind> PLAIN_NODES = List.of(Kind.GRAPH_NODE, Kind.NARY_NODE, Kind.RANDOM_NODE);

    /** A worker's messages go no deeper. */
    private static final int DEEPEST = 60;

    public enum Kind {
        INT("int", "Integer"),
        LONG("long", "Long"),
        DOUBLE("double", "Double"),
        BOOLEAN("boolean", "Boolean"),
        CHAR("char", "Character"),
        STRING("String", "String"),
        LIST_NODE("ListNode", "ListNode"),
        TREE_NODE("TreeNode", "TreeNode"),
        VOID("void", "void"),
        ARRAY("", ""),
        LIST("", ""),
        GRAPH_NODE("GraphNode", "GraphNode"),
        NARY_NODE("NaryNode", "NaryNode"),
        RANDOM_NODE("RandomNode", "RandomNode"),
        ANY("Object", "Object");

        private final String name;
        private final String boxed;

        Kind(String name, String boxed) {
            this.name = name;
            this.boxed = boxed;
        }
    }

    public static ValueType parse(String spelling) {
        String text = spelling.replace(" ", "");
        if (text.length() - text.replace("[", "").replace("<", "").length() > DEEPEST) {
            throw new Refusal("A type may be nested " + DEEPEST + " deep at most.");
        }
        if (text.equals("Node")) {
            throw new Refusal(
                    "Say which Node it is: GraphNode has neighbors, NaryNode has children, and RandomNode has next and random. Solutions call each one Node.");
        }
        if (text.endsWith("[]")) {
            return container(Kind.ARRAY, text.substring(0, text.length() - 2));
        }
        if (text.startsWith("List<") && text.endsWith(">")) {
            return container(Kind.LIST, text.substring(5, text.length() - 1));
        }
        for (Kind kind : Kind.values()) {
            if (!text.isEmpty() && kind != Kind.ANY && (text.equals(kind.name) || text.equals(kind.boxed))) {
                return new ValueType(kind, null);
            }
        }
        throw new Refusal(
                "'" + spelling.strip() + "' is not a type that the judge knows. Use int, long, double, boolean, char,"
                        + " String, ListNode, TreeNode, GraphNode, NaryNode, RandomNode, or arrays and Lists of them.");
    }

    private static ValueType container(Kind kind, String element) {
        ValueType inner = parse(element);
        if (inner.kind == Kind.VOID) {
            throw new Refusal("An array or a List cannot hold void.");
        }
        return new ValueType(kind, inner);
    }

    public boolean isContainer() {
        return inner != null;
    }

    public boolean isNode() {
        return kind == Kind.LIST_NODE || kind == Kind.TREE_NODE || PLAIN_NODES.contains(kind);
    }

    public boolean hasLength() {
        return isContainer() || isNode() || kind == Kind.STRING;
    }

    /** How many levels of arrays and lists it has. */
    public int depth() {
        return inner == null ? 0 : 1 + inner.depth();
    }

    /** As a solution spells it. */
    public String inSolution() {
        return withPlainNodes(toString());
    }

    static String withPlainNodes(String declaration) {
        return declaration
                .replace("GraphNode", "Node")
                .replace("NaryNode", "Node")
                .replace("RandomNode", "Node");
    }

    public boolean isInteger() {
        return kind == Kind.INT || kind == Kind.LONG;
    }

    /** What an array, a list or a node holds. */
    public ValueType element() {
        if (kind == Kind.GRAPH_NODE || kind == Kind.RANDOM_NODE) {
            return new ValueType(Kind.ARRAY, new ValueType(Kind.INT, null));
        }
        return isNode() ? new ValueType(Kind.INT, null) : requireNonNull(inner);
    }

    /** The type inside every level of arrays and lists. */
    public ValueType innermost() {
        return inner == null ? this : inner.innermost();
    }

    public String boxed() {
        return inner == null ? kind.boxed : toString();
    }

    @Override
    public String toString() {
        if (inner == null) {
            return kind.name;
        }
        return kind == Kind.ARRAY ? inner + "[]" : "List<" + inner.boxed() + ">";
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ValueType type && type.kind == kind && Objects.equals(type.inner, inner);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, inner);
    }
}
