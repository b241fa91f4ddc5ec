package judge.language.java;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import judge.language.CompileError;
import judge.language.Entry;
import judge.language.Language;
import judge.language.Program;
import judge.language.Resources;
import judge.language.Runner;
import judge.language.WorkerProcess;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Source;
import judge.model.ValueType;
import judge.problem.Problem;
import judge.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** Java, compiled in memory by the judge's own JDK while a worker JVM starts. */
public final class JavaLanguage implements Language {
    private final Sandbox sandbox;
    private final boolean enforcingAllowlist;
    private final Queue<Javac> idleCompilers = new ConcurrentLinkedQueue<>();
    private @Nullable Path workerJar;

    /** The allowlist is left off only to test that bubblewrap holds without it. */
    public JavaLanguage(Sandbox sandbox, boolean enforcingAllowlist) {
        this.sandbox = sandbox;
        this.enforcingAllowlist = enforcingAllowlist;
    }

    @Override
    public LanguageId id() {
        return LanguageId.JAVA;
    }

    @Override
    public String toolchain() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Refusal(
                    "This Java has no compiler. Install a full JDK, 17 or later, for example with: sudo apt install default-jdk");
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
        Signature signature = problem.signature();
        return (signature.uses(ValueType.Kind.LIST_NODE)
                        ? "// Supplied: class ListNode { int val; ListNode next; }\n"
                        : "")
                + (signature.uses(ValueType.Kind.TREE_NODE)
                        ? "// Supplied: class TreeNode { int val; TreeNode left; TreeNode right; }\n"
                        : "")
                + "class Solution {\n    public " + signature + " {\n        \n    }\n}\n";
    }

    @Override
    public Program compile(Assignment assignment) throws CompileError {
        return build(assignment, () -> {
            Javac idle = idleCompilers.poll();
            Javac javac = idle == null ? new Javac(List.of()) : idle;
            try {
                return new Compilation(javac, enforcingAllowlist).submission(assignment);
            } finally {
                idleCompilers.add(javac);
            }
        });
    }

    /** Compiles a problem's own generator, rules and checker, which then run as confined as any submission. */
    public Program compileKit(Problem problem, List<Source> sources, Limits limits) throws CompileError {
        return build(
                new Assignment(sources.get(0), problem, limits, ""),
                () -> new Compilation(new Javac(List.of(workerJar())), true).kit(sources));
    }

    private Program build(Assignment assignment, Callable<List<Entry>> compilation) throws CompileError {
        toolchain();
        Runner runner = new JavaRunner(sandbox, workerJar(), assignment.limits());
        WorkerProcess worker = runner.startWorker();
        try {
            return new Program(assignment, runner, CompilerThread.run(compilation), worker);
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
