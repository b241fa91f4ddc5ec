package judge.engine.language.cfamily;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Syntax;

/**
 * The classes and functions that a source declares, read from its tokens. It only proposes names: whether one of
 * them can be called with the problem's arguments is left to the compiler.
 */
public final class Outline {
    private static final List<String> READS_INPUT = List.of(
            ("cin wcin scanf scanf_s vscanf wscanf stdin STDIN_FILENO getchar getchar_unlocked getwchar gets fdopen"
                            + " read pread readv mmap mmap64 SYS_read")
                    .split(" "));

    /** A class by its qualified name. */
    public record Type(String name, int line) {}

    /** A function, and the class or namespace that it is in. */
    public record Function(String scope, boolean member, String name, String declaration) {}

    /** An open brace. Only namespaces and plain classes are looked into. */
    private record Scope(String prefix, boolean isClass, boolean opaque) {}

    private final List<Type> types = new ArrayList<>();
    private final List<Function> functions = new ArrayList<>();
    private final List<Lexer.Token> includes = new ArrayList<>();
    private final Set<String> macros = new HashSet<>(Set.of("ONLINE_JUDGE", "__GNUC__"));
    private final Set<String> prototypes = new HashSet<>();
    private final List<Lexer.Token> live = new ArrayList<>();
    private final OwnFiles ownFiles;
    private final String text;
    private final LanguageId language;

    public Outline(Source source) {
        this.text = source.text();
        this.language = source.language();
        if (language.syntax().has(Syntax.Feature.RAW_STRINGS)) {
            macros.add("__cplusplus");
        }
        this.ownFiles = new OwnFiles(source);
        Deque<Scope> scopes = new ArrayDeque<>(List.of(new Scope("", false, false)));
        List<Lexer.Token> head = new ArrayList<>();
        for (Lexer.Token token : active(Lexer.tokens(source))) {
            if (token.is("{")) {
                scopes.push(scopes.element().opaque() ? scopes.element() : open(head, scopes.element()));
            } else if (token.is("}") && scopes.size() > 1) {
                scopes.pop();
            } else if (token.is(";")
                    && !scopes.element().opaque()
                    && !scopes.element().isClass()) {
                int parenthesis = head.stream().map(Lexer.Token::text).toList().indexOf("(");
                prototypes.addAll(
                        parenthesis > 1 ? Set.of(head.get(parenthesis - 1).text()) : Set.of());
            }
            boolean label = token.is(":")
                    && head.size() == 1
                    && List.of("public", "private", "protected")
                            .contains(head.get(0).text());
            if (token.is("{") || token.is("}") || token.is(";") || label) {
                head.clear();
            } else {
                head.add(token);
            }
        }
    }

    public List<Type> types() {
        return types;
    }

    public List<Function> functions() {
        return functions;
    }

    /** The variables that it defines outside every block. */
    public Set<String> globals() {
        Set<String> globals = new HashSet<>();
        List<Lexer.Token> code = live.stream()
                .filter(token -> token.kind() != Lexer.Kind.DIRECTIVE)
                .toList();
        boolean onlyNames = false;
        int depth = 0;
        for (int at = 1; at + 1 < code.size(); at++) {
            String before = code.get(at - 1).text();
            depth += "({[".contains(before) ? 1 : ")}]".contains(before) ? -1 : 0;
            onlyNames = !before.equals(";") && (onlyNames || before.equals("extern") || before.equals("using"));
            if (depth == 0
                    && !onlyNames
                    && !"=:&.".contains(before)
                    && "=;,[".contains(code.get(at + 1).text())) {
                globals.add(code.get(at).text());
            }
        }
        return globals;
    }

    public List<Declaration> declarations() {
        return functions.stream()
                .map(function -> new Declaration(
                        function.scope().replaceFirst("::$", ""), function.name(), function.declaration()))
                .toList();
    }

    public boolean isWholeProgram(Language.CompileRequest request) {
        Set<String> words = Lexer.words(request.source());
        boolean reads = !Collections.disjoint(words, READS_INPUT) || text.contains("/dev/stdin") || macros.size() > 3;
        return request.wantsProgram(words.contains("main"), reads);
    }

    /** The tokens and directives that no condition turns off. */
    public List<Lexer.Token> live() {
        return live;
    }

    /** The functions that are declared without a body, outside classes. */
    public Set<String> prototypes() {
        return prototypes;
    }

    /** Of libraries, and not of the solution's own files. */
    public List<Lexer.Token> includes() {
        return includes;
    }

    /** Directives after which the source's macros are gone. */
    public String undefinitions() {
        StringBuilder out = new StringBuilder();
        for (String macro : new TreeSet<>(macros)) {
            if (Signature.isIdentifier(macro) && !macro.startsWith("__")) {
                out.append("#undef ").append(macro).append('\n');
            }
        }
        return out.toString();
    }

    /** Leaves out directives, and the code that a simple condition turns off. Any other condition counts as true. */
    private List<Lexer.Token> active(List<Lexer.Token> tokens) {
        List<Lexer.Token> active = new ArrayList<>();
        Deque<Boolean> conditions = new ArrayDeque<>();
        for (Lexer.Token token : tokens) {
            boolean on = !conditions.contains(false);
            live.addAll(on ? List.of(token) : List.of());
            if (token.kind() != Lexer.Kind.DIRECTIVE) {
                if (on) {
                    active.add(token);
                }
                continue;
            }
            List<String> words = new ArrayList<>();
            for (Lexer.Token word : Lexer.tokens(token.text().substring(1) + "\n; ;", language)) {
                words.add(word.text());
            }
            String subject = words.size() > 1 ? words.get(1) : "";
            switch (words.isEmpty() ? "" : words.get(0)) {
                case "if" -> conditions.push(!subject.equals("0") && !subject.equals("false"));
                case "ifdef" -> conditions.push(macros.contains(subject));
                case "ifndef" -> conditions.push(!macros.contains(subject));
                case "else", "elif" -> conditions.push(!Boolean.TRUE.equals(conditions.poll()));
                case "endif" -> conditions.poll();
                case "define" -> macros.add(on ? subject : "ONLINE_JUDGE");
                case "include" ->
                    includes.addAll(on && ownFiles.includedBy(token.text()).isEmpty() ? List.of(token) : List.of());
                default -> {}
            }
        }
        return active;
    }

    private Scope open(List<Lexer.Token> tokens, Scope outer) {
        List<String> head = new ArrayList<>();
        for (Lexer.Token token : tokens) {
            head.add(token.text());
        }
        if (!head.isEmpty() && head.get(0).equals("typedef")) {
            head.remove(0);
        }
        String first = head.isEmpty() ? "" : head.get(0);
        int parenthesis = head.indexOf("(");
        if (first.equals("namespace") || (first.equals("extern") && parenthesis < 0)) {
            String name = first.equals("extern") || head.size() == 1
                    ? ""
                    : String.join("", head.subList(1, head.size())) + "::";
            return new Scope(outer.prefix() + name, false, false);
        }
        if ((first.equals("class") || first.equals("struct"))
                && head.size() > 1
                && parenthesis < 0
                && (head.size() == 2 || head.get(2).equals(":") || head.get(2).equals("final"))) {
            types.add(new Type(outer.prefix() + head.get(1), tokens.get(0).line()));
            return new Scope(outer.prefix() + head.get(1) + "::", true, false);
        }
        int equals = head.indexOf("=");
        if (parenthesis > 1
                && tokens.get(parenthesis - 1).kind() == Lexer.Kind.WORD
                && (equals < 0 || equals > parenthesis)) {
            String declaration = text.substring(
                            tokens.get(0).start(), tokens.get(tokens.size() - 1).end())
                    .replaceAll("\\s+", " ");
            functions.add(new Function(
                    outer.prefix(),
                    outer.isClass() || head.get(parenthesis - 2).equals(":"),
                    head.get(parenthesis - 1),
                    declaration));
        }
        return new Scope("", false, true);
    }
}
