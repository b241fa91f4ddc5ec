package judge.engine.model.bounds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.engine.model.Coded;
import judge.engine.model.Range;
import judge.engine.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a list of edges forms. No edge is repeated, or joins a node to itself.
 *
 * @param first the number of the first node
 * @param weights null where an edge is two nodes and no third number
 */
public record Graph(
        Kind kind, BoundEnd nodes, int first, @Nullable Range weights) {
    public enum Kind implements Coded {
        UNDIRECTED("an undirected graph"),
        CONNECTED("a connected undirected graph"),
        TREE("a tree"),
        DIRECTED("a directed graph"),
        DAG("a directed graph without cycles");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public boolean isDirected() {
            return this == DIRECTED || this == DAG;
        }

        public boolean isConnected() {
            return this == CONNECTED || this == TREE;
        }
    }

    boolean isFormedBy(List<Value> edges, long count) {
        Map<Long, List<Long>> next = new HashMap<>();
        Set<List<Long>> seen = new HashSet<>();
        Range numbers = new Range(first, first + count - 1);
        for (Value edge : edges) {
            if (edge.items().size() != (weights == null ? 2 : 3)
                    || (weights != null && !weights.contains(edge.at(2).asLong()))) {
                return false;
            }
            long from = edge.at(0).asLong();
            long to = edge.at(1).asLong();
            if (from == to || !numbers.contains(from) || !numbers.contains(to)) {
                return false;
            }
            for (List<Long> way :
                    kind.isDirected() ? List.of(List.of(from, to)) : List.of(List.of(from, to), List.of(to, from))) {
                if (!seen.add(way)) {
                    return false;
                }
                next.computeIfAbsent(way.get(0), node -> new ArrayList<>()).add(way.get(1));
            }
        }
        return switch (kind) {
            case UNDIRECTED, DIRECTED -> true;
            case CONNECTED -> reached(next) == count;
            case TREE -> edges.size() == count - 1 && reached(next) == count;
            case DAG -> isAcyclic(next);
        };
    }

    private int reached(Map<Long, List<Long>> next) {
        List<Long> queue = new ArrayList<>(List.of((long) first));
        Set<Long> seen = new HashSet<>(queue);
        for (int i = 0; i < queue.size(); i++) {
            next.getOrDefault(queue.get(i), List.of()).stream()
                    .filter(seen::add)
                    .forEach(queue::add);
        }
        return seen.size();
    }

    private static boolean isAcyclic(Map<Long, List<Long>> next) {
        Map<Long, Integer> entering = new HashMap<>();
        next.values().forEach(targets -> targets.forEach(target -> entering.merge(target, 1, Integer::sum)));
        List<Long> free = new ArrayList<>(next.keySet());
        free.removeIf(entering::containsKey);
        for (int i = 0; i < free.size(); i++) {
            for (Long target : next.getOrDefault(free.get(i), List.of())) {
                if (entering.merge(target, -1, Integer::sum) == 0) {
                    free.add(target);
                }
            }
        }
        return entering.values().stream().allMatch(left -> left == 0);
    }

    @Override
    public String toString() {
        return "the edges of " + kind.words + " on " + nodes + " nodes, numbered from " + first
                + (weights == null ? "" : ", each with a weight " + weights)
                + "; none is repeated, or joins a node to itself";
    }
}
