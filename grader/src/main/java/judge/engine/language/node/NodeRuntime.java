package judge.engine.language.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import judge.engine.files.Resources;
import judge.engine.language.WorkerProcess;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Sandbox;

/** The Node.js on the user's PATH, found behind any shim, and the judge's files for it. */
final class NodeRuntime {
    private static final int OLDEST_MAJOR = 18;
    private static final List<String> SOURCES = List.of(
            "worker.js",
            "cases.js",
            "solution.js",
            "system.js",
            "supplied.js",
            "nodes.js",
            "frames.js",
            "reading.js",
            "wire.js");
    private static final String LODASH = "/META-INF/resources/webjars/lodash/4.17.23/lodash.min.js";
    private static final String TYPESCRIPT = "/META-INF/resources/webjars/typescript/5.9.3/lib/typescript.js";
    private static final int STACK_MEGABYTES = 64;

    /** For the worker's own objects, and the case's arguments before they are passed. */
    private static final int OWN_HEAP_MEGABYTES = 32;

    private static final String INSTALL = " Install Node.js " + OLDEST_MAJOR + " or later, for example with: "
            + Platform.current()
                    .pick("sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS");

    private final Sandbox sandbox;
    private final Path program;
    private final String version;
    private final BuildCache worker;
    private final BuildCache typescript;

    NodeRuntime(Sandbox sandbox) {
        this.sandbox = sandbox;
        List<String> said =
                Toolbox.ask(sandbox, "node", "-p", "[process.execPath,process.version].join(os.EOL)").stream()
                        .flatMap(String::lines)
                        .toList();
        if (said.size() != 2 || !said.get(1).matches("v\\d{1,4}\\..*")) {
            throw new Refusal("node is not on the PATH." + INSTALL);
        }
        this.program = Path.of(said.get(0));
        this.version = said.get(1).substring(1);
        if (Integer.parseInt(version.substring(0, version.indexOf('.'))) < OLDEST_MAJOR) {
            throw new Refusal(program + " is Node.js " + version + "." + INSTALL);
        }
        StringBuilder key = new StringBuilder(LODASH);
        SOURCES.forEach(name -> key.append(Resources.text(NodeRuntime.class, name)));
        this.worker = new BuildCache(sandbox.folders(), "node", key.toString(), (into, scratch) -> {
            for (String name : SOURCES) {
                into.put(name, Resources.bytes(NodeRuntime.class, name));
            }
            into.put("lodash.min.js", Resources.bytes(NodeRuntime.class, LODASH));
            return unpacked(into);
        });
        this.typescript = new BuildCache(sandbox.folders(), "typescript", TYPESCRIPT, (into, scratch) -> {
            into.put("typescript.js", Resources.bytes(NodeRuntime.class, TYPESCRIPT));
            return unpacked(into);
        });
    }

    /** Without a package.json of its own, one above the cache could make the files ES modules. */
    private static String unpacked(BuildCache cache) throws IOException {
        cache.put("package.json", "{}".getBytes(UTF_8));
        return "";
    }

    String description() {
        return "Node.js " + version + " at " + program;
    }

    String version() {
        return version;
    }

    /** TypeScript's compiler, for {@link #startTranspiler}. */
    Path compiler() {
        typescript.ensure(true);
        return typescript.folder().resolve("typescript.js");
    }

    WorkerProcess startTranspiler() {
        return start(1024, List.of(requireNonNull(compiler().getParent())));
    }

    WorkerProcess startWorker(Limits limits) {
        return start(limits.memoryMegabytes(), List.of());
    }

    /** The runtime, the young objects and the stack. */
    long overheadBytes() {
        return (96L + STACK_MEGABYTES) << 20;
    }

    private WorkerProcess start(int megabytes, List<Path> more) {
        worker.ensure(true);
        Path prefix = program.resolve("../..").normalize();
        List<Path> readable = new ArrayList<>(more);
        Collections.addAll(readable, program, worker.folder(), prefix.resolve("lib"), prefix.resolve("share/nodejs"));
        List<String> command = List.of(
                program.toString(),
                // Threads that help the collector would be charged more than they save.
                "--single-threaded-gc",
                "--v8-pool-size=1",
                "--no-warnings",
                worker.folder().resolve(SOURCES.get(0)).toString(),
                Integer.toString(megabytes + OWN_HEAP_MEGABYTES),
                Integer.toString(STACK_MEGABYTES));
        Map<String, String> environment = Map.of("TZ", "UTC", "MALLOC_ARENA_MAX", "1");
        // V8 sets much aside for code that it never touches.
        long memory = ((long) megabytes << 21) + (1L << 30);
        return new WorkerProcess(
                sandbox.start(new Launch(command, readable, null, environment, memory, Launch.USUAL_STACK)));
    }
}
