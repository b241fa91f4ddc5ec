package judge.engine.language.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.calls.Callee;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.cfamily.OwnFiles;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.Declaration;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;

/** Writes the file that is compiled: the user's code at its own line numbers, then a line for each {@link Callee}. */
final class CDriver {
    private final Language.CompileRequest request;
    private final Outline outline;
    private final List<Prototype> prototypes;
    private final List<String> found = new ArrayList<>();

    CDriver(Language.CompileRequest request, Outline outline) {
        this.request = request;
        this.outline = outline;
        this.prototypes = Prototype.of(request.problem().signature());
        for (Prototype wanted : request.problem().isProgram() ? List.<Prototype>of() : prototypes) {
            List<String> names = prototypes.size() == 1 ? request.problem().methodNames() : List.of(wanted.name());
            found.add(Declaration.find(outline.declarations(), names)
                    .map(Declaration::name)
                    .orElse(""));
        }
    }

    boolean hasCallees() {
        return !found.isEmpty() && !found.contains("");
    }

    /** For the function on a line of the driver, or with 0 for the first that is not declared. */
    CompileError missing(long line) {
        int place = line > 0 ? (int) line - 1 : Math.max(0, found.indexOf(""));
        List<String> declared = Declaration.listed(outline.declarations());
        return CompileError.missingFunction(
                request, prototypes.get(Math.min(place, prototypes.size() - 1)).toString(), declared);
    }

    String text(String code, boolean calls) {
        StringBuilder out = new StringBuilder(new OwnFiles(request.source().withText(withIntMain(code))).asOneUnit());
        Set<String> defined = outline.globals();
        outline.declarations().forEach(function -> defined.add(function.name()));
        out.insert(0, ForkingWorker.renaming(defined));
        List<ValueType.Kind> nodes =
                Starters.nodesOf(request.problem().signature().written());
        for (ValueType.Kind kind : ValueType.Kind.values()) {
            ValueType node = new ValueType(kind, null);
            boolean wanted =
                    nodes.contains(kind) || (node.isNode() && !node.inSolution().equals("Node"));
            if (wanted && outline.types().stream().noneMatch(type -> type.name().equals(node.inSolution()))) {
                out.insert(0, "JUDGE_SUPPLY_" + node + "\n");
            }
        }
        // Set below the user's code, where a loose pointer is only a warning, as in the compilers that it was written
        // for.
        out.append("\n#line 1000 \"" + Diagnostics.DRIVER + "\"\n" + outline.undefinitions() + "JUDGE_STRICTLY\n");
        StringBuilder table = new StringBuilder("const struct judge_candidate judge_candidates[] = {");
        if (calls) {
            nodes.forEach(kind -> out.append("JUDGE_TYPE_" + new ValueType(kind, null) + "\n"));
            out.append("#line 1 \"" + Diagnostics.DRIVER + "\"\n");
            List<Callee> callees = Callee.of(request.problem().signature());
            for (int i = 0; i < callees.size(); i++) {
                out.append("static void judge_call_" + i + "(void) { " + body(callees.get(i), i) + " }\n");
                table.append("{\"\", judge_call_" + i + "}, ");
            }
        }
        return out.append(table).append("{0, 0}};\nJUDGE_START\n").toString();
    }

    /** Courses teach {@code void main}, which would end with whatever status was left over. */
    private static String withIntMain(String code) {
        return code.replaceFirst(
                "(?m)^[ \\t]*void\\s+main(?=\\s*\\([^;]*\\{)",
                "void void_main(); int main() { void_main(1, (char*[]){\"solution\", 0}); return 0; } void void_main");
    }

    private String body(Callee callee, int place) {
        StringBuilder out = new StringBuilder();
        List<Signature.Parameter> parameters = callee.declared().parameters();
        List<String> arguments =
                new ArrayList<>(callee.role() == Callee.Role.METHOD ? List.of("judge_instance") : List.of());
        for (int i = 0; i < parameters.size(); i++) {
            out.append(read(parameters.get(i).type(), "judge_" + i));
            arguments.addAll(withSizes(parameters.get(i).type(), "judge_" + i, ""));
        }
        if (callee.role() == Callee.Role.CONSTRUCTOR) {
            return out + "judge_instance = " + found.get(0) + "(" + String.join(", ", arguments)
                    + "); judge_put_null();";
        }
        if (callee.role() == Callee.Role.ROUND_TRIP) {
            ValueType encoded = prototypes.get(0).signature().returns();
            out.append(call(found.get(0), arguments, encoded, "judge_encoded")).append('\n');
            arguments = withSizes(encoded, "judge_encoded", "");
        }
        String function = found.get(callee.role() == Callee.Role.ROUND_TRIP ? 1 : place);
        out.append(call(function, arguments, callee.declared().returns(), "judge_result"));
        String result = put(callee.declared().returns(), "judge_result");
        return callee.reported() < 0
                ? out + result
                : out + "judge_put_list(2); " + result
                        + put(parameters.get(callee.reported()).type(), "judge_" + callee.reported());
    }

    private static List<String> withSizes(ValueType type, String name, String prefix) {
        return List.of(name, prefix + name + "_size", prefix + name + "_sizes").subList(0, 1 + type.depth());
    }

    private static String call(String function, List<String> arguments, ValueType returns, String name) {
        List<String> all = new ArrayList<>(arguments);
        all.addAll(withSizes(returns, name, "&").subList(1, 1 + returns.depth()));
        String call = function + "(" + String.join(", ", all) + "); ";
        return returns.kind() == ValueType.Kind.VOID
                ? call
                : "int " + name + "_size = 0; int* " + name + "_sizes = 0; __auto_type " + name + " = " + call;
    }

    private static String read(ValueType type, String name) {
        ValueType item = type.innermost();
        String one = item.isNode()
                ? "judge_nodes(&judge_" + item + ")"
                : switch (item.kind()) {
                    case STRING -> "judge_string()";
                    case CHAR -> "*judge_string()";
                    case DOUBLE -> "judge_real()";
                    default -> "judge_integer()";
                };
        return "JUDGE_READ_" + type.depth() + "(" + Prototype.typeName(item) + ", " + name + ", " + one + ") ";
    }

    private static String put(ValueType type, String name) {
        ValueType item = type.innermost();
        if (item.kind() == ValueType.Kind.VOID) {
            return "judge_put_null(); ";
        }
        String writer = item.isNode() ? item.toString() : item.kind().name().toLowerCase(Locale.ROOT);
        return "JUDGE_PUT_" + type.depth() + "(" + name + ", judge_write_" + writer + ") ";
    }
}
