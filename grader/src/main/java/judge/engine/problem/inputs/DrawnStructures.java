package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.model.NodeLists;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.bounds.BoundEnd;
import judge.engine.model.bounds.Graph;

/** Draws trees and graphs: as a path, as a star or balanced, or at random, by the drawing's style. */
record DrawnStructures(InputRandom drawing) {
    private boolean isPath() {
        return drawing.style() == InputRandom.Style.RISING || drawing.style() == InputRandom.Style.FALLING;
    }

    private boolean isBushy() {
        return drawing.style() == InputRandom.Style.EXTREMES;
    }

    /** Its values from left to right are those given. */
    Value binaryTree(List<Value> values) {
        List<Range> queue = new ArrayList<>(List.of(new Range(0, values.size() - 1L)));
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            Range part = queue.get(i);
            if (part.min() > part.max()) {
                items.add(Value.NULL);
                continue;
            }
            long root = isPath()
                    ? (drawing.style() == InputRandom.Style.RISING ? part.min() : part.max())
                    : isBushy() ? (part.min() + part.max()) / 2 : anyRoot(part);
            items.add(values.get((int) root));
            Collections.addAll(queue, new Range(part.min(), root - 1), new Range(root + 1, part.max()));
        }
        return new Value.Seq(NodeLists.trimmed(items));
    }

    /** Often at an end or in the middle, so that a tree has both stalks and bushes. */
    private long anyRoot(Range part) {
        return switch (drawing.below(6)) {
            case 0 -> part.min();
            case 1 -> part.max();
            case 2, 3 -> (part.min() + part.max() + drawing.below(2)) / 2;
            default -> drawing.between(part.min(), part.max());
        };
    }

    Value naryTree(List<Value> values) {
        List<Value> items = new ArrayList<>(values.subList(0, Math.min(1, values.size())));
        int placed = 1;
        for (int parent = 0; placed < values.size(); parent++) {
            int wanted =
                    isPath() ? 1 : isBushy() ? values.size() : Math.max(parent == placed - 1 ? 1 : 0, drawing.below(4));
            int end = Math.min(values.size(), placed + wanted);
            items.add(Value.NULL);
            items.addAll(values.subList(placed, end));
            placed = end;
        }
        return new Value.Seq(items);
    }

    /** Half the time each parent has a lower number than its child, as some problems promise. */
    Value parents(int nodes) {
        List<Integer> names = IntStream.range(0, nodes).boxed().collect(Collectors.toCollection(ArrayList::new));
        drawing.shuffle(names.subList(Math.min(1, nodes), drawing.below(2) == 0 ? nodes : Math.min(1, nodes)));
        List<Integer> parents = new ArrayList<>(Collections.nCopies(nodes, -1));
        for (int node = 1; node < nodes; node++) {
            parents.set(names.get(node), names.get(isPath() ? node - 1 : isBushy() ? 0 : drawing.below(node)));
        }
        return Value.of(parents);
    }

    Value randomList(List<Value> values) {
        return Value.of(values.stream()
                .map(value -> Value.list(
                        value, drawing.below(4) == 0 ? Value.NULL : new Value.Int(drawing.below(values.size()))))
                .toList());
    }

    /** A connected undirected graph, as each node's neighbours. */
    Value neighbours(int nodes) {
        List<List<Value>> rows =
                Stream.<List<Value>>generate(ArrayList::new).limit(nodes).toList();
        for (Value edge : edges(
                        new Graph(Graph.Kind.CONNECTED, BoundEnd.of(nodes), 1, null),
                        nodes,
                        drawing.below(2 * nodes + 1))
                .items()) {
            rows.get((int) edge.at(0).asLong() - 1).add(edge.at(1));
            rows.get((int) edge.at(1).asLong() - 1).add(edge.at(0));
        }
        return Value.of(rows);
    }

    /** As near to {@code wanted} edges as such a graph can have. */
    Value edges(Graph graph, int nodes, int wanted) {
        Set<List<Integer>> pairs = new LinkedHashSet<>();
        int spanning = graph.kind().isConnected() ? nodes : isPath() || isBushy() ? Math.min(nodes, wanted + 1) : 0;
        for (int node = 1; node < spanning; node++) {
            pairs.add(List.of(isPath() ? node - 1 : isBushy() ? 0 : drawing.below(node), node));
        }
        boolean grows = graph.kind() != Graph.Kind.TREE && nodes > 1;
        for (long tries = 0;
                grows && pairs.size() < wanted && tries < 10L * Math.min(wanted, (long) nodes * nodes);
                tries++) {
            int from = drawing.below(nodes);
            int to = drawing.below(nodes);
            if (from != to) {
                pairs.add(graph.kind() == Graph.Kind.DIRECTED || from < to ? List.of(from, to) : List.of(to, from));
            }
        }
        List<Integer> names = IntStream.range(graph.first(), graph.first() + nodes)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        drawing.shuffle(names);
        List<Value> edges = new ArrayList<>();
        Range weights = graph.weights();
        for (List<Integer> pair : pairs) {
            int start = graph.kind().isDirected() ? 0 : drawing.below(2);
            int from = names.get(pair.get(start));
            int to = names.get(pair.get(1 - start));
            edges.add(weights == null ? Value.list(from, to) : Value.list(from, to, drawing.number(weights)));
        }
        drawing.shuffle(edges);
        return new Value.Seq(edges);
    }
}
