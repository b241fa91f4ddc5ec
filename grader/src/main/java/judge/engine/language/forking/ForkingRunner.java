package judge.engine.language.forking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.engine.language.Runner;
import judge.engine.language.WorkerProcess;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.Limits;
import judge.engine.model.Value;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Sandbox;

/** Owns one compiled program's folder, starts it, and turns the addresses of a crash into the user's lines. */
public class ForkingRunner implements Runner {
    private static final long STACK_BYTES = 64 << 20;

    /** Room for static arrays and the stacks of threads, which count only as far as they are touched. */
    private static final long STATIC_BYTES = 5L << 30;

    private final CCompiler compiler;
    private final Sandbox sandbox;
    private final Limits limits;
    private final List<Path> libraries;
    private final Path folder;

    /** {@code libraries} are the folders of those that the program needs beside the compiler's and the system's. */
    public ForkingRunner(CCompiler compiler, Limits limits, List<Path> libraries) {
        this.compiler = compiler;
        this.sandbox = compiler.toolbox().sandbox();
        this.limits = limits;
        this.libraries = libraries;
        this.folder = sandbox.folders().scratch();
    }

    public Path folder() {
        return folder;
    }

    public Path executable() {
        return folder.resolve("solution");
    }

    @Override
    public WorkerProcess startWorker() {
        List<Path> readable = new ArrayList<>(libraries);
        readable.addAll(compiler.libraries());
        Map<String, String> environment = CCompiler.programEnvironment(readable);
        readable.add(executable());
        long memory = limits.memoryBytes() + STATIC_BYTES;
        List<String> command = List.of(executable().toString());
        return new WorkerProcess(sandbox.start(new Launch(command, readable, null, environment, memory, STACK_BYTES)));
    }

    @Override
    public boolean takesCallScripts() {
        return true;
    }

    @Override
    public boolean gainsFromEarlyHelp() {
        return true;
    }

    @Override
    public long overheadBytes() {
        return STACK_BYTES + (16 << 20);
    }

    /** A line that the program knew itself comes first, as its negative. */
    @Override
    public List<Frame> frames(List<Value> reported) {
        long known = -reported.get(0).asLong();
        List<Value> addresses = reported.subList(known > 0 ? 1 : 0, reported.size());
        List<Frame> frames = new ArrayList<>(Symbolizer.installed()
                .filter(tool -> !addresses.isEmpty())
                .map(tool -> tool.frames(compiler.toolbox()
                        .run(tool.command(executable(), addresses), List.of(), folder, Toolbox.CPU_SECONDS)
                        .output()))
                .orElse(List.of()));
        if (known > 0) {
            frames.add(
                    0,
                    new Frame(
                            known,
                            frames.isEmpty() ? "the solution" : frames.remove(0).function()));
        }
        return frames;
    }

    @Override
    public void close() {
        sandbox.folders().discard(folder);
    }
}
