package judge.engine.language.calls;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import judge.engine.model.NodeLists;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/** The nodes that a worker could reach from a result, the first being the result itself. They may form any graph. */
final class ReturnedNodes {
    /** No tree that could be an answer is longer in the notation, so one that is has a cycle. */
    static final int LONGEST = 2_000_000;

    private final List<Node> nodes = new ArrayList<>();

    /**
     * @param given its number in the request; 0 for a new node
     * @param links places in this list, from 1; 0 for null
     */
    @SuppressWarnings("ArrayRecordComponent") // Nodes are never compared, and there may be a million.
    private record Node(int given, long value, int[] links) {}

    /** Each node is sent as {@code given}, its value, its count of links, and the links. */
    ReturnedNodes(Value sent) {
        List<Value> items = sent instanceof Value.Null ? List.of() : sent.items();
        for (int at = 0; at < items.size(); ) {
            List<Value> linked =
                    items.subList(at + 3, at + 3 + (int) items.get(at + 2).asLong());
            int[] links = new int[linked.size()];
            Arrays.setAll(links, i -> (int) linked.get(i).asLong());
            nodes.add(new Node((int) items.get(at).asLong(), items.get(at + 1).asLong(), links));
            at += 3 + links.length;
        }
    }

    boolean isEmpty() {
        return nodes.isEmpty();
    }

    long firstValue() {
        return nodes.get(0).value();
    }

    int firstGiven() {
        return nodes.get(0).given();
    }

    boolean sharesGivenNodes() {
        return nodes.stream().anyMatch(node -> node.given() != 0);
    }

    boolean areExactly(GivenNodes given) {
        return nodes.size() == given.size()
                && nodes.stream()
                        .allMatch(node -> given.has(
                                node.given(),
                                node.value(),
                                Arrays.stream(node.links())
                                        .map(link -> link == 0 ? 0 : at(link).given() == 0 ? -1 : at(link).given())
                                        .toArray()));
    }

    private Node at(int place) {
        return nodes.get(place - 1);
    }

    Value inNotation(ValueType.Kind kind) throws Unfit {
        if (nodes.isEmpty()) {
            return Value.list();
        }
        return switch (kind) {
            case GRAPH_NODE -> asGraph();
            case RANDOM_NODE -> asRandomList();
            default -> inLevelOrder(kind == ValueType.Kind.NARY_NODE);
        };
    }

    private Value inLevelOrder(boolean anyChildren) throws Unfit {
        List<Integer> queue = new ArrayList<>(List.of(1));
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            if (queue.get(i) == 0) {
                items.add(Value.NULL);
                continue;
            }
            Node node = at(queue.get(i));
            items.add(new Value.Int(node.value()));
            if (anyChildren) {
                queue.add(0);
            }
            for (int link : node.links()) {
                if (anyChildren && link == 0) {
                    throw new Unfit("a node with null among its children");
                }
                queue.add(link);
            }
            // A list cannot share a node without a cycle, and a tree can.
            if (queue.size() > (!anyChildren && node.links().length == 1 ? nodes.size() + 1 : LONGEST)) {
                throw new Unfit("nodes that form a cycle");
            }
        }
        return new Value.Seq(NodeLists.trimmed(items));
    }

    private Value asGraph() throws Unfit {
        Map<Long, List<Long>> rows = new TreeMap<>();
        for (Node node : nodes) {
            List<Long> row = new ArrayList<>();
            for (int link : node.links()) {
                if (link == 0) {
                    throw new Unfit("a node with null among its neighbors");
                }
                row.add(at(link).value());
            }
            if (firstValue() != 1
                    || node.value() < 1
                    || node.value() > nodes.size()
                    || rows.put(node.value(), row) != null) {
                throw new Unfit("a graph that does not start at node 1, or lacks or repeats a number");
            }
        }
        return Value.of(List.copyOf(rows.values()));
    }

    private Value asRandomList() throws Unfit {
        Map<Integer, Integer> places = new LinkedHashMap<>();
        for (int node = 1; node != 0; node = at(node).links()[0]) {
            if (places.putIfAbsent(node, places.size()) != null) {
                throw new Unfit("nodes that form a cycle");
            }
        }
        List<Value> items = new ArrayList<>();
        for (int node : places.keySet()) {
            int random = at(node).links()[1];
            if (random != 0 && !places.containsKey(random)) {
                throw new Unfit("a node whose random leads out of its list");
            }
            items.add(Value.list(at(node).value(), random == 0 ? Value.NULL : requireNonNull(places.get(random))));
        }
        return new Value.Seq(items);
    }
}
