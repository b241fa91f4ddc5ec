package judge.authoring.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.authoring.packages.PackageGroups.Part;
import judge.engine.files.TextFiles;
import judge.engine.model.Group;
import judge.engine.model.Group.Aggregation;
import judge.engine.model.OutputRules;
import judge.engine.model.Points;
import judge.engine.model.Refusal;

/**
 * Flattens the tree of groups that the legacy format's default grader scores. A group inside passes its score on whatever
 * its verdict, and a solution that the top of the tree rejects has no score.
 */
final class LegacyScoring {
    private final PackageFiles files;
    private final Path data;
    private final boolean validatorScores;
    private final PackageGroups.Naming naming = new PackageGroups.Naming();

    /** When a folder's verdict is "accepted". */
    private enum Acceptance {
        ALWAYS,
        IF_ALL_PASS,
        /** Whenever it has earned anything, but not only if all pass. */
        IF_ANY_EARNED,
        OTHERWISE
    }

    /** A folder, or the cases that are directly in one. */
    private record Branch(List<Part> parts, Acceptance acceptance) {
        List<String> names() {
            return parts.stream().map(part -> part.group().name()).toList();
        }

        boolean earnsOnlyIfAccepted() {
            List<Group> earning = parts.stream()
                    .map(Part::group)
                    .filter(group -> group.points() > 0)
                    .toList();
            return switch (acceptance) {
                case ALWAYS, IF_ANY_EARNED -> true;
                case IF_ALL_PASS ->
                    earning.stream()
                            .allMatch(group -> names().stream()
                                    .allMatch(name -> group.requires().contains(name)
                                            || (name.equals(group.name()) && isAllOrNothing(group))));
                case OTHERWISE -> earning.isEmpty();
            };
        }
    }

    /** {@code writesScores} is whether the validator's source has any way to. */
    LegacyScoring(PackageFiles files, boolean writesScores) {
        this.files = files;
        this.data = files.root().resolve("data");
        this.validatorScores = writesScores
                && PackageFiles.words(files.settings().path("validation")).contains("score");
    }

    List<Part> parts() {
        if (Stream.of("grading", "scoring")
                .anyMatch(key ->
                        files.settings().path(key).path("objective").asText().equals("min"))) {
            throw PackageFiles.cannotHonour("The lowest score is the best");
        }
        Branch top = branch(data);
        List<Part> parts = top.earnsOnlyIfAccepted() ? top.parts() : requiring(top.parts(), needs(top, data));
        if (validatorScores
                && Points.of(worth(parts)).value()
                        > Math.min(
                                most(data),
                                flags(data).contains("ignore_sample") ? most(data.resolve("secret")) : most(data))) {
            throw PackageFiles.cannotHonour(
                    "The groups have no ranges of their own that add up to the whole, so the most that each can earn is unknown");
        }
        return parts.stream()
                .filter(part -> !part.group().name().equals(Group.SAMPLE))
                .toList();
    }

    private static boolean isAllOrNothing(Group group) {
        return group.aggregation() == Aggregation.ALL || group.aggregation() == Aggregation.MIN;
    }

    private Branch branch(Path folder) {
        if (files.inherited(folder, "grading").asText().equals("custom")) {
            throw PackageFiles.cannotHonour(files.tree().name(folder) + " is scored by the package's own grader");
        }
        if (number(folder, "reject_score", 0) != 0) {
            throw PackageFiles.cannotHonour(files.tree().name(folder) + " gives points for a case that fails");
        }
        List<Path> items = files.itemsIn(folder);
        if (folder.equals(data)) {
            items = items.stream()
                    .filter(item -> TextFiles.name(item).matches("sample|secret"))
                    .toList();
            if (flags(folder).contains("ignore_sample")) {
                Branch secret = branch(data.resolve("secret"));
                if (!breaks(folder) || items.size() <= 1) {
                    return secret;
                }
                // Judging never gets past a sample that fails.
                List<String> required = acceptsAlways(flags(items.get(0))) ? List.of() : List.of(Group.SAMPLE);
                return new Branch(requiring(secret.parts(), required), secret.acceptance());
            }
        }
        if (items.stream().noneMatch(files.tree()::isFolder)) {
            return leaf(folder, items, groupName(folder));
        }
        List<Branch> inner = new ArrayList<>();
        for (Path item : items) {
            inner.add(
                    files.tree().isFolder(item)
                            ? branch(item)
                            : leaf(folder, List.of(item), groupName(PackageFiles.beside(item, ""))));
        }
        List<Part> parts = joined(folder, inner);
        Acceptance acceptance = acceptance(folder, inner);
        if (folder.equals(data)
                && acceptance == Acceptance.OTHERWISE
                && inner.size() == 2
                && !flags(folder).contains("accept_if_any_accepted")
                && worth(inner.get(0).parts()) == 0) {
            // The samples must pass, and then the secret cases decide.
            Branch secret = inner.get(1);
            return new Branch(requiring(secret.parts(), needs(inner.get(0), folder)), secret.acceptance());
        }
        return new Branch(parts, acceptance);
    }

    private String groupName(Path item) {
        return files.tree().name(item).replaceFirst("^data/(secret/)?", "");
    }

    private Branch leaf(Path folder, List<Path> inputs, String name) {
        Aggregation aggregation = aggregation(folder);
        double points = number(folder, "accept_score", 1) * (aggregation == Aggregation.SUM ? inputs.size() : 1);
        points = validatorScores ? most(folder) : points;
        if (points < 0 || points > 1e8) {
            throw PackageFiles.cannotHonour(
                    files.tree().name(folder) + " has no range from 0 up that bounds its score");
        }
        Aggregation own = switch (aggregation) {
            case MIN -> validatorScores ? aggregation : Aggregation.ALL;
            case SUM -> validatorScores ? Aggregation.TOTAL : aggregation;
            default -> aggregation;
        };
        boolean isSample = points == 0 && folder.startsWith(data.resolve(Group.SAMPLE));
        Group group = new Group(
                isSample ? Group.SAMPLE : naming.of(name.equals(Group.SAMPLE) ? "samples" : name),
                points,
                points == 0 ? Aggregation.ALL : own,
                breaks(folder) && aggregation != Aggregation.MIN && points > 0,
                List.of());
        List<String> flags = flags(folder);
        Acceptance acceptance = acceptsAlways(flags)
                ? Acceptance.ALWAYS
                : flags.contains("accept_if_any_accepted") && inputs.size() > 1
                        ? Acceptance.IF_ANY_EARNED
                        : Acceptance.IF_ALL_PASS;
        return new Branch(List.of(new Part(group, inputs)), acceptance);
    }

    private double most(Path folder) {
        List<String> range = PackageFiles.words(files.inherited(folder, "range"));
        return range.size() == 2 && range.get(1).matches(OutputRules.NUMBER)
                ? Double.parseDouble(range.get(1))
                : Double.POSITIVE_INFINITY;
    }

    private List<Part> joined(Path folder, List<Branch> inner) {
        Aggregation aggregation = aggregation(folder);
        List<Part> parts = new ArrayList<>();
        List<String> before = new ArrayList<>();
        for (int i = 0; i < inner.size(); i++) {
            parts.addAll(requiring(inner.get(i).parts(), before));
            if (breaks(folder) && i + 1 < inner.size()) {
                before.addAll(needs(inner.get(i), folder));
            }
        }
        if (aggregation == Aggregation.SUM || inner.size() == 1) {
            return parts;
        }
        if (aggregation == Aggregation.AVERAGE && !breaks(folder)) {
            return parts.stream()
                    .map(part -> changed(part, 1.0 / inner.size(), List.of()))
                    .toList();
        }
        boolean allOrNothing = inner.stream()
                .allMatch(branch -> new Branch(branch.parts(), Acceptance.IF_ALL_PASS).earnsOnlyIfAccepted());
        if (aggregation != Aggregation.MIN || !allOrNothing || validatorScores) {
            throw PackageFiles.cannotHonour(
                    files.tree().name(folder) + " takes the " + aggregation.code() + " of groups' scores");
        }
        double least = inner.stream()
                .mapToDouble(branch -> worth(branch.parts()))
                .min()
                .orElseThrow();
        double share = least == 0 ? 0 : least / worth(parts);
        List<String> all = new Branch(parts, Acceptance.IF_ALL_PASS).names();
        return parts.stream().map(part -> changed(part, share, all)).toList();
    }

    private static double worth(List<Part> parts) {
        return parts.stream().mapToDouble(part -> part.group().points()).sum();
    }

    private Acceptance acceptance(Path folder, List<Branch> inner) {
        List<String> flags = flags(folder);
        boolean any = flags.contains("accept_if_any_accepted");
        List<Branch> deciding = inner.stream()
                .filter(branch -> branch.acceptance() != Acceptance.ALWAYS)
                .toList();
        if (acceptsAlways(flags) || deciding.isEmpty() || (any && deciding.size() < inner.size())) {
            return Acceptance.ALWAYS;
        }
        if (inner.size() == 1) {
            return inner.get(0).acceptance();
        }
        if (any) {
            return inner.stream().allMatch(Branch::earnsOnlyIfAccepted)
                    ? Acceptance.IF_ANY_EARNED
                    : Acceptance.OTHERWISE;
        }
        if (inner.stream().allMatch(branch -> branch.acceptance() == Acceptance.IF_ALL_PASS)) {
            return Acceptance.IF_ALL_PASS;
        }
        return Acceptance.OTHERWISE;
    }

    /** The groups that must pass for a branch to be accepted. */
    private List<String> needs(Branch branch, Path folder) {
        return switch (branch.acceptance()) {
            case ALWAYS -> List.of();
            case IF_ALL_PASS -> branch.names();
            case IF_ANY_EARNED, OTHERWISE ->
                throw PackageFiles.cannotHonour("In " + files.tree().name(folder)
                        + ", a score depends on whether any one of several groups is accepted");
        };
    }

    private List<Part> requiring(List<Part> parts, List<String> names) {
        return parts.stream().map(part -> changed(part, 1, names)).toList();
    }

    private Part changed(Part part, double share, List<String> required) {
        Group group = part.group();
        if (validatorScores && share != 1) {
            throw PackageFiles.cannotHonour("The scores that the validator gives are averaged over groups");
        }
        List<String> requires = Stream.concat(group.requires().stream(), required.stream())
                .distinct()
                .toList();
        double points = group.points() * share;
        return new Part(
                new Group(group.name(), points, group.aggregation(), group.endsAtFailure(), requires), part.inputs());
    }

    private List<String> flags(Path folder) {
        return PackageFiles.words(files.inherited(folder, "grader_flags"));
    }

    private boolean breaks(Path folder) {
        return !files.inherited(folder, "on_reject").asText().equals("continue");
    }

    /** Of modes that conflict, the last one counts. */
    private static String last(List<String> flags, String modes) {
        return flags.stream().filter(flag -> flag.matches(modes)).reduce("", (earlier, later) -> later);
    }

    private static boolean acceptsAlways(List<String> flags) {
        return last(flags, "always_accept|first_error|worst_error|no_errors").equals("always_accept");
    }

    private Aggregation aggregation(Path folder) {
        return switch (last(flags(folder), "sum|avg|min|max")) {
            case "avg" -> Aggregation.AVERAGE;
            case "min" -> Aggregation.MIN;
            case "max" -> Aggregation.MAX;
            default -> Aggregation.SUM;
        };
    }

    private double number(Path folder, String key, double usual) {
        String stated = files.inherited(folder, key).asText(Double.toString(usual));
        if (!stated.matches(OutputRules.NUMBER)) {
            throw new Refusal(files.tree().name(folder) + " has the " + key + " '" + stated + "', which is no number.");
        }
        return Double.parseDouble(stated);
    }
}
