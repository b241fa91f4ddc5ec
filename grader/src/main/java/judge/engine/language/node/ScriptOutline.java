package judge.engine.language.node;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.language.FunctionHeads;
import judge.engine.language.Lexer;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.Signature;
import judge.engine.model.Source;

/** The functions and classes that a script declares, read from its tokens. The worker finds out what is really there. */
final class ScriptOutline {
    private final Source source;
    private final List<Lexer.Token> tokens;
    private final List<Declaration> functions = new ArrayList<>();

    ScriptOutline(Source source) {
        this.source = source;
        this.tokens = FunctionHeads.withKeywords(source);
        String inClass = "";
        int depth = 0;
        for (int at = 0; at < tokens.size(); at++) {
            depth += text(at).equals("{") ? 1 : text(at).equals("}") ? -1 : 0;
            if (depth == 0 && text(at).matches("class|}")) {
                inClass = text(at).equals("class") ? text(at + 1) : "";
            } else if (text(at).equals("function") && Signature.isIdentifier(text(at + 1))) {
                boolean isOfPrototype = (text(at - 2) + text(at - 1)).equals("prototype.");
                add(isOfPrototype ? text(at - 4) : depth == 1 ? inClass : "", at + 1);
            }
        }
    }

    private void add(String owner, int name) {
        int end = name;
        while (end + 1 < tokens.size() && !text(end).equals(")")) {
            end++;
        }
        String parameters = source.text()
                .substring(
                        tokens.get(Math.min(end, name + 1)).start(),
                        tokens.get(end).end());
        functions.add(new Declaration(owner, text(name), text(name) + parameters.replaceAll("\\s+", " ")));
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }

    List<Declaration> functions() {
        return functions;
    }

    /** The classes that have one of these methods, with {@code Solution} first. */
    List<String> classesWith(List<String> names) {
        return functions.stream()
                .filter(function -> names.contains(function.name()) && Signature.isIdentifier(function.owner()))
                .map(Declaration::owner)
                .distinct()
                .sorted(Comparator.comparing(owner -> !owner.equals("Solution")))
                .toList();
    }

    /** Whether it has {@code import} or {@code export} statements, which only TypeScript's compiler makes runnable here. */
    boolean isModule() {
        return IntStream.range(0, tokens.size())
                .anyMatch(at -> text(at).matches("import|export")
                        && !text(at - 1).equals(".")
                        && !text(at + 1).matches("[(:.]"));
    }

    /** The paths that it imports or requires. */
    List<Lexer.Token> imports() {
        return IntStream.range(0, tokens.size())
                .filter(at -> tokens.get(at).kind() == Lexer.Kind.STRING
                        && (text(at - 1).matches("from|import") || (text(at - 2) + text(at - 1)).equals("require(")))
                .mapToObj(tokens::get)
                .toList();
    }

    static String unquoted(Lexer.Token token) {
        return token.text().replaceAll("[\"'`]", "");
    }

    /** Whether it seems to take {@code element} or {@code priority} out of something, as the older queues need. */
    boolean readsAnElement() {
        return IntStream.range(0, tokens.size())
                .anyMatch(at -> unquoted(tokens.get(at)).matches("element|priority")
                        && text(at - 1).matches("[.{,\\[]"));
    }

    /** False for a plain function that no object is seen to hold. */
    boolean mayBeMethod(Declaration function) {
        String name = Pattern.quote(function.name());
        return !function.owner().isEmpty()
                || source.hasSeveralFiles()
                || !Pattern.compile("\\b(function|const|let|var)\\s+" + name + "\\b")
                        .matcher(source.text())
                        .find()
                || Pattern.compile("[{,]\\s*" + name + "\\s*[,}:]|\\." + name + "\\s*=[^=]")
                        .matcher(source.text())
                        .find();
    }
}
