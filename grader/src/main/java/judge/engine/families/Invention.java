package judge.engine.families;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Value;

/**
 * One set of rules as a family's code has invented it.
 *
 * @param blanks each a text, a truth value or a list of further blanks
 */
record Invention(Map<String, Object> blanks, List<Variant> variants) {
    /** The reference with some blanks filled otherwise, which makes it wrong or slow. */
    record Variant(String shelf, String name, String reason, Map<String, Object> changes) {}

    static Invention of(Value plain) {
        Map<String, Object> blanks = new HashMap<>();
        for (Value blank : plain.at(0).items()) {
            Value value = blank.at(1);
            blanks.put(
                    blank.at(0).asText(),
                    value instanceof Value.Seq
                            ? value.items().stream()
                                    .map(item -> of(item).blanks())
                                    .toList()
                            : requireNonNull(value.plain()));
        }
        return new Invention(
                blanks,
                plain.at(1).items().stream()
                        .map(one -> new Variant(
                                one.at(0).asText(),
                                one.at(1).asText(),
                                one.at(2).asText(),
                                of(one.at(3)).blanks()))
                        .toList());
    }

    Map<String, Object> blanksOf(Variant variant) {
        Map<String, Object> changed = new HashMap<>(blanks);
        changed.putAll(variant.changes());
        return changed;
    }
}
