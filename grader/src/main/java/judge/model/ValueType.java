package judge.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The type of a parameter or a result, spelled as in Java. */
public record ValueType(Kind kind, @Nullable ValueType inner) {
    public static final ValueType STRING = new ValueType(Kind.STRING, null);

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
        LIST("", "");

        private final String name;
        private final String boxed;

        Kind(String name, String boxed) {
            this.name = name;
            this.boxed = boxed;
        }
    }

    public static ValueType parse(String spelling) {
        String text = spelling.replace(" ", "");
        if (text.endsWith("[]")) {
            return container(Kind.ARRAY, text.substring(0, text.length() - 2));
        }
        if (text.startsWith("List<") && text.endsWith(">")) {
            return container(Kind.LIST, text.substring(5, text.length() - 1));
        }
        for (Kind kind : Kind.values()) {
            if (!text.isEmpty() && (text.equals(kind.name) || text.equals(kind.boxed))) {
                return new ValueType(kind, null);
            }
        }
        throw new Refusal(
                "'" + spelling.strip() + "' is not a type that the judge knows. Use int, long, double, boolean, char,"
                        + " String, ListNode, TreeNode, or arrays and Lists of them.");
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
        return kind == Kind.LIST_NODE || kind == Kind.TREE_NODE;
    }

    public boolean isInteger() {
        return kind == Kind.INT || kind == Kind.LONG;
    }

    /** What an array, a list or a node holds. */
    public ValueType element() {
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
}
