package judge.engine.language.python;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.files.TextFiles;
import judge.engine.language.CompileError;
import judge.engine.language.CopiesOneByOne;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.Reply;
import judge.engine.language.Runner;
import judge.engine.language.Standalone;
import judge.engine.language.Use;
import judge.engine.language.WorkerProcess;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;
import judge.engine.sandbox.SandboxedProcess;
import org.jspecify.annotations.Nullable;

/** Python 3. The worker reads the source with Python's own parser, and gives each case a clean start. */
public final class PythonLanguage implements Language {

    /** The worker's stack, which {@code judge_unix.py} sets aside. */
    private static final long STACK_BYTES = 1L << 30;
    /** The smaller stack of {@code judge_windows.py}, and the runtime. */
    private static final long WINDOWS_OVERHEAD_BYTES = 320L << 20;

    private static final Pattern DUMPED_FRAME = Pattern.compile("File \"<submission>\", line (\\d{1,9}) in (\\S+)");

    /** Address space for the stacks of as many threads as the sandbox allows. */
    private static final long THREAD_STACKS_BYTES = 5L << 30;

    private final Sandbox sandbox;
    private @Nullable Interpreter interpreter;
    private @Nullable WorkerArchive archive;

    public PythonLanguage(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public LanguageId id() {
        return LanguageId.PYTHON;
    }

    @Override
    public String toolchain() {
        return "Python " + interpreter().version() + " at " + interpreter().executable();
    }

    private synchronized Interpreter interpreter() {
        if (interpreter == null) {
            interpreter = Interpreter.find(sandbox);
        }
        return interpreter;
    }

    @Override
    public Optional<String> implicitResult() {
        return Optional.of("None");
    }

    @Override
    public String starter(Problem problem) {
        return Declarations.starter(problem);
    }

    @Override
    public List<Extra> extras() {
        Optional<Path> library = interpreter().library();
        return List.of(new Extra(
                library.isPresent(),
                library.map(folder -> Interpreter.LIBRARY + " at " + folder).orElseGet(this::lacksLibrary)));
    }

    private String lacksLibrary() {
        return "The judge's Python lacks " + Interpreter.LIBRARY + ", which has SortedList, SortedDict and SortedSet. "
                + interpreter().howToGetLibrary();
    }

    private static boolean isImported(Path module, List<Path> sources) {
        Pattern importing = Pattern.compile("(?m)^\\s*(from|import)\\b.*\\b"
                + Pattern.quote(TextFiles.name(module).replaceFirst("\\.\\w+$", "")) + "\\b");
        return sources.stream()
                .anyMatch(other -> !other.equals(module)
                        && importing.matcher(TextFiles.read(other)).find());
    }

    @Override
    public Standalone standalone(Path folder) throws CompileError {
        List<Path> sources = Standalone.sources(folder, id());
        List<Path> mains = sources.stream()
                .filter(file -> TextFiles.name(file).matches("(__)?main(__)?\\.py"))
                .toList();
        if (mains.isEmpty()) {
            mains = sources.stream().filter(file -> !isImported(file, sources)).toList();
            if (mains.size() != 1) {
                throw new CompileError("Of several Python files, the one to start must be called __main__.py.", "");
            }
        }
        List<Path> readable = new ArrayList<>(interpreter().files());
        readable.add(folder);
        return new Standalone(
                List.of(
                        interpreter().executable().toString(),
                        "-S",
                        "-s",
                        "-B",
                        "-X",
                        "utf8",
                        "-c",
                        // Without the site module, exit and quit are missing.
                        "import os, runpy, site, sys; site.setquit(); del sys.argv[0]; sys.path[0] = os.path.dirname(sys.argv[0]); runpy.run_path(sys.argv[0], run_name='__main__')",
                        mains.get(0).toString()),
                readable,
                interpreter().environment());
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        Runner runner = runner(request.limits());
        WorkerProcess worker = runner.startWorker();
        try {
            Reply reply = read(worker, request);
            if (reply.wasKilledFromOutside()) {
                worker.close();
                worker = runner.startWorker();
                reply = read(worker, request);
            }
            Value read = outline(reply, request.source());
            List<Entry> entries = new ArrayList<>();
            for (Value mode : read.at(0).items()) {
                String lines = read.at(2).items().stream()
                        .limit(12)
                        .map(line -> Long.toString(
                                request.source().place(line.asLong()).line()))
                        .collect(joining(", "));
                String note = mode.asText().equals("method") && !lines.isEmpty()
                        ? "Top-level statements that seem only to try the solution out were not run. They start at lines: "
                                + lines + "."
                        : "";
                entries.add(
                        new Entry(mode.asText().equals("program"), describe(request, mode.asText()), List.of(), note));
            }
            if (entries.isEmpty()) {
                throw runner.missingMethod(request, read.at(1));
            }
            return new Program(request, runner, entries, worker);
        } catch (CompileError | RuntimeException e) {
            worker.close();
            throw e;
        }
    }

    /** A copy has the same ways in, and one that does not parse fails as it is loaded. */
    @Override
    public NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        String mode = entry.description().at(0).asText();
        return new CopiesOneByOne(
                original,
                entry,
                sources,
                (copy, before) -> before.followedBy(
                        copy, List.of(new Entry(entry.wholeProgram(), describe(copy, mode), List.of()))));
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        WorkerProcess worker = runner(program.request().limits()).startWorker();
        try {
            Reply reply = worker.exchange("uses", describe(program.request(), ""), Budget.generous(10));
            if (!reply.isOk()) {
                throw new JudgeFault("Python could not list what the source uses");
            }
            return reply.payload().items().stream()
                    .flatMap(use -> names.stream()
                            .filter(name -> isMeant(use.at(0).asText(), name))
                            .map(name -> new Use(name, use.at(1).asLong())))
                    .distinct()
                    .toList();
        } finally {
            worker.close();
        }
    }

    /** {@code used} is as {@code judge_uses.py} writes it. The type of {@code x} in {@code x.sort()} is not known. */
    private static boolean isMeant(String used, String name) {
        String method = name.replaceFirst("^(list|dict|set|str|tuple|int)?\\.", "");
        return ("." + used + ".").contains("." + name + ".") || used.equals("?." + method);
    }

    private Runner runner(Limits limits) {
        return new PythonRunner(interpreter(), archive().file(), limits);
    }

    private synchronized WorkerArchive archive() {
        if (archive == null) {
            archive = new WorkerArchive(sandbox, interpreter());
        }
        return archive;
    }

    @Override
    public void preload() {
        archive().file();
    }

    /** Has the worker parse the source without running it. */
    private static Reply read(WorkerProcess worker, CompileRequest request) {
        return worker.exchange("read", describe(request, ""), Budget.generous(10));
    }

    /** The ways into a source that has been read, and the functions that it defines. */
    private Value outline(Reply reply, Source source) throws CompileError {
        Value fault = reply.payload();
        if (reply.isOk()) {
            return reply.payload();
        }
        if (reply.wasKilledFromOutside()) {
            throw new JudgeFault("Python was killed from outside the judge while it read the source");
        }
        throw switch (reply.status()) {
            case "syntax" ->
                CompileError.at(
                        source,
                        fault.at(0).asLong(),
                        fault.at(1).asText(),
                        source.place(fault.at(0).asLong()) + ": " + fault.at(2).asText());
            case "library" ->
                fault.at(1).asText().startsWith(Interpreter.LIBRARY)
                        ? new CompileError(fault.at(0).asLong(), lacksLibrary(), "")
                        : CompileError.thirdParty(
                                fault.at(1).asText(), fault.at(0).asLong(), id());
            default -> CompileError.exhausted(reply.measurement().stop() == Measurement.Stop.CPU ? "time" : "memory");
        };
    }

    /** The fields of {@code Task} in {@code judge_entry.py}. */
    private static Value describe(CompileRequest request, String mode) {
        Problem problem = request.problem();
        Signature signature = problem.signature().written();
        List<Value> members = new ArrayList<>();
        for (Signature member : signature.members()) {
            members.add(Value.list(
                    List.of(member.name(), Spelling.snakeCase(member.name())), types(member), member.isVoid()));
        }
        List<Value> files = new ArrayList<>();
        for (Source.Part part : request.source().parts()) {
            files.add(Value.list(PythonProvider.moduleOf(part.name()), part.inPlace()));
        }
        return Value.list(
                mode,
                files,
                problem.methodNames(),
                types(signature),
                members,
                signature.uses(ValueType.Kind.GRAPH_NODE)
                        ? "neighbors"
                        : signature.uses(ValueType.Kind.NARY_NODE)
                                ? "children"
                                : signature.uses(ValueType.Kind.RANDOM_NODE) ? "random" : "",
                signature.changedParameter(),
                problem.signature().calling().name(),
                signature.returns().isNode(),
                request.wantedClass(),
                problem.textForm().name(),
                request.limits().memoryBytes(),
                request.limits().cpuMillis());
    }

    /** Each parameter's innermost type, and how deep that lies. */
    private static List<Value> types(Signature method) {
        List<Value> types = new ArrayList<>();
        for (Signature.Parameter parameter : method.parameters()) {
            types.add(Value.list(
                    parameter.type().innermost().inSolution(), parameter.type().depth()));
        }
        return types;
    }

    private final class PythonRunner implements Runner {
        private final Interpreter python;
        private final Path archive;
        private final Limits limits;

        PythonRunner(Interpreter python, Path archive, Limits limits) {
            this.python = python;
            this.archive = archive;
            this.limits = limits;
        }

        @Override
        public WorkerProcess startWorker() {
            List<String> command = List.of(
                    python.executable().toString(),
                    "-S",
                    "-s",
                    "-B",
                    "-X",
                    "utf8",
                    "-W",
                    "ignore",
                    "-c",
                    "import sys; sys.path[0] = sys.argv.pop(); __import__(sys.argv.pop()).main()",
                    python.library().map(Path::toString).orElse(""),
                    sandbox.canFork() ? "judge_unix" : "judge_windows",
                    archive.toString());
            List<Path> readable = new ArrayList<>(python.files());
            readable.add(archive);
            long memory = limits.memoryBytes() + STACK_BYTES + THREAD_STACKS_BYTES;
            Launch launch = new Launch(command, readable, null, python.environment(), memory, Launch.USUAL_STACK);
            SandboxedProcess process = sandbox.start(launch);
            return sandbox.canFork() ? new WorkerProcess(process) : new WorkerProcess(process, PythonRunner::framesIn);
        }

        /** From what {@code faulthandler} wrote. */
        private static List<Value> framesIn(String dump) {
            return DUMPED_FRAME
                    .matcher(dump)
                    .results()
                    .map(frame -> Value.list(
                            Long.parseLong(frame.group(1)),
                            frame.group(2)
                                    .replace("<module>", "the top level")
                                    .replaceFirst("^_judge.*", "a generator")))
                    .toList();
        }

        @Override
        public boolean gainsFromEarlyHelp() {
            return true;
        }

        @Override
        public long overheadBytes() {
            return sandbox.canFork() ? STACK_BYTES : WINDOWS_OVERHEAD_BYTES;
        }

        @Override
        public boolean isBadArgument(String exception) {
            return exception.startsWith("ValueError");
        }

        /** What a class lacks comes first in the list, as its place among the members. */
        @Override
        public CompileError missingMethod(CompileRequest request, Value found) {
            List<Value> items = found instanceof Value.Seq list ? list.items() : List.of();
            List<String> names = items.stream()
                    .filter(Value.Text.class::isInstance)
                    .map(Value::asText)
                    .toList();
            Signature signature = request.problem().signature().written();
            Value lacking = items.isEmpty() ? Value.NULL : items.get(0);
            return CompileError.missing(request, lacking, member -> Declarations.ofMethod(member, signature), names);
        }
    }
}
