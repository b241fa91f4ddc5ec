package judge.engine.language.cpp;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.Standalone;
import judge.engine.language.Use;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.cfamily.HeaderUses;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** C++, compiled in the sandbox against a precompiled header, into a program that forks itself for each case. */
public final class CppLanguage implements Language {

    private final Sandbox sandbox;
    private final Consumer<String> notices;
    private @Nullable CCompiler compiler;
    private @Nullable List<CCompiler> newer;
    private final Map<CCompiler, PrecompiledHeaders> headers = new HashMap<>();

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

    private synchronized CCompiler compiler() {
        if (compiler == null) {
            compiler = CCompiler.find(sandbox, CCompiler.Dialect.CPP, id());
        }
        return compiler;
    }

    private synchronized List<CCompiler> newer() {
        if (newer == null) {
            newer = CCompiler.newestOfEach(sandbox, CCompiler.Dialect.CPP).stream()
                    .filter(other -> other.year() > compiler().year())
                    .toList();
        }
        return newer;
    }

    private synchronized PrecompiledHeaders headers(CCompiler owner) {
        return headers.computeIfAbsent(owner, unused -> new PrecompiledHeaders(owner, sandbox.folders(), notices));
    }

    @Override
    public List<Extra> extras() {
        if (newer().isEmpty() && CCompiler.lacksOwnObject(compiler().version())) {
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
        return Starters.supplied(signature, kind -> switch (kind) {
                    case LIST_NODE -> "struct ListNode { int val; ListNode* next; };";
                    case TREE_NODE -> "struct TreeNode { int val; TreeNode* left; TreeNode* right; };";
                    case GRAPH_NODE -> "struct Node { int val; vector<Node*> neighbors; };";
                    case NARY_NODE -> "struct Node { int val; vector<Node*> children; };";
                    default -> "struct Node { int val; Node* next; Node* random; };";
                })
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
        CCompiler chosen = compiler();
        for (int tried = 0; ; tried++) {
            headers(chosen).cache().ensure(false);
            CppRunner runner = new CppRunner(chosen, outline, request.limits());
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
        if (driver.hasCandidates()) {
            entries.add(ForkingWorker.entry(request, false, ""));
        }
        if (outline.isWholeProgram(request)) {
            entries.add(ForkingWorker.entry(request, true, ""));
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
        return new HeaderUses(program.request().source()).of(names);
    }
}
