package judge.engine.problem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Lists;

/** Problems that are one task under several names: those that say so, either way round, and those with one number on a site. */
public final class Twins {
    private final Map<Object, List<Summary>> byName = new HashMap<>();

    public Twins(Collection<Summary> known) {
        for (Summary problem : known) {
            namesOf(problem)
                    .forEach(name -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(problem));
        }
    }

    /** The slugs of these problems, of their twins, and of those twins' twins. {@code others} are further problems to look among. */
    public Set<String> around(Collection<Summary> problems, Collection<Summary> others) {
        Twins more = new Twins(Lists.joined(problems, others));
        Set<Object> reached = new HashSet<>(problems.stream().map(Summary::slug).toList());
        Deque<Object> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            Object name = waiting.pop();
            Stream.of(this, more)
                    .flatMap(known -> known.byName.getOrDefault(name, List.of()).stream())
                    .flatMap(Twins::namesOf)
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        return reached.stream()
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .collect(Collectors.toSet());
    }

    private static Stream<Object> namesOf(Summary problem) {
        return Stream.of(
                        List.of(problem.slug()),
                        problem.listing().twins(),
                        problem.listing().origins())
                .flatMap(List::stream);
    }
}
