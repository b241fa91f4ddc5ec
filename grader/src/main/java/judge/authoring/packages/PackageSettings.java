package judge.authoring.packages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.OutputRules;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.ProblemFile;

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
            "scoring",
            "languages",
            "allow_file_writing");

    private static final List<String> LIMITS =
            List.of(("time_limit time_multiplier time_multipliers time_safety_margin time_resolution memory output code"
                            + " compilation_time compilation_memory validation_time validation_memory validation_output validation_passes")
                    .split(" "));

    private final PackageFiles files;
    private final JsonNode yaml;

    PackageSettings(PackageFiles files, Consumer<String> losses) {
        this.files = files;

        this.yaml = files.settings();
        String kind = yaml.path("type") + " " + yaml.path("validation");
        for (String unsupported : List.of("interactive", "multi-pass", "submit-answer")) {
            if (kind.contains(unsupported)) {
                throw new Refusal(
                        "The problem is " + unsupported + ", which this judge cannot run. Nothing was imported.");
            }
        }
        String version = yaml.path("problem_format_version").asText("legacy");
        if (!version.matches("legacy(-icpc)?|(2023-07|2025-09)(-draft)?|draft")) {
            throw PackageFiles.cannotHonour("The package is in the format " + JsonText.of(version));
        }
        if (yaml.path("allow_file_writing").asText().matches("(?i)true|yes|on")) {
            throw PackageFiles.cannotHonour("Solutions may write files");
        }
        if (files.tree().has(files.root().resolve("static_validator"))) {
            throw PackageFiles.cannotHonour("A static validator judges the source");
        }
        for (String section : List.of("limits", "limits/time_multipliers", "constants")) {
            PackageFiles.requireKeys(yaml.at("/" + section), "'" + section + "' in problem.yaml");
        }
        requireKnown(yaml, KEYS, losses);
        requireKnown(yaml.path("limits"), LIMITS, losses);
        limit("validation_time", 1, 60, 60);
        limit("validation_memory", 1, 2048, 2048);
        limit("validation_output", 1, 8, 8);
        limit("compilation_memory", 1, 2048, 2048);
        if (limit("compilation_time", 1, 60, 10) > 10) {
            losses.accept("A solution gets 10 s to compile, where the package allows more.");
        }
    }

    private static void requireKnown(JsonNode keys, List<String> known, Consumer<String> losses) {
        keys.fieldNames().forEachRemaining(key -> {
            PackageFiles.requireSpelling(key, known, "problem.yaml");
            if (!known.contains(key)) {
                losses.accept(PackageFiles.meaningless(key, "problem.yaml"));
            }
        });
    }

    private long limit(String key, long least, long most, long usual) {
        JsonNode stated = yaml.path("limits").path(key);
        long limit = stated.isMissingNode() || stated.isNull() ? usual : stated.asLong();
        if (limit < least || limit > most) {
            throw PackageFiles.cannotHonour(
                    "The limit '" + key + "' is " + stated + ", outside " + least + " to " + most);
        }
        return limit;
    }

    /** Those of the judge's that the package allows. */
    List<LanguageId> languages() {
        List<String> codes = PackageFiles.words(yaml.path("languages"));
        List<LanguageId> languages = Stream.of(LanguageId.values())
                .filter(language -> codes.isEmpty()
                        || codes.contains("all")
                        || codes.contains(language.descriptor().contestCode()))
                .toList();
        if (languages.isEmpty()) {
            throw PackageFiles.cannotHonour("The problem must be solved in " + Notation.listed(codes, "or"));
        }
        return languages;
    }

    /** {@code more} are the members on cases and their scores. */
    String problemJson(String otherTitle, long timeMillis, Map<String, Object> more) {
        JsonNode name = yaml.path("name");
        Map<String, Object> limits =
                JsonText.object("timeMillis", timeMillis, "memoryMegabytes", limit("memory", 16, 8192, 2048));
        if (yaml.path("limits").has("output")) {
            limits.put("outputMegabytes", limit("output", 1, Limits.OUTPUT_BYTES >> 20, 1));
        }
        if (yaml.path("limits").has("code")) {
            limits.put("sourceKilobytes", limit("code", 1, Source.LARGEST >> 10, 1));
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
                "imported",
                true,
                "textForm",
                "standard",
                "limits",
                limits);
        if (languages().size() < LanguageId.values().length) {
            members.put("languages", languages());
        }
        members.putAll(more);
        if (!files.constants().values().isEmpty()) {
            members.put("constants", files.constants().values());
        }
        return "{\n" + credits + ProblemFile.format(members).substring("{\n".length());
    }

    /** Empty if the package states none. */
    Optional<Long> timeMillis() {
        Path file = files.root().resolve(".timelimit");
        return Stream.of(
                        yaml.path("limits").path("time_limit").asText(""),
                        files.tree().has(file) ? files.tree().read(file).strip() : "",
                        files.ini("timelimit"))
                .filter(seconds -> !seconds.isEmpty())
                .findFirst()
                .map(seconds -> {
                    long millis =
                            seconds.matches(OutputRules.NUMBER) ? Math.round(Double.parseDouble(seconds) * 1000) : 0;
                    if (millis < 50 || millis > 600_000) {
                        throw PackageFiles.cannotHonour(
                                "The time limit is " + JsonText.of(seconds) + ", outside 0.05 to 600 seconds");
                    }
                    return millis;
                });
    }
}
