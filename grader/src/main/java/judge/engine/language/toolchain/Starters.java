package judge.engine.language.toolchain;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;

/** What the starters of several languages have in common. */
public final class Starters {
    private Starters() {}

    /** A comment line for each kind of node that a signature has. */
    public static String supplied(Signature signature, Function<ValueType.Kind, String> definition) {
        return nodesOf(signature).stream()
                .map(kind -> "// Supplied: " + definition.apply(kind) + "\n")
                .collect(joining());
    }

    public static List<ValueType.Kind> nodesOf(Signature signature) {
        return Stream.of(ValueType.Kind.values())
                .filter(kind -> new ValueType(kind, null).isNode() && signature.uses(kind))
                .toList();
    }

    /** A parameter may be called as one of the language's own words. */
    public static String unreserved(String name, LanguageId language) {
        return language.vocabulary().isReserved(name) ? name + "_" : name;
    }

    public static String capitalised(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
}
