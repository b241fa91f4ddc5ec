package judge.engine.language.cpp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.language.calls.Callee;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.cfamily.OwnFiles;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;

/** Writes the file that is compiled: the user's code at its own line numbers, then a table of the ways to call it. */
final class Driver {

    private static final String NAMESPACE = "judge_user";

    private final Language.CompileRequest request;
    private final Outline outline;
    private final List<String> labels = new ArrayList<>();
    private final List<String> calls = new ArrayList<>();

    Driver(Language.CompileRequest request, Outline outline) {
        this.request = request;
        this.outline = outline;
        if (request.problem().signature().written().isClass()) {
            proposeMembers();
        } else if (!request.problem().isProgram()) {
            propose();
        }
    }

    private void proposeMembers() {
        Signature signature = request.problem().signature().written();
        String wanted = request.wantedClass().isEmpty()
                ? signature.name()
                : request.wantedClass().replace(".", "::");
        String type = outline.types().stream()
                .map(Outline.Type::name)
                .filter(name -> wanted.equals(name) || wanted.equals(simple(name)))
                .findFirst()
                .orElse(null);
        Set<String> words = Lexer.words(request.source());
        if (type != null && request.problem().signature().calling() == Signature.Calling.ROUND_TRIP) {
            calls.add("JUDGE_ROUND_TRIP(0, " + type + ", "
                    + signature.members().get(1).name() + ", "
                    + signature.members().get(2).name() + ")");
            labels.add(type);
            return;
        }
        for (Signature member : type == null ? List.<Signature>of() : signature.members()) {
            String snake = Spelling.snakeCase(member.name());
            String name = words.contains(snake) && !words.contains(member.name()) ? snake : member.name();
            calls.add(
                    labels.isEmpty()
                            ? "JUDGE_CONSTRUCTOR(0, " + type + ")"
                            : "JUDGE_MEMBER(" + calls.size() + ", " + type + ", " + name + ")");
            labels.add(member.name());
        }
    }

    private void propose() {
        List<String> names = new ArrayList<>(request.problem().methodNames());
        names.retainAll(Lexer.words(request.source()));
        List<String> classes = new ArrayList<>();
        for (Outline.Type type : outline.types()) {
            classes.add(simple(type.name()).equals("Solution") ? 0 : classes.size(), type.name());
        }
        String wanted = request.wantedClass().replace(".", "::");
        for (String type : classes) {
            for (String name : wanted.isEmpty() || wanted.equals(type) || wanted.equals(simple(type))
                    ? names
                    : List.<String>of()) {
                labels.add(type);
                calls.add("JUDGE_METHOD(" + calls.size() + ", " + type + ", " + name + ")");
            }
        }
        for (Outline.Function function : outline.functions()) {
            if (wanted.isEmpty() && !function.member() && names.contains(function.name())) {
                labels.add("");
                calls.add("JUDGE_FUNCTION(" + calls.size() + ", " + function.scope() + function.name() + ")");
            }
        }
    }

    private static String simple(String qualified) {
        return qualified.substring(qualified.lastIndexOf(':') + 1);
    }

    boolean hasCandidates() {
        return !calls.isEmpty();
    }

    /** In a namespace of its own, the user's {@code count} or {@code next} hides the library's instead of clashing with it. */
    String text(String code, boolean ownNamespace) {
        StringBuilder out = new StringBuilder();
        StringBuilder body = new StringBuilder(code);
        if (ownNamespace) {
            for (Lexer.Token include : outline.includes()) {
                out.append(code, include.start(), include.end()).append('\n');
                body.replace(
                        include.start(),
                        include.end(),
                        " ".repeat(include.text().length()));
            }
            out.append("namespace " + NAMESPACE + " {\n");
        } else {
            // A function's symbol has its types in it, and a variable's has not.
            Set<String> globals = outline.globals();
            // A macro would also rename the library's member of that name, as in file.open().
            globals.removeIf(name -> ForkingWorker.LIBRARY_NAMES.contains(name)
                    && Pattern.compile("(\\.|->|::)\\s*" + name + "\\b")
                            .matcher(code)
                            .find());
            out.append(ForkingWorker.renaming(globals));
        }
        for (ValueType.Kind kind : ValueType.Kind.values()) {
            ValueType node = new ValueType(kind, null);
            // Many solutions have a Node of their own, or use the name for something else.
            boolean wanted = node.isNode()
                    && (!node.inSolution().equals("Node")
                            || request.problem().signature().uses(kind));
            if (wanted && outline.types().stream().noneMatch(type -> type.name().equals(node.inSolution()))) {
                out.append("JUDGE_SUPPLY_").append(node).append('\n');
            }
        }
        out.append(new OwnFiles(request.source().withText(body.toString())).asOneUnit())
                .append("\n#line 1 \"" + Diagnostics.DRIVER + "\"\n");
        return out.append(outline.undefinitions())
                .append(table(ownNamespace ? NAMESPACE + "::" : ""))
                .toString();
    }

    private String table(String qualifier) {
        Signature signature = request.problem().signature();
        List<Callee> callees = Callee.of(signature);
        StringBuilder out = new StringBuilder(String.join("\n", calls)).append('\n');
        for (int i = 0; i < calls.size(); i++) {
            Callee callee = callees.get(signature.isClass() ? i : 0);
            Signature called = callee.declared();
            StringJoiner types = new StringJoiner(", ", ", " + callee.reported() + ", ", "")
                    .add(typeName(called.returns(), "std::"));
            for (Signature.Parameter parameter : called.parameters()) {
                types.add(typeName(parameter.type(), "std::"));
            }
            out.append("constexpr auto judge_entry_" + i + " = judge_::entry<judge_call_" + i + types + ">();\n");
        }
        out.append(qualifier.isEmpty() ? "" : "}\n").append("const judge_candidate judge_candidates[] = {");
        for (int i = 0; i < calls.size(); i++) {
            out.append("{\"" + labels.get(i) + "\", " + qualifier + "judge_entry_" + i + "}, ");
        }
        return out.append("{nullptr, nullptr}};\nstatic const bool judge_started = judge_start(judge_flush);\n")
                .toString();
    }

    static String declaration(Signature signature) {
        return signature.parameters().stream()
                .map(parameter -> typeName(parameter.type(), "")
                        + (parameter.type().isContainer() ? "& " : " ")
                        + parameter.name())
                .collect(joining(", ", typeName(signature.returns(), "") + " " + signature.name() + "(", ")"));
    }

    static String typeName(ValueType type, String std) {
        return switch (type.kind()) {
            case INT, DOUBLE, CHAR, VOID -> type.toString();
            case LONG -> "long long";
            case BOOLEAN -> "bool";
            case STRING -> std + "string";
            case LIST_NODE, TREE_NODE, GRAPH_NODE, NARY_NODE, RANDOM_NODE -> type.inSolution() + "*";
            case ANY ->
                throw new Refusal(
                        "A checker for a class is written in Java or Python, since C++ has no type for its calls.");
            case ARRAY, LIST -> std + "vector<" + typeName(type.element(), std) + ">";
        };
    }
}
