package judge.engine.model.bounds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.model.Calls;
import judge.engine.model.Coded;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/**
 * The shapes of a problem's parameters, and what is to be made from them.
 *
 * @param generated the kinds of input that each group gets; empty unless they are asked for
 * @param secret goes into every drawn case, which anyone could otherwise draw again from the bounds that are shown
 * @param isComplete whether any input that keeps them and the problem's code is valid, and enough is stated to draw one
 */
public record Shapes(
        Map<String, Shape> byParameter,
        List<Rule> rules,
        Map<String, List<Scale>> generated,
        long secret,
        boolean isComplete) {
    public static final Shapes NONE = new Shapes(Map.of(), List.of(), Map.of(), 0, false);

    /** The name under which a class's number of calls is bounded. */
    public static final String CALLS = "calls";

    public enum Scale implements Coded {
        SMALL,
        EDGES,
        MIDDLE,
        LARGE
    }

    public boolean generates() {
        return !generated.isEmpty();
    }

    public Shape of(String parameter) {
        return byParameter.getOrDefault(parameter, Shape.ANY);
    }

    /** Those on a constructor's arguments alone are not for its methods, which would check them again at each call. */
    public List<Rule> rulesOf(Signature method) {
        return rules.stream()
                .filter(rule -> !Collections.disjoint(rule.expression().names(), method.parameterNames()))
                .toList();
    }

    /** Says how an input breaks them, if it does. A call's bounds may depend on the constructor's arguments. */
    public Optional<String> violation(Signature signature, List<Value> input) {
        if (!signature.isClass()) {
            return violation(signature, input, Map.of());
        }
        Calls calls = new Calls(signature, input);
        Map<String, Value> constructed =
                Evaluation.measured(signature, calls.member(0).byName(calls.arguments(0)));
        for (int call = 0; call < calls.size(); call++) {
            Optional<String> violation = violation(calls.member(call), calls.arguments(call), constructed);
            if (violation.isPresent()) {
                return Optional.of("in " + calls.named(call) + ", " + violation.get());
            }
        }
        return Optional.empty();
    }

    private Optional<String> violation(Signature method, List<Value> arguments, Map<String, Value> outer) {
        Map<String, Value> known = new HashMap<>(outer);
        for (int i = 0; i < arguments.size(); i++) {
            known.put(method.parameters().get(i).name(), arguments.get(i));
        }
        ShapeCheck check = new ShapeCheck(known);
        Optional<String> violation = Optional.empty();
        for (int i = 0; i < arguments.size() && violation.isEmpty(); i++) {
            Signature.Parameter parameter = method.parameters().get(i);
            violation = check.violation(parameter.name(), parameter.type(), of(parameter.name()), arguments.get(i));
        }
        for (Rule rule : violation.isEmpty() ? rulesOf(method) : List.<Rule>of()) {
            if (!rule.holds(known)) {
                return Optional.of("it must hold that " + rule);
            }
        }
        return violation;
    }

    /** One rule a line, for a statement. */
    public List<String> words(Signature signature) {
        List<String> words = new ArrayList<>();
        if (signature.isClass() && of(CALLS).length().isStated()) {
            words.add(
                    "the number of calls, with the constructor, is " + of(CALLS).length());
        }
        signature
                .declaredParameters()
                .forEach(parameter -> words.addAll(of(parameter.name()).words(parameter.name(), parameter.type())));
        rules.forEach(rule -> words.add(rule.toString()));
        return words.stream().distinct().toList();
    }
}
