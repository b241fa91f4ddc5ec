package judge.authoring;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.model.Case;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Range;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Spelling;
import judge.problem.JsonText;
import judge.problem.ProblemFile;

/** Turns a package's {@code problem.yaml} and its companions into {@code problem.json}. */
final class PackageSettings {
    /** Those that are read, and those that have no bearing on a verdict. */
    private static final List<String> KEYS = List.of(
            "problem_format_version",
            "type",
            "name",
            "uuid",
            "version",
            "credits",
            "author",
            "source",
            "source_url",
            "license",
            "rights_owner",
            "embargo_until",
            "limits",
            "keywords",
            "constants",
            "validation",
            "validator_flags",
            "grading",
            "scoring");

    private final PackageFiles files;
    private final Consumer<String> losses;
    private final JsonNode yaml;

    PackageSettings(PackageFiles files, Consumer<String> losses) {
        this.files = files;
        this.losses = losses;
        this.yaml = files.settings();
        String kind = yaml.path("type") + " " + yaml.path("validation");
        for (String unsupported : List.of("interactive", "multi-pass", "submit-answer")) {
            if (kind.contains(unsupported)) {
                throw new Refusal(
                        "The problem is " + unsupported + ", which this judge cannot run. Nothing was imported.");
            }
        }
    }

    String problemJson(
            String otherTitle, Map<String, Object> comparison, Map<String, Integer> points, List<Case> samples) {
        yaml.fieldNames().forEachRemaining(key -> {
            if (!KEYS.contains(key)) {
                losses.accept("The key " + JsonText.of(key) + " of problem.yaml has no effect here."
                        + Spelling.suggestion(key, KEYS));
            }
        });
        JsonNode name = yaml.path("name");
        long memory =
                new Range(16, 8192).clamp(yaml.path("limits").path("memory").asLong(2048));
        if (yaml.path("limits").path("output").asLong(8) != 8) {
            losses.accept("The output limit is always " + Notation.size(Limits.OUTPUT_BYTES) + " here.");
        }
        String credits = Stream.of("author", "credits", "source", "license", "rights_owner")
                .filter(yaml::has)
                .map(key -> "  // " + key + ": "
                        + JsonText.of(
                                yaml.get(key).isTextual()
                                        ? yaml.get(key).asText()
                                        : yaml.get(key).toString()) + "\n")
                .collect(joining());
        Map<String, Object> members = JsonText.object(
                "formatVersion",
                ProblemFile.FORMAT_VERSION,
                "title",
                (name.isObject() ? name.path("en") : name).asText(otherTitle),
                "tags",
                PackageFiles.words(yaml.path("keywords")),
                "textForm",
                "standard",
                "limits",
                JsonText.object("timeMillis", timeMillis(), "memoryMegabytes", memory),
                "comparison",
                comparison,
                "groups",
                points,
                "examples",
                samples.stream()
                        .map(sample -> ProblemFile.example(Signature.PROGRAM, sample))
                        .toList());
        if (!files.constants().values().isEmpty()) {
            members.put("constants", files.constants().values());
        }
        return "{\n" + credits + ProblemFile.format(members).substring("{\n".length());
    }

    private long timeMillis() {
        Path file = files.root().resolve(".timelimit");
        Optional<String> stated = Stream.of(
                        yaml.path("limits").path("time_limit").asText(""),
                        Files.exists(file) ? files.read(file).strip() : "",
                        files.ini("timelimit"))
                .filter(seconds -> seconds.matches("\\d*\\.?\\d+"))
                .findFirst();
        if (stated.isEmpty()) {
            losses.accept(
                    "The package states no time limit, so it is 2 s. 'judge problem verify' says whether that fits its solutions.");
            return 2000;
        }
        return new Range(50, 600_000).clamp(Math.round(Double.parseDouble(stated.get()) * 1000));
    }
}
