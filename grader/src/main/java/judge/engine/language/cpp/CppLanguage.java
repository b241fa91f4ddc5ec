package judge.engine.language.cpp;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.Standalone;
import judge.engine.language.Use;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** C++, compiled in the sandbox against a precompiled header, into a program that forks itself for each case. */
public final class CppLanguage implements Language {
    private static final List<String> READS_INPUT = List.of(
            ("cin wcin scanf scanf_s vscanf wscanf stdin STDIN_FILENO getchar getchar_unlocked getwchar gets fdopen"
                            + " read pread readv mmap mmap64 SYS_read")
                    .split(" "));

    private final Sandbox sandbox;
    private final Consumer<String> notices;
    private @Nullable CppCompiler compiler;
    private @Nullable List<CppCompiler> newer;
    private final Map<CppCompiler, PrecompiledHeaders> headers = new HashMap<>();

    /** Notices tell of a wait that would otherwise look like a hang. */
    public CppLanguage(Sandbox sandbox, Consumer<String> notices) {
        this.sandbox = sandbox;
        this.notices = notices;
    }

    @Override
    public LanguageId id() {
        return LanguageId.CPP;
    }

    @Override
    public String toolchain() {
        return compiler().version() + " at " + compiler().program();
    }

    private synchronized CppCompiler compiler() {
        if (compiler == null) {
            compiler = CppCompiler.find(sandbox);
        }
        return compiler;
    }

    private synchronized List<CppCompiler> newer() {
        if (newer == null) {
            newer = CppCompiler.newestOfEach(sandbox).stream()
                    .filter(other -> other.year() > compiler().year())
                    .toList();
        }
        return newer;
    }

    private synchronized PrecompiledHeaders headers(CppCompiler owner) {
        return headers.computeIfAbsent(owner, unused -> new PrecompiledHeaders(owner, sandbox.folders(), notices));
    }

    @Override
    public List<Extra> extras() {
        if (newer().isEmpty() && CppCompiler.lacksOwnObject(compiler().version())) {
            return List.of(
                    new Extra(false, "It is too old for some C++23, such as 'this auto&&'. " + Diagnostics.GET_NEWER));
        }
        return newer().stream()
                .map(other -> new Extra(true, other.version() + " at " + other.program() + ", for newer syntax"))
                .toList();
    }

    @Override
    public Standalone standalone(Path folder) throws CompileError {
        return CppStandalone.of(folder, sandbox, compiler(), headers(compiler()));
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n";
        }
        Signature signature = problem.signature().written();
        return (signature.uses(ValueType.Kind.LIST_NODE)
                        ? "// Supplied: struct ListNode { int val; ListNode* next; };\n"
                        : "")
                + (signature.uses(ValueType.Kind.TREE_NODE)
                        ? "// Supplied: struct TreeNode { int val; TreeNode* left; TreeNode* right; };\n"
                        : "")
                + (signature.uses(ValueType.Kind.GRAPH_NODE)
                        ? "// Supplied: struct Node { int val; vector<Node*> neighbors; };\n"
                        : "")
                + (signature.uses(ValueType.Kind.NARY_NODE)
                        ? "// Supplied: struct Node { int val; vector<Node*> children; };\n"
                        : "")
                + (signature.uses(ValueType.Kind.RANDOM_NODE)
                        ? "// Supplied: struct Node { int val; Node* next; Node* random; };\n"
                        : "")
                + (problem.textForm() == Problem.TextForm.COUNTED_LINES
                        ? Driver.declaration(signature) + " {\n    \n}\n"
                        : inClass(signature));
    }

    private static String inClass(Signature signature) {
        return signature.declared().stream()
                .map(member ->
                        "    " + signature.asMember(member, Driver.declaration(member)) + " {\n        \n    }\n")
                .collect(joining("\n", "class " + signature.className() + " {\npublic:\n", "};\n"));
    }

    /** A file that is too new for the usual compiler is given to the newer ones, if there are any. */
    @Override
    public Program compile(CompileRequest request) throws CompileError {
        Outline outline = new Outline(request.source());
        Driver driver = new Driver(request, outline);
        CppCompiler chosen = compiler();
        for (int tried = 0; ; tried++) {
            headers(chosen).ensure(false);
            CppRunner runner = new CppRunner(sandbox, chosen, outline, request.limits());
            CppBuild build =
                    new CppBuild(chosen, headers(chosen), request.source(), outline, driver, runner.executable());
            try {
                build.run();
                return new Program(request, runner, entries(request, outline, driver, runner), null);
            } catch (CompileError | RuntimeException e) {
                runner.close();
                if (!build.wantsNewerCompiler() || tried == newer().size()) {
                    throw e;
                }
                chosen = newer().get(tried);
            }
        }
    }

    private static List<Entry> entries(CompileRequest request, Outline outline, Driver driver, CppRunner runner)
            throws CompileError {
        List<Entry> entries = new ArrayList<>();
        Limits limits = request.limits();
        if (driver.hasCandidates()) {
            boolean isClass = request.problem().signature().isClass();
            Value description = Value.list(false, limits.memoryBytes(), limits.cpuMillis(), isClass);
            entries.add(new Entry(false, description, List.of()));
        }
        if (isWholeProgram(request, outline)) {
            entries.add(new Entry(true, Value.list(true, limits.memoryBytes(), limits.cpuMillis(), false), List.of()));
        }
        if (entries.isEmpty()) {
            throw runner.missingMethod(request, Value.NULL);
        }
        return entries;
    }

    @Override
    public NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        return new CppCopies(this, original, entry, sources);
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        return new CppUses(program.request().source()).of(names);
    }

    private static boolean isWholeProgram(CompileRequest request, Outline outline) {
        Set<String> words = Lexer.words(request.source());
        boolean reads = !Collections.disjoint(words, READS_INPUT)
                || request.source().text().contains("/dev/stdin")
                || outline.macros().size() > 3;
        return words.contains("main")
                && (request.problem().isProgram() || (reads && request.problem().textForm() != Problem.TextForm.NONE));
    }
}
