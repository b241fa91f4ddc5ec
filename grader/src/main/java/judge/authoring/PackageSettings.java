package judge.authoring;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.Case;
import judge.model.Comparison;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Range;
import judge.model.Refusal;
import judge.model.Signature;
import judge.problem.CaseFiles;
import judge.problem.JsonText;
import judge.problem.ProblemFile;

/** Turns a package's {@code problem.yaml} and its companions into {@code problem.json}. */
final class PackageSettings {
    private final Path root;
    private final Function<Path, String> reader;
    private final Consumer<String> losses;
    private final JsonNode yaml;

    PackageSettings(Path root, Function<Path, String> reader, Consumer<String> losses) {
        this.root = root;
        this.reader = reader;
        this.losses = losses;
        this.yaml = yaml("problem.yaml");
        String kind = yaml.path("type") + " " + yaml.path("validation");
        for (String unsupported : List.of("interactive", "multi-pass", "submit-answer")) {
            if (kind.contains(unsupported)) {
                throw new Refusal(
                        "The problem is " + unsupported + ", which this judge cannot run. Nothing was imported.");
            }
        }
        if (kind.contains("scor")) {
            losses.accept("The package's scoring became all or nothing.");
        }
    }

    private JsonNode yaml(String name) {
        Path file = root.resolve(name);
        try {
            return new com.fasterxml.jackson.dataformat.yaml.YAMLMapper()
                    .readTree(Files.exists(file) ? reader.apply(file) : "{}");
        } catch (JsonProcessingException e) {
            throw new Refusal(
                    file + ", line "
                            + (e.getLocation() == null ? 1 : e.getLocation().getLineNr())
                            + ": this is not valid YAML. Correct it and import again.",
                    e);
        }
    }

    String problemJson(String otherTitle, List<Case> samples) {
        JsonNode name = yaml.path("name");
        String title = (name.isObject() ? name.path("en") : name).asText(otherTitle);
        long memory =
                new Range(16, 8192).clamp(yaml.path("limits").path("memory").asLong(2048));
        if (yaml.path("limits").path("output").asLong(8) != 8) {
            losses.accept("The output limit is always " + Notation.size(Limits.OUTPUT_BYTES) + " here.");
        }
        List<String> credits = Stream.of("author", "credits", "source", "license", "rights_owner")
                .filter(yaml::has)
                .map(key -> "  // " + key + ": "
                        + JsonText.of(
                                yaml.get(key).isTextual()
                                        ? yaml.get(key).asText()
                                        : yaml.get(key).toString()) + "\n")
                .toList();
        return "{\n" + String.join("", credits) + "  \"formatVersion\": " + ProblemFile.FORMAT_VERSION
                + ",\n  \"title\": " + JsonText.of(title)
                + ",\n  \"textForm\": \"standard\",\n  \"limits\": "
                + JsonText.of(JsonText.object("timeMillis", timeMillis(), "memoryMegabytes", memory))
                + ",\n  \"comparison\": " + JsonText.of(comparison())
                + ",\n  \"groups\": {\"secret\": 100},\n  \"examples\": " + CaseFiles.format(Signature.PROGRAM, samples)
                + "}\n";
    }

    private long timeMillis() {
        String stated = yaml.path("limits").path("time_limit").asText("");
        for (String name : List.of(".timelimit", "domjudge-problem.ini")) {
            if (stated.isEmpty() && Files.exists(root.resolve(name))) {
                stated = Pattern.compile("(?m)^(?:timelimit *= *['\"]?)?(\\d*\\.?\\d+)")
                        .matcher(reader.apply(root.resolve(name)))
                        .results()
                        .map(match -> match.group(1))
                        .findFirst()
                        .orElse("");
            }
        }
        if (!stated.matches("\\d*\\.?\\d+")) {
            losses.accept(
                    "The package states no time limit, so it is 2 s. 'judge problem verify' says whether that fits its solutions.");
            return 2000;
        }
        return new Range(50, 600_000).clamp(Math.round(Double.parseDouble(stated) * 1000));
    }

    private Map<String, Object> comparison() {
        if (yaml.path("validation").asText("").startsWith("custom") || Files.exists(root.resolve("output_validator"))) {
            losses.accept(
                    "The package has its own output validator, which cannot run here. The problem stays closed until you write it again as Checker.java.");
            return JsonText.object("checker", true);
        }
        List<String> flags = new ArrayList<>();
        for (JsonNode stated : List.of(
                yaml.path("validator_flags"),
                yaml("data/testdata.yaml").path("output_validator_flags"),
                yaml("data/secret/testdata.yaml").path("output_validator_flags"),
                yaml("data/secret/test_group.yaml").path("output_validator_args"))) {
            flags.addAll(Comparison.EXACT.tokens(stated.asText("")));
            stated.forEach(flag -> flags.add(flag.asText()));
        }
        Map<String, Object> comparison = JsonText.object(
                "caseSensitive",
                flags.contains("case_sensitive"),
                "spaceSensitive",
                flags.contains("space_change_sensitive"));
        for (int i = 0; i < flags.size(); i++) {
            if (flags.get(i).matches("float_(absolute_|relative_)?tolerance")) {
                if (i + 1 == flags.size() || !flags.get(i + 1).matches("\\d*\\.?\\d+([eE]-?\\d{1,2})?")) {
                    throw new Refusal("The validator flag " + flags.get(i) + " needs a number after it.");
                }
                if (!flags.get(i).equals("float_tolerance")) {
                    losses.accept(
                            flags.get(i) + " became a tolerance that is absolute or relative, whichever is looser.");
                }
                comparison.put("tolerance", Double.parseDouble(flags.get(i + 1)));
            }
        }
        return comparison;
    }
}
