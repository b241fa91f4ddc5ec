package judge.engine.language.go;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.calls.Callee;
import judge.engine.language.toolchain.Declaration;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/** Writes the file that hands a solution's functions to the worker, which checks their types and calls them. */
final class GoDriver {
    private final Language.CompileRequest request;
    private final Signature signature;
    private final List<Declaration> declared;
    private final List<Optional<Declaration>> found = new ArrayList<>();

    GoDriver(Language.CompileRequest request, List<Declaration> declared) {
        this.request = request;
        this.signature = request.problem().signature().written();
        this.declared = declared;
        if (!signature.isClass()) {
            found.add(Declaration.find(
                    ownedBy(""),
                    request.problem().isProgram()
                            ? List.of()
                            : request.problem().methodNames()));
            return;
        }
        Optional<Declaration> constructor =
                Declaration.find(ownedBy(""), List.of("Constructor", "New" + signature.name()));
        String owner = constructor
                .map(one -> one.text().replaceFirst(".*?(\\w*)\\)?$", "$1"))
                .orElse(signature.name());
        // LeetCode gives some of those that encode and decode no constructor.
        boolean needsNone = request.problem().signature().calling() == Signature.Calling.ROUND_TRIP;
        found.add(constructor.or(
                () -> Optional.of(new Declaration("", "func() *" + owner + " { return new(" + owner + ") }", ""))
                        .filter(plain -> needsNone)));
        for (Signature member :
                signature.members().subList(1, signature.members().size())) {
            found.add(Declaration.find(ownedBy(owner), List.of(Starters.capitalised(member.name()))));
        }
    }

    private List<Declaration> ownedBy(String owner) {
        return declared.stream().filter(one -> one.owner().equals(owner)).toList();
    }

    boolean hasCallees() {
        return !found.contains(Optional.empty());
    }

    /** For the member at a place, or with null for the first that is not declared. */
    CompileError missing(Value place) {
        List<String> listed = declared.stream().map(Declaration::text).toList();
        if (!signature.isClass()) {
            return CompileError.missingFunction(request, declaration(signature, signature), listed);
        }
        Value lacking = place instanceof Value.Int || found.stream().allMatch(Optional::isEmpty)
                ? place
                : new Value.Int(found.indexOf(Optional.empty()));
        return CompileError.missing(request, lacking, member -> declaration(signature, member), listed);
    }

    /** It is compiled last, so its {@code init} runs after the solution's own. */
    String text(boolean calls, Set<String> names) {
        StringBuilder out = new StringBuilder("package main\nimport judge_ \"judge\"\nfunc init() { judge_.Answer(");
        for (Optional<Declaration> function : calls ? found : List.<Optional<Declaration>>of()) {
            String owner = function.orElseThrow().owner();
            out.append((owner.isEmpty() ? "" : "(*" + owner + ").")
                    + function.orElseThrow().name() + ", ");
        }
        out.append(") }\n").append(names.contains("main") ? "" : "func main() {}\n");
        for (ValueType.Kind kind : ValueType.Kind.values()) {
            ValueType node = new ValueType(kind, null);
            boolean wanted = node.isNode() && (!node.inSolution().equals("Node") || signature.uses(kind));
            out.append(wanted && !names.contains(node.inSolution()) ? definition(kind) + "\n" : "");
        }
        return out.toString();
    }

    /** The fields of {@code task} in {@code worker.go}. */
    Entry entry(boolean wholeProgram) {
        boolean isRoundTrip = request.problem().signature().calling() == Signature.Calling.ROUND_TRIP;
        List<Value> members = Callee.of(
                        isRoundTrip ? signature : request.problem().signature())
                .stream()
                .map(Callee::described)
                .toList();
        Limits limits = request.limits();
        return new Entry(
                wholeProgram,
                Value.list(wholeProgram, isRoundTrip, limits.memoryBytes(), limits.cpuMillis(), members),
                List.of());
    }

    static String definition(ValueType.Kind kind) {
        return switch (kind) {
            case LIST_NODE -> "type ListNode struct { Val int; Next *ListNode }";
            case TREE_NODE -> "type TreeNode struct { Val int; Left *TreeNode; Right *TreeNode }";
            case GRAPH_NODE -> "type Node struct { Val int; Neighbors []*Node }";
            case NARY_NODE -> "type Node struct { Val int; Children []*Node }";
            default -> "type Node struct { Val int; Next *Node; Random *Node }";
        };
    }

    static String declaration(Signature whole, Signature member) {
        String parameters = member.parameters().stream()
                .map(parameter ->
                        Starters.unreserved(parameter.name(), LanguageId.GO) + " " + typeName(parameter.type()))
                .collect(joining(", ", "(", ")"));
        if (whole.isConstructedBy(member)) {
            return "func Constructor" + parameters + " " + whole.name();
        }
        return "func "
                + (whole.isClass()
                        ? "(this *" + whole.name() + ") " + Starters.capitalised(member.name())
                        : member.name())
                + parameters + (member.isVoid() ? "" : " " + typeName(member.returns()));
    }

    private static String typeName(ValueType type) {
        return switch (type.kind()) {
            case INT -> "int";
            case LONG -> "int64";
            case DOUBLE -> "float64";
            case BOOLEAN -> "bool";
            case CHAR -> "byte";
            case STRING -> "string";
            case ARRAY, LIST -> "[]" + typeName(type.element());
            case LIST_NODE, TREE_NODE, GRAPH_NODE, NARY_NODE, RANDOM_NODE -> "*" + type.inSolution();
            case VOID, ANY ->
                throw new Refusal("A checker for a class cannot be written in Go, which has no type for its calls.");
        };
    }
}
