package judge.engine.language.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.engine.files.Resources;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.model.JudgeFault;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/** The worker's modules in a zip, with their bytecode for one Python. Compiling them would be half of each start. */
final class WorkerArchive {
    private static final String ARCHIVE = "worker.zip";

    /** Adds each module's bytecode to a zip. The flags 1 say that it is never compared with its source. */
    private static final String PRECOMPILE = """
import importlib.util, marshal, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "a") as archive:
    for name in [one for one in archive.namelist() if one.endswith(".py")]:
        code = compile(archive.read(name), name, "exec", dont_inherit=True)
        archive.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes([1] + 11 * [0]) + marshal.dumps(code))
""";

    private final Folders folders;
    private final byte[] sources;
    private final BuildCache cache;

    WorkerArchive(Sandbox sandbox, Interpreter python) {
        this.folders = sandbox.folders();
        this.sources = Resources.bytes(WorkerArchive.class, "grader-python.jar");
        String program = python.executable().toString();
        String name = "python" + Folders.fingerprint(program.getBytes(UTF_8));
        this.cache = new BuildCache(
                sandbox.folders(), name, python.version() + Folders.fingerprint(sources), (into, scratch) -> {
                    Path archive = Folders.write(scratch.resolve(ARCHIVE), sources);
                    // Without the bytecode the sources still work, so a failure here is of no consequence.
                    boolean compiled = sandbox.runTrusted(
                                    List.of(program, "-I", "-S", "-", archive.toString()), PRECOMPILE.getBytes(UTF_8))
                            .succeeded();
                    into.put(ARCHIVE, compiled ? Files.readAllBytes(archive) : sources);
                    return "";
                });
    }

    Path file() {
        try {
            cache.ensure(true);
            return cache.folder().resolve(ARCHIVE);
        } catch (JudgeFault cacheIsFull) {
            return folders.cached(ARCHIVE, sources);
        }
    }
}
