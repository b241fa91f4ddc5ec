package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.engine.judging.Trial;
import judge.engine.language.Lexer;
import judge.engine.language.ProblemSources;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.problem.Problem;

/** The tokens that solve the problem, without imports and the code that only tries the solution out. Operators are whole. */
public record OwnCode(Source source, List<Lexer.Token> tokens) {
    /** Solutions have far fewer literals than this in a row, or different ones in all. */
    private static final int TABLE_ENTRIES = 24;

    private static final int BRIEF_TOKENS = 50;

    public static OwnCode of(Trial trial) {
        Source source = trial.request().source();
        Problem problem = trial.request().problem();
        LongPredicate isOwn = ProblemSources.ownLines(problem, source);
        return new OwnCode(
                source,
                of(source, trial.isWholeProgram() || problem.isProgram()).tokens.stream()
                        .filter(token -> isOwn.test(token.line()))
                        .toList());
    }

    public static OwnCode of(Source source, boolean wholeProgram) {
        List<Lexer.Token> all = withWholeOperators(source);
        boolean indented = source.language().syntax().has(Syntax.Feature.INDENTED_BLOCKS);
        return new OwnCode(
                source,
                indented ? ofStatements(source, all, wholeProgram) : ofBlocks(source.language(), all, wholeProgram));
    }

    private static List<Lexer.Token> withWholeOperators(Source source) {
        Set<String> operators = source.language().vocabulary().operators();
        List<Lexer.Token> whole = new ArrayList<>();
        for (Lexer.Token token : Lexer.tokens(source)) {
            Lexer.Token last = whole.isEmpty() ? token : whole.get(whole.size() - 1);
            if (last.end() == token.start() && operators.contains(last.text() + token.text())) {
                whole.set(
                        whole.size() - 1,
                        new Lexer.Token(Lexer.Kind.SYMBOL, last.text() + token.text(), last.start(), last.line()));
            } else if (token.kind() != Lexer.Kind.DIRECTIVE) {
                whole.add(token);
            }
        }
        return whole;
    }

    private static List<Lexer.Token> ofBlocks(LanguageId language, List<Lexer.Token> tokens, boolean wholeProgram) {
        List<Lexer.Token> own = new ArrayList<>();
        boolean inHeader = false;
        boolean inMain = false;
        int depth = 0;
        int line = 0;
        for (Lexer.Token token : tokens) {
            inHeader &= token.line() == line || !language.syntax().has(Syntax.Feature.LINE_ENDS_STATEMENT);
            inHeader |= language.vocabulary().importWords().contains(token.text());
            line = token.line();
            inMain |= !wholeProgram && token.is("main") && !inHeader;
            if (inMain) {
                depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
                inMain = depth > 0 || !(token.is("}") || token.is(";"));
            } else if (inHeader) {
                inHeader = !token.is(";");
            } else {
                own.add(token);
            }
        }
        return own;
    }

    /** A statement outside the definitions counts if it touches a variable that they use. */
    private static List<Lexer.Token> ofStatements(Source source, List<Lexer.Token> tokens, boolean wholeProgram) {
        List<List<Lexer.Token>> statements = new ArrayList<>();
        int margin = Integer.MAX_VALUE;
        int depth = 0;
        for (Lexer.Token token : tokens) {
            int column = token.start() - source.text().lastIndexOf('\n', token.start() - 1) - 1;
            if (depth <= 0 && column <= margin) {
                margin = column;
                statements.add(new ArrayList<>());
            }
            depth += "([{".contains(token.text()) ? 1 : ")]}".contains(token.text()) ? -1 : 0;
            statements.get(statements.size() - 1).add(token);
        }
        Predicate<List<Lexer.Token>> defines = statement -> statement.size() > 1
                && statement.get(0).text().matches("def|class|@")
                && !statement.get(1).text().matches("(?i)main|test.*");
        Set<String> shared = statements.stream()
                .filter(statement ->
                        statement.size() > 1 && statement.get(1).text().matches("[=:,]"))
                .map(statement -> statement.get(0).text())
                .collect(Collectors.toCollection(HashSet::new));
        shared.retainAll(statements.stream()
                .filter(defines)
                .flatMap(List::stream)
                .map(Lexer.Token::text)
                .collect(Collectors.toSet()));
        return statements.stream()
                .filter(statement -> !source.language()
                        .vocabulary()
                        .importWords()
                        .contains(statement.get(0).text()))
                .filter(statement -> wholeProgram
                        || defines.test(statement)
                        || statement.stream().anyMatch(token -> shared.contains(token.text())))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether it is a line or two, without a loop. */
    boolean isBrief() {
        return tokens.size() < BRIEF_TOKENS && tokens.stream().noneMatch(token -> token.is("for") || token.is("while"));
    }

    /** The line at which something that looks like a table of answers is, if there is one. */
    public OptionalInt tableLine() {
        Set<String> numbers = new HashSet<>();
        int inARow = 0;
        for (Lexer.Token token : tokens) {
            boolean literal = token.kind() == Lexer.Kind.NUMBER
                    || token.kind() == Lexer.Kind.STRING
                    || token.text().matches("(?i)true|false");
            inARow = literal ? inARow + 1 : token.text().matches("[-+,:(){}\\[\\]]|case|L") ? inARow : 0;
            numbers.addAll(token.kind() == Lexer.Kind.NUMBER ? Set.of(token.text()) : Set.of());
            if (inARow >= TABLE_ENTRIES || numbers.size() >= TABLE_ENTRIES || (literal && isPacked(token.text()))) {
                return OptionalInt.of(token.line());
            }
        }
        return OptionalInt.empty();
    }

    /** A long literal of digits, or of very few different letters. The alphabet and a sentence are neither. */
    private static boolean isPacked(String literal) {
        String signs = literal.replaceAll("[^\\p{Alnum}]", "");
        long digits = signs.chars().filter(Character::isDigit).count();
        long different = signs.chars().distinct().count();
        return signs.length() >= TABLE_ENTRIES
                && different > 1
                && (different <= 4 || 4 * digits >= 3L * signs.length() || signs.matches("(?i)(0x)?[0-9a-f]+"));
    }
}
