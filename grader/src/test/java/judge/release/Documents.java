package judge.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** JSON documents by name, flattened so that those of two builds can be compared. */
final class Documents {
    private final Map<String, JsonNode> byName = new TreeMap<>();

    JsonNode add(String name, JsonNode document) {
        byName.put(name, document);
        return document;
    }

    Documents with(Documents more) {
        more.byName.forEach((name, document) -> add(name + " in the other", document));
        return this;
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** Each field's path and type, whatever its value and its place in a list. */
    Set<String> fields() {
        Set<String> fields = new TreeSet<>();
        walk((path, node) -> fields.add(path.replaceAll("\\[\\d+]", "[]") + " is " + node.getNodeType()));
        return fields;
    }

    /** Each value, and each list's length. */
    Set<String> values() {
        Set<String> values = new TreeSet<>();
        walk((path, node) ->
                values.add(path + " = " + (node.isObject() ? "{}" : node.isArray() ? node.size() + " items" : node)));
        return values;
    }

    private void walk(BiConsumer<String, JsonNode> visitor) {
        byName.forEach((name, document) -> walk(name + ": ", document, visitor));
    }

    private static void walk(String path, JsonNode node, BiConsumer<String, JsonNode> visitor) {
        visitor.accept(path, node);
        node.properties().forEach(member -> walk(path + "." + member.getKey(), member.getValue(), visitor));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            walk(path + "[" + i + "]", node.get(i), visitor);
        }
    }
}
