package judge.engine.language.rust;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.language.calls.Callee;
import judge.engine.language.toolchain.Declaration;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;

/** Writes what is included after the user's code: a line for each {@link Callee}, and then what LeetCode supplies. */
final class RustDriver {
    private final Language.CompileRequest request;
    private final Signature signature;
    private final RustOutline outline;
    private final List<Optional<Declaration>> found = new ArrayList<>();

    RustDriver(Language.CompileRequest request, RustOutline outline) {
        this.request = request;
        this.signature = request.problem().signature().written();
        this.outline = outline;
        String owner = request.wantedClass().isEmpty() ? signature.className() : request.wantedClass();
        List<Declaration> own = outline.functions().stream()
                .filter(one -> one.owner().equals(owner))
                .toList();
        for (Signature member : signature.members()) {
            found.add(Declaration.find(
                    own,
                    signature.isConstructedBy(member) ? List.of("new") : List.of(member.name(), "r#" + member.name())));
        }
        if (!signature.isClass() && !request.problem().isProgram()) {
            List<String> names = request.problem().methodNames();
            found.add(Declaration.find(own, names)
                    .or(() -> Declaration.find(request.wantedClass().isEmpty() ? outline.functions() : own, names)));
        }
    }

    /** Why LeetCode has no Rust for a problem, if it has none. */
    static Optional<String> obstacle(Signature signature) {
        return signature.calling() == Signature.Calling.CYCLE
                        || signature.written().plainNode().isPresent()
                ? Optional.of(
                        "This problem cannot be solved in Rust, for which LeetCode has no type of its nodes. Use another language.")
                : Optional.empty();
    }

    /** The other lines declare what is supplied. */
    boolean callsAt(long line) {
        return line > 0 && line <= found.size();
    }

    boolean hasCallees() {
        return !found.isEmpty() && !found.contains(Optional.empty());
    }

    /** For the function on a line of the driver, or with 0 for the first that is not declared. */
    CompileError missing(long line) {
        boolean isAbsent = found.stream().allMatch(Optional::isEmpty);
        boolean isRoundTrip = request.problem().signature().calling() == Signature.Calling.ROUND_TRIP;
        long place = line > 0 ? line - (isRoundTrip ? 0 : 1) : found.indexOf(Optional.empty());
        return CompileError.missing(
                request,
                isAbsent ? Value.NULL : new Value.Int(place),
                member -> declaration(signature, member),
                Declaration.listed(outline.functions()));
    }

    String text(boolean calls) {
        StringBuilder out = new StringBuilder();
        StringBuilder table = new StringBuilder();
        List<Callee> callees = calls ? Callee.of(request.problem().signature()) : List.of();
        for (int i = 0; i < callees.size(); i++) {
            out.append("extern \"C\" fn judge_call_" + i + "() { " + body(callees.get(i), i) + " }\n");
            table.append("judge_::Candidate(Some(&0), Some(judge_call_" + i + ")), ");
        }
        for (String node : List.of("ListNode", "TreeNode")) {
            out.append(
                    outline.declaresType(node) || !Lexer.words(request.source()).contains(node)
                            ? ""
                            : "judge_::" + node + "!(supply);\n");
        }
        for (ValueType.Kind kind : calls ? Starters.nodesOf(signature) : List.<ValueType.Kind>of()) {
            out.append("judge_::" + new ValueType(kind, null) + "!(link);\n");
        }
        return out.append(outline.declaresType("Solution") ? "" : "pub struct Solution;\n")
                .append(outline.hasMain() ? "" : "fn main() {}\n")
                .append("""
                        use judge_::prelude::*;
                        #[no_mangle]
                        static judge_candidates: [judge_::Candidate; %d] = [%sjudge_::Candidate(None, None)];
                        #[used]
                        #[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
                        #[cfg_attr(not(target_os = "macos"), link_section = ".init_array")]
                        static JUDGE_START: extern "C" fn() = judge_::start;
                        """.replace("%d", Integer.toString(callees.size() + 1)).replace("%s", table))
                .toString();
    }

    private String body(Callee callee, int place) {
        StringBuilder out = new StringBuilder();
        List<String> arguments = new ArrayList<>();
        for (Signature.Parameter parameter : callee.declared().parameters()) {
            String name = "given_" + arguments.size();
            String type = typeName(parameter.type()).replace("Rc<RefCell<", "std::rc::Rc<std::cell::RefCell<");
            out.append("let mut " + name + " = judge_::Argument::<" + type + ">::of(judge_::Read::read()); ");
            arguments.add("judge_::Pass::pass(&mut " + name + ")");
        }
        Declaration function = found.get(place).orElseThrow();
        String given = "(" + String.join(", ", arguments) + ")";
        String path = function.owner() + (function.owner().isEmpty() ? "" : "::") + function.name();
        return out
                + switch (callee.role()) {
                    case CONSTRUCTOR -> "judge_::keep::<" + function.owner() + ">(" + path + given + ");";
                    case METHOD ->
                        "judge_::answer("
                                + (outline.takesSelf(function)
                                        ? "unsafe { judge_::kept::<" + function.owner() + ">() }." + function.name()
                                        : path)
                                + given + ");";
                    case ROUND_TRIP ->
                        "let mut encoded = judge_::Argument::of(" + path + "()."
                                + found.get(1).orElseThrow().name() + given + ");\njudge_::answer(" + path + "()."
                                + found.get(2).orElseThrow().name() + "(judge_::Pass::pass(&mut encoded)));";
                    case FUNCTION -> {
                        String call = "judge_::answer("
                                + (outline.takesSelf(function) ? function.owner() + " {}." + function.name() : path)
                                + given + ");";
                        yield callee.reported() < 0
                                ? call
                                : "judge_::write_list(2); " + call + " judge_::answer(given_" + callee.reported()
                                        + ");";
                    }
                };
    }

    static String declaration(Signature whole, Signature member) {
        boolean constructs = whole.isConstructedBy(member);
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        if (whole.isClass() && !constructs) {
            parameters.add("&mut self");
        }
        for (int i = 0; i < member.parameters().size(); i++) {
            Signature.Parameter parameter = member.parameters().get(i);
            boolean isChanged = !whole.isClass() && i == member.changedParameter();
            parameters.add(Starters.unreserved(Spelling.snakeCase(parameter.name()), LanguageId.RUST) + ": "
                    + (isChanged ? "&mut " : "") + typeName(parameter.type()));
        }
        String name = Spelling.snakeCase(member.name());
        return "fn " + (constructs ? "new" : LanguageId.RUST.vocabulary().isReserved(name) ? "r#" + name : name)
                + parameters + (constructs ? " -> Self" : member.isVoid() ? "" : " -> " + typeName(member.returns()));
    }

    private static String typeName(ValueType type) {
        return switch (type.kind()) {
            case INT -> "i32";
            case LONG -> "i64";
            case DOUBLE -> "f64";
            case BOOLEAN -> "bool";
            case CHAR, STRING -> type.toString();
            case ARRAY, LIST -> "Vec<" + typeName(type.element()) + ">";
            case LIST_NODE -> "Option<Box<ListNode>>";
            case TREE_NODE -> "Option<Rc<RefCell<TreeNode>>>";
            default -> throw new Refusal("Rust has no type for " + type.inSolution() + ". Use another language.");
        };
    }
}
