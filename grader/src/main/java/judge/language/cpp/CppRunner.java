package judge.language.cpp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.language.CompileError;
import judge.language.Language;
import judge.language.Runner;
import judge.language.WorkerProcess;
import judge.model.Limits;
import judge.model.Signature;
import judge.model.Value;
import judge.sandbox.Launch;
import judge.sandbox.Sandbox;
import judge.web.Frame;

/** Owns one compiled program's folder, starts it, and turns the addresses of a crash into the user's lines. */
final class CppRunner implements Runner {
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
        return new WorkerProcess(sandbox.start(new Launch(
                List.of(executable().toString()),
                readable,
                null,
                compiler.programEnvironment(),
                limits.memoryBytes() + STATIC_BYTES,
                STACK_BYTES)));
    }

    @Override
    public long overheadBytes() {
        return STACK_BYTES + (16 << 20);
    }

    @Override
    public List<Frame> frames(List<Value> addresses) {
        Path addr2line = Path.of("/usr/bin/addr2line");
        List<Frame> frames = new ArrayList<>();
        if (!Files.isExecutable(addr2line)) {
            return frames;
        }
        List<String> command = new ArrayList<>(List.of(
                addr2line.toString(),
                "--functions",
                "--inlines",
                "--demangle",
                "--exe",
                executable().toString()));
        addresses.stream().distinct().limit(64).forEach(address -> command.add(Long.toHexString(address.asLong())));
        List<String> lines = compiler.tool(command, List.of(), folder, CppCompiler.CPU_SECONDS)
                .output()
                .lines()
                .toList();
        for (int i = 1; i < lines.size(); i += 2) {
            Matcher place =
                    Pattern.compile(Driver.FILE_NAME + ":([1-9]\\d{0,8})").matcher(lines.get(i));
            if (place.find()) {
                frames.add(new Frame(
                        Long.parseLong(place.group(1)),
                        lines.get(i - 1)
                                .replaceFirst("[(\\[<].*", "")
                                .replaceFirst(".*[: ]", "")
                                .replace("operator", "a lambda")
                                .replaceFirst("(_GLOBAL__|__static_init).*", "a static initialiser")));
            }
        }
        return frames;
    }

    @Override
    public CompileError missingMethod(Language.Assignment assignment, Value lacking) {
        List<String> found = outline.functions().stream()
                .map(function -> function.declaration()
                        + (function.scope().isEmpty()
                                ? ""
                                : " in "
                                        + function.scope()
                                                .substring(0, function.scope().length() - 2)))
                .toList();
        Signature signature = assignment.problem().signature();
        if (lacking instanceof Value.Int place
                && place.value() >= 0
                && place.value() < signature.members().size()) {
            Signature member = signature.members().get((int) place.value());
            return CompileError.missingMember(assignment, member, Driver.declaration(member), found);
        }
        return CompileError.missingMethod(
                assignment, signature.isClass() ? "class " + signature.name() : Driver.declaration(signature), found);
    }

    @Override
    public boolean isBadArgument(String exception) {
        return exception.startsWith("std::invalid_argument");
    }

    @Override
    public Optional<String> abortCause(String printed) {
        if (printed.contains("Assertion '__")
                && Pattern.compile("size\\(\\)|_M_len|_M_size").matcher(printed).find()) {
            return Optional.of("used an index that is out of range");
        }
        return printed.contains("empty()' failed")
                ? Optional.of("took an item from an empty container")
                : Optional.empty();
    }

    @Override
    public void close() {
        sandbox.folders().discard(folder);
    }
}
