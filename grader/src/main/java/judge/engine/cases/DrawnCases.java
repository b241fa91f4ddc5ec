package judge.engine.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.model.Calls;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.DrawnInputs;

/** The cases that {@code generate} asks for: drawn from the bounds, and allowed by the problem's rules and its reference. */
public record DrawnCases(Problem problem, ProblemCode code, Reference reference) {
    /** How many draws each case may take. */
    private static final int TRIES = 12;

    private static int wanted(Shapes.Scale scale) {
        return switch (scale) {
            case SMALL -> 40;
            case EDGES -> 20;
            case MIDDLE, LARGE -> 6;
        };
    }

    /** Each under its group. */
    public List<Case> of(long seed) {
        List<Case> cases = new ArrayList<>();
        DrawnInputs inputs = new DrawnInputs(problem, seed + problem.shapes().secret());
        problem.shapes()
                .generated()
                .forEach((group, scales) -> scales.forEach(scale -> drawn(inputs, scale)
                        .forEach(one -> cases.add(new Case(group, 0, one.arguments(), one.expected())))));
        return cases;
    }

    /** By calls that the reference declined. */
    private boolean isCutShort(Case one, List<Value> drawn) {
        return problem.signature().isClass()
                && 2 * new Calls(problem.signature(), one.arguments()).size()
                        < new Calls(problem.signature(), drawn).size();
    }

    /** Once one answer has two thirds of the places, further draws look for others, so that no constant does well. */
    private List<Case> drawn(DrawnInputs inputs, Shapes.Scale scale) {
        Set<List<Value>> seen = new HashSet<>();
        int wanted = wanted(scale);
        List<Case> cases = new ArrayList<>();
        Map<Value, Integer> answers = new HashMap<>();
        int tries = wanted * (scale == Shapes.Scale.LARGE ? TRIES / 3 : TRIES);
        for (int number = 0; number < tries && cases.size() < wanted; number++) {
            List<Value> input = inputs.next(scale, number);
            if (!seen.contains(input) && code.violation(input).isEmpty()) {
                boolean canChoose = scale == Shapes.Scale.LARGE && 2 * number < tries;
                reference
                        .allowed(input)
                        .filter(one -> !canChoose || !isCutShort(one, input))
                        .filter(one -> (one.arguments().equals(input)
                                        || code.violation(one.arguments()).isEmpty())
                                && !seen.contains(one.arguments()))
                        .filter(one -> 3 * answers.merge(one.expected(), 1, Integer::sum) <= 2 * wanted)
                        .ifPresent(one -> {
                            seen.add(one.arguments());
                            cases.add(one);
                        });
            }
        }
        return cases;
    }
}
