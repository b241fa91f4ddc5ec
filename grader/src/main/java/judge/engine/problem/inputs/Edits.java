package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Shape;

/** Small changes to an input, which lead from one whose answer is rare to its near misses, and to others like it. */
record Edits(MutableInput input) {
    /** {@code other} is an input to take a part of. */
    void makeOne(MutableInput other) {
        InputRandom drawing = input.drawing();
        int parameter = drawing.below(input.parameters().size());
        MutableInput.Place whole = input.parameters().get(parameter);
        List<MutableInput.Place> twins = input.parameters().stream()
                .filter(place -> place.isList() && place.type().equals(whole.type()))
                .toList();
        if (twins.size() > 1 && drawing.below(12) == 0) {
            whole.set(MutableInput.copy(drawing.oneOf(twins).get()));
            return;
        }
        if (whole.isList() && drawing.below(5) < 2) {
            reshape(whole, other.parameters().get(parameter));
            return;
        }
        List<MutableInput.Place> leaves = whole.leaves();
        if (!leaves.isEmpty()) {
            change(drawing.below(4) == 0 ? leaves.get(leaves.size() - 1) : drawing.oneOf(leaves), leaves);
        }
    }

    private void change(MutableInput.Place place, List<MutableInput.Place> beside) {
        InputRandom drawing = input.drawing();
        Atoms atoms = new Atoms(place.type(), place.shape(), new Evaluation(input.known()));
        MutableInput.Place other = drawing.oneOf(
                beside.size() > 1
                        ? beside
                        : input.parameters().stream()
                                .flatMap(parameter -> parameter.leaves().stream())
                                .toList());
        long own = atoms.numberOf(place.get());
        long others = atoms.numberOf(other.get());
        int kind = drawing.below(8);
        if (kind == 0 && beside.size() > 1) {
            Value kept = place.get();
            place.set(other.get());
            other.set(kept);
            return;
        }
        place.set(atoms.near(
                switch (kind) {
                    case 1, 2 -> own + (drawing.below(2) == 0 ? 1 : -1);
                    case 3 -> others;
                    case 4 ->
                        drawing.oneOf(
                                List.of(own + others, own - others, own * others, others + 1, -own, 2 * own, own / 2));
                    case 5 -> drawing.atAnEdge(atoms.range());
                    case 6 -> notable(atoms.range(), drawing);
                    default -> drawing.near(atoms.range(), 2 + Math.abs(own));
                },
                drawing));
    }

    /** A power, a square or a palindrome, or a neighbour of one. */
    static long notable(Range range, InputRandom drawing) {
        long any = drawing.ofAnyMagnitude(range);
        long size = Math.max(1, Math.abs(any));
        int base = drawing.oneOf(List.of(2, 2, 3, 10));
        String half = Long.toString((long) Math.sqrt((double) size) % 100_000_000);
        long number = switch (drawing.below(4)) {
            case 0 -> (long) Math.pow(Math.floor(Math.sqrt((double) size)), 2);
            case 1 -> Long.parseLong(half + new StringBuilder(half).reverse().substring(drawing.below(2)));
            default -> (long) Math.pow(base, Math.floor(Math.log((double) size) / Math.log(base)));
        };
        return range.clamp((any < 0 ? -number : number) + drawing.oneOf(List.of(0, 0, -1, 1)));
    }

    /** Lists of one length mostly have to stay so, and then they all lose or gain an item. */
    private void reshape(MutableInput.Place whole, MutableInput.Place other) {
        InputRandom drawing = input.drawing();
        List<MutableInput.Place> lists = new ArrayList<>();
        whole.walk(place -> {
            if (place.isList()
                    && place.type().hasLength()
                    && !isFixed(place.shape().length())
                    && !whole.shape().has(Shape.Trait.RECTANGULAR)) {
                lists.add(place);
            }
        });
        MutableInput.Place list = lists.isEmpty() || drawing.below(2) == 0 ? whole : drawing.oneOf(lists);
        List<Value> items = list.get().items();
        int size = items.size();
        int at = drawing.below(size + 1);
        int kind = drawing.below(5);
        if (kind == 0) {
            Collections.rotate(items, at);
        } else if (kind == 1) {
            Collections.reverse(items.subList(drawing.below(at + 1), at));
        } else if (kind == 2 && list.equals(whole)) {
            items.addAll(at, MutableInput.copy(other.get()).items());
        } else if (at < size) {
            boolean together = list.equals(whole) && drawing.below(2) == 0;
            for (MutableInput.Place changed : together ? input.parameters() : List.of(list)) {
                if (changed.isList() && changed.get().items().size() == size) {
                    List<Value> own = changed.get().items();
                    if (kind == 3) {
                        own.remove(at);
                    } else {
                        own.add(at, MutableInput.copy(own.get(at)));
                    }
                }
            }
        }
    }

    private static boolean isFixed(Shape.Span length) {
        return length.min() != null && length.min().equals(length.max());
    }
}
