package judge.authoring;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.Comparison;
import judge.model.Refusal;
import judge.problem.Constants;
import judge.problem.TextFiles;

/** What a package states: its settings, its constants, and the keys of its groups and cases. */
final class PackageFiles {
    /** The formats treat any other file as if it were not there. */
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");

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

    private JsonNode parse(Path file, String text) {
        try {
            return new com.fasterxml.jackson.dataformat.yaml.YAMLMapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new Refusal(
                    tree.name(file) + ", line "
                            + (e.getLocation() == null ? 1 : e.getLocation().getLineNr())
                            + ": this is not valid YAML. Correct it and import again.",
                    e);
        }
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
