package judge.authoring.packages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.files.Yaml;
import judge.engine.model.Comparison;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Constants;

/** What a package states: its settings, its constants, and the keys of its groups and cases. */
final class PackageFiles {
    /** The formats treat any other file as if it were not there. */
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");

    /** Of a group or a case, in either format. Those that start with {@code input_} have no bearing on a verdict. */
    private static final List<String> DATA_KEYS =
            List.of(("on_reject grading grader_flags accept_score reject_score range"
                            + " output_validator_flags output_validator_args output_visualizer_args static_validator_args static_validation_score"
                            + " max_score score_aggregation scoring require_pass args full_feedback hint description")
                    .split(" "));

    private static final int MOST_YAML_VALUES = 1_000_000;
    private static final int DEEPEST_YAML = 100;

    private final PackageTree tree;
    private final Path root;
    private final Map<Path, JsonNode> parsed = new HashMap<>();
    private final Set<Path> ignored = new TreeSet<>();
    private final JsonNode settings;

    PackageFiles(PackageTree tree) {
        this.tree = tree;
        this.root = tree.root();
        this.settings = parse(root.resolve("problem.yaml"), tree.read(root.resolve("problem.yaml")));
    }

    /** For what the formats allow and this judge cannot do. */
    static Refusal cannotHonour(String what) {
        return new Refusal(what + ", which this judge cannot honour. Nothing was imported.");
    }

    PackageTree tree() {
        return tree;
    }

    boolean isScored() {
        return words(settings.path("type")).contains("scoring");
    }

    /** The {@code .in} files and the folders with such files that are directly in a folder, in order. */
    List<Path> itemsIn(Path folder) {
        List<Path> items = new ArrayList<>();
        for (Path entry : tree.list(folder)) {
            String name = TextFiles.name(entry);
            boolean isItem = tree.isFolder(entry)
                    ? !name.endsWith(".files") && tree.below(entry).stream().anyMatch(PackageFiles::isInput)
                    : isInput(entry);
            if (isItem) {
                (NAME.matcher(name).matches() ? items : ignored).add(entry);
            }
        }
        return items;
    }

    private static boolean isInput(Path file) {
        return TextFiles.name(file).endsWith(".in");
    }

    /** Every {@code .in} file below a folder. */
    List<Path> inputsIn(Path folder) {
        return itemsIn(folder).stream()
                .flatMap(item -> tree.isFolder(item) ? inputsIn(item).stream() : Stream.of(item))
                .toList();
    }

    /** The cases and groups that were passed over for their names. */
    Set<Path> ignored() {
        return ignored;
    }

    Path root() {
        return root;
    }

    /** {@code problem.yaml}. */
    JsonNode settings() {
        return settings;
    }

    boolean isLegacy() {
        return settings.path("problem_format_version").asText("legacy").startsWith("legacy");
    }

    /** Another file of the case that has this {@code .in} file. */
    static Path beside(Path input, String extension) {
        return input.resolveSibling(TextFiles.name(input).replaceFirst("\\.in$", extension));
    }

    /** Empty if there is no such file. */
    JsonNode yaml(Path file) {
        return parsed.computeIfAbsent(file, unused -> parse(file, tree.has(file) ? withConstants(file) : "{}"));
    }

    /** YAML takes nearly any mistake for some other document, whose keys would then be missed without a word. */
    private JsonNode parse(Path file, String text) {
        JsonNode keys;
        try {
            keys = Yaml.parse(text, tree.name(file))
                    .map(root -> asTree(root, 0, new AtomicInteger()))
                    .orElse(MissingNode.getInstance());
        } catch (Refusal e) {
            throw new Refusal(e.getMessage() + ". Correct it and import again.", e);
        }
        requireKeys(keys, tree.name(file));
        if (file.startsWith(root.resolve("data"))) {
            keys.fieldNames().forEachRemaining(key -> {
                if (!key.startsWith("input_")) {
                    requireSpelling(key, DATA_KEYS, tree.name(file));
                }
            });
        }
        return keys;
    }

    /** In a tree any key may be asked for, whether or not it is there. */
    private static JsonNode asTree(Yaml yaml, int depth, AtomicInteger copied) {
        if (depth > DEEPEST_YAML || copied.incrementAndGet() > MOST_YAML_VALUES) {
            throw yaml.fault("its aliases repeat without end");
        }
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (yaml.isList()) {
            return nodes.arrayNode()
                    .addAll(yaml.items().stream()
                            .map(item -> asTree(item, depth + 1, copied))
                            .toList());
        }
        if (!yaml.isScalar()) {
            ObjectNode keys = nodes.objectNode();
            yaml.members().forEach((key, value) -> keys.set(key, asTree(value, depth + 1, copied)));
            return keys;
        }
        if (yaml.isPlain() && yaml.text().matches("(?i)true|false")) {
            return nodes.booleanNode(Boolean.parseBoolean(yaml.text()));
        }
        if (yaml.isPlain() && yaml.text().matches("-?[1-9][\\d_]{0,17}")) {
            return nodes.numberNode(yaml.integer());
        }
        return yaml.isNull() ? nodes.nullNode() : nodes.textNode(yaml.text());
    }

    /** Refuses text or a list where the format has keys. */
    static void requireKeys(JsonNode stated, String place) {
        if (!stated.isObject() && !stated.isMissingNode() && !stated.isNull()) {
            throw new Refusal(
                    place
                            + " has no keys. Write each as 'key: value', with a plain space after the colon, and import again.");
        }
    }

    /** A misspelt key would change verdicts without a word. */
    static void requireSpelling(String key, List<String> known, String file) {
        String suggestion = known.contains(key) ? "" : Spelling.suggestion(key, known);
        if (!suggestion.isEmpty()) {
            throw new Refusal(meaningless(key, file) + suggestion);
        }
    }

    static String meaningless(String key, String file) {
        return "The key " + JsonText.of(key) + " of " + file + " has no meaning in the format.";
    }

    /** A key of DOMjudge's own file; empty if it is not there. */
    String ini(String key) {
        Path file = root.resolve("domjudge-problem.ini");
        Matcher line = Pattern.compile("(?m)^" + key + " *= *['\"]?([^'\"\n]*)")
                .matcher(tree.has(file) ? tree.read(file) : "");
        return line.find() ? line.group(1).strip() : "";
    }

    /** A variant is named as in {@code limit.tex}. */
    Constants constants() {
        Map<String, String> values = new TreeMap<>();
        settings.path("constants")
                .properties()
                .forEach(constant -> (constant.getValue().isObject()
                                ? constant.getValue().properties()
                                : Set.of(Map.entry("value", constant.getValue())))
                        .forEach(variant -> values.put(
                                constant.getKey() + (variant.getKey().equals("value") ? "" : "." + variant.getKey()),
                                variant.getValue().asText())));
        return new Constants(values);
    }

    String withConstants(Path file) {
        return constants().filled(tree.read(file));
    }

    /** A list, or words in one string. */
    static List<String> words(JsonNode stated) {
        List<String> words = new ArrayList<>(Comparison.EXACT.tokens(stated.asText("")));
        (stated.isArray() ? stated : List.<JsonNode>of()).forEach(word -> words.add(word.asText()));
        return words;
    }

    /** A key of a group's own file, in either format. */
    JsonNode ofGroup(Path folder, String key) {
        JsonNode stated = yaml(folder.resolve("test_group.yaml")).path(key);
        return stated.isMissingNode() ? yaml(folder.resolve("testdata.yaml")).path(key) : stated;
    }

    /** The first of some keys that the group has, or else the nearest group around it. */
    JsonNode inherited(Path folder, String... keys) {
        for (String key : keys) {
            if (!ofGroup(folder, key).isMissingNode()) {
                return ofGroup(folder, key);
            }
        }
        Path parent = folder.getParent();
        return parent == null || folder.equals(root.resolve("data"))
                ? ofGroup(folder, keys[0])
                : inherited(parent, keys);
    }
}
