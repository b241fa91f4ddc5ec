package judge.engine.judging;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.language.FunctionHeads;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;

/** Tells which problem a file is for, from its method and its path. */
public final class ProblemGuess {
    private static final Map<String, String> ROMAN = Map.of("2", "ii", "3", "iii", "4", "iv");

    private ProblemGuess() {}

    /** The problems that fit best: one if it is clear, none if nothing tells. The path runs from the root to the file. */
    public static List<Problem> of(List<Problem> problems, List<String> path, Source source) {
        List<Lexer.Token> tokens = FunctionHeads.withKeywords(source);
        List<Problem> byMethod = problems.stream()
                .filter(problem -> fit(problem, tokens, source) > 0)
                .toList();
        // The method outranks the path: a file is more often put in the wrong folder than given the wrong method.
        for (int i = path.size() - 1; i >= 0 && byMethod.size() != 1; i--) {
            List<Problem> named = named(problems, path.get(i));
            List<Problem> agreeing = named.stream()
                    .filter(problem -> byMethod.isEmpty() || byMethod.contains(problem))
                    .toList();
            if (agreeing.size() == 1 && !isRuledOut(agreeing.get(0), byMethod, tokens, source)) {
                return agreeing;
            }
        }
        int best = byMethod.stream()
                .mapToInt(problem -> fit(problem, tokens, source))
                .max()
                .orElse(0);
        return byMethod.stream()
                .filter(problem -> fit(problem, tokens, source) == best)
                .toList();
    }

    /** Where parameters need no types, only their names could disagree, and those prove nothing. */
    private static boolean isRuledOut(Problem named, List<Problem> byMethod, List<Lexer.Token> tokens, Source source) {
        return functionKeyword(source).isEmpty()
                && byMethod.stream().anyMatch(other -> fit(other, tokens, source) > fit(named, tokens, source));
    }

    /** Whether a source declares the problem's method, rather than only calling it as a test does. */
    public static boolean declares(Problem problem, Source source) {
        List<Lexer.Token> tokens = FunctionHeads.withKeywords(source);
        if (problem.signature().written().isClass()) {
            return hasClass(problem.signature().written(), tokens);
        }
        Optional<String> keyword = functionKeyword(source);
        return IntStream.range(1, Math.max(1, tokens.size() - 1))
                .anyMatch(i -> problem.methodNames().contains(tokens.get(i).text())
                        && tokens.get(i + 1).is("(")
                        && (keyword.isPresent()
                                ? tokens.get(i - 1).is(keyword.get())
                                : (tokens.get(i - 1).kind() == Lexer.Kind.WORD
                                                && !tokens.get(i - 1).is("return")
                                                && !tokens.get(i - 1).is("assert"))
                                        || tokens.get(i - 1).is("]")
                                        || returnsAPointerOrAList(tokens, i)));
    }

    /** Unlike in a product or a comparison, a type and a name come next. */
    private static boolean returnsAPointerOrAList(List<Lexer.Token> tokens, int name) {
        return tokens.get(name - 1).text().matches("[*>]")
                && name + 4 < tokens.size()
                && tokens.get(name + 2)
                        .text()
                        .matches("int|long|char|bool|double|struct|const|vector|string|String|List|\\w+Node");
    }

    /**
     * The functions of a source that could be the problem's method under another name, the likeliest first. They have as
     * many parameters and, where types are written, a list among them if it has, and its kind of result.
     */
    public static List<String> lookalikes(Problem problem, Source source) {
        List<Lexer.Token> tokens = FunctionHeads.withKeywords(source);
        Optional<String> keyword = functionKeyword(source);
        Signature signature = problem.signature().written();
        List<String> names = new ArrayList<>();
        for (int i = 1; i + 1 < tokens.size() && !problem.isProgram() && !signature.isClass(); i++) {
            if (tokens.get(i).kind() == Lexer.Kind.WORD
                    && tokens.get(i + 1).is("(")
                    && !tokens.get(i).is("main")) {
                String inside = tokens.subList(i + 2, Math.min(tokens.size(), i + 100)).stream()
                        .map(Lexer.Token::text)
                        .takeWhile(text -> !text.equals(")"))
                        .collect(joining(" "))
                        .replaceFirst("^self( , |$)", "");
                String before = tokens.get(i - 1).text();
                boolean declared = keyword.isPresent()
                        ? before.equals(keyword.get())
                        : isResult(before, signature.returns()) && inside.matches(".*[\\[<].*") == takesList(problem);
                if (declared
                        && !inside.isEmpty()
                        && inside.split(",", -1).length
                                == signature.parameters().size()) {
                    names.add(tokens.get(i).text());
                }
            }
        }
        return names.stream()
                .distinct()
                .sorted(Comparator.comparingLong(name -> -sharedWords(problem, name)))
                .toList();
    }

    /** {@code word} is the last token of a type. */
    private static boolean isResult(String word, ValueType type) {
        return switch (type.kind()) {
            case BOOLEAN -> word.matches("(?i)bool(ean)?");
            case INT, LONG -> word.matches("(?i)int(eger)?|long");
            case ARRAY, LIST -> word.matches("[\\]>]");
            default -> word.equalsIgnoreCase(type.toString()) || (type.isNode() && word.equals("*"));
        };
    }

    private static boolean takesList(Problem problem) {
        return problem.signature().written().parameters().stream()
                .anyMatch(parameter -> parameter.type().isContainer());
    }

    /** How many of the longer words in a problem's slug and method a text has too. */
    public static long sharedWords(Problem problem, String text) {
        return Stream.of((problem.slug() + "_"
                                + Spelling.snakeCase(problem.signature().name()))
                        .split("[-_]"))
                .distinct()
                .filter(word -> word.length() >= 3
                        && !word.equals("the")
                        && Spelling.folded(text).contains(word))
                .count();
    }

    private static Optional<String> functionKeyword(Source source) {
        return source.language().syntax().functionKeyword();
    }

    /** With one of its methods too, since a class may be called Solution. */
    private static boolean hasClass(Signature signature, List<Lexer.Token> tokens) {
        // In C its name ends a typedef and begins those of its functions.
        return IntStream.range(1, tokens.size())
                        .anyMatch(i -> tokens.get(i).is(signature.name())
                                && tokens.get(i - 1).text().matches("class|struct|type|function|}"))
                && signature.members().stream()
                        .skip(1)
                        .map(member -> Spelling.folded(member.name()))
                        .anyMatch(member -> tokens.stream()
                                .anyMatch(token -> token.kind() == Lexer.Kind.WORD
                                        && Spelling.folded(token.text())
                                                .matches("(" + Spelling.folded(signature.name()) + ")?" + member)));
    }

    /**
     * The same among a catalog's problems. Those that were imported in bulk count only where no other's method is declared.
     */
    public static List<Problem> of(Catalog catalog, List<String> path, Source source) {
        List<Problem> usual = of(catalog.allButLibrary(), path, source);
        if (usual.stream().anyMatch(problem -> declares(problem, source))) {
            return usual;
        }
        String said = Spelling.folded(String.join(" ", Lexer.words(source)) + String.join(" ", path));
        return of(
                catalog.all(summary -> said.contains(Spelling.folded(summary.methodName()))
                        || summary.names().stream().anyMatch(said::contains)),
                path,
                source);
    }

    /** 0 without the method's name, 1 with it, 2 when its parameters look like the problem's too. */
    private static int fit(Problem problem, List<Lexer.Token> tokens, Source source) {
        if (problem.signature().written().isClass()) {
            return hasClass(problem.signature().written(), tokens) ? 2 : 0;
        }
        int fit = 0;
        for (int i = 1; i + 1 < tokens.size() && !problem.isProgram(); i++) {
            if (problem.methodNames().contains(tokens.get(i).text())
                    && tokens.get(i + 1).is("(")) {
                List<String> inside = tokens.subList(i + 2, tokens.size()).stream()
                        .map(Lexer.Token::text)
                        .takeWhile(text -> !text.equals(")"))
                        .toList();
                Lexer.Token before = tokens.get(i - 1);
                boolean byKeyword = functionKeyword(source).filter(before::is).isPresent();
                boolean typed = before.kind() == Lexer.Kind.WORD
                        && !before.is("return")
                        && (!byKeyword
                                || inside.contains(":")
                                || source.language().is(LanguageDescriptor.Trait.TYPED));
                boolean alike = typed
                        ? takesList(problem) == !Collections.disjoint(inside, List.of("[", "<", "list", "List", "*"))
                        : byKeyword
                                && inside.containsAll(
                                        problem.signature().written().parameterNames());
                fit = Math.max(fit, alike ? 2 : 1);
            }
        }
        return fit;
    }

    /** The problems with the longest name that a run of the words in a file's or folder's name spells. */
    public static List<Problem> named(List<Problem> problems, String name) {
        List<String> words = Pattern.compile("\\d+|[a-z]+|\\p{L}")
                .matcher(Spelling.snakeCase(name))
                .results()
                .map(word -> word.group().replaceFirst("^0+(?=\\d)", ""))
                .limit(40)
                .toList();
        Set<String> runs = new HashSet<>();
        for (int start = 0; start < words.size(); start++) {
            String run = "";
            for (String word : words.subList(start, words.size())) {
                runs.add(run + ROMAN.getOrDefault(word, word));
                run += word;
                runs.add(run);
            }
        }
        ToIntFunction<Problem> longest = problem -> Catalog.namesOf(problem).stream()
                .filter(runs::contains)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int best = problems.stream().mapToInt(longest).max().orElse(0);
        return problems.stream()
                .filter(problem -> best > 0 && longest.applyAsInt(problem) == best)
                .toList();
    }
}
