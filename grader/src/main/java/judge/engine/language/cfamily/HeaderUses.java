package judge.engine.language.cfamily;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.language.Lexer;
import judge.engine.language.Use;
import judge.engine.model.Source;

/** Finds uses of the library's names from a source's tokens, since the compiler inlines them away. */
public final class HeaderUses {
    private static final Pattern MACRO = Pattern.compile("(?s)#\\s*define\\s+(\\w+)(\\([^)]*\\))?(.*)");
    private static final Set<String> LIBRARY_SCOPES = Set.of("std", "ranges", "views", "__gnu_cxx", "__gnu_pbds");
    private static final Set<String> NOT_TYPES =
            Set.of("return", "else", "do", "new", "case", "using", "typedef", "const", "static", "and", "or", "not");

    private final List<Lexer.Token> tokens = new ArrayList<>();
    private final List<Lexer.Token> includes = new ArrayList<>();

    private final Set<String> ownMacros = new HashSet<>();

    public HeaderUses(Source source) {
        Map<String, List<Lexer.Token>> bodies = new HashMap<>();
        for (Lexer.Token token : new Outline(source).live()) {
            Matcher macro = MACRO.matcher(token.text());
            if (token.kind() != Lexer.Kind.DIRECTIVE) {
                tokens.add(token);
            } else if (macro.matches()) {
                // A macro that is only a name stands for a call of it.
                String body = macro.group(3).replaceFirst("^(\\s*[\\w:]+)\\s*(/[/*].*)?$", "$1()");
                bodies.put(
                        macro.group(1),
                        Lexer.tokens("; " + body + "\n;", source.language()).stream()
                                .map(inner -> new Lexer.Token(inner.kind(), inner.text(), 0, token.line()))
                                .toList());
            } else {
                includes.add(token);
            }
        }
        // A macro counts once it is used, by the code or by another that is.
        for (int at = 0; at < tokens.size(); at++) {
            if (bodies.containsKey(text(at)) && ownMacros.add(text(at))) {
                tokens.addAll(requireNonNull(bodies.get(text(at))));
            }
        }
    }

    public List<Use> of(List<String> names) {
        List<Use> uses = new ArrayList<>();
        for (String name : names) {
            includes.stream()
                    .filter(include -> name.startsWith("<") && include.text().contains(name))
                    .forEach(include -> uses.add(new Use(name, include.line())));
            String word = name.substring(name.lastIndexOf(':') + 1);
            List<Integer> places = IntStream.range(0, tokens.size())
                    .filter(at -> tokens.get(at).is(word))
                    .boxed()
                    .toList();
            List<Integer> declarations =
                    places.stream().filter(this::isDeclaration).toList();
            places.stream()
                    .filter(at -> !declarations.contains(at) && belongsToLibrary(at, declarations))
                    .forEach(at -> uses.add(new Use(name, tokens.get(at).line())));
        }
        return uses.stream().distinct().toList();
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }

    private boolean isWord(int at) {
        return at >= 0 && at < tokens.size() && tokens.get(at).kind() == Lexer.Kind.WORD;
    }

    /** After a type, or after a type and its {@code &} or {@code *} at the start of a statement or a parameter. */
    private boolean isDeclaration(int at) {
        if (text(at - 1).equals(",") && text(at + 1).matches("[=,;\\[]")) {
            return true;
        }
        if (text(at - 1).equals("&") || text(at - 1).equals("*")) {
            return text(at - 2).equals(">") || (isWord(at - 2) && text(at - 3).matches("[;{}:]|const|static|"));
        }
        return (isWord(at - 1) && !NOT_TYPES.contains(text(at - 1)))
                || (text(at - 1).equals(">") && closesTemplate(at - 1));
    }

    private boolean closesTemplate(int at) {
        int depth = 0;
        for (int i = at; isWord(i) || text(i).matches("[<>,:*&()]|\\d+"); i--) {
            depth += text(i).equals(">") ? 1 : text(i).equals("<") ? -1 : 0;
            if (depth == 0) {
                return isWord(i - 1);
            }
        }
        return false;
    }

    private boolean belongsToLibrary(int at, List<Integer> declarations) {
        if (text(at - 1).equals(":")
                && text(at - 2).equals(":")
                && (isWord(at - 3) || text(at - 3).equals(">"))
                && !NOT_TYPES.contains(text(at - 3))) {
            return LIBRARY_SCOPES.contains(text(at - 3));
        }
        if (ownMacros.contains(text(at))) {
            return false;
        }
        if (text(at + 1).equals("(")) {
            return declarations.stream().noneMatch(declared -> mayAnswer(declared, at));
        }
        if (text(at + 1).equals("<")) {
            return opensTemplate(at + 1) && declarations.stream().allMatch(this::isPlainVariable);
        }
        return declarations.isEmpty() && isWord(at + 1);
    }

    private boolean opensTemplate(int at) {
        int depth = 0;
        for (int i = at; isWord(i) || text(i).matches("[<>,:*]|\\d+"); i++) {
            depth += text(i).equals("<") ? 1 : text(i).equals(">") ? -1 : 0;
            if (depth == 0 || text(i).equals("decltype")) {
                return true;
            }
        }
        return false;
    }

    /** Not a function or a type, and not a variable that could hold a lambda. */
    private boolean isPlainVariable(int declared) {
        return !text(declared + 1).equals("(")
                && !text(declared - 1).matches("auto|class|struct")
                && !(text(declared + 1).equals("=") && text(declared + 2).equals("["))
                && !(text(declared - 1).equals(">") && text(declared - 2).equals(")"));
    }

    /** Whether a call could be of this function of one's own. The library's are given iterators, which few others take. */
    private boolean mayAnswer(int declared, int call) {
        if (!text(declared + 1).equals("(")) {
            boolean initialises = text(call - 1).matches("[:,]")
                    && text(call - 2).matches("[)}]")
                    && inBrackets(call + 1).size() < 2;
            return initialises || !isPlainVariable(declared);
        }
        List<List<String>> parameters = inBrackets(declared + 1);
        List<List<String>> arguments = inBrackets(call + 1);
        long optional = parameters.stream().filter(one -> one.contains("=")).count();
        if (arguments.size() > parameters.size() || arguments.size() < parameters.size() - optional) {
            return false;
        }
        boolean givenIterator = !arguments.isEmpty()
                && arguments.get(0).contains("begin")
                && arguments.get(0).contains("(");
        return !givenIterator
                || parameters.get(0).contains("iterator")
                || Collections.disjoint(parameters.get(0), List.of("vector", "string", "int", "long", "*", "["));
    }

    /** The items between a bracket and its match, each as its tokens. */
    private List<List<String>> inBrackets(int open) {
        List<List<String>> items = new ArrayList<>(List.of(new ArrayList<>()));
        int depth = 1;
        for (int at = open + 1; at < tokens.size(); at++) {
            depth += text(at).matches("[(\\[{]") ? 1 : text(at).matches("[)\\]}]") ? -1 : 0;
            if (depth == 0) {
                break;
            }
            if (depth == 1 && text(at).equals(",") && !isInTemplate(at, open)) {
                items.add(new ArrayList<>());
            } else {
                items.get(items.size() - 1).add(text(at));
            }
        }
        return items.stream().filter(item -> !item.isEmpty()).toList();
    }

    private boolean isInTemplate(int comma, int open) {
        return IntStream.range(open, comma)
                        .map(at -> text(at).equals("<")
                                ? 1
                                : text(at).equals(">") && !text(at - 1).equals("-") ? -1 : 0)
                        .sum()
                > 0;
    }
}
