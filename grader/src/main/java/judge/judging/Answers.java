package judge.judging;

import java.util.ArrayList;
import java.util.List;
import judge.language.Outcome;
import judge.model.Case;
import judge.model.Comparison;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Value;
import judge.model.ValueType;
import judge.model.Verdict;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;

/** Decides whether an answer is right, and says how it is wrong. */
final class Answers {
    private final Problem problem;
    private final LanguageId language;
    private final ProblemCode code;

    Answers(Problem problem, LanguageId language, ProblemCode code) {
        this.problem = problem;
        this.language = language;
        this.code = code;
    }

    /** Evens out how languages spell one value: 0 and 1 for booleans, 2 and 2.0, and null for an empty list of nodes. */
    Outcome normalised(Outcome outcome) {
        return outcome.hasAnswer()
                ? Outcome.returned(
                        normalised(outcome.answer(), problem.signature().answerType()), outcome.usage())
                : outcome;
    }

    private static Value normalised(Value value, ValueType type) {
        if (value instanceof Value.Int number) {
            if (type.kind() == ValueType.Kind.BOOLEAN && (number.value() == 0 || number.value() == 1)) {
                return new Value.Bool(number.value() == 1);
            }
            return type.kind() == ValueType.Kind.DOUBLE ? new Value.Real((double) number.value()) : value;
        }
        if (value instanceof Value.Real real
                && type.isInteger()
                && real.value() == Math.rint(real.value())
                && Math.abs(real.value()) < 0x1p53) {
            return new Value.Int((long) real.value());
        }
        if (value instanceof Value.Seq && type.isContainer()) {
            List<Value> items = new ArrayList<>();
            for (Value item : value.items()) {
                items.add(normalised(item, type.element()));
            }
            return new Value.Seq(items);
        }
        return value instanceof Value.Null && type.isNode() ? Value.list() : value;
    }

    CaseResult judge(Case one, Outcome outcome) {
        String fault = outcome.hasAnswer() ? fault(one, outcome.answer()) : outcome.message();
        if (fault == null) {
            return new CaseResult(one, Verdict.AC, "", outcome);
        }
        String subject =
                problem.isProgram() ? "The program" : problem.signature().call(one.arguments());
        return new CaseResult(
                one, outcome.hasAnswer() ? Verdict.WA : outcome.verdict(), subject + " " + fault, outcome);
    }

    private @Nullable String fault(Case one, Value actual) {
        Comparison comparison = problem.comparison();
        if (!comparison.byChecker() && !problem.isProgram() && comparison.matches(one.expected(), actual)) {
            return null;
        }
        if (actual instanceof Value.Null && language == LanguageId.PYTHON) {
            return "returned None; expected " + Notation.brief(one.expected()) + ". Is a return missing?";
        }
        String gave = (problem.isProgram() ? "printed " : problem.signature().isVoid() ? "left " : "returned ")
                + Notation.brief(actual);
        if (!hasType(actual, problem.signature().answerType())) {
            return gave + ", which is no " + problem.signature().answerType() + "; expected "
                    + Notation.brief(one.expected());
        }
        if (comparison.byChecker()) {
            return code.check(one, actual).map(reason -> gave + ": " + reason).orElse(null);
        }
        if (!problem.isProgram()) {
            return gave + "; expected " + Notation.brief(one.expected());
        }
        return comparison.matchesOutput(one.expected().asText(), actual.asText())
                ? null
                : gave + "; expected " + Notation.brief(one.expected());
    }

    /** So that neither a checker nor a case file is ever handed a value of another shape. */
    static boolean hasType(Value value, ValueType type) {
        return switch (type.kind()) {
            case INT -> value instanceof Value.Int number && number.value() == (int) number.value();
            case LONG -> value instanceof Value.Int;
            case DOUBLE -> value instanceof Value.Real real && Double.isFinite(real.value());
            case BOOLEAN -> value instanceof Value.Bool;
            case CHAR -> value instanceof Value.Text text && text.value().length() == 1;
            case STRING -> value instanceof Value.Text;
            case ARRAY, LIST, LIST_NODE, TREE_NODE ->
                value instanceof Value.Seq
                        && value.items().stream()
                                .allMatch(item -> hasType(item, type.element())
                                        || (item instanceof Value.Null && type.kind() == ValueType.Kind.TREE_NODE));
            case VOID -> false;
        };
    }
}
