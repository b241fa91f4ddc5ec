package judge.engine.language.forking;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import judge.engine.files.Resources;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.model.Limits;
import judge.engine.model.Value;

/** The worker's object file, which a language builds into its cache and links first. */
public final class ForkingWorker {
    public static final String OBJECT = "runtime.o";
    private static final List<String> SOURCES =
            List.of("runtime.c", "protocol.h", "faults.h", "library.h", "nodes.h", "wire.h");

    /** What it takes from the C library or stands in for. A solution's own symbol of such a name would be linked in its place. */
    public static final Set<String> LIBRARY_NAMES = Set.of(
            ("_exit atoll calloc chdir close dl_iterate_phdr dlsym dup dup2 fflush fileno fopen fopen64 fork free freopen fstat"
                            + " ftruncate getrlimit lseek malloc memcpy memset open prctl pread pthread_attr_getstacksize pthread_attr_init pthread_attr_setstacksize pthread_create"
                            + " pwrite raise read realloc setenv setrlimit setvbuf sigaction sigaltstack snprintf strcmp strlen strncmp strstr strtoll syscall system tmpfile wait4 write")
                    .split(" "));

    private ForkingWorker() {}

    /** Directives that move those of these names out of the worker's way. */
    public static String renaming(Set<String> defined) {
        return defined.stream()
                .filter(LIBRARY_NAMES::contains)
                .sorted()
                .map(name -> "#define " + name + " " + Diagnostics.OWN_PREFIX + name + "\n")
                .collect(joining());
    }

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
