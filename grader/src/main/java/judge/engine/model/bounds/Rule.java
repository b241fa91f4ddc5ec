package judge.engine.model.bounds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import judge.engine.model.Notation;
import judge.engine.model.Value;

/**
 * What must hold of an input beyond each parameter's own shape.
 *
 * @param indexes the names that it holds for every value of, each with its list, the outermost first
 */
public record Rule(Expression expression, Map<String, Expression> indexes) {
    /** In a class, a rule is for the calls that have all that it names. */
    public boolean isAbout(Set<String> parameters) {
        return expression.names().stream().allMatch(name -> indexes.containsKey(name) || parameters.contains(name));
    }

    public boolean holds(Map<String, Value> arguments) {
        return !isAbout(arguments.keySet()) || holds(new HashMap<>(arguments), broken -> false);
    }

    /** {@code mend} is shown each choice of indexes that breaks it, and says whether to go on. The indexes are put into {@code known}. */
    public boolean holds(Map<String, Value> known, Predicate<Evaluation> mend) {
        return holds(new Evaluation(known), List.copyOf(indexes.entrySet()), mend);
    }

    private boolean holds(Evaluation evaluation, List<Map.Entry<String, Expression>> open, Predicate<Evaluation> mend) {
        if (open.isEmpty()) {
            return evaluation.holds(expression) || mend.test(evaluation);
        }
        int places =
                evaluation.of(open.get(0).getValue()).map(Evaluation::places).orElse(0);
        List<Map.Entry<String, Expression>> inner = open.subList(1, open.size());
        for (int place = 0; place < places; place++) {
            evaluation.known().put(open.get(0).getKey(), new Value.Int(place));
            if (!holds(evaluation, inner, mend)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return expression
                + (indexes.isEmpty() ? "" : ", for every " + Notation.listed(List.copyOf(indexes.keySet()), "and"));
    }
}
