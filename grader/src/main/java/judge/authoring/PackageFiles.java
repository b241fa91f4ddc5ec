package judge.authoring;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.Comparison;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.Constants;
import judge.problem.TextFiles;

/** Reads a package's files, within its folder and within the limits on size. */
final class PackageFiles {
    private static final long LARGEST_PACKAGE = 128 << 20;

    private final Path root;
    private final Map<Path, JsonNode> parsed = new HashMap<>();
    private final JsonNode settings;
    private long bytesRead;

    PackageFiles(Path root) {
        this.root = root;
        this.settings = parse(root.resolve("problem.yaml"), read(root.resolve("problem.yaml")));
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
        return parsed.computeIfAbsent(
                file, unused -> parse(file, Files.isRegularFile(file) ? withConstants(file) : "{}"));
    }

    private static JsonNode parse(Path file, String text) {
        try {
            return new com.fasterxml.jackson.dataformat.yaml.YAMLMapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new Refusal(
                    file + ", line "
                            + (e.getLocation() == null ? 1 : e.getLocation().getLineNr())
                            + ": this is not valid YAML. Correct it and import again.",
                    e);
        }
    }

    /** A key of DOMjudge's own file; empty if it is not there. */
    String ini(String key) {
        Path file = root.resolve("domjudge-problem.ini");
        Matcher line =
                Pattern.compile("(?m)^" + key + " *= *['\"]?([^'\"\n]*)").matcher(Files.exists(file) ? read(file) : "");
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
        return constants().filled(read(file));
    }

    String read(Path file) {
        return TextFiles.decode(bytes(file));
    }

    byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (!file.toRealPath().startsWith(root.toRealPath())) {
                throw new Refusal(file + " is a link that leads out of the package.");
            }
            byte[] bytes = in.readNBytes(Limits.OUTPUT_BYTES + 1);
            bytesRead += bytes.length;
            if (bytes.length > Limits.OUTPUT_BYTES || bytesRead > LARGEST_PACKAGE) {
                throw new Refusal("The package passes the limit of " + Notation.size(Limits.OUTPUT_BYTES)
                        + " a file or " + Notation.size(LARGEST_PACKAGE) + " in all, at " + file
                        + ". Leave out its largest cases.");
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal("Cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Every file below a folder, in order. */
    static List<Path> below(Path folder) {
        return below(folder, 0);
    }

    private static List<Path> below(Path folder, int depth) {
        if (depth > 8) {
            throw new Refusal(folder + " lies more than 8 folders deep. Is it a link to itself?");
        }
        return TextFiles.list(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry) ? below(entry, depth + 1).stream() : Stream.of(entry))
                .toList();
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
