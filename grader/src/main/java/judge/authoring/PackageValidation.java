package judge.authoring;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.language.Standalone;
import judge.model.Comparison;
import judge.model.Group;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.OutputRules;
import judge.problem.CheckerFiles;
import judge.problem.JsonText;
import judge.problem.Solutions;
import judge.problem.TextFiles;

/** How a package checks an output: by its own validator or the default one, with arguments wherever it states them. */
final class PackageValidation {
    private static final String[] KEYS = {"output_validator_args", "output_validator_flags"};

    private final PackageFiles files;
    private final Consumer<String> losses;
    private final boolean isOwn;

    PackageValidation(PackageFiles files, Consumer<String> losses) {
        this.files = files;
        this.losses = losses;
        this.isOwn = files.settings().path("validation").asText("").startsWith("custom")
                || Files.exists(files.root().resolve("output_validator"))
                || (!files.isLegacy() && Files.exists(files.root().resolve("output_validators")))
                || !files.ini("special_compare").matches("|compare|float|default");
    }

    /** The validator's files, by their paths in the problem's folder. None if it cannot run here. */
    Map<String, String> sources(boolean isScored) {
        if (!isOwn) {
            return Map.of();
        }
        Path folder = files.root()
                .resolve(
                        Files.exists(files.root().resolve("output_validator"))
                                ? "output_validator"
                                : "output_validators");
        while (TextFiles.list(folder).size() == 1
                && Files.isDirectory(TextFiles.list(folder).get(0))
                && !PackageFiles.below(folder).isEmpty()) {
            folder = TextFiles.list(folder).get(0);
        }
        Map<String, String> sources = new TreeMap<>();
        for (Path file : PackageFiles.below(folder)) {
            String name = folder.relativize(file).toString().replace('\\', '_');
            if (Standalone.languageOf(name).isPresent() && !Solutions.isSetAside(name) && !name.endsWith(".pyc")) {
                sources.put(CheckerFiles.VALIDATOR + "/" + name, files.withConstants(file));
            } else {
                losses.accept(files.root().relativize(file) + ": a validator is built from its sources alone.");
            }
        }
        if (sources.keySet().stream().noneMatch(name -> name.matches("[^/]+/[^/]+"))) {
            losses.accept("The package needs its own output validator, but has no one program in "
                    + Notation.listed(LanguageId.titles(any -> true), "or")
                    + " for that. The problem stays closed until you write a checker.");
            return Map.of();
        }
        if (isScored
                && sources.values().stream()
                        .anyMatch(text -> text.contains("score.txt") || text.contains("score_multiplier.txt"))) {
            losses.accept("Any partial score that the validator gives: a case that it accepts counts in full.");
        }
        return sources;
    }

    private List<String> argumentsFor(Path input) {
        List<String> arguments =
                new ArrayList<>(PackageFiles.words(files.settings().path("validator_flags")));
        if (arguments.isEmpty()) {
            arguments.addAll(Comparison.EXACT.tokens(files.ini("special_compare_args")));
        }
        JsonNode own = files.yaml(PackageFiles.beside(input, ".yaml"));
        arguments.addAll(PackageFiles.words(Stream.of(KEYS)
                .filter(own::has)
                .findFirst()
                .map(own::get)
                .orElseGet(() -> files.inherited(requireNonNull(input.getParent()), KEYS))));
        if (!isOwn) {
            OutputRules.OF_PACKAGES.with(arguments);
        }
        return arguments;
    }

    /** The member {@code comparison}, for the {@code .in} files of each group. The last group is a secret one. */
    Map<String, Object> comparison(Map<String, List<Path>> groups) {
        List<String> usual =
                argumentsFor(List.copyOf(groups.values()).get(groups.size() - 1).get(0));
        Map<String, List<String>> arguments = new LinkedHashMap<>(Map.of(Comparison.EVERY_CASE, usual));
        groups.forEach((group, inputs) -> {
            List<List<String>> each = inputs.stream().map(this::argumentsFor).toList();
            // A tolerance that is stated for the secret cases alone is still what the statement promises.
            boolean unstated =
                    !isOwn && group.equals(Group.SAMPLE) && each.stream().allMatch(List::isEmpty);
            for (int i = 0; i < each.size() && !unstated; i++) {
                if (!each.get(i).equals(i == 0 ? usual : each.get(0))) {
                    arguments.put(i == 0 ? group : group + "/" + (i + 1), each.get(i));
                }
            }
        });
        if (isOwn) {
            return arguments.size() == 1 && usual.isEmpty()
                    ? Map.of("checker", true)
                    : JsonText.object("checker", true, "arguments", arguments);
        }
        OutputRules rules = OutputRules.OF_PACKAGES.with(usual);
        if (arguments.size() > 1 || rules.absolute() != rules.relative()) {
            return JsonText.object("caseSensitive", false, "arguments", arguments);
        }
        Map<String, Object> plain =
                JsonText.object("caseSensitive", rules.caseSensitive(), "spaceSensitive", rules.spaceSensitive());
        if (rules.absolute() > 0) {
            plain.put("tolerance", rules.absolute());
        }
        return plain;
    }
}
