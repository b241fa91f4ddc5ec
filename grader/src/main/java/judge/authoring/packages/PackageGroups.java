package judge.authoring.packages;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Group;
import judge.engine.model.Group.Aggregation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;

/** Turns a package's test data into groups that give each solution the score that the package would. */
final class PackageGroups {
    private final PackageFiles files;
    private final Path sample;
    private final Path secret;

    /** A group, with the {@code .in} files of its cases. */
    record Part(Group group, List<Path> inputs) {}

    /** Gives each folder a group's name that no other has. */
    static final class Naming {
        private final Set<String> taken = new HashSet<>(Set.of(Group.SAMPLE));

        String of(String wanted) {
            String name = wanted.replaceAll("[^\\w-]", "-");
            while (!taken.add(name.toLowerCase(Locale.ROOT))) {
                name += "-2";
            }
            return name;
        }
    }

    PackageGroups(PackageFiles files) {
        this.files = files;
        this.sample = files.root().resolve("data").resolve(Group.SAMPLE);
        this.secret = sample.resolveSibling("secret");
    }

    /** Without the samples, which are worth nothing. */
    List<Part> parts(boolean validatorWritesScores, Consumer<String> losses) {
        List<Path> all = files.inputsIn(secret);
        if (all.isEmpty()) {
            all = files.inputsIn(sample);
            if (all.isEmpty()) {
                throw new Refusal(
                        "The package has no cases in data/secret or data/sample, so nothing could be judged.");
            }
            losses.accept("The package has no secret cases, so its samples earn the points.");
        } else if (files.isScored()) {
            List<Part> parts = files.isLegacy() || hasKeysOfAGrader()
                    ? new LegacyScoring(files, validatorWritesScores).parts()
                    : scored();
            if (Points.of(parts.stream()
                            .mapToDouble(part -> part.group().points())
                            .sum())
                    .isNone()) {
                throw PackageFiles.cannotHonour("No solution could score above 0");
            }
            return parts;
        }
        return List.of(new Part(new Group("secret", 100, Aggregation.ALL, false, List.of(Group.SAMPLE)), all));
    }

    /** Packages in a draft of the newer format were still scored in the legacy way. */
    private boolean hasKeysOfAGrader() {
        return Stream.of("grader_flags", "on_reject", "accept_score")
                .anyMatch(key -> !files.inherited(secret, key).isMissingNode());
    }

    /** By the format of 2025-09, where a folder is a group only if it has a file that says so. */
    private List<Part> scored() {
        List<Path> items = files.itemsIn(secret);
        List<Path> groups = items.stream().filter(this::isGroup).toList();
        if (!groups.isEmpty() && groups.size() < items.size()) {
            throw new Refusal(
                    "data/secret has both groups and cases outside them, which the format forbids. Give each folder a test_group.yaml, and move the other cases into one.");
        }
        for (Path file : files.tree().below(secret)) {
            if (TextFiles.name(file).equals("test_group.yaml")
                    && secret.relativize(file).getNameCount() > 2) {
                throw PackageFiles.cannotHonour(files.tree().name(file) + " makes a group inside a group");
            }
        }
        Aggregation top = aggregation(secret, "sum");
        double most = maxScore(secret);
        List<String> common = required(secret, Map.of());
        if (groups.isEmpty() || top == Aggregation.ALL) {
            return List.of(new Part(
                    new Group("secret", most, top, false, requiredWhenMerged(common, groups)), files.inputsIn(secret)));
        }
        List<Part> parts = ofGroups(groups, common);
        if (top == Aggregation.MIN) {
            if (parts.stream().anyMatch(part -> part.group().aggregation() != Aggregation.ALL)) {
                throw PackageFiles.cannotHonour("The score is the least of groups that give partial scores");
            }
            double least = parts.stream()
                    .mapToDouble(part -> part.group().points())
                    .min()
                    .orElseThrow();
            return List.of(new Part(
                    new Group("secret", least, Aggregation.ALL, false, requiredWhenMerged(common, groups)),
                    files.inputsIn(secret)));
        }
        double total = parts.stream().mapToDouble(part -> part.group().points()).sum();
        if (Points.of(total).compareTo(Points.of(most)) > 0) {
            throw new Refusal("The groups add up to " + Points.of(total) + " points, but data/secret has at most "
                    + Points.of(most) + ". Correct a max_score.");
        }
        return parts;
    }

    /** Where groups become one, it needs the samples if any of them did. */
    private List<String> requiredWhenMerged(List<String> common, List<Path> groups) {
        return groups.stream()
                        .anyMatch(group -> PackageFiles.words(files.ofGroup(group, "require_pass"))
                                .contains(Group.SAMPLE))
                ? List.of(Group.SAMPLE)
                : common;
    }

    private List<Part> ofGroups(List<Path> folders, List<String> common) {
        Naming naming = new Naming();
        Map<String, Group> earlier = new LinkedHashMap<>();
        List<Part> parts = new ArrayList<>();
        for (Path folder : folders) {
            List<String> requires = Stream.concat(common.stream(), required(folder, earlier).stream())
                    .distinct()
                    .toList();
            String name = naming.of(TextFiles.name(folder));
            Group group = new Group(name, maxScore(folder), aggregation(folder, "pass-fail"), false, requires);
            earlier.put(TextFiles.name(folder), group);
            parts.add(new Part(group, files.inputsIn(folder)));
        }
        return parts;
    }

    private boolean isGroup(Path folder) {
        return files.tree().isFolder(folder)
                && Stream.of("test_group.yaml", "testdata.yaml")
                        .anyMatch(name -> files.tree().has(folder.resolve(name)));
    }

    private Aggregation aggregation(Path folder, String usual) {
        String stated = files.ofGroup(folder, "score_aggregation").asText(usual);
        if (!files.ofGroup(folder, "scoring").isMissingNode()) {
            throw PackageFiles.cannotHonour(files.tree().name(folder)
                    + " has the key 'scoring' of a draft, in place of max_score and score_aggregation");
        }
        return switch (stated) {
            case "pass-fail" -> Aggregation.ALL;
            case "sum" -> Aggregation.SUM;
            case "min" -> Aggregation.MIN;
            default ->
                throw new Refusal(files.tree().name(folder) + " has the score_aggregation '" + stated
                        + "'. Use pass-fail, sum or min.");
        };
    }

    private double maxScore(Path folder) {
        JsonNode stated = files.ofGroup(folder, "max_score");
        String most = stated.asText(folder.equals(secret) ? "100" : "unbounded");
        if (!most.matches("\\d{1,8}(\\.\\d+)?")) {
            throw PackageFiles.cannotHonour(files.tree().name(folder) + " has no max_score to bound its score");
        }
        return Double.parseDouble(most);
    }

    /** A group that is not run fails, so what it requires is required too. */
    private List<String> required(Path folder, Map<String, Group> earlier) {
        List<String> names = new ArrayList<>();
        for (String name : PackageFiles.words(files.ofGroup(folder, "require_pass"))) {
            Group other =
                    name.equals(Group.SAMPLE) ? new Group(name, 0) : earlier.get(name.replaceFirst("^secret/", ""));
            if (other == null) {
                throw new Refusal(files.tree().name(folder) + " requires the group '" + name
                        + "', but no earlier group has that name.");
            }
            names.addAll(other.requires());
            names.add(other.name());
        }
        return names;
    }

    /** A group as {@code problem.json} has it, in the form that can say everything. */
    static Map<String, Object> member(Group group) {
        Map<String, Object> member = JsonText.object(
                "points",
                group.points() == Math.rint(group.points())
                        ? (Object) Math.round(group.points())
                        : (Object) group.points());
        if (group.aggregation() != Group.Aggregation.ALL) {
            member.put("aggregation", group.aggregation());
        }
        if (group.endsAtFailure()) {
            member.put("endsAtFailure", true);
        }
        if (!group.requires().isEmpty()) {
            member.put("requires", group.requires());
        }
        return member;
    }
}
