package judge.engine.language.calls;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/** The nodes of one argument, each a value and links. They are numbered from 1 through a whole request, and 0 is null. */
final class GivenNodes {
    private final int before;
    private final List<Long> values = new ArrayList<>();
    private final List<int[]> links = new ArrayList<>();

    /** {@code items} are in LeetCode's notation, and {@code before} counts the request's nodes so far. */
    GivenNodes(ValueType.Kind kind, List<Value> items, int before) {
        this.before = before;
        switch (kind) {
            case GRAPH_NODE -> addGraph(items);
            case RANDOM_NODE -> addRandomList(items);
            case NARY_NODE -> addNaryTree(items);
            default -> addInLevelOrder(items, kind == ValueType.Kind.TREE_NODE ? 2 : 1);
        }
    }

    private int add(long value, int... itsLinks) {
        values.add(value);
        links.add(itsLinks);
        return before + values.size();
    }

    private void addInLevelOrder(List<Value> items, int width) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Value.Int value) {
                int node = add(value.value(), new int[width]);
                if (i > 0) {
                    links.get((i - 1) / width)[(i - 1) % width] = node;
                }
            }
        }
    }

    /** Each null starts the children of the next node. */
    private void addNaryTree(List<Value> items) {
        int parent = -1;
        for (int at = 0; at < items.size(); at++, parent++) {
            int first = before + values.size() + 1;
            for (; at < items.size() && items.get(at) instanceof Value.Int value; at++) {
                add(value.value());
            }
            if (parent >= 0 && parent < links.size()) {
                links.set(
                        parent,
                        IntStream.rangeClosed(first, before + values.size()).toArray());
            }
        }
    }

    private void addGraph(List<Value> rows) {
        for (Value row : rows) {
            add(
                    values.size() + 1L,
                    row.items().stream()
                            .mapToInt(other -> before + (int) other.asLong())
                            .toArray());
        }
    }

    private void addRandomList(List<Value> nodes) {
        for (int i = 0; i < nodes.size(); i++) {
            add(
                    nodes.get(i).at(0).asLong(),
                    i + 1 < nodes.size() ? before + i + 2 : 0,
                    nodes.get(i).at(1) instanceof Value.Int place ? before + 1 + (int) place.value() : 0);
        }
    }

    int size() {
        return values.size();
    }

    /** Leads a list's last node back to the one at this place, unless it is -1. */
    void closeCycle(long place) {
        if (place >= 0) {
            links.get(size() - 1)[0] = before + 1 + (int) place;
        }
    }

    /** From 0; -1 for a number that is not of these nodes. */
    int placeOf(int number) {
        return number > before && number <= before + size() ? number - before - 1 : -1;
    }

    boolean has(int number, long value, int[] linked) {
        int place = placeOf(number);
        return place >= 0 && values.get(place) == value && Arrays.equals(links.get(place), linked);
    }

    /** The first node's number, the count of new nodes, each one's value and count of links, and then all the links. */
    List<Long> onTheWire() {
        List<Long> wire = new ArrayList<>(List.of(size() == 0 ? 0 : before + 1L, (long) size()));
        for (int i = 0; i < size(); i++) {
            wire.add(values.get(i));
            wire.add((long) links.get(i).length);
        }
        for (int[] numbers : links) {
            for (int number : numbers) {
                wire.add((long) number);
            }
        }
        return wire;
    }

    /** A further argument that is one of these nodes, or null if none has the value. */
    List<Long> referenceTo(long value) {
        int place = values.indexOf(value);
        return List.of(place < 0 ? 0 : before + 1L + place, 0L);
    }
}
