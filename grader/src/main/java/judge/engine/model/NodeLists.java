package judge.engine.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The lists that stand for trees and graphs, in LeetCode's notation. */
public final class NodeLists {
    private NodeLists() {}

    /** Why a list spells no such structure, if it does not. Its items are known to be of the right kind. */
    public static Optional<String> fault(ValueType.Kind kind, List<Value> items) {
        return switch (kind) {
            case TREE_NODE -> ofBinaryTree(items);
            case NARY_NODE -> ofNaryTree(items);
            case GRAPH_NODE -> ofGraph(items);
            case RANDOM_NODE -> ofRandomList(items);
            default -> Optional.empty();
        };
    }

    /** Without trailing nulls, so that each tree has one spelling. */
    public static List<Value> trimmed(List<Value> items) {
        int end = items.size();
        while (end > 0 && items.get(end - 1) instanceof Value.Null) {
            end--;
        }
        return List.copyOf(items.subList(0, end));
    }

    private static Optional<String> ofBinaryTree(List<Value> items) {
        int places = 1;
        for (int i = 0; i < items.size(); i++) {
            if (!(items.get(i) instanceof Value.Null)) {
                if (i >= places) {
                    return orphan(i);
                }
                places += 2;
            }
        }
        return Optional.empty();
    }

    /** After the root, each null starts the children of the next node. */
    private static Optional<String> ofNaryTree(List<Value> items) {
        int nodes = 0;
        int parents = 0;
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Value.Null) {
                parents++;
            } else if (i > 0 && (parents == 0 || parents > nodes)) {
                return orphan(i);
            } else {
                nodes++;
            }
            if (parents > nodes) {
                return trimmed(items).size() > i ? orphan(trimmed(items).size() - 1) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<String> ofRandomList(List<Value> nodes) {
        Range places = new Range(0, nodes.size() - 1L);
        for (Value node : nodes) {
            if (!(node instanceof Value.Seq)
                    || node.items().size() != 2
                    || !(node.at(0) instanceof Value.Int)
                    || !(node.at(1) instanceof Value.Null
                            || (node.at(1) instanceof Value.Int place && places.contains(place.value())))) {
                return Optional.of(
                        "each node is its value, and then null or the place of the node that random leads to, as in [7,0]");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> orphan(int place) {
        return Optional.of("item " + (place + 1) + " of the tree has no parent");
    }

    private static Optional<String> ofGraph(List<Value> rows) {
        List<Long> reached = new ArrayList<>(rows.isEmpty() ? List.of() : List.of(1L));
        Set<Long> seen = new HashSet<>(reached);
        for (int i = 0; i < reached.size(); i++) {
            for (Value neighbour : rows.get(reached.get(i).intValue() - 1).items()) {
                if (neighbour.asLong() < 1 || neighbour.asLong() > rows.size()) {
                    return Optional.of("the graph's nodes are numbered from 1 to " + rows.size() + ", so none is "
                            + neighbour.asLong());
                }
                if (seen.add(neighbour.asLong())) {
                    reached.add(neighbour.asLong());
                }
            }
        }
        return seen.size() == rows.size()
                ? Optional.empty()
                : Optional.of("every node of the graph must be reachable from node 1");
    }

    /** A binary tree's values from left to right. */
    public static List<Value> inOrder(List<Value> items) {
        // The children of the k-th node stand at 2k + 1 and 2k + 2.
        int[] rank = new int[items.size()];
        for (int i = 0, nodes = 0; i < items.size(); i++) {
            rank[i] = items.get(i) instanceof Value.Null ? -1 : nodes++;
        }
        List<Value> values = new ArrayList<>();
        Deque<Integer> above = new ArrayDeque<>();
        int at = 0;
        while (true) {
            while (at < items.size() && rank[at] >= 0) {
                above.push(at);
                at = 2 * rank[at] + 1;
            }
            if (above.isEmpty()) {
                return values;
            }
            values.add(items.get(above.element()));
            at = 2 * rank[above.pop()] + 2;
        }
    }
}
