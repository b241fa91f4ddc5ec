package judge.engine.language.cfamily;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import judge.engine.language.Lexer;
import judge.engine.model.Source;

/** The names that a source keeps to itself, which another file of the same program may use too. */
final class FileScope {
    private static final Set<String> PRIVATE = Set.of("static", "const", "constexpr", "typedef");
    private static final Set<String> AFTER_A_NAME = Set.of("(", "=", ";", "[", "{");

    private FileScope() {}

    /** Those declared static or constant at the top level, and all in a namespace without a name. */
    static Set<String> namesIn(Source file) {
        List<Lexer.Token> tokens = Lexer.tokens(file).stream()
                .filter(token -> token.kind() != Lexer.Kind.DIRECTIVE)
                .toList();
        Set<String> names = new TreeSet<>();
        boolean unnamed = false;
        for (int start = 0; start < tokens.size(); start = endOfDeclaration(tokens, start)) {
            if (tokens.get(start).is("}")) {
                unnamed = false;
            }
            if (start + 1 < tokens.size()
                    && tokens.get(start).is("namespace")
                    && tokens.get(start + 1).is("{")) {
                unnamed = true;
            }
            int at = start;
            while (at < tokens.size() && !AFTER_A_NAME.contains(tokens.get(at).text())) {
                at++;
            }
            List<String> words =
                    tokens.subList(start, at).stream().map(Lexer.Token::text).toList();
            boolean isFunction = at < tokens.size() && tokens.get(at).is("(");
            boolean isOwn = unnamed || (isFunction ? words.contains("static") : !Collections.disjoint(words, PRIVATE));
            if (isOwn
                    && words.size() > 1
                    && !words.get(words.size() - 2).endsWith(":")
                    && !words.contains("extern")
                    && !words.contains("using")
                    && !words.get(0).equals("}")
                    && tokens.get(at - 1).kind() == Lexer.Kind.WORD) {
                names.add(words.get(words.size() - 1));
            }
        }
        return names;
    }

    /** A namespace without a name is entered, and any other block is passed over. */
    private static int endOfDeclaration(List<Lexer.Token> tokens, int start) {
        int depth = 0;
        for (int at = start; at < tokens.size(); at++) {
            Lexer.Token token = tokens.get(at);
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            boolean enters =
                    at == start + 1 && token.is("{") && tokens.get(start).is("namespace");
            if (enters || (depth <= 0 && (token.is(";") || token.is("}")))) {
                return at + 1;
            }
        }
        return tokens.size();
    }
}
