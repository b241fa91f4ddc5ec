package judge.engine.model.bounds;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;

/** Reads and writes an {@link Expression}. A chain such as {@code 1 <= k <= n} is read as its comparisons, joined by {@code &&}. */
final class ExpressionText {
    /** The loosest first. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("<=", ">=", "==", "!=", "<", ">"),
            List.of("+", "-"),
            List.of("*", "/", "%"),
            List.of("^"));

    private static final int COMPARISON = 2;
    private static final int POWER = 5;
    private static final int LONGEST = 1000;
    private static final Pattern TOKEN =
            Pattern.compile("\\d+(\\.\\d+)?|\\w+|\"(\\\\.|[^\"])*\"|'[^']*'|[<>=!]=|&&|\\|\\||\\S");

    private final String text;
    private final Deque<String> tokens;

    private ExpressionText(String text) {
        this.text = text;
        this.tokens =
                TOKEN.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
    }

    static Expression parse(String text) {
        if (text.length() > LONGEST) {
            throw new Refusal("a formula may have " + Notation.count(LONGEST, "character") + " at most");
        }
        ExpressionText reader = new ExpressionText(text);
        Expression expression = reader.operation(0);
        if (!reader.tokens.isEmpty()) {
            throw reader.unexpected();
        }
        return expression;
    }

    static boolean isArithmetic(String function) {
        return level(function) > COMPARISON && level(function) <= POWER;
    }

    static boolean isComparison(String function) {
        return level(function) == COMPARISON;
    }

    private static int level(String function) {
        return IntStream.range(0, OPERATORS.size())
                .filter(level -> OPERATORS.get(level).contains(function))
                .findFirst()
                .orElse(POWER + 1);
    }

    static String of(Expression.Call call) {
        int level = level(call.function());
        if (level <= POWER) {
            return operand(call.first(), level == COMPARISON || level == POWER ? level + 1 : level) + " "
                    + call.function() + " " + operand(call.second(), level + 1);
        }
        String listed = call.arguments().stream().map(Expression::toString).collect(joining(", "));
        return call.function().equals("[]") ? "[" + listed + "]" : call.function() + "(" + listed + ")";
    }

    private static String operand(Expression operand, int least) {
        boolean loose = operand instanceof Expression.Call call
                ? level(call.function()) < least
                : least > POWER && operand.toString().startsWith("-");
        return loose ? "(" + operand + ")" : operand.toString();
    }

    private Expression operation(int level) {
        if (level == POWER) {
            return signed();
        }
        Expression left = operation(level + 1);
        Expression whole = left;
        for (int count = 0; !tokens.isEmpty() && OPERATORS.get(level).contains(tokens.element()); count++) {
            String operator = tokens.remove();
            Expression right = operation(level + 1);
            whole = level == COMPARISON && count > 0
                    ? Expression.call("&&", whole, Expression.call(operator, left, right))
                    : folded(operator, whole, right);
            left = right;
        }
        return whole;
    }

    private static Expression folded(String operator, Expression left, Expression right) {
        Value result = isArithmetic(operator)
                        && left instanceof Expression.Literal a
                        && right instanceof Expression.Literal b
                        && Arithmetic.isNumber(a.value())
                        && Arithmetic.isNumber(b.value())
                ? Arithmetic.apply(operator, a.value(), b.value())
                : Value.NULL;
        return result instanceof Value.Int ? new Expression.Literal(result) : Expression.call(operator, left, right);
    }

    private Expression signed() {
        if (took("-")) {
            return folded("-", Expression.of(0), signed());
        }
        if (took("!")) {
            return Expression.call("!", signed());
        }
        Expression base = place();
        return took("^") ? folded("^", base, signed()) : base;
    }

    private Expression place() {
        Expression place = atom();
        while (true) {
            if (took("[")) {
                place = new Expression.Item(place, took("*") ? Expression.EVERY : operation(0));
                require("]");
            } else if (took(".")) {
                require("length");
                place = new Expression.Length(place);
            } else {
                return place;
            }
        }
    }

    private Expression atom() {
        if (took("(")) {
            Expression inner = operation(0);
            require(")");
            return inner;
        }
        if (took("[")) {
            return new Expression.Call("[]", listed("]"));
        }
        if (tokens.isEmpty() || !tokens.element().matches("[\\w.]*\\w|[\"'].+")) {
            throw unexpected();
        }
        String token = tokens.remove();
        if (token.matches("[\"'].+")) {
            return new Expression.Literal(
                    new Value.Text(token.substring(1, token.length() - 1).replaceAll("\\\\(.)", "$1")));
        }
        if (Character.isDigit(token.charAt(0))) {
            return new Expression.Literal(
                    token.matches("(\\d{1,18}|[1-8]\\d{18})(\\.0+)?")
                            ? new Value.Int(new BigDecimal(token).longValue())
                            : new Value.Real(Double.parseDouble(token)));
        }
        return took("(") ? new Expression.Call(token, listed(")")) : new Expression.Name(token);
    }

    private List<Expression> listed(String closing) {
        List<Expression> items = new ArrayList<>();
        do {
            items.add(operation(0));
        } while (took(","));
        require(closing);
        return items;
    }

    private boolean took(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }

    private void require(String token) {
        if (!took(token)) {
            throw unexpected();
        }
    }

    private Refusal unexpected() {
        return new Refusal("the formula " + Value.of(text).notation()
                + (tokens.isEmpty() ? " ends too soon" : " cannot be read from '" + tokens.element() + "' on"));
    }
}
