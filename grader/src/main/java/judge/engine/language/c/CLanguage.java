package judge.engine.language.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import judge.engine.files.Resources;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Program;
import judge.engine.language.Use;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.cfamily.HeaderUses;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.cfamily.SpareIncludes;
import judge.engine.language.forking.ForkingRunner;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Starters;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** C, compiled in the sandbox into a program that forks itself for each case. */
public final class CLanguage implements Language {
    private static final List<String> SOURCES = List.of("prelude.h", "harness.h");

    /** C23 and GCC 14 refuse much that courses teach and that LeetCode took for years. */
    private static final List<String> FLAGS = List.of(
            "-fgnu89-inline",
            "-Wreturn-type",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=int-conversion",
            "-Wno-error=implicit-int",
            "-Wno-error=implicit-function-declaration");

    private static final String GET_UTHASH =
            "uthash.h, which LeetCode supplies, is not installed. Install it with: sudo apt install uthash-dev";

    private final Sandbox sandbox;
    private @Nullable CCompiler compiler;
    private @Nullable BuildCache cache;

    CLanguage(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public LanguageId id() {
        return LanguageId.C;
    }

    @Override
    public String toolchain() {
        return compiler().version() + " at " + compiler().program();
    }

    private synchronized CCompiler compiler() {
        if (compiler == null) {
            compiler = CCompiler.find(sandbox, CCompiler.Dialect.C, id());
        }
        return compiler;
    }

    private synchronized BuildCache cache() {
        if (cache == null) {
            CCompiler owner = compiler();
            StringBuilder key = new StringBuilder(ForkingWorker.key(owner));
            SOURCES.forEach(name -> key.append(Resources.text(CLanguage.class, name)));
            cache = new BuildCache(sandbox.folders(), "c", key.toString(), (into, scratch) -> {
                for (String name : SOURCES) {
                    into.put(name, Resources.bytes(CLanguage.class, name));
                }
                ForkingWorker.build(owner, into, scratch);
                return "-std=gnu17" + owner.optionalFlags(scratch);
            });
        }
        return cache;
    }

    @Override
    public List<Extra> extras() {
        Optional<Path> header = compiler().header("uthash.h");
        return List.of(new Extra(
                header.isPresent(), header.map(file -> "uthash at " + file).orElse(GET_UTHASH)));
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return "#include <stdio.h>\n\nint main(void) {\n    \n}\n";
        }
        Signature signature = problem.signature().written();
        List<Prototype> prototypes = Prototype.of(problem.signature());
        String supplied = Starters.supplied(signature, kind -> switch (kind) {
            case LIST_NODE -> "struct ListNode { int val; struct ListNode* next; };";
            case TREE_NODE -> "struct TreeNode { int val; struct TreeNode* left; struct TreeNode* right; };";
            case GRAPH_NODE -> "struct Node { int val; int numNeighbors; struct Node** neighbors; };";
            case NARY_NODE -> "struct Node { int val; int numChildren; struct Node** children; };";
            default -> "struct Node { int val; struct Node* next; struct Node* random; };";
        });
        String type = prototypes
                .get(0)
                .owner()
                .map(name -> "typedef struct {\n    \n} " + name + ";\n\n")
                .orElse("");
        return Prototype.obstacle(signature)
                .map(id().syntax()::commented)
                .orElseGet(() -> supplied
                        + type
                        + prototypes.stream().map(one -> one + " {\n    \n}\n").collect(joining("\n")));
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        Optional<String> obstacle = Prototype.obstacle(request.problem().signature());
        if (obstacle.isPresent()) {
            throw new CompileError(obstacle.get(), "");
        }
        cache().ensure(false);
        ForkingRunner runner = new ForkingRunner(compiler(), request.limits(), List.of());
        try {
            return new Program(request, runner, build(request, runner), null);
        } catch (CompileError | RuntimeException e) {
            runner.close();
            throw e;
        }
    }

    private List<Entry> build(CompileRequest request, ForkingRunner runner) throws CompileError {
        Outline outline = new Outline(request.source());
        CDriver driver = new CDriver(request, outline);
        boolean isProgram = outline.isWholeProgram(request);
        boolean calls = driver.hasCallees();
        SpareIncludes code = new SpareIncludes(request.source(), outline);
        Sandbox.Finished finished =
                cache().using(() -> run(driver.text(code.text(), driver.hasCallees()), true, runner));
        while (!finished.succeeded() && code.dropMissing(new Diagnostics(finished))) {
            finished = run(driver.text(code.text(), calls), true, runner);
        }
        // A program's own function may share only its name with the problem's.
        if (!finished.succeeded() && isProgram && new Diagnostics(finished).driverLine() > 0) {
            calls = false;
            finished = run(driver.text(code.text(), false), true, runner);
        }
        // A program with its own includes may use a name such as y1 or time, which another header has.
        if (!finished.succeeded() && !outline.includes().isEmpty() && new Diagnostics(finished).suggestsNameClash()) {
            Sandbox.Finished alone = run(driver.text(code.text(), calls), false, runner);
            finished = alone.succeeded() ? alone : finished;
        }
        Diagnostics diagnostics = new Diagnostics(finished);
        if (!finished.succeeded()) {
            if (request.source().text().contains("UT_hash_handle")
                    && compiler().header("uthash.h").isEmpty()) {
                throw new CompileError(GET_UTHASH, "");
            }
            throw diagnostics.driverLine() > 0
                    ? driver.missing(diagnostics.driverLine())
                    : code.missingLibrary().orElse(diagnostics.error(request.source(), compiler()));
        }
        String caveat = diagnostics.missingReturn(request.source());
        List<Entry> entries = new ArrayList<>(calls ? List.of(ForkingWorker.entry(request, false, caveat)) : List.of());
        if (isProgram) {
            entries.add(ForkingWorker.entry(request, true, caveat));
        }
        if (entries.isEmpty()) {
            throw driver.missing(0);
        }
        return entries;
    }

    private Sandbox.Finished run(String text, boolean withPrelude, ForkingRunner runner) {
        Path folder = cache().folder();
        Path file = Folders.write(runner.folder().resolve("main.c"), text.getBytes(UTF_8));
        List<String> arguments = compiler().solutionFlags();
        arguments.addAll(FLAGS);
        Collections.addAll(arguments, cache().note().split(" "));
        arguments.addAll(CCompiler.passesARowsEnd(text) ? List.of() : compiler().indexFlags());
        Collections.addAll(
                arguments,
                "-include",
                folder.resolve(withPrelude ? "prelude.h" : "harness.h").toString());
        Collections.addAll(arguments, folder.resolve(ForkingWorker.OBJECT).toString(), file.toString());
        Collections.addAll(arguments, "-o", runner.executable().toString(), "-lm");
        arguments.addAll(compiler().linkFlags());
        return compiler().run(arguments, List.of(folder), runner.folder(), Toolbox.CPU_SECONDS);
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        Source source = program.request().source();
        List<Use> uses = new ArrayList<>(new HeaderUses(source).of(names));
        // It needs no include, and no table can do without this type.
        for (String name :
                names.stream().filter(one -> one.matches("uthash|<uthash\\.h>")).toList()) {
            new HeaderUses(source).of(List.of("UT_hash_handle")).forEach(use -> uses.add(new Use(name, use.line())));
        }
        return uses;
    }
}
