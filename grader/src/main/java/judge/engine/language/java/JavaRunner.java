package judge.engine.language.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import judge.engine.language.Runner;
import judge.engine.language.WorkerProcess;
import judge.engine.model.Limits;
import judge.engine.model.Value;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Sandbox;

/** Starts worker JVMs from the judge's own JDK. */
record JavaRunner(Sandbox sandbox, Path jar, Limits limits) implements Runner {
    /** What every submission is called inside the compiler, and so in stack traces. */
    static final String FILE_NAME = "Solution.java";

    static final Map<String, String> ENVIRONMENT = Map.of("MALLOC_ARENA_MAX", "2", "LC_ALL", "C.UTF-8");

    /** With a small young generation, a single array can take the whole stated limit. */
    private static final int YOUNG_MEGABYTES = 16;

    private static final int WORKER_MEGABYTES = 8;
    /** Address space for the stacks of as many threads as the sandbox allows. */
    private static final long THREAD_STACKS_BYTES = Sandbox.MOST_THREADS * (16L << 20);

    @Override
    public WorkerProcess startWorker() {
        Path home = Path.of(System.getProperty("java.home"));
        int heap = limits.memoryMegabytes() + YOUNG_MEGABYTES + WORKER_MEGABYTES;
        List<String> command = new ArrayList<>(List.of(
                home.resolve("bin").resolve("java").toString(),
                "-Xms" + heap + "m",
                "-Xmx" + heap + "m",
                "-Xmn" + YOUNG_MEGABYTES + "m",
                "-Xss16m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+DisableAttachMechanism",
                "-XX:-OmitStackTraceInFastThrow",
                // Unrolling can fold a periodic loop away, and an O(n) solution would then pass for O(1).
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:LoopUnrollLimit=0",
                // Otherwise a loop that counts cannot be stopped to ask for its line.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                // The worker's own code runs a few hundred times, which is too few to be worth compiling.
                "-XX:Tier3InvocationThreshold=3000",
                "-XX:Tier3MinInvocationThreshold=1000",
                "-XX:Tier3CompileThreshold=6000",
                // Moving the JDK's class archive to a random address would be a seventh of the start.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                // Otherwise a stack overflow walks the whole stack once more, and endless recursion may run out of time
                // first.
                "-XX:StackReservedPages=0",
                "-XX:ActiveProcessorCount=2",
                "-XX:CompressedClassSpaceSize=128m",
                "-XX:MaxMetaspaceSize=256m",
                "-XX:MaxDirectMemorySize=16m",
                // Standard output carries the replies, so the JVM must keep its own remarks off it.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-XX:+SuppressFatalErrorMessage",
                // Generating a class for each reflective call takes longer than a few hundred calls without one.
                "-Dsun.reflect.inflationThreshold=1000000",
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-DONLINE_JUDGE=true",
                "-Dline.separator=\n",
                "-Djudge.ownClock=" + !sandbox.isLinux(),
                "-Djava.util.concurrent.ForkJoinPool.common.parallelism=2",
                "-cp",
                jar.toString(),
                "judge.engine.worker.Worker"));
        if (!sandbox.isIsolating()) {
            command.add(Long.toString(ProcessHandle.current().pid()));
        }
        List<Path> readable = new ArrayList<>(List.of(home, jar));
        readable.addAll(configurationOutside(home));
        long memory = ((long) heap << 20) + (1536L << 20) + THREAD_STACKS_BYTES;
        Launch launch = new Launch(command, readable, null, ENVIRONMENT, memory, Launch.USUAL_STACK);
        return new WorkerProcess(sandbox.start(launch));
    }

    /** Distributions move a JDK's configuration to /etc, and leave links behind. */
    static List<Path> configurationOutside(Path home) {
        List<Path> folders = new ArrayList<>();
        for (String file : List.of("lib/jvm.cfg", "conf/security/java.security", "lib/tzdb.dat")) {
            try {
                Path real = home.resolve(file).toRealPath();
                if (!real.startsWith(home)) {
                    folders.add(real.startsWith("/etc") ? real.getRoot().resolve(real.subpath(0, 2)) : real);
                }
            } catch (IOException absent) {
                // Then the worker does not need it either.
            }
        }
        // The java.security of Red Hat's JDKs includes the system's policy, which is a link into the second folder.
        Collections.addAll(folders, Path.of("/etc/crypto-policies"), Path.of("/usr/share/crypto-policies"));
        return folders;
    }

    @Override
    public long overheadBytes() {
        return 512L << 20;
    }

    @Override
    public boolean isBadArgument(String exception) {
        return exception.startsWith(IllegalArgumentException.class.getName());
    }

    @Override
    public boolean diedOfMemory(long exitCode, String printed) {
        return exitCode == 3 && printed.contains("OutOfMemoryError");
    }

    /** Leaves out the supplied classes. A problem's own files carry their names, as there are several. */
    @Override
    public List<Frame> frames(List<Value> reported) {
        List<Frame> frames = new ArrayList<>();
        for (Value frame : reported) {
            String file = frame.at(2).asText();
            long line = frame.at(0).asLong();
            String method = frame.at(1).asText();
            if (file.startsWith("Kit")) {
                frames.add(new Frame(line, "", file.substring(file.indexOf('-') + 1)));
            } else if (file.equals(FILE_NAME) && line > 0) {
                frames.add(new Frame(
                        line,
                        method.startsWith("lambda$")
                                ? "a lambda"
                                : method.equals("<clinit>")
                                        ? "a static initialiser"
                                        : method.equals("<init>") ? "a constructor" : method));
            }
        }
        return frames;
    }
}
