package judge.kit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What fills the blanks of a family's templates, for one game. */
public final class Blanks {
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final List<Variant> variants = new ArrayList<>();

    /** The reference, with some of its blanks filled otherwise. */
    private record Variant(String shelf, String name, String reason, Blanks changes) {}

    /** Fills <code>{{name}}</code>. */
    public Blanks fill(String name, String text) {
        values.put(name, text);
        return this;
    }

    /** Several numbers are written as in code: {@code 1, 3, 4}. */
    public Blanks fill(String name, int... numbers) {
        return fill(name, IntStream.of(numbers).mapToObj(Integer::toString).collect(joining(", ")));
    }

    /** Shows or hides the section <code>{{#name}}</code>. */
    public Blanks fill(String name, boolean shown) {
        values.put(name, shown);
        return this;
    }

    /** Shows the section <code>{{#name}}</code> once more, and returns the blanks of that showing. */
    public Blanks add(String name) {
        Blanks item = new Blanks();
        List<Object> items = new ArrayList<>(values.get(name) instanceof List<?> earlier ? earlier : List.of());
        items.add(item);
        values.put(name, items);
        return item;
    }

    /**
     * Adds a wrong solution: the reference, with whatever is filled into the returned blanks. A game in which it earns any
     * group is drawn again, so a mistake that ignores a rule sees to it that the rule matters.
     *
     * @param name what a student who makes it is told, in one sentence without a full stop
     * @param reason why it is wrong, for the editorial
     */
    public Blanks mistake(String name, String reason) {
        return variant("wrong-answer", name, reason);
    }

    /** Adds a solution that is too slow, in the same way. */
    public Blanks slow(String name) {
        return variant("time-limit", name, "");
    }

    private Blanks variant(String shelf, String name, String reason) {
        Blanks changes = new Blanks();
        variants.add(new Variant(shelf, name, reason, changes));
        return changes;
    }

    /** For a sentence: {@code listed("or", 1, 3, 4)} is "1, 3 or 4". */
    public static String listed(String word, int... numbers) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < numbers.length; i++) {
            text.append(i == 0 ? "" : i == numbers.length - 1 ? " " + word + " " : ", ")
                    .append(numbers[i]);
        }
        return text.toString();
    }

    /** For the judge: {@code [[name, value]...], [[shelf, name, reason, blanks]...]}. */
    public List<?> plain() {
        return List.of(
                values.entrySet().stream()
                        .map(blank -> List.of(blank.getKey(), plain(blank.getValue())))
                        .toList(),
                variants.stream()
                        .map(one -> List.of(
                                one.shelf(),
                                one.name(),
                                one.reason(),
                                one.changes().plain()))
                        .toList());
    }

    private static Object plain(Object value) {
        return value instanceof List<?> items
                ? items.stream().map(item -> ((Blanks) item).plain()).toList()
                : value;
    }
}
