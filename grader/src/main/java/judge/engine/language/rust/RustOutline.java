package judge.engine.language.rust;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.engine.language.Lexer;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.Source;

/** The items at the top of a Rust source, and the functions in its {@code impl} blocks, read from its tokens. */
final class RustOutline {
    private final List<Declaration> functions = new ArrayList<>();
    private final Set<String> takingSelf = new HashSet<>();
    private final Set<String> types = new HashSet<>();
    private final Set<String> modules = new HashSet<>();
    private final List<Declaration> all = new ArrayList<>();

    RustOutline(Source source) {
        List<Lexer.Token> tokens = Lexer.tokens(source);
        String owner = "";
        int depth = 0;
        for (int at = 0; at + 2 < tokens.size(); at++) {
            Lexer.Token token = tokens.get(at);
            String next = tokens.get(at + 1).text();
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            if (token.is("fn") && tokens.get(at + 1).kind() == Lexer.Kind.WORD) {
                int end = endOfHead(tokens, at);
                String name = next.equals("r") && tokens.get(at + 2).is("#")
                        ? "r#" + tokens.get(Math.min(end, at + 3)).text()
                        : next;
                Declaration function = Declaration.of(source, owner, name, token, tokens.get(end));
                all.add(function);
                functions.addAll(depth == (owner.isEmpty() ? 0 : 1) ? List.of(function) : List.of());
                if (tokens.subList(at, end).stream().anyMatch(inner -> inner.is("self"))) {
                    takingSelf.add(owner + "::" + name);
                }
            } else if (depth == 0 && token.is("}")) {
                owner = "";
            } else if (depth == 0
                    && token.is("impl")
                    && (at == 0 || tokens.get(at - 1).text().matches("[;}\\]]"))) {
                owner = tokens.get(endOfHead(tokens, at) - 1).text();
            } else if (depth == 0 && token.text().matches("struct|enum|type")) {
                types.add(next);
            } else if (token.is("mod") && tokens.get(at + 2).is(";")) {
                modules.add(next);
            }
        }
    }

    private static int endOfHead(List<Lexer.Token> tokens, int start) {
        int end = start + 1;
        while (end + 1 < tokens.size() && !tokens.get(end).is("{")) {
            end++;
        }
        return end;
    }

    /** Those that can be called from the top of the crate. */
    List<Declaration> functions() {
        return functions;
    }

    /** Also those inside modules and other functions. */
    List<Declaration> allFunctions() {
        return all;
    }

    boolean takesSelf(Declaration function) {
        return takingSelf.contains(function.owner() + "::" + function.name());
    }

    boolean declaresType(String name) {
        return types.contains(name);
    }

    /** Those whose code is in another file. */
    Set<String> modules() {
        return modules;
    }

    boolean hasMain() {
        return functions.stream()
                .anyMatch(function ->
                        function.owner().isEmpty() && function.name().equals("main"));
    }
}
