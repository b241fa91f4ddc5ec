package judge.engine.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import judge.engine.language.Language;
import judge.engine.language.Outcome;
import judge.engine.model.Calls;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.Limits;
import judge.engine.model.NodeLists;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;

/** Decides whether an answer is right, and says how it is wrong. */
final class AnswerChecker {
    private final Problem problem;
    private final Language language;
    private final ProblemCode code;
    private boolean hasRun;

    AnswerChecker(Problem problem, Language language, ProblemCode code) {
        this.problem = problem;
        this.language = language;
        this.code = code;
    }

    /** Evens out how languages spell one value: 0 and 1 for booleans, 2 and 2.0, null for an empty list of nodes, and the order of a node's neighbours. */
    Outcome normalised(List<Value> input, Outcome outcome) {
        Signature signature = problem.signature();
        if (!outcome.hasAnswer()) {
            return outcome;
        }
        if (!signature.isClass()) {
            return Outcome.returned(normalised(outcome.answer(), signature.answerType()), outcome.usage());
        }
        Calls calls = new Calls(signature, input);
        if (!(outcome.answer() instanceof Value.Seq answers) || answers.items().size() != calls.size()) {
            return Outcome.failed(Verdict.RE, "wrote to the judge's own channel", "", outcome.usage());
        }
        return Outcome.returned(
                new Value.Seq(IntStream.range(0, calls.size())
                        .mapToObj(call ->
                                normalised(answers.at(call), calls.member(call).returns()))
                        .toList()),
                outcome.usage());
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
        if (value instanceof Value.Seq && type.kind() == ValueType.Kind.GRAPH_NODE && hasType(value, type)) {
            return Value.of(value.items().stream()
                    .map(neighbours ->
                            neighbours.items().stream().sorted(Value::order).toList())
                    .toList());
        }
        return value instanceof Value.Null && type.isNode() ? Value.list() : value;
    }

    /** Code that has once been found and run cannot fail to compile, so a later claim of that is a forged reply. */
    CaseResult judgeRun(Case one, Outcome outcome) {
        boolean forged = outcome.verdict() == Verdict.CE && hasRun;
        hasRun |= outcome.verdict() != Verdict.CE;
        String cause = "wrote to the judge's own channel, or lost its method";
        return judge(one, forged ? Outcome.failed(Verdict.RE, cause, "", outcome.usage()) : outcome);
    }

    CaseResult judge(Case one, Outcome outcome) {
        if (!outcome.hasAnswer()) {
            String subject = subject(one);
            return new CaseResult(
                    one, outcome.verdict(), subject + outcome.cause(), subject + outcome.message(), false, outcome);
        }
        Value actual = outcome.answer();
        int mostBytes = problem.restrictions().outputBytes();
        if (mostBytes < Limits.OUTPUT_BYTES
                && actual.asText().getBytes(UTF_8).length + outcome.usage().printedBytes() > mostBytes) {
            return new CaseResult(
                    one, Verdict.OLE, subject(one) + "printed more than " + Notation.size(mostBytes), outcome);
        }
        Comparison comparison = problem.comparison();
        if ((!comparison.byChecker() || comparison.matchSuffices()) && matches(one, actual)) {
            return new CaseResult(one, Verdict.AC, "", outcome);
        }
        if (problem.signature().isClass()) {
            return ofCalls(one, outcome);
        }
        String expected = "; expected " + Notation.brief(one.expected());
        if (actual instanceof Value.Null && language.implicitResult().isPresent()) {
            return wrong(
                    one,
                    "returned " + language.implicitResult().get() + expected + ". Is a return missing?",
                    false,
                    outcome);
        }
        String gave = (problem.isProgram()
                        ? "printed "
                        : problem.signature().isVoid() || problem.signature().calling() == Signature.Calling.PREFIX
                                ? "left "
                                : "returned ")
                + Notation.brief(actual);
        if (!hasType(actual, problem.signature().answerType())) {
            return wrong(one, gave + ", which is no " + problem.signature().answerType() + expected, false, outcome);
        }
        if (comparison.byChecker()) {
            return checked(one, outcome, gave);
        }
        if (comparison.checkerWithheld()) {
            return undecided(
                    one, gave, "That may be right too: this copy knows only the sample's own answer.", outcome);
        }
        String doubt =
                "Only the suite's Java solution vouches for that. To let its other code check it, run: judge problem allow "
                        + problem.slug();
        if (problem.signature().calling() == Signature.Calling.PREFIX) {
            return wrong(
                    one,
                    "returned " + actual.items().size() + ", and so " + gave + " as its answer" + expected,
                    false,
                    outcome);
        }
        return problem.isUnconfirmed(one)
                ? undecided(one, gave, doubt, outcome)
                : wrong(one, gave + expected, true, outcome);
    }

    /** Another answer than the stored one, where nothing here can tell whether it is wrong. */
    private CaseResult undecided(Case one, String gave, String why, Outcome outcome) {
        return new CaseResult(
                one,
                Verdict.JE,
                subject(one) + gave + ", and the stored answer is " + Notation.brief(one.expected()) + ". " + why,
                outcome);
    }

    private CaseResult checked(Case one, Outcome outcome, String gave) {
        Optional<String> objection = code.objectionToChecker();
        if (objection.isPresent()) {
            return undecided(
                    one, gave, "Only the checker can tell whether that is right too. " + objection.get(), outcome);
        }
        CheckerResult check = code.check(one, outcome.answer());
        String message = check.rejection()
                .map(reason -> subject(one) + gave + ": " + reason)
                .orElse("");
        Verdict verdict = message.isEmpty() ? Verdict.AC : Verdict.WA;
        return new CaseResult(one, verdict, message, message, false, outcome, check.credit(), check.judgeMessage());
    }

    private boolean matches(Case one, Value actual) {
        Comparison comparison = problem.comparison();
        if (problem.isProgram()) {
            return actual instanceof Value.Text output && comparison.matchesOutput(one, output.value());
        }
        return problem.signature().isClass()
                ? new Calls(problem.signature(), one.arguments()).firstWrong(comparison, expected(one), actual) < 0
                : comparison.matches(expected(one), actual);
    }

    /** An example that was typed may have a node's neighbours in any order. */
    private Value expected(Case one) {
        return problem.signature().uses(ValueType.Kind.GRAPH_NODE)
                ? normalised(one.arguments(), Outcome.returned(one.expected(), Outcome.Usage.NONE))
                        .answer()
                : one.expected();
    }

    /** Names the first call that went wrong. */
    private CaseResult ofCalls(Case one, Outcome outcome) {
        Calls calls = new Calls(problem.signature(), one.arguments());
        Value actual = outcome.answer();
        boolean byChecker = problem.comparison().byChecker();
        int call = byChecker
                ? firstMistyped(calls, actual)
                : calls.firstWrong(problem.comparison(), expected(one), actual);
        if (call < 0) {
            return checked(one, outcome, "returned " + Notation.brief(actual));
        }
        Optional<String> nothing = language.implicitResult().filter(unused -> actual.at(call) instanceof Value.Null);
        String message = "C" + calls.named(call).substring(1) + ", returned "
                + nothing.orElse(Notation.brief(actual.at(call))) + "; expected "
                + Notation.brief(one.expected().at(call)) + (nothing.isPresent() ? ". Is a return missing?" : "");
        return new CaseResult(one, Verdict.WA, message, message, false, outcome);
    }

    private static int firstMistyped(Calls calls, Value answers) {
        return IntStream.range(0, calls.size())
                .filter(call -> !calls.member(call).isVoid()
                        && !hasType(answers.at(call), calls.member(call).returns()))
                .findFirst()
                .orElse(-1);
    }

    static boolean isAnswer(Value value, Signature signature, List<Value> input) {
        return signature.isClass()
                ? firstMistyped(new Calls(signature, input), value) < 0
                : hasType(value, signature.answerType());
    }

    private CaseResult wrong(Case one, String fault, boolean plainMismatch, Outcome outcome) {
        String message = subject(one) + fault;
        return new CaseResult(one, Verdict.WA, message, message, plainMismatch, outcome);
    }

    private String subject(Case one) {
        return problem.isProgram()
                ? "The program "
                : problem.signature().isClass()
                        ? problem.signature().name() + " "
                        : problem.signature().call(one.arguments()) + " ";
    }

    /** So that neither a checker nor a case file is ever handed a value of another shape. */
    private static boolean hasType(Value value, ValueType type) {
        return switch (type.kind()) {
            case INT -> value instanceof Value.Int number && number.value() == (int) number.value();
            case LONG -> value instanceof Value.Int;
            case DOUBLE -> value instanceof Value.Real real && Double.isFinite(real.value());
            case BOOLEAN -> value instanceof Value.Bool;
            case CHAR -> value instanceof Value.Text text && text.value().length() == 1;
            case STRING -> value instanceof Value.Text;
            case ARRAY, LIST, LIST_NODE, TREE_NODE, NARY_NODE, GRAPH_NODE ->
                value instanceof Value.Seq
                        && value.items().stream()
                                .allMatch(item -> hasType(item, type.element())
                                        || (item instanceof Value.Null
                                                && (type.kind() == ValueType.Kind.TREE_NODE
                                                        || type.kind() == ValueType.Kind.NARY_NODE)))
                        && NodeLists.fault(type.kind(), value.items()).isEmpty();
            case RANDOM_NODE ->
                value instanceof Value.Seq
                        && NodeLists.fault(type.kind(), value.items()).isEmpty();
            case ANY -> true;
            case VOID -> false;
        };
    }
}
