package judge.library.build;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import judge.authoring.verify.TimeLimits;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import judge.library.facts.Additions;
import judge.library.facts.Judging;
import judge.library.imports.StatedTest;

/** Writes what a build has found into the problem's folder. */
record BuiltCases(Problem problem, Agreement agreement, List<StatedTest> tests) {
    private static final int UNCONFIRMED_POINTS = 20;
    private static final int EXAMPLES = 3;
    private static final int LONGEST_EXAMPLE = 100;
    private static final long SMALL = 200;

    /** The names that the solutions of a source are filed under. Any other is the owner's. */
    private static final String FILED = "(" + Problem.Listing.SUITES + "|" + Additions.SOLUTION + "|doocs-\\d)\\.\\w+";

    /** Returns the keys of {@code problem.json} that follow from them. */
    Map<String, Object> write(double timeScale) {
        Map<String, List<Case>> groups = grouped();
        Folders.delete(problem.folder().resolve("cases"));
        groups.forEach((name, cases) ->
                TextFiles.write(CaseFiles.path(problem, name), CaseFiles.format(problem.signature(), cases)));
        return JsonText.object(
                "groups",
                points(groups.keySet()),
                "limits",
                JsonText.object(
                        "timeMillis",
                        TimeLimits.suggested(fileSolutions(), timeScale),
                        "memoryMegabytes",
                        Judging.MEGABYTES),
                "examples",
                requireNonNull(groups.get(Group.SAMPLE)).stream()
                        .map(one -> ProblemFile.example(problem.signature(), one))
                        .toList());
    }

    /** Files those that answered every case, and returns the nanoseconds of each language's slowest. */
    private Map<LanguageId, Long> fileSolutions() {
        for (Solutions.Shelf shelf : List.of(Solutions.Shelf.REFERENCE, Solutions.Shelf.ACCEPTED)) {
            TextFiles.list(shelf.in(problem.folder())).stream()
                    .filter(file -> TextFiles.name(file).matches(FILED))
                    .forEach(Folders::delete);
        }
        Map<LanguageId, Long> slowest = new EnumMap<>(LanguageId.class);
        for (Witness witness : agreement.witnesses()) {
            if (tests.stream().noneMatch(witness::abstains)) {
                Solutions.Shelf shelf = slowest.isEmpty() ? Solutions.Shelf.REFERENCE : Solutions.Shelf.ACCEPTED;
                String name = TextFiles.name(witness.file());
                TextFiles.write(
                        shelf.in(problem.folder())
                                .resolve(
                                        name.matches(FILED)
                                                ? name
                                                : Problem.Listing.SUITES
                                                        + witness.language().extension()),
                        TextFiles.read(witness.file()));
                tests.forEach(test -> slowest.merge(
                        witness.language(),
                        witness.outcome(test).orElseThrow().usage().cpuNanos(),
                        Math::max));
            }
        }
        return slowest;
    }

    private Map<String, List<Case>> grouped() {
        Map<String, List<Case>> groups = new LinkedHashMap<>();
        List.of(Group.SAMPLE, "small", "large", Group.UNCONFIRMED).forEach(name -> groups.put(name, new ArrayList<>()));
        boolean hasExamples = tests.stream().anyMatch(test -> test.name().equals(LibraryBuild.EXAMPLE));
        for (StatedTest test : tests) {
            Value answer =
                    agreement.kept(test).or(() -> agreement.unconfirmed(test)).orElseThrow();
            String group = agreement.kept(test).isEmpty()
                    ? Group.UNCONFIRMED
                    : test.size() > SMALL || test.name().equals(LargeSearch.NAME) ? "large" : "small";
            boolean isSample = hasExamples
                    ? test.name().equals(LibraryBuild.EXAMPLE) && !group.equals(Group.UNCONFIRMED)
                    : group.equals("small")
                            && requireNonNull(groups.get(Group.SAMPLE)).size() < EXAMPLES
                            && test.isLiteral()
                            && Lists.plus(test.input(), answer).stream()
                                    .allMatch(value -> value.notation().length() <= LONGEST_EXAMPLE);
            for (String name : isSample ? List.of(Group.SAMPLE, group) : List.of(group)) {
                List<Case> cases = requireNonNull(groups.get(name));
                cases.add(new Case(name, cases.size() + 1, test.input(), answer));
            }
        }
        // A group that one constant would earn joins the other.
        if (Stream.of("small", "large")
                .anyMatch(name -> requireNonNull(groups.get(name)).stream()
                                .map(Case::expected)
                                .distinct()
                                .limit(2)
                                .count()
                        < 2)) {
            groups.put(
                    "main",
                    Lists.joined(requireNonNull(groups.remove("small")), requireNonNull(groups.remove("large"))));
        }
        groups.remove(Group.UNCONFIRMED, List.of());
        return groups;
    }

    /** The unconfirmed cases earn nothing once another has failed, so that no doubt about them touches that score. */
    private static Map<String, Object> points(Set<String> groups) {
        List<String> confirmed = groups.stream()
                .filter(name -> !name.equals(Group.SAMPLE) && !name.equals(Group.UNCONFIRMED))
                .toList();
        int rest = groups.contains(Group.UNCONFIRMED) ? UNCONFIRMED_POINTS : 0;
        Map<String, Object> points = new LinkedHashMap<>();
        confirmed.forEach(name -> points.put(name, (100 - rest) / confirmed.size()));
        if (rest > 0) {
            points.put(Group.UNCONFIRMED, JsonText.object("points", rest, "requires", confirmed));
        }
        return points;
    }
}
