package judge.authoring.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import judge.authoring.NewFolder;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.Restrictions;
import judge.engine.problem.Solutions;

/** Writes a problem as an ICPC or Kattis package in the legacy format, which every contest system reads. */
public final class PackageExport {
    private PackageExport() {}

    private static void requireExportable(Problem problem) {
        if (!problem.isProgram()) {
            throw new Refusal(
                    problem.slug()
                            + " is solved by a method, and a package holds only problems on standard input and output. To share it, copy its folder.");
        }
        if (problem.comparison().byChecker() && !CheckerFiles.isValidator(problem.folder())) {
            throw new Refusal(
                    problem.slug()
                            + " has its own checker, which a package cannot run, and without it right answers would be rejected.");
        }
        if (problem.comparison().arguments().keySet().stream()
                .anyMatch(cases -> !cases.equals(Comparison.EVERY_CASE))) {
            throw new Refusal(
                    problem.slug()
                            + " has validator arguments that differ between cases, which an export cannot state. Share the package that it came from.");
        }
    }

    /** Returns what could not be carried over. */
    public static List<String> run(Problem problem, Path to) {
        requireExportable(problem);
        List<String> losses =
                new ArrayList<>(List.of("A package should have an input validator, and none is written."));
        Map<String, String> files = new TreeMap<>();
        if (problem.comparison().byChecker()) {
            CheckerFiles.read(problem.folder()).forEach((name, text) -> files.put("output_validators/" + name, text));
        }
        for (LanguageId language : LanguageId.values()) {
            copy(
                    problem.folder().resolve(Problem.INCLUDED).resolve(language.code()),
                    "include/" + language.descriptor().contestCode(),
                    files);
        }
        if (!problem.restrictions().equals(Restrictions.NONE)) {
            losses.add("The limits on languages, source and output.");
        }
        if (!Pictures.in(problem.folder()).isEmpty()) {
            losses.add("The statement's pictures.");
        }
        List<Case> cases = CaseFiles.load(problem);
        for (int i = 0; i < cases.size(); i++) {
            Case one = cases.get(i);
            String shelf = one.group().equals(Group.SAMPLE) ? "sample" : "secret";
            String name = String.format(Locale.ROOT, "data/%s/%04d-%s", shelf, i + 1, one.group());
            files.put(name + ".in", one.arguments().get(0).asText());
            files.put(name + ".ans", one.expected().asText());
        }
        if (problem.groups().size() > 2
                || problem.groups().stream().anyMatch(group -> group.aggregation() != Group.Aggregation.ALL)) {
            losses.add("The groups' points: the package is all or nothing.");
        }
        for (Solutions.Filed filed : Solutions.of(problem)) {
            Set<Verdict> due = filed.shelf() == Solutions.Shelf.MEMORY_LIMIT
                    ? Set.of(Verdict.RE)
                    : filed.shelf().verdicts();
            String shelf = PackageSolutions.SHELVES.entrySet().stream()
                    .filter(entry -> entry.getValue().verdicts().equals(due))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse("");
            String name = "submissions/" + shelf + "/" + filed.file().getFileName();
            if (shelf.isEmpty() || files.containsKey(name)) {
                losses.add(filed.name()
                        + (shelf.isEmpty()
                                ? ": the package has no folder for what it gets."
                                : ": another solution has its name."));
            } else {
                copy(filed.file(), name, files);
            }
        }
        LongSummaryStatistics millis = problem.limitsByLanguage().values().stream()
                .mapToLong(Limits::cpuMillis)
                .summaryStatistics();
        if (millis.getMin() != millis.getMax()) {
            losses.add("The time limit for each language: the package has the longest.");
        }
        files.put(".timelimit", millis.getMax() / 1000.0 + "\n");
        files.put("problem.yaml", yaml(problem));
        files.put("problem_statement/problem.md", problem.read("statement.md"));
        files.put(
                "problem_statement/problem.tex",
                Statements.toLatex(problem.listing().title(), problem.read("statement.md")));
        NewFolder.write(to, files);
        return losses;
    }

    private static void copy(Path from, String to, Map<String, String> files) {
        for (Path file : Solutions.sourcesOf(from)) {
            String inside = from.relativize(file).toString().replace('\\', '/');
            files.put(to + (file.equals(from) ? "" : "/" + inside), TextFiles.read(file));
        }
    }

    private static String yaml(Problem problem) {
        Comparison comparison = problem.comparison();
        String flags = comparison.byChecker()
                ? ""
                : (comparison.caseSensitive() ? "case_sensitive " : "")
                        + (comparison.spaceSensitive() ? "space_change_sensitive " : "")
                        + (comparison.tolerance() > 0 ? "float_tolerance " + comparison.tolerance() + " " : "");
        flags += String.join(" ", comparison.arguments().getOrDefault(Comparison.EVERY_CASE, List.of()));
        return "name: " + JsonText.of(problem.listing().title()) + "\nvalidation: "
                + (comparison.byChecker() ? "custom\n" : "default\n")
                + (flags.isEmpty() ? "" : "validator_flags: " + JsonText.of(flags.strip()) + "\n")
                + "limits:\n  memory: "
                + problem.limits(LanguageId.JAVA).memoryMegabytes() + "\n";
    }
}
