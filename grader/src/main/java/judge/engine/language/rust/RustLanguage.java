package judge.engine.language.rust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.language.Program;
import judge.engine.language.Use;
import judge.engine.language.forking.ForkingRunner;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.NamedUses;
import judge.engine.language.toolchain.Starters;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.ValueType;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** Rust, compiled in the sandbox into a program that forks itself for each case. */
public final class RustLanguage implements Language {
    private final Sandbox sandbox;
    private @Nullable Rustc rustc;

    RustLanguage(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public LanguageId id() {
        return LanguageId.RUST;
    }

    @Override
    public String toolchain() {
        return rustc().version() + " at " + rustc().program();
    }

    @Override
    public void preload() {
        rustc();
    }

    private synchronized Rustc rustc() {
        if (rustc == null) {
            rustc = new Rustc(sandbox);
        }
        return rustc;
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return """
use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
\s\s\s\s
}
""";
        }
        Optional<String> obstacle = RustDriver.obstacle(problem.signature());
        if (obstacle.isPresent()) {
            return id().syntax().commented(obstacle.get());
        }
        Signature signature = problem.signature().written();
        String supplied = Starters.supplied(
                signature,
                kind -> kind == ValueType.Kind.LIST_NODE
                        ? "struct ListNode { val: i32, next: Option<Box<ListNode>> }"
                        : "struct TreeNode { val: i32, left: Option<Rc<RefCell<TreeNode>>>, right: Option<Rc<RefCell<TreeNode>>> }");
        String functions = signature.declared().stream()
                .map(member -> "    pub " + RustDriver.declaration(signature, member) + " {\n        \n    }\n")
                .collect(joining("\n"));
        return supplied
                + (signature.isClass() ? "struct " + signature.name() + " {\n    \n}\n\n" : "")
                + "impl " + signature.className() + " {\n"
                + (problem.signature().calling() == Signature.Calling.PREFIX
                        ? functions.replaceFirst(": Vec<", ": &mut Vec<")
                        : functions)
                + "}\n";
    }

    @Override
    public Program compile(CompileRequest request) throws CompileError {
        Optional<String> obstacle = RustDriver.obstacle(request.problem().signature());
        if (obstacle.isPresent()) {
            throw new CompileError(obstacle.get(), "");
        }
        ForkingRunner runner = rustc().runner(request.limits());
        try {
            return new Program(request, runner, build(request, runner), null);
        } catch (CompileError | RuntimeException e) {
            runner.close();
            throw e;
        }
    }

    private List<Entry> build(CompileRequest request, ForkingRunner runner) throws CompileError {
        Source source = request.source();
        RustOutline outline = new RustOutline(source.alone(source.parts().get(0)));
        RustDriver driver = new RustDriver(request, outline);
        boolean isProgram = request.wantsProgram(
                outline.hasMain(),
                Lexer.words(source).contains("stdin") || source.text().contains("/dev/stdin"));
        boolean calls = driver.hasCallees();
        writeModules(source, runner.folder());
        Sandbox.Finished finished = compile(driver.text(calls), runner);
        // A program's own function may share only its name with the problem's.
        if (!finished.succeeded() && isProgram && new RustErrors(Toolbox.said(finished)).driverLine() > 0) {
            calls = false;
            finished = compile(driver.text(false), runner);
        }
        if (!finished.succeeded()) {
            rustc().toolbox().requireAMistake(finished);
            RustErrors errors = new RustErrors(Toolbox.said(finished));
            throw driver.callsAt(errors.driverLine())
                    ? driver.missing(errors.driverLine())
                    : errors.error(source, rustc().version());
        }
        List<Entry> entries = new ArrayList<>(calls ? List.of(ForkingWorker.entry(request, false, "")) : List.of());
        if (isProgram) {
            entries.add(ForkingWorker.entry(request, true, ""));
        }
        if (entries.isEmpty()) {
            throw driver.missing(0);
        }
        return entries;
    }

    private Sandbox.Finished compile(String driver, ForkingRunner runner) {
        Folders.write(runner.folder().resolve(Rustc.DRIVER), driver.getBytes(UTF_8));
        Sandbox.Finished finished = rustc().compile("2021", runner);
        return !finished.succeeded() && new RustErrors(Toolbox.said(finished)).wantsNewerEdition()
                ? rustc().compile("2024", runner)
                : finished;
    }

    /** The first file is the crate's root. Each other is a module of its name, where it is declared or else of the root. */
    private static void writeModules(Source source, Path folder) {
        List<Source.Part> parts = source.parts();
        List<String> texts =
                new ArrayList<>(parts.stream().map(Source.Part::inPlace).toList());
        Set<String> declared = new RustOutline(source).modules();
        for (int i = 1; i < parts.size(); i++) {
            String module = RustProvider.moduleOf(parts.get(i).name());
            String path = "#[path = \"" + i + "-" + Rustc.FILE_NAME + "\"] ";
            if (!declared.contains(module) && Signature.isIdentifier(module)) {
                texts.set(0, texts.get(0) + "\nmod " + module + ";");
            }
            texts.replaceAll(text ->
                    text.replaceAll("(pub(\\(\\w+\\))? +)?\\bmod +" + Pattern.quote(module) + " *;", path + "$0"));
        }
        // In a project of one's own these come from another module. Here they are beside the solution.
        texts.set(
                0,
                texts.get(0)
                        .replaceAll(
                                "(?m)^use (crate|super)(::\\w+)*::\\{?(, ?|Solution|ListNode|TreeNode|\\*)+}?;",
                                parts.size() == 1 ? "" : "$0"));
        texts.set(0, texts.get(0) + "\ninclude!(\"" + Rustc.DRIVER + "\");\n");
        for (int i = 0; i < parts.size(); i++) {
            Folders.write(
                    folder.resolve((i == 0 ? "" : i + "-") + Rustc.FILE_NAME),
                    texts.get(i).getBytes(UTF_8));
        }
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        Source source = program.request().source();
        return new NamedUses(
                        source,
                        new RustOutline(source).allFunctions(),
                        function -> function.text().contains("self"),
                        Set.of())
                .of(names);
    }
}
