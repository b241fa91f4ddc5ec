package judge.engine.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;

/** Evens out the ways in which a language may declare a function. */
public final class FunctionHeads {
    private final List<Lexer.Token> tokens;

    private FunctionHeads(List<Lexer.Token> tokens) {
        this.tokens = tokens;
    }

    /** A source's tokens, in which a method, or a variable whose value is a function, reads as the keyword, the name and a bracket. */
    public static List<Lexer.Token> withKeywords(Source source) {
        List<Lexer.Token> tokens = Lexer.tokens(source);
        Syntax syntax = source.language().syntax();
        return syntax.has(Syntax.Feature.FUNCTION_VALUES)
                ? new FunctionHeads(tokens)
                        .evenedOut(
                                syntax.functionKeyword().orElseThrow(),
                                source.language().vocabulary())
                : tokens;
    }

    private List<Lexer.Token> evenedOut(String keyword, Vocabulary vocabulary) {
        List<Lexer.Token> even = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            Lexer.Token token = tokens.get(at);
            boolean isName = token.kind() == Lexer.Kind.WORD
                    && !vocabulary.isReserved(token.text())
                    && !text(at - 1).equals(keyword);
            int parameters = isName ? parametersOf(at, keyword) : -1;
            if (parameters >= 0) {
                even.add(new Lexer.Token(Lexer.Kind.WORD, keyword, token.start(), token.line()));
                at = parameters - 1;
            }
            even.add(token);
            if (parameters >= 0 && !text(parameters).equals("(")) {
                // As in x => x + 1.
                Lexer.Token only = tokens.get(++at);
                Collections.addAll(
                        even,
                        new Lexer.Token(Lexer.Kind.SYMBOL, "(", only.start(), only.line()),
                        only,
                        new Lexer.Token(Lexer.Kind.SYMBOL, ")", only.end() - 1, only.line()));
            }
        }
        return even;
    }

    /** Where the parameters of the function with this name start; -1 if it is not declared here. */
    private int parametersOf(int name, String keyword) {
        if (text(name + 1).equals("(")) {
            String after = text(closing(name + 1) + 1);
            return !text(name - 1).matches("[.?]|case")
                            && (after.equals("{")
                                    || (after.equals(":") && text(name - 1).matches("[{};]|\\w+")))
                    ? name + 1
                    : -1;
        }
        if (!text(name + 1).equals("=")) {
            return -1;
        }
        int at = name + (text(name + 2).equals("async") ? 3 : 2);
        if (text(at).equals(keyword)) {
            return text(at + 1).equals("(") ? at + 1 : text(at + 2).equals("(") ? at + 2 : -1;
        }
        int end = text(at).equals("(") ? closing(at) : at;
        boolean isTyped = end > at && text(end + 1).equals(":");
        return isTyped || (text(end + 1) + text(end + 2)).equals("=>") ? at : -1;
    }

    /** No list of parameters is longer than is looked at. */
    private int closing(int open) {
        int at = open;
        for (int depth = 1; depth > 0 && at < open + 200; ) {
            at++;
            depth += text(at).equals("(") ? 1 : text(at).equals(")") ? -1 : 0;
        }
        return at;
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }
}
