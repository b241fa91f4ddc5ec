package judge.language.cpp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.language.CompileError;
import judge.language.Entry;
import judge.language.Language;
import judge.language.Lexer;
import judge.language.NearCopies;
import judge.language.Program;
import judge.language.Use;
import judge.model.LanguageId;
import judge.model.Signature;
import judge.model.Source;
import judge.model.Value;
import judge.model.ValueType;
import judge.problem.Problem;
import judge.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** C++, compiled in the sandbox against a precompiled header, into a program that forks itself for each case. */
public final class CppLanguage implements Language {
    private static final List<String> READS_INPUT = List.of(
            ("cin wcin scanf scanf_s vscanf wscanf stdin STDIN_FILENO getchar getchar_unlocked getwchar gets fdopen"
                            + " read pread readv mmap mmap64 SYS_read")
                    .split(" "));

    private final Sandbox sandbox;
    private final Consumer<String> notices;
    private @Nullable CppCompiler compiler;
    private @Nullable PrecompiledHeaders headers;

    /** Notices tell of a wait that would otherwise look like a hang. */
    public CppLanguage(Sandbox sandbox, Consumer<String> notices) {
        this.sandbox = sandbox;
        this.notices = notices;
    }

    @Override
    public LanguageId id() {
        return LanguageId.CPP;
    }

    @Override
    public String toolchain() {
        return compiler().version() + " at " + compiler().program();
    }

    private synchronized CppCompiler compiler() {
        if (compiler == null) {
            compiler = CppCompiler.find(sandbox);
        }
        return compiler;
    }

    private synchronized PrecompiledHeaders headers() {
        if (headers == null) {
            headers = new PrecompiledHeaders(compiler(), sandbox.folders(), notices);
        }
        return headers;
    }

    @Override
    public String starter(Problem problem) {
        if (problem.isProgram()) {
            return "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n";
        }
        Signature signature = problem.signature();
        return (signature.uses(ValueType.Kind.LIST_NODE)
                        ? "// Supplied: struct ListNode { int val; ListNode* next; };\n"
                        : "")
                + (signature.uses(ValueType.Kind.TREE_NODE)
                        ? "// Supplied: struct TreeNode { int val; TreeNode* left; TreeNode* right; };\n"
                        : "")
                + (problem.textForm() == Problem.TextForm.COUNTED_LINES
                        ? Driver.declaration(signature) + " {\n    \n}\n"
                        : "class Solution {\npublic:\n    " + Driver.declaration(signature)
                                + " {\n        \n    }\n};\n");
    }

    @Override
    public Program compile(Assignment assignment) throws CompileError {
        Outline outline = new Outline(assignment.source());
        Driver driver = new Driver(assignment, outline);
        headers().ensure(false);
        CppRunner runner = new CppRunner(sandbox, compiler(), outline, assignment.limits());
        try {
            new CppBuild(compiler(), headers(), assignment.source(), outline, driver, runner.executable()).run();
            List<Entry> entries = new ArrayList<>();
            long cpuMillis = assignment.limits().cpuMillis();
            if (driver.hasCandidates()) {
                entries.add(
                        new Entry(false, Value.list(false, assignment.limits().memoryBytes(), cpuMillis), List.of()));
            }
            if (isWholeProgram(assignment, outline)) {
                entries.add(new Entry(true, Value.list(true, assignment.limits().memoryBytes(), cpuMillis), List.of()));
            }
            if (entries.isEmpty()) {
                throw runner.missingMethod(assignment, Value.NULL);
            }
            return new Program(assignment, runner, entries, null);
        } catch (CompileError | RuntimeException e) {
            runner.close();
            throw e;
        }
    }

    @Override
    public NearCopies nearCopies(Program original, Entry entry, List<Source> sources) {
        return new CppCopies(this, original, entry, sources);
    }

    @Override
    public List<Use> uses(Program program, List<String> names) {
        return new CppUses(program.assignment().source()).of(names);
    }

    private static boolean isWholeProgram(Assignment assignment, Outline outline) {
        Set<String> words = Lexer.words(assignment.source());
        boolean reads = !Collections.disjoint(words, READS_INPUT)
                || assignment.source().text().contains("/dev/stdin")
                || outline.macros().size() > 3;
        return words.contains("main")
                && (assignment.problem().isProgram()
                        || (reads && assignment.problem().textForm() != Problem.TextForm.NONE));
    }
}
