package judge.engine.language.go;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.language.Lexer;
import judge.engine.language.Use;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Source;

/** One file of a Go solution, read from its tokens, and the imports that it turns out to need. Its lines count through the whole source. */
final class GoFile {
    private final Source source;
    private final List<Lexer.Token> tokens;
    private final StringBuilder body;
    private final List<Declaration> functions = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<Import> imports = new ArrayList<>();

    /** {@code line} is 0 for one that the judge adds, as LeetCode does. */
    record Import(String name, String path, int line) {}

    GoFile(Source source) {
        this.source = source;
        this.tokens = Lexer.tokens(source);
        this.body = new StringBuilder(source.text());
        int depth = 0;
        boolean inGroup = false;
        for (int at = 0; at < tokens.size(); at++) {
            boolean startsLine = at == 0
                    || tokens.get(at - 1).line() < tokens.get(at).line()
                    || text(at - 1).matches("[;}]");
            if (depth == 0 && text(at).matches("package|import") && functions.isEmpty()) {
                at = takeClause(at);
            } else if (depth == 0 && startsLine && text(at).equals("func")) {
                addFunction(at);
            } else if (depth == 0 && text(at).matches("type|var|const")) {
                inGroup = text(at + 1).equals("(");
                names.add(text(at + 1));
            } else if (depth == 1 && inGroup && startsLine) {
                names.add(text(at));
            }
            depth += text(at).matches("[({]") ? 1 : text(at).matches("[)}]") && depth > 0 ? -1 : 0;
            inGroup &= depth > 0 || !text(at).equals(")");
        }
        names.removeIf(name -> !Signature.isIdentifier(name) || name.matches("init|_"));
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }

    /** Blanks a package clause or an import declaration, and returns its last token. */
    private int takeClause(int start) {
        int end = Math.min(start + 1, tokens.size() - 1);
        boolean grouped = text(end).equals("(");
        for (;
                text(start).equals("import")
                        && end < tokens.size() - 1
                        && !text(end).equals(")");
                end++) {
            if (tokens.get(end).kind() == Lexer.Kind.STRING) {
                String path = text(end).replaceAll("[\"`]", "");
                boolean isNamed = end - 1 > start && text(end - 1).matches("[\\w.]+");
                imports.add(new Import(
                        isNamed ? text(end - 1) : nameOf(path),
                        path,
                        tokens.get(end).line()));
                if (!grouped) {
                    break;
                }
            }
        }
        end += text(end + 1).equals(";") ? 1 : 0;
        for (int i = tokens.get(start).start(); i < tokens.get(end).end(); i++) {
            body.setCharAt(i, body.charAt(i) == '\n' ? '\n' : ' ');
        }
        return end;
    }

    private static String nameOf(String path) {
        return path.replaceFirst("/v\\d+$", "").replaceFirst(".*/", "");
    }

    private void addFunction(int start) {
        int name = start + 1;
        String owner = "";
        if (text(name).equals("(")) {
            while (name < tokens.size() && !text(name).equals(")")) {
                name++;
            }
            owner = text(name++ - 1);
        }
        int end = name;
        while (end < tokens.size() && !(text(end).equals("{") && !text(end - 1).matches("interface|struct"))) {
            end++;
        }
        if (end < tokens.size()) {
            functions.add(Declaration.of(source, owner, text(name), tokens.get(start), tokens.get(end)));
            names.add(owner.isEmpty() ? text(name) : "");
        }
    }

    List<Declaration> functions() {
        return functions;
    }

    /** What it declares at the top. */
    Set<String> names() {
        return names;
    }

    List<Import> imports() {
        return imports;
    }

    /** Where a package's name stands before a dot and an exported name. A variable may be called the same. */
    private IntStream selectors(String name) {
        return IntStream.range(0, tokens.size() - 2)
                .filter(at -> text(at).equals(name)
                        && text(at + 1).equals(".")
                        && !(text(at - 1).equals(".") && !text(at - 2).equals("."))
                        && Character.isUpperCase(text(at + 2).charAt(0)));
    }

    /** Adds the packages that it seems to use, and drops those that an editor added and it does not. */
    void completeImports(List<String> available, Set<String> declared) {
        imports.removeIf(one -> one.name().equals("_")
                || (!one.name().equals(".") && selectors(one.name()).findAny().isEmpty()));
        Set<String> words = Lexer.words(source);
        for (String name : words.stream().sorted().toList()) {
            List<String> paths = available.stream()
                    .filter(path -> path.endsWith(name) && nameOf(path).equals(name))
                    .toList();
            if (!paths.isEmpty()
                    && !declared.contains(name)
                    && imports.stream().noneMatch(one -> one.name().equals(name))
                    && selectors(name).findAny().isPresent()) {
                // Only the later version of a library has type parameters.
                boolean isGeneric = paths.get(0).contains(".")
                        && selectors(name).anyMatch(at -> text(at + 3).equals("["));
                imports.add(new Import(name, paths.get(isGeneric ? paths.size() - 1 : 0), 0));
            }
        }
    }

    /** Each import is on a line of its own, numbered from 1 in a file of this name. */
    String compilable(String importsName) {
        StringBuilder out = new StringBuilder("package main\n//line " + importsName + ":1\n");
        imports.forEach(one -> out.append("import " + one.name() + " \"" + one.path() + "\"\n"));
        return out + "//line " + LanguageId.GO.starterFile() + ":1\n" + body + "\n";
    }

    /** {@code wanted} is a package, a name in one, or a built-in function. */
    List<Use> uses(String wanted, Set<String> declared) {
        List<Integer> places = new ArrayList<>();
        for (Import one : imports) {
            Predicate<String> isMeant = member -> Stream.of(one.path(), nameOf(one.path()))
                    .anyMatch(name -> wanted.equals(name) || wanted.equals(name + "." + member));
            selectors(one.name()).filter(at -> isMeant.test(text(at + 2))).forEach(places::add);
            IntStream.range(0, one.name().equals(".") ? tokens.size() : 0)
                    .filter(at -> text(at).matches("[A-Z]\\w*")
                            && text(at + 1).equals("(")
                            && !text(at - 1).equals(".")
                            && !declared.contains(text(at))
                            && isMeant.test(text(at)))
                    .forEach(places::add);
        }
        boolean isOwn = declared.contains(wanted)
                || IntStream.range(0, tokens.size())
                        .anyMatch(at -> text(at).equals(wanted)
                                && (text(at - 1).equals("var") || (text(at + 1) + text(at + 2)).equals(":=")));
        IntStream.range(0, isOwn ? 0 : tokens.size())
                .filter(at -> text(at).equals(wanted)
                        && text(at + 1).matches("[(\\[]")
                        && !text(at - 1).matches("[.)]"))
                .forEach(places::add);
        return places.stream()
                .map(at -> new Use(wanted, tokens.get(at).line()))
                .distinct()
                .toList();
    }
}
