package judge.engine.language.forking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import judge.engine.files.Resources;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.model.Limits;
import judge.engine.model.Value;

/** The worker's object file, which a language builds into its cache and links first. */
public final class ForkingWorker {
    public static final String OBJECT = "runtime.o";
    private static final List<String> SOURCES =
            List.of("runtime.c", "protocol.h", "faults.h", "library.h", "nodes.h", "wire.h");

    private ForkingWorker() {}

    /** For the key of a cache that holds it. */
    public static String key(CCompiler compiler) {
        StringBuilder key = new StringBuilder(compiler.version() + BuildCache.stamp(compiler.program()));
        for (String name : SOURCES) {
            key.append(Resources.text(ForkingWorker.class, name));
        }
        return key.toString();
    }

    /** It leaves {@code protocol.h} there too. */
    public static void build(CCompiler compiler, BuildCache cache, Path scratch) throws IOException {
        for (String name : SOURCES) {
            cache.put(name, Resources.bytes(ForkingWorker.class, name));
        }
        String source = cache.folder().resolve(SOURCES.get(0)).toString();
        Path object = scratch.resolve(OBJECT);
        List<String> flags = List.of(
                "-x", "c", "-std=gnu11", "-O2", "-fPIC", "-U_FORTIFY_SOURCE", "-c", source, "-o", object.toString());
        compiler.toolbox().prepare(compiler.command(flags), cache, scratch);
        cache.adopt(OBJECT, object);
    }

    /** {@code isClass} has the worker call each candidate by its place, and not the first that fits. */
    public static Entry entry(Language.CompileRequest request, boolean wholeProgram, String caveat) {
        Limits limits = request.limits();
        boolean isClass = !wholeProgram && request.problem().signature().isClass();
        return new Entry(
                wholeProgram,
                Value.list(wholeProgram, limits.memoryBytes(), limits.cpuMillis(), isClass),
                List.of(),
                caveat);
    }
}
