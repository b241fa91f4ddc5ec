package judge.authoring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.model.Group;
import judge.model.Refusal;
import judge.problem.TextFiles;

/** Turns a package's test groups and scores into groups that are all or nothing, with 100 points between them. */
final class PackageGroups {
    private final PackageFiles files;
    private final Consumer<String> losses;
    private final Path secret;
    private final boolean isLegacy;

    /** The {@code .in} files of one group. */
    record Part(String name, double worth, List<Path> inputs) {}

    PackageGroups(PackageFiles files, Consumer<String> losses) {
        this.files = files;
        this.losses = losses;
        this.secret = files.root().resolve("data").resolve("secret");
        this.isLegacy = files.isLegacy();
    }

    static List<Path> inputsIn(Path folder) {
        return PackageFiles.below(folder).stream()
                .filter(file -> TextFiles.name(file).endsWith(".in")
                        && !String.valueOf(folder.relativize(file).getParent()).contains(".files"))
                .toList();
    }

    boolean isScored() {
        return (files.settings().path("type") + " " + files.settings().path("validation")).contains("scor");
    }

    /** Each is worth a whole number of points. */
    List<Part> parts() {
        List<Path> all = inputsIn(secret);
        if (all.isEmpty()) {
            all = inputsIn(secret.resolveSibling("sample"));
            if (all.isEmpty()) {
                throw new Refusal(
                        "The package has no cases in data/secret or data/sample, so nothing could be judged.");
            }
            losses.accept("The package has no secret cases, so its samples earn the points.");
        } else if (isScored()) {
            List<Part> parts = partsOf(secret, "secret", true);
            if (parts.stream().anyMatch(part -> part.worth() > 0)) {
                return inHundredths(parts);
            }
            losses.accept("The package's groups state no scores, so it is all or nothing.");
        } else if (!groupsIn(secret).isEmpty()) {
            losses.accept("The groups in data/secret became one, since the package passes or fails as a whole.");
        }
        return List.of(new Part("secret", 100, all));
    }

    private static List<Path> groupsIn(Path folder) {
        return TextFiles.list(folder).stream()
                .filter(entry -> Files.isDirectory(entry)
                        && !TextFiles.name(entry).endsWith(".files")
                        && !inputsIn(entry).isEmpty())
                .toList();
    }

    private List<Part> partsOf(Path folder, String name, boolean isTop) {
        List<Part> inner = new ArrayList<>();
        List<Path> own = inputsIn(folder).stream()
                .filter(file -> folder.equals(file.getParent()))
                .toList();
        double each = isLegacy
                ? files.inherited(folder, "accept_score").asDouble(1)
                : files.ofGroup(folder, "scoring").path("score").asDouble(1);
        own.forEach(input -> inner.add(new Part(name + "-" + (inner.size() + 1), each, List.of(input))));
        for (Path group : groupsIn(folder)) {
            inner.addAll(partsOf(group, (isTop ? "" : name + "-") + TextFiles.name(group), false));
        }
        List<String> flags = isLegacy
                ? PackageFiles.words(files.inherited(folder, "grader_flags"))
                : List.of(files.ofGroup(folder, "score_aggregation")
                        .asText(files.ofGroup(folder, "scoring")
                                .path("aggregation")
                                .asText(isTop ? "sum" : "pass-fail")));
        boolean isSum = Collections.disjoint(flags, List.of("min", "max", "pass-fail"));
        DoubleSummaryStatistics worths = inner.stream().mapToDouble(Part::worth).summaryStatistics();
        double reckoned = flags.contains("avg")
                ? worths.getAverage()
                : isSum ? worths.getSum() : flags.contains("max") ? worths.getMax() : worths.getMin();
        double worth = stated(folder).orElse(isTop && !isLegacy && !own.isEmpty() ? 100 : reckoned);
        // In the legacy format a failed case ends its group, and voids its score, unless the flags say otherwise.
        boolean adds = isSum
                && (!isLegacy
                        || isTop
                        || !Collections.disjoint(flags, List.of("accept_if_any_accepted", "always_accept"))
                        || files.inherited(folder, "on_reject").asText().equals("continue"));
        List<Path> required = required(folder);
        if (flags.contains("max") || (adds && own.size() > 100)) {
            losses.accept("The scoring of " + files.root().relativize(folder) + " became all or nothing.");
        } else if (adds && worths.getSum() > 0) {
            return inner.stream()
                    .map(part -> new Part(
                            part.name(), part.worth() * worth / worths.getSum(), joined(required, part.inputs())))
                    .toList();
        }
        return List.of(new Part(
                name,
                worth,
                joined(
                        required,
                        inner.stream().flatMap(part -> part.inputs().stream()).toList())));
    }

    private Optional<Double> stated(Path folder) {
        List<String> range = PackageFiles.words(files.ofGroup(folder, "range"));
        String most = range.size() == 2
                ? range.get(1)
                : files.ofGroup(folder, "max_score").asText("");
        return most.matches("\\d{1,15}(\\.\\d+)?") ? Optional.of(Double.parseDouble(most)) : Optional.empty();
    }

    /** A group that needs others to pass gets their cases too, which comes to the same. */
    private List<Path> required(Path folder) {
        List<Path> inputs = new ArrayList<>();
        for (String name : PackageFiles.words(files.ofGroup(folder, "require_pass"))) {
            Path other = (name.equals("sample")
                            ? secret.resolveSibling(name)
                            : secret.resolve(name.replaceFirst("^secret/", "")))
                    .normalize();
            if (!other.startsWith(files.root().resolve("data").normalize())
                    || inputsIn(other).isEmpty()) {
                throw new Refusal(folder + " requires the group '" + name + "', which the package lacks.");
            }
            inputs.addAll(!name.equals("sample") && other.compareTo(folder) < 0 ? required(other) : List.of());
            inputs.addAll(inputsIn(other));
        }
        return inputs;
    }

    private static List<Path> joined(List<Path> first, List<Path> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    /** Rounds the running total, so that the sum is exact and no group is off by a whole point. */
    private List<Part> inHundredths(List<Part> parts) {
        double total = parts.stream().mapToDouble(Part::worth).sum();
        Set<String> names = new HashSet<>(Set.of(Group.SAMPLE));
        List<Part> rounded = new ArrayList<>();
        double before = 0;
        boolean exact = true;
        for (Part part : parts) {
            long points = Math.round(100 * (before + part.worth()) / total) - Math.round(100 * before / total);
            before += part.worth();
            exact &= Math.abs((double) points - part.worth()) < 1e-6;
            String name = part.name().replaceAll("[^\\w-]", "-");
            while (!names.add(name.toLowerCase(Locale.ROOT))) {
                name += "-2";
            }
            rounded.add(new Part(name, (double) points, part.inputs()));
        }
        if (!exact) {
            losses.accept("The scores became whole points out of 100.");
        }
        return rounded;
    }
}
