package judge.engine.language.java;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import judge.engine.files.Resources;
import judge.engine.language.CompileError;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.ValueType;

/** A Java source, understood by javac's parser and completed as the sites would complete it. No line moves. */
final class JavaFile {
    private static final String IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; ";
    private static final List<String> SUPPLIED = List.of("Pair", "ListNode", "TreeNode");

    /** Packages that are not the submission's to join. Checking its bytecode relies on its classes being outside them. */
    private static final List<String> RESERVED = List.of("java", "javax", "jdk", "sun", "judge");

    private static final int SHOWN_ERRORS = 5;

    static final List<String> TYPE_WORDS = List.of("class", "interface", "enum", "record");

    private final Source source;
    private final Source.Part part;
    private final Set<String> words;
    private final StringBuilder text;
    private final Map<String, Long> declared = new HashMap<>();
    private final List<Import> imports = new ArrayList<>();
    private final List<Import> dropped = new ArrayList<>();
    private String packageLine = "";
    private int headerEnd;
    private String header = IMPORTS;

    private record Import(String name, int start, int end, long line) {}

    JavaFile(Javac javac, Source source, Source.Part part, boolean withKit) throws CompileError, IOException {
        this.source = source;
        this.part = part;
        this.words = Lexer.words(source.alone(part));
        this.text = new StringBuilder(withoutStrayEscapes(part.inPlace()));
        Javac.Job job = javac.job(List.of(new Javac.Unit("Solution.java", text.toString())));
        CompilationUnitTree unit = job.task.parse().iterator().next();
        if (!job.errors.isEmpty() || hasNoClass()) {
            Javac.Job wrapped = javac.job(List.of(new Javac.Unit("Solution.java", wrappedInClass())));
            CompilationUnitTree wrappedUnit = wrapped.task.parse().iterator().next();
            if (wrapped.errors.isEmpty()) {
                text.replace(0, text.length(), wrappedInClass());
                job = wrapped;
                unit = wrappedUnit;
            } else if (!job.errors.isEmpty()) {
                throw error(hasNoClass() ? wrapped.errors : job.errors);
            }
        }
        survey(unit, Trees.instance(job.task).getSourcePositions(), withKit);
    }

    /** A Windows path in a comment, with a folder named "users" in it, is a broken Unicode escape to javac. */
    private static String withoutStrayEscapes(String code) {
        return code.contains("\\u") ? code.replaceAll("(?<!\\\\)\\\\u(?!u*\\p{XDigit}{4})", "/u") : code;
    }

    private boolean hasNoClass() {
        return Collections.disjoint(words, TYPE_WORDS);
    }

    /** For a method that was pasted without its class. */
    private String wrappedInClass() {
        int start = endOfHeader(text.toString());
        return text.substring(0, start) + "class Solution { " + text.substring(start) + "\n}";
    }

    /** Where the package line and the imports end. */
    static int endOfHeader(String code) {
        int start = 0;
        boolean inHeader = false;
        for (Lexer.Token token : Lexer.tokens(code, LanguageId.JAVA)) {
            if (!inHeader && !token.is("import") && !token.is("package")) {
                break;
            }
            inHeader = !token.is(";");
            start = token.end();
        }
        return start;
    }

    private void survey(CompilationUnitTree unit, SourcePositions positions, boolean withKit) throws CompileError {

        for (Tree tree : unit.getTypeDecls()) {
            if (tree instanceof ClassTree type) {
                long line = unit.getLineMap().getLineNumber(Math.max(0, positions.getStartPosition(unit, type)));
                Long earlier = declared.put(type.getSimpleName().toString(), line);
                if (earlier != null) {
                    throw CompileError.twoClasses(source, type.getSimpleName().toString(), earlier, line);
                }
            }
        }

        PackageTree declaration = unit.getPackage();
        if (declaration != null) {
            String name = declaration.getPackageName().toString();
            int end = (int) positions.getEndPosition(unit, declaration);
            if (withKit || RESERVED.contains(name.split("\\.", -1)[0]) || name.startsWith("com.sun")) {
                blank((int) positions.getStartPosition(unit, declaration), end);
            } else {
                packageLine = "package " + name + "; ";
                headerEnd = end;
            }
        }
        header = withKit ? IMPORTS + "import judge.kit.*; " : IMPORTS;
        for (ImportTree tree : unit.getImports()) {
            int start = (int) positions.getStartPosition(unit, tree);
            imports.add(new Import(
                    String.valueOf(tree.getQualifiedIdentifier()),
                    start,
                    (int) positions.getEndPosition(unit, tree),
                    unit.getLineMap().getLineNumber(start)));
        }
    }

    private void blank(int start, int end) {
        for (int i = start; i < end; i++) {
            text.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
        }
    }

    Javac.Unit unit(String name) {
        return new Javac.Unit(name, text.substring(0, headerEnd) + header + text.substring(headerEnd));
    }

    Set<String> declared() {
        return declared.keySet();
    }

    /** The classes that the sites supply, where this file names one without declaring it. */
    List<Javac.Unit> supplied(Set<String> taken, Signature signature) {
        List<Javac.Unit> units = new ArrayList<>();
        List<String> kinds = new ArrayList<>(SUPPLIED);
        if (signature.plainNode().isPresent()) {
            kinds.add(new ValueType(signature.plainNode().get(), null).toString());
        }
        for (String kind : kinds) {
            String name = SUPPLIED.contains(kind) ? kind : "Node";
            if (words.contains(name) && taken.add(name)) {
                units.add(new Javac.Unit(
                        "Supplied" + name + ".java", packageLine + Resources.text(JavaFile.class, kind + ".java.txt")));
            }
        }
        return units;
    }

    /** Drops the imports that failed, since editors add ones that nothing uses. Returns whether there were any. */
    boolean dropFailedImports(List<Diagnostic<? extends JavaFileObject>> errors) {
        int before = dropped.size();
        for (Import candidate : imports) {
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                long position = error.getPosition() - header.length();
                if (candidate.start() <= position && position < candidate.end() && !dropped.contains(candidate)) {
                    blank(candidate.start(), candidate.end());
                    dropped.add(candidate);
                }
            }
        }
        return dropped.size() > before;
    }

    CompileError error(List<Diagnostic<? extends JavaFileObject>> errors) {
        Diagnostic<? extends JavaFileObject> first = errors.get(0);
        String message = first.getMessage(Locale.ROOT);
        for (Import missing : dropped) {
            String last = missing.name().substring(missing.name().lastIndexOf('.') + 1);
            if ((first.getCode().contains("cant.resolve") || first.getCode().contains("doesnt.exist"))
                    && (last.equals("*") || message.contains(" " + last))
                    && !isInBase(missing.name())) {
                return missing.name().startsWith("java")
                        ? outsideBase(missing.name(), missing.line())
                        : CompileError.thirdParty(missing.name(), missing.line(), LanguageId.JAVA);
            }
        }
        if (first.getCode().contains("doesnt.exist") && message.matches("package [a-z]\\w*\\..*")) {
            String name = message.split(" ", -1)[1];
            return name.startsWith("java")
                    ? outsideBase(name, first.getLineNumber())
                    : CompileError.thirdParty(name, first.getLineNumber(), LanguageId.JAVA);
        }
        if (first.getCode().contains("not.visible")) {
            return outsideBase(message.split(" ", -1)[1], first.getLineNumber());
        }
        String version = "javac " + Runtime.version().feature();
        String headline = message.lines()
                        .limit(2)
                        .map(String::strip)
                        .collect(joining(" "))
                        .replaceAll(" symbol: +", ": ")
                        .replaceAll(" \\(use --enable-preview.*", "")
                + (first.getCode().contains("preview")
                        ? " This is " + version + ": newer syntax needs a newer JDK."
                        : "");
        StringJoiner details = new StringJoiner("\n");
        for (Diagnostic<? extends JavaFileObject> error : errors.subList(0, Math.min(errors.size(), SHOWN_ERRORS))) {
            details.add(describe(error));
        }
        details.add(Notation.count(errors.size(), "error") + " from " + version);
        return CompileError.at(source, lineOf(first), headline, details.toString());
    }

    /** Whether an import's package is there, so that it failed on a misspelt class. */
    private static boolean isInBase(String imported) {
        return Object.class.getModule().getPackages().contains(imported.replaceFirst("\\.[A-Z*].*", ""));
    }

    private static CompileError outsideBase(String name, long line) {
        return new CompileError(
                line, name + " is not in java.base, the part of the standard library that the judge offers.", "");
    }

    private long lineOf(Diagnostic<? extends JavaFileObject> error) {
        return Math.min(
                error.getLineNumber(), part.offset() + part.text().lines().count());
    }

    private String describe(Diagnostic<? extends JavaFileObject> error) {
        String line = source.line(lineOf(error));
        String shown = source.place(lineOf(error)) + ": error: " + error.getMessage(Locale.ROOT);
        if (line.length() > 200 || error.getSource() == null || error.getPosition() < 0) {
            return shown;
        }
        // Text was only ever put in before the user's, so the distance to the end of the line is unchanged.
        String compiled = ((Javac.Unit) error.getSource()).getCharContent(true) + "\n";
        int column = line.length()
                - (compiled.indexOf('\n', (int) Math.min(error.getPosition(), compiled.length() - 1))
                        - (int) error.getPosition());
        return shown + "\n" + line + "\n"
                + line.substring(0, Math.max(0, Math.min(column, line.length())))
                        .replaceAll("[^\\t]", " ") + "^";
    }
}
