package judge.engine.language.cpp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.Runner;
import judge.engine.language.WorkerProcess;
import judge.engine.model.Limits;
import judge.engine.model.Value;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Sandbox;

/** Owns one compiled program's folder, starts it, and turns the addresses of a crash into the user's lines. */
final class CppRunner implements Runner {
    static final String BAD_INDEX = "used an index that is out of range";
    static final String NO_ITEM = "took an item from an empty container";

    private static final long STACK_BYTES = 64 << 20;

    /** Room for static arrays and the stacks of threads, which count only as far as they are touched. */
    private static final long STATIC_BYTES = 5L << 30;

    private final Sandbox sandbox;
    private final CppCompiler compiler;
    private final Outline outline;
    private final Limits limits;
    private final Path folder;

    CppRunner(Sandbox sandbox, CppCompiler compiler, Outline outline, Limits limits) {
        this.sandbox = sandbox;
        this.compiler = compiler;
        this.outline = outline;
        this.limits = limits;
        this.folder = sandbox.folders().scratch();
    }

    Path executable() {
        return folder.resolve("solution");
    }

    @Override
    public WorkerProcess startWorker() {
        List<Path> readable = new ArrayList<>(compiler.libraries());
        readable.add(executable());
        long memory = limits.memoryBytes() + STATIC_BYTES;
        List<String> command = List.of(executable().toString());
        Launch launch = new Launch(command, readable, null, compiler.programEnvironment(), memory, STACK_BYTES);
        return new WorkerProcess(sandbox.start(launch));
    }

    @Override
    public long overheadBytes() {
        return STACK_BYTES + (16 << 20);
    }

    @Override
    public List<Frame> frames(List<Value> addresses) {
        return Symbolizer.installed()
                .map(tool -> tool.frames(
                        compiler.tool(tool.command(executable(), addresses), List.of(), folder, CppCompiler.CPU_SECONDS)
                                .output()))
                .orElse(List.of());
    }

    @Override
    public CompileError missingMethod(Language.CompileRequest request, Value lacking) {
        List<String> found = outline.functions().stream()
                .map(function -> function.declaration()
                        + (function.scope().isEmpty()
                                ? ""
                                : " in "
                                        + function.scope()
                                                .substring(0, function.scope().length() - 2)))
                .toList();
        return CompileError.missing(request, lacking, Driver::declaration, found);
    }

    @Override
    public boolean isBadArgument(String exception) {
        return exception.startsWith("std::invalid_argument");
    }

    @Override
    public Optional<String> abortCause(String printed) {
        if (printed.contains("Assertion '__")
                && Pattern.compile("size\\(\\)|_M_len|_M_size").matcher(printed).find()) {
            return Optional.of(BAD_INDEX);
        }
        return printed.contains("empty()' failed") ? Optional.of(NO_ITEM) : Optional.empty();
    }

    @Override
    public void close() {
        sandbox.folders().discard(folder);
    }
}
