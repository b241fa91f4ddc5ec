package judge.authoring.verify;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.cases.InputFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.SmallInputs;

/** The cases that keep a slow solution waiting, and which of them earn their place. */
final class ExpensiveCases {
    /** About half a second in Python. */
    private static final long LEAST_STEPS = 700_000;

    private final Problem problem;
    private final Map<Case, Long> steps = new HashMap<>();
    private final Set<Case> needed = new HashSet<>();

    /** Expensive is what takes some accepted solution many steps, and a third as many as its costliest case at least. */
    ExpensiveCases(Judge judge, Problem problem, List<Case> stored) {
        this.problem = problem;
        for (Solutions.Filed filed : MissingCases.acceptedJava(problem)) {
            try (StepCosts costs = StepCosts.of(judge, problem, filed)) {
                if (costs != null) {
                    weigh(
                            stored,
                            stored.stream().collect(Collectors.toMap(one -> one, one -> costs.steps(one.arguments()))));
                }
            }
        }
    }

    /** The costliest case tests the time limit, and the costliest with another answer keeps a guess at that size from passing. */
    private void weigh(List<Case> stored, Map<Case, Long> costs) {
        List<Case> ranked = stored.stream()
                .sorted(Comparator.comparingLong(one -> -requireNonNull(costs.get(one))))
                .toList();
        long least = Math.max(LEAST_STEPS, requireNonNull(costs.get(ranked.get(0))) / 3);
        Set<Value> answers = new HashSet<>();
        for (Case one : ranked) {
            if (requireNonNull(costs.get(one)) >= least) {
                steps.merge(one, requireNonNull(costs.get(one)), Math::max);
            }
            if (answers.size() < 2 && answers.add(one.expected())) {
                needed.add(one);
            }
        }
    }

    /** The cheapest first. */
    List<Case> all() {
        return steps.keySet().stream()
                .sorted(Comparator.<Case>comparingLong(one -> requireNonNull(steps.get(one)))
                        .thenComparing(Case::arguments, SmallInputs.bySize()))
                .toList();
    }

    /** Given those that were the cheapest to catch some wrong solution. Listed inputs were kept for what they catch. */
    List<Case> idle(Set<Case> catching) {
        Set<List<Value>> listed = new HashSet<>();
        problem.groups().forEach(group -> listed.addAll(InputFiles.read(problem, group.name())));
        return all().stream()
                .filter(one -> !needed.contains(one) && !catching.contains(one) && !listed.contains(one.arguments()))
                .toList();
    }
}
