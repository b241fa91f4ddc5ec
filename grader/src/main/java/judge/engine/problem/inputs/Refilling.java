package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import judge.engine.model.Value;
import judge.engine.model.bounds.Evaluation;

/** Gives an input's lists other contents, and leaves their lengths as they are. */
record Refilling(MutableInput input, Evaluation at) {
    Refilling(MutableInput input) {
        this(input, new Evaluation(input.known()));
    }

    /** After the first, a list may instead be made of pieces of an earlier one, as a word to look for would be. */
    void fill(Fill fill) {
        InputRandom drawing = input.drawing();
        List<MutableInput.Place> earlier = List.of();
        for (MutableInput.Place parameter : input.parameters()) {
            List<MutableInput.Place> leaves = parameter.isList() ? free(parameter) : List.of();
            boolean isLater = !earlier.isEmpty();
            if (isLater
                    && !leaves.isEmpty()
                    && earlier.get(0).get().getClass() == leaves.get(0).get().getClass()
                    && drawing.below(3) == 0) {
                borrow(
                        parameter,
                        earlier.stream().map(MutableInput.Place::get).collect(Collectors.toCollection(ArrayList::new)));
            } else {
                Fill own = isLater && drawing.below(2) == 0 ? drawing.oneOf(List.of(Fill.values())) : fill;
                stretches(parameter, leaves).forEach(stretch -> fill(stretch, own));
            }
            earlier = isLater ? earlier : leaves;
        }
    }

    private static List<MutableInput.Place> free(MutableInput.Place parameter) {
        return parameter.leaves().stream().filter(MutableInput.Place::isFree).toList();
    }

    /** All of it as one list; or each column, where they differ; or now and then each row of a few. */
    private List<List<MutableInput.Place>> stretches(MutableInput.Place parameter, List<MutableInput.Place> leaves) {
        if (leaves.isEmpty()) {
            return List.of();
        }
        List<MutableInput.Place> rows = parameter.items();
        if (parameter.shape().columns().isEmpty()
                && parameter.shape().inner().columns().isEmpty()) {
            return rows.get(0).isList() && input.drawing().below(4) == 0
                    ? rows.stream()
                            .map(Refilling::free)
                            .filter(row -> !row.isEmpty())
                            .toList()
                    : List.of(leaves);
        }
        return List.copyOf(leaves.stream()
                .collect(Collectors.groupingBy(
                        leaf -> leaf.shape().value().toString()
                                + leaf.shape().choices()
                                + leaf.shape().alphabet(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    private Atoms atoms(MutableInput.Place place) {
        return new Atoms(place.type(), place.shape(), at);
    }

    private void fill(List<MutableInput.Place> places, Fill fill) {
        Atoms atoms = atoms(places.get(0));
        if (atoms.range().min() <= atoms.range().max()) {
            long[] numbers = fill.numbers(atoms.range(), places.size(), input.drawing());
            for (int i = 0; i < numbers.length; i++) {
                places.get(i).set(atoms.near(numbers[i], input.drawing()));
            }
        }
    }

    private void borrow(MutableInput.Place parameter, List<Value> source) {
        InputRandom drawing = input.drawing();
        int kind = drawing.below(4);
        if (kind == 0) {
            drawing.shuffle(source);
        } else if (kind == 1) {
            Collections.reverse(source);
        }
        for (MutableInput.Place row :
                parameter.type().isContainer() && parameter.type().element().hasLength()
                        ? parameter.items()
                        : List.of(parameter)) {
            List<MutableInput.Place> places = free(row);
            int spare = Math.max(0, source.size() - places.size());
            int start = kind == 2 && row.equals(parameter) ? spare : drawing.below(spare + 1);
            for (int i = 0; i < places.size(); i++) {
                places.get(i).set(source.get((start + i) % source.size()));
            }
        }
    }

    /** With a small input's contents: over and over, or each item stretched, or once at the very end. */
    void imitate(MutableInput small, int way) {
        for (int parameter = 0; parameter < small.parameters().size(); parameter++) {
            List<MutableInput.Place> places = free(input.parameters().get(parameter));
            List<MutableInput.Place> model = small.parameters().get(parameter).leaves();
            for (int i = 0; i < places.size() && !model.isEmpty(); i++) {
                int from = switch (way % 3) {
                    case 0 -> i % model.size();
                    case 1 -> (int) ((long) i * model.size() / places.size());
                    default -> Math.max(0, i - (places.size() - model.size()));
                };
                places.get(i).set(model.get(from).get());
            }
        }
    }
}
