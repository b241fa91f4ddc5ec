package judge.engine.language.go;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Program;
import judge.engine.language.Runner;
import judge.engine.language.Use;
import judge.engine.language.WorkerProcess;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** Go, compiled in the sandbox into a program that starts itself again for each case. */
public final class GoLanguage implements Language {
    /** The stack that {@code case.go} allows, and the runtime. */
    private static final long OVERHEAD_BYTES = 144L << 20;

    private final Sandbox sandbox;
    private final Consumer<String> notices;
    private @Nullable GoToolchain go;

    GoLanguage(Sandbox sandbox, Consumer<String> notices) {
        this.sandbox = sandbox;
        this.notices = notices;
    }

    @Override
    public LanguageId id() {
        return LanguageId.GO;
    }

    @Override
    public String toolchain() {
        return go().version() + " at " + go().root();
    }

    private synchronized GoToolchain go() {
        if (go == null) {
            go = new GoToolchain(sandbox, notices);
        }
        return go;
    }

    @Override
    public List<Extra> extras() {
        List<Extra> extras = new ArrayList<>();
        if (go().minor() < 22) {
            extras.add(new Extra(
                    false,
                    "It is too old for some of LeetCode's solutions, which use min, max, slices or a range over a number. "
                            + GoToolchain.GET_NEWER));
        }
        go().gods().forEach(copy -> extras.add(new Extra(true, "gods at " + copy.folder())));
        if (go().gods().size() < 2) {
            extras.add(new Extra(false, GoBuild.LACKS_GODS));
        }
        return extras;
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return "package main\n\nfunc main() {\n    \n}\n";
        }
        Signature signature = problem.signature().written();
        return Starters.supplied(signature, GoDriver::definition)
                + (signature.isClass() ? "type " + signature.name() + " struct {\n    \n}\n\n" : "")
                + signature.declared().stream()
                        .map(member -> GoDriver.declaration(signature, member) + " {\n    \n}\n")
                        .collect(joining("\n"));
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        GoBuild build = new GoBuild(go(), request.source());
        GoDriver driver = new GoDriver(request, build.functions());
        GoRunner runner = new GoRunner(
                sandbox, request.limits(), build, driver, sandbox.folders().scratch());
        try {
            build.run(driver, runner.folder(), runner.executable());
            List<Entry> entries = new ArrayList<>(driver.hasCallees() ? List.of(driver.entry(false)) : List.of());
            if (request.wantsProgram(
                    build.hasMain(),
                    Pattern.compile("Scan|[Ss]tdin")
                            .matcher(request.source().text())
                            .find())) {
                entries.add(driver.entry(true));
            }
            if (entries.isEmpty()) {
                throw driver.missing(Value.NULL);
            }
            return new Program(request, runner, entries, null);
        } catch (CompileError | RuntimeException e) {
            runner.close();
            throw e;
        }
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        GoBuild build = ((GoRunner) program.runner()).build();
        return names.stream().flatMap(name -> build.uses(name).stream()).toList();
    }

    private record GoRunner(Sandbox sandbox, Limits limits, GoBuild build, GoDriver driver, Path folder)
            implements Runner {
        Path executable() {
            return folder.resolve("solution");
        }

        @Override
        public WorkerProcess startWorker() {
            // With one processor the collector's work is counted once, and idle threads do not spin.
            Map<String, String> environment = Map.of("GOMAXPROCS", "1", "TZ", "UTC");
            // A stack that grows is copied, so for a moment the old one and the new are both mapped.
            long memory = limits.memoryBytes() + 3 * OVERHEAD_BYTES;
            return new WorkerProcess(sandbox.start(new Launch(
                    List.of(executable().toString()),
                    List.of(executable()),
                    null,
                    environment,
                    memory,
                    Launch.USUAL_STACK)));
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
            return OVERHEAD_BYTES;
        }

        /** Each function is as a dump has it, such as {@code main.(*Cache).Get.func1(0x2)}. */
        @Override
        public List<Frame> frames(List<Value> reported) {
            return Runner.super.frames(reported).stream()
                    .map(frame -> new Frame(
                            frame.line(),
                            frame.function()
                                    .replaceFirst("(\\[\\.\\.\\.])?\\([^(]*\\)$| in goroutine.*", "")
                                    .replaceFirst(".*\\.func\\d.*", "a closure")
                                    .replaceFirst("main\\.init(\\.\\d+)?$", "the top level")
                                    .replaceFirst(".*\\.", "")))
                    // The compiler gives a loop that it has emptied a line that is not there.
                    .map(frame ->
                            frame.line() > 0 ? frame : new Frame(build.lineOf(frame.function()), frame.function()))
                    .filter(frame -> frame.line() > 0)
                    .toList();
        }

        @Override
        public CompileError missingMethod(CompileRequest request, Value place) {
            return driver.missing(place);
        }

        @Override
        public void close() {
            sandbox.folders().discard(folder);
        }
    }
}
