package judge.authoring.packages;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.language.Standalone;
import judge.engine.model.Comparison;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.OutputRules;
import judge.engine.model.Refusal;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Solutions;

/** How a package checks an output: by its own validator or the default one, with arguments wherever it states them. */
final class PackageValidation {
    private static final String[] KEYS = {"output_validator_args", "output_validator_flags"};

    private static final Pattern PLAIN_COMMAND = Pattern.compile("|#.*|set -\\w+|chmod .*|cd .*dirname.*"
            + "|(g\\+\\+|gcc|c\\+\\+|cc|clang\\+*|javac) (?!.*-D)[^;&|]*"
            + "|(exec )?((python3?|pypy3|java( -cp \\S+)?) )?(\\S*\\$\\(dirname [^)]*\\))?\\S+ \"?\\$[@*]\"?");
    private static final String KNOWN_FLAGS =
            "case_sensitive|space_change_sensitive|float_(relative_|absolute_)?tolerance|" + OutputRules.NUMBER;

    private final PackageFiles files;
    private final Consumer<String> losses;
    private final boolean isOwn;

    PackageValidation(PackageFiles files, Consumer<String> losses) {
        this.files = files;
        this.losses = losses;
        this.isOwn = files.settings().path("validation").asText("").startsWith("custom")
                || files.tree().has(files.root().resolve("output_validator"))
                || (!files.isLegacy() && files.tree().has(files.root().resolve("output_validators")))
                || !files.ini("special_compare").matches("|compare|float|default");
    }

    /** The validator's files, by their paths in the problem's folder. */
    Map<String, String> sources() {
        if (!isOwn) {
            return Map.of();
        }
        PackageTree tree = files.tree();
        Path folder = files.root().resolve("output_validator");
        if (!tree.has(folder)) {
            folder = folder.resolveSibling("output_validators");
            if (tree.list(folder).stream()
                            .filter(entry -> tree.isFolder(entry) || isProgram(entry))
                            .count()
                    > 1) {
                throw PackageFiles.cannotHonour("Several output validators must all accept an answer");
            }
        }
        while (tree.list(folder).stream().noneMatch(this::isProgram)
                && tree.list(folder).stream().filter(tree::isFolder).count() == 1
                && !tree.below(folder).isEmpty()) {
            folder = tree.list(folder).stream()
                    .filter(tree::isFolder)
                    .findFirst()
                    .orElseThrow();
        }
        if (tree.list(folder).stream().noneMatch(this::isProgram)) {
            throw new Refusal("The package needs an output validator, but has none in "
                    + Notation.listed(LanguageId.titles(LanguageId.basic()::contains), "or")
                    + ". Nothing was imported.");
        }
        tree.requireRoomFor(tree.below(folder));
        Map<String, String> sources = new TreeMap<>();
        for (Path file : tree.below(folder)) {
            String name = folder.relativize(file).toString().replace('\\', '/');
            if (name.matches("build|run")) {
                requirePlain(file);
            } else if (Standalone.languageOf(name).isPresent()
                    && !Solutions.isSetAside(name)
                    && !name.endsWith(".pyc")) {
                sources.put(CheckerFiles.VALIDATOR + "/" + name, files.withConstants(file));
            } else {
                losses.accept(tree.name(file) + ": a validator is built from its sources alone.");
            }
        }
        return sources;
    }

    private boolean isProgram(Path file) {
        String name = TextFiles.name(file);
        return !files.tree().isFolder(file)
                && Standalone.languageOf(name).isPresent()
                && !Solutions.isSetAside(name)
                && !LanguageId.isHeader(name)
                && !name.endsWith(".pyc");
    }

    /** Scripts are not run, so one may do no more than the judge does by itself: compile the sources, or start them. */
    private void requirePlain(Path script) {
        if (!files.tree()
                .read(script)
                .lines()
                .allMatch(line -> PLAIN_COMMAND.matcher(line.strip()).matches())) {
            throw PackageFiles.cannotHonour(
                    files.tree().name(script) + " does more than compile or start the validator");
        }
    }

    private List<String> argumentsFor(Path input) {
        List<String> arguments =
                new ArrayList<>(PackageFiles.words(files.settings().path("validator_flags")));
        if (arguments.isEmpty()) {
            arguments.addAll(Comparison.EXACT.tokens(files.ini("special_compare_args")));
        }
        JsonNode own = files.yaml(PackageFiles.beside(input, ".yaml"));
        JsonNode stated = Stream.of(KEYS)
                .filter(own::has)
                .findFirst()
                .map(own::get)
                .orElseGet(() -> files.inherited(requireNonNull(input.getParent()), KEYS));
        arguments.addAll(PackageFiles.words(stated.isObject() ? stated.path("flags") : stated));
        if (!isOwn) {
            OutputRules.OF_PACKAGES.with(arguments);
            for (String flag : arguments) {
                if (!flag.matches(KNOWN_FLAGS)) {
                    throw new Refusal("The default validator has no flag " + JsonText.of(flag)
                            + ". Correct it, or declare the package's own validator.");
                }
            }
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

            for (int i = 0; i < each.size(); i++) {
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
