package judge.problem;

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

/** Problems that are one task under several names: those that say so, either way round, and those with one number on a site. */
public final class Twins {
    private Twins() {}

    /** These slugs, their twins among the known problems, and those twins' twins. */
    public static Set<String> around(Set<String> slugs, Collection<Summary> known) {
        Map<Object, List<Summary>> byName = new HashMap<>();
        for (Summary problem : known) {
            namesOf(problem)
                    .forEach(name -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(problem));
        }
        Set<Object> reached = new HashSet<>(slugs);
        Deque<Object> waiting = new ArrayDeque<>(slugs);
        while (!waiting.isEmpty()) {
            byName.getOrDefault(waiting.pop(), List.of()).stream()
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
