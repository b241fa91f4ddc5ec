package judge.engine.language.node;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.CopiesOneByOne;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.Reply;
import judge.engine.language.Runner;
import judge.engine.language.Use;
import judge.engine.language.WorkerProcess;
import judge.engine.language.calls.Callee;
import judge.engine.language.toolchain.Declaration;
import judge.engine.language.toolchain.NamedUses;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.JudgeFault;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** A language that runs on Node.js. The worker checks the source, and gives each case a context of its own. */
public abstract class NodeLanguage implements Language {
    private static final Pattern READS_INPUT = Pattern.compile("stdin|Stdin|readFileSync|readSync|readline");

    /** A queue without arguments gives back an item in the newer form, and {@code {element, priority}} in the older. */
    private static final Pattern BARE_QUEUE = Pattern.compile("(Min|Max)PriorityQueue(<[^(]*>)?\\s*(\\(\\s*\\)|[;,])");

    private final Sandbox sandbox;
    private @Nullable NodeRuntime node;

    protected NodeLanguage(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /** Whether its sources have types to take off. */
    protected abstract boolean hasTypes();

    /** The head of a function, or of a class's member, as a starter has it. */
    protected abstract String declaration(Signature whole, Signature member);

    @Override
    public String toolchain() {
        return node().description();
    }

    private synchronized NodeRuntime node() {
        if (node == null) {
            node = new NodeRuntime(sandbox);
        }
        return node;
    }

    @Override
    public Optional<String> implicitResult() {
        return Optional.of("undefined or null");
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return "const words = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n";
        }
        Signature signature = problem.signature().written();
        String supplied = Starters.supplied(signature, kind -> switch (kind) {
            case LIST_NODE -> "ListNode, with val and next";
            case TREE_NODE -> "TreeNode, with val, left and right";
            case GRAPH_NODE -> "_Node, with val and neighbors";
            case NARY_NODE -> "_Node, with val and children";
            default -> "_Node, with val, next and random";
        });
        return supplied
                + (signature.isClass()
                        ? signature.members().stream()
                                .map(member -> "    " + declaration(signature, member) + " {\n        \n    }\n")
                                .collect(joining("\n", "class " + signature.name() + " {\n", "}\n"))
                        : declaration(signature, signature) + " {\n    \n}\n");
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        Runner runner = new NodeRunner(node(), request.limits());
        WorkerProcess worker = runner.startWorker();
        try {
            Source source = request.source();
            Optional<Value> transpiled =
                    isTranspiled(source) ? Optional.of(read(List.of(source), true)) : Optional.empty();
            // With nothing left to read, this only shows that the worker has started.
            Reply reply = worker.exchange(
                    "read", reading(transpiled.isPresent() ? List.of() : List.of(source), false), Budget.generous(10));
            Value read = (transpiled.isPresent()
                            ? transpiled.get()
                            : reply.isOk() ? reply.payload() : read(List.of(source), false))
                    .at(0);
            if (!reply.isOk()) {
                worker.close();
            }
            return new Program(request, runner, entries(request, files(source, read)), reply.isOk() ? worker : null);
        } catch (CompileError | RuntimeException e) {
            worker.close();
            throw e;
        }
    }

    private boolean isTranspiled(Source source) {
        return hasTypes() || new ScriptOutline(source).isModule();
    }

    private Value reading(List<Source> sources, boolean transpiled) {
        List<List<String>> texts = sources.stream()
                .map(source -> source.parts().stream()
                        .map(part -> part.inPlace().replaceFirst("^(\n*)#!", "$1//"))
                        .toList())
                .toList();
        return Value.list(transpiled ? node().compiler().toString() : "", hasTypes(), texts);
    }

    /** In a process of its own, so that the compiler's memory is not charged to a case. */
    private Value read(List<Source> sources, boolean transpiled) throws CompileError {
        // A kill from outside says nothing about the source.
        for (int tries = 3; tries > 0; tries--) {
            try (WorkerProcess reader = node().startTranspiler()) {
                Reply reply = reader.exchange("read", reading(sources, transpiled), Budget.generous(10));
                if (reply.isOk()) {
                    return reply.payload();
                }
                if (!reply.wasKilledFromOutside()) {
                    throw CompileError.exhausted(
                            reply.measurement().stop() == Measurement.Stop.CPU ? "time" : "memory");
                }
            }
        }
        throw new JudgeFault("Node.js was killed from outside the judge while it read the source");
    }

    /** Each file's module, its code, the original's line for each of its own, and its last line. */
    private List<Value> files(Source source, Value read) throws CompileError {
        if (read.at(0) instanceof Value.Int place) {
            long line = Math.min(place.value(), source.text().lines().count());
            String message = read.at(1).asText();
            throw CompileError.at(
                    source,
                    line,
                    message,
                    source.place(line) + ": " + message + "\n    "
                            + Notation.shortened(source.line(line).strip(), 240) + "\nfrom Node.js "
                            + node().version());
        }
        List<Value> files = new ArrayList<>();
        for (Source.Part part : source.parts()) {
            Value file = read.at(0).at(files.size());
            files.add(Value.list(
                    NodeProvider.moduleOf(part.name()),
                    file.at(0),
                    file.at(1),
                    part.inPlace().lines().count()));
        }
        return files;
    }

    /** The fields of {@code Solution} in {@code solution.js}. */
    private static List<Entry> entries(CompileRequest request, List<Value> files) {
        Problem problem = request.problem();
        Signature signature = problem.signature().written();
        String text = request.source().text();
        List<List<String>> names = signature.isClass()
                ? signature.members().stream()
                        .map(member -> List.of(member.name()))
                        .toList()
                : List.of(problem.methodNames());
        List<String> classes = signature.isClass()
                ? List.of(signature.name())
                : new ScriptOutline(request.source()).classesWith(problem.methodNames());
        if (Signature.isIdentifier(request.wantedClass())) {
            classes = List.of(request.wantedClass());
        }
        List<Value> callees =
                Callee.of(problem.signature()).stream().map(Callee::described).toList();
        String node = signature.plainNode().map(Enum::name).orElse("");
        List<Boolean> forms = !BARE_QUEUE.matcher(text).find()
                ? List.of(false)
                : new ScriptOutline(request.source()).readsAnElement() ? List.of(true, false) : List.of(false);
        List<Entry> entries = new ArrayList<>();
        for (boolean wraps : problem.isProgram() ? List.<Boolean>of() : forms) {
            entries.add(new Entry(false, Value.list(false, files, names, classes, callees, node, wraps), classes));
        }
        if (request.wantsProgram(true, READS_INPUT.matcher(text).find())) {
            entries.add(new Entry(
                    true, Value.list(true, files, List.of(), List.of(), List.of(), "", forms.get(0)), List.of()));
        }
        return entries;
    }

    /** They are all read at once, and each takes over the worker of the one before. */
    @Override
    public NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        int place = original.entries().indexOf(entry);
        List<Value> read = new ArrayList<>();
        return new CopiesOneByOne(original, entry, sources, (copy, before) -> {
            int number = sources.indexOf(copy.source());
            if (number >= read.size()) {
                read.addAll(read(
                                sources.subList(read.size(), Math.min(sources.size(), number + 100)),
                                isTranspiled(copy.source()))
                        .items());
            }
            List<Entry> entries = entries(copy, files(copy.source(), read.get(number)));
            return before.followedBy(copy, List.of(entries.get(Math.min(place, entries.size() - 1))));
        });
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        Source source = program.request().source();
        ScriptOutline outline = new ScriptOutline(source);
        NamedUses named =
                new NamedUses(source, outline.functions(), outline::mayBeMethod, Set.of("Math", "Object", "JSON", "_"));
        List<Use> uses = new ArrayList<>(named.of(names));
        for (String name : names) {
            outline.imports().stream()
                    .filter(path -> ScriptOutline.unquoted(path).equals(name))
                    .forEach(path -> uses.add(new Use(name, path.line())));
            named.of(name.equals("lodash") ? List.of("_") : List.of())
                    .forEach(use -> uses.add(new Use(name, use.line())));
        }
        return uses.stream().distinct().toList();
    }

    private final class NodeRunner implements Runner {
        private final NodeRuntime runtime;
        private final Limits limits;

        NodeRunner(NodeRuntime runtime, Limits limits) {
            this.runtime = runtime;
            this.limits = limits;
        }

        @Override
        public WorkerProcess startWorker() {
            return runtime.startWorker(limits);
        }

        @Override
        public boolean takesCallScripts() {
            return true;
        }

        @Override
        public long overheadBytes() {
            return runtime.overheadBytes();
        }

        @Override
        public boolean isBadArgument(String exception) {
            return exception.startsWith("RangeError");
        }

        @Override
        public boolean diedOfMemory(long exitCode, String printed) {
            return Pattern.compile(
                            "(?i)fatal (error|javascript|process).*(out of memory|invalid size|invalid (array|table)|OOM)")
                    .matcher(printed)
                    .find();
        }

        /** A module that is missing comes as its name and its line. */
        @Override
        public CompileError missingMethod(CompileRequest request, Value lacking) {
            if (lacking instanceof Value.Seq module
                    && module.items().size() == 2
                    && module.at(1) instanceof Value.Int line) {
                return CompileError.thirdParty(
                        Notation.shortened(String.valueOf(module.at(0).plain()), 80), line.value(), id());
            }
            Signature whole = request.problem().signature().written();
            List<String> found = Declaration.listed(new ScriptOutline(request.source()).functions());
            return whole.isClass()
                    ? CompileError.missing(request, lacking, member -> declaration(whole, member), found)
                    : CompileError.missingFunction(
                            request, declaration(whole, whole).replaceFirst("^function ", ""), found);
        }
    }
}
