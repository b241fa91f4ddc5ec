package judge.engine.language.java;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import judge.engine.files.Resources;
import judge.engine.language.CompileError;
import judge.engine.language.CopiesOneByOne;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.Runner;
import judge.engine.language.Standalone;
import judge.engine.language.Use;
import judge.engine.language.WorkerProcess;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** Java, compiled in memory by the judge's own JDK while a worker JVM starts. */
public final class JavaLanguage implements Language {
    /** Enough of the language to load most of the compiler. */
    private static final CompileRequest SAMPLE = new CompileRequest(
            new Source(
                    "Sample.java",
                    LanguageId.JAVA,
                    "class Solution { int sum(int[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += Math.max(a[i], 0); return s; } }"),
            Problem.bare(Signature.parse("int sum(int[] a)"), List.of("sum"), Problem.TextForm.NONE),
            new Limits(0, 0),
            "");

    private final Sandbox sandbox;
    private final boolean enforcingAllowlist;
    private final Queue<Javac> idleCompilers = new ConcurrentLinkedQueue<>();
    private final Queue<Javac> idleKitCompilers = new ConcurrentLinkedQueue<>();
    private final Map<Integer, WorkerProcess> spareByMemory = new ConcurrentHashMap<>();
    private @Nullable Path workerJar;
    private volatile @Nullable CompilerPool pool;

    /** The allowlist is left off only to test that bubblewrap holds without it. */
    public JavaLanguage(Sandbox sandbox, boolean enforcingAllowlist) {
        this.sandbox = sandbox;
        this.enforcingAllowlist = enforcingAllowlist;
    }

    @Override
    public LanguageId id() {
        return LanguageId.JAVA;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    @Override
    public String toolchain() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Refusal("This Java has no compiler. Install a full JDK, 17 or later, for example with: "
                    + sandbox.platform()
                            .pick(
                                    "sudo apt install default-jdk",
                                    "brew install --cask temurin",
                                    "winget install EclipseAdoptium.Temurin.21.JDK"));
        }
        return "JDK " + System.getProperty("java.version") + " at " + System.getProperty("java.home");
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return """
                    import java.util.*;

                    public class Solution {
                        public static void main(String[] args) {
                            Scanner in = new Scanner(System.in);

                        }
                    }
                    """;
        }
        Signature signature = problem.signature().written();
        return (signature.uses(ValueType.Kind.LIST_NODE)
                        ? "// Supplied: class ListNode { int val; ListNode next; }\n"
                        : "")
                + (signature.uses(ValueType.Kind.TREE_NODE)
                        ? "// Supplied: class TreeNode { int val; TreeNode left; TreeNode right; }\n"
                        : "")
                + (signature.uses(ValueType.Kind.GRAPH_NODE)
                        ? "// Supplied: class Node { int val; List<Node> neighbors; }\n"
                        : "")
                + (signature.uses(ValueType.Kind.NARY_NODE)
                        ? "// Supplied: class Node { int val; List<Node> children; }\n"
                        : "")
                + (signature.uses(ValueType.Kind.RANDOM_NODE)
                        ? "// Supplied: class Node { int val; Node next; Node random; }\n"
                        : "")
                + signature.declared().stream()
                        .map(member -> "    public " + signature.asMember(member, member.inSolution())
                                + " {\n        \n    }\n")
                        .collect(joining("\n", "class " + signature.className() + " {\n", "}\n"));
    }

    @Override
    public Standalone standalone(Path folder) throws CompileError {
        toolchain();
        return JavaStandalone.of(folder);
    }

    /** From now on, compiles submissions in a process that this command starts. */
    public void compileApart(List<String> command) {
        pool = new CompilerPool(() -> new CompilerService(sandbox, command));
    }

    /** Ends the compilers that a busy time started. */
    public void endSpareCompilers() {
        CompilerPool apart = pool;
        if (apart != null) {
            apart.endSpares();
        }
    }

    @Override
    public void preload() {
        workerJar();
        rehearse(() -> compileHere(SAMPLE, Compilation.Purpose.JUDGING));
    }

    private void rehearse(Compiling compiling) {
        try {
            toolchain();
            compiling.entries();
        } catch (CompileError e) {
            throw new JudgeFault("The Java compiler refuses a correct source", e);
        }
    }

    /** Each submission still gets a worker that no other has used. */
    @Override
    public void warmUp(CompileRequest likely) {
        warmUp(likely.limits());
    }

    public void warmUp(Limits limits) {
        CompilerPool apart = pool;
        while (apart != null && !apart.isWarm()) {
            rehearse(() -> apart.compile(SAMPLE));
        }

        spareByMemory.computeIfAbsent(limits.memoryMegabytes(), megabytes -> {
            WorkerProcess spare = new JavaRunner(sandbox, workerJar(), limits).startWorker();
            if (spare.exchange("rehearse", Value.NULL, Budget.generous(60)).wasKilledFromOutside()) {
                spare.close();
                return null;
            }
            return spare;
        });
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        return build(request, () -> entries(request));
    }

    private List<Entry> entries(CompileRequest request) throws CompileError {
        CompilerPool apart = pool;
        Compilation.Purpose purpose =
                enforcingAllowlist ? Compilation.Purpose.JUDGING : Compilation.Purpose.JUDGING_WITHOUT_ALLOWLIST;
        return apart != null ? apart.compile(request) : compileHere(request, purpose);
    }

    @Override
    public NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        JavaCopies copies = new JavaCopies(original.request(), entry, sources, this::entries);
        return new CopiesOneByOne(
                original, entry, sources, (copy, before) -> before.followedBy(copy, copies.entries(copy)));
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        return LibraryUses.in(
                Compilation.classesOf(program.entries().get(0)),
                program.request().source(),
                names);
    }

    /** For a source that is known to compile. Its method answers with the number of steps that it took. */
    public Program compileCounting(CompileRequest request) throws CompileError {
        return build(request, () -> compileHere(request, Compilation.Purpose.COUNTING_STEPS));
    }

    private List<Entry> compileHere(CompileRequest request, Compilation.Purpose purpose) throws CompileError {
        return CompilerThread.run(() -> {
            Javac idle = idleCompilers.poll();
            Javac javac = idle == null ? new Javac(List.of()) : idle;
            try {
                return new Compilation(javac, purpose).submission(request);
            } finally {
                idleCompilers.add(javac);
            }
        });
    }

    /**
     * Compiles a problem's own generator, rules and checker, which then run as confined as any submission.
     *
     * @param before other code of the same author, whose worker it takes over; null for a new one
     */
    public Program compileKit(Problem problem, List<Source> sources, Limits limits, @Nullable Program before)
            throws CompileError {
        CompileRequest request = new CompileRequest(sources.get(0), problem, limits, "");
        Compiling compiling = () -> CompilerThread.run(() -> {
            Javac javac = Objects.requireNonNullElseGet(idleKitCompilers.poll(), () -> new Javac(List.of(workerJar())));
            try {
                return new Compilation(javac, Compilation.Purpose.JUDGING).kit(sources, problem.signature());
            } finally {
                idleKitCompilers.add(javac);
            }
        });
        return before == null ? build(request, compiling) : before.followedBy(request, compiling.entries());
    }

    private interface Compiling {
        List<Entry> entries() throws CompileError;
    }

    private Program build(CompileRequest request, Compiling compiling) throws CompileError {
        toolchain();
        Runner runner = new JavaRunner(sandbox, workerJar(), request.limits());
        WorkerProcess spare = spareByMemory.remove(request.limits().memoryMegabytes());
        WorkerProcess worker = spare != null ? spare : runner.startWorker();
        try {
            return new Program(request, runner, compiling.entries(), worker);
        } catch (CompileError | RuntimeException e) {
            worker.close();
            throw e;
        }
    }

    private synchronized Path workerJar() {
        if (workerJar == null || !Files.exists(workerJar)) {
            workerJar =
                    sandbox.folders().cached("worker.jar", Resources.bytes(JavaLanguage.class, "grader-worker.jar"));
        }
        return workerJar;
    }
}
