package judge.library.suites;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.authoring.NewFolder;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Summary;
import org.jspecify.annotations.Nullable;

/**
 * Makes a problem folder of each suite. It runs nothing: {@link SuiteBuild} makes the cases. A folder appears whole or not at
 * all, so an import that was cut short goes on where it stopped.
 *
 * @param catalog the problems that are here already, which none may hide
 * @param into the folder of problems
 */
public record SuiteImport(Catalog catalog, Path into) {
    private static final int DEEPEST = 6;

    /** After the shipped problems, in the site's order. */
    private static final long FIRST_PLACE = 10_000;

    public enum Fate {
        IMPORTED,
        THERE_ALREADY,
        SKIPPED
    }

    /** {@code slug} is empty where the manifest gave none, and {@code reason} unless it was skipped. */
    public record Result(Path suite, Fate fate, String slug, String reason) {}

    /** The folders with a manifest: this one, or those below it. */
    public static List<Path> suitesIn(Path folder) {
        return suitesIn(folder, 0);
    }

    private static List<Path> suitesIn(Path folder, int depth) {
        if (manifestIn(folder).isPresent()) {
            return List.of(folder);
        }
        return depth == DEEPEST
                        || Files.exists(folder.resolve("problem.yaml"))
                        || Files.exists(folder.resolve(ProblemFile.NAME))
                ? List.of()
                : TextFiles.list(folder).stream()
                        .flatMap(inner -> suitesIn(inner, depth + 1).stream())
                        .toList();
    }

    private static Optional<Path> manifestIn(Path folder) {
        return Stream.of(Manifest.NAME, "manifest.yml")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Reads on all cores, and writes in order, so that the same one of two with one title wins each time. */
    public List<Result> run(List<Path> suites, @Nullable String slug, IntConsumer progress) {
        List<Summary> shipped = catalog.shipped();
        List<Result> results = new ArrayList<>();
        int batch = 8 * Runtime.getRuntime().availableProcessors();
        for (int from = 0; from < suites.size(); from += batch) {
            suites.subList(from, Math.min(suites.size(), from + batch)).parallelStream()
                    .map(suite -> prepared(suite, slug, shipped))
                    .toList()
                    .forEach(writing -> results.add(writing.get()));
            progress.accept(results.size());
        }
        return results;
    }

    private Supplier<Result> prepared(Path suite, @Nullable String chosenSlug, List<Summary> shipped) {
        try {
            Path file = manifestIn(suite).orElseThrow();
            requireInside(file, suite);
            Manifest manifest = Manifest.read(file);
            String slug = chosenSlug != null ? chosenSlug : NewFolder.slugOf(manifest.title());
            NewFolder.requireSlug(slug);
            Problem.Origin origin = new Problem.Origin("LeetCode", Long.toString(manifest.number()));
            for (Summary other : shipped) {
                if (other.slug().equals(slug)
                        || (chosenSlug == null && other.listing().origins().contains(origin))) {
                    throw new Refusal("the judge ships this problem, as " + other.slug());
                }
            }
            Map<String, String> files = files(suite, manifest, origin);
            files.put(Problem.SUITE, TextFiles.read(file));
            return () -> write(suite, slug, origin, files);
        } catch (Refusal e) {
            return () -> new Result(suite, Fate.SKIPPED, "", e.getMessage());
        }
    }

    private static void requireInside(Path file, Path suite) {
        try {
            if (!file.toRealPath().startsWith(suite.toRealPath())) {
                throw new Refusal(file.getFileName() + " is a link that leads out of the suite");
            }
        } catch (IOException e) {
            throw new Refusal("cannot read " + file.getFileName() + ": " + TextFiles.reason(e), e);
        }
    }

    private Result write(Path suite, String slug, Problem.Origin origin, Map<String, String> files) {
        Path folder = into.resolve(slug);
        Optional<Path> taken = Files.exists(folder) ? Optional.of(folder) : catalog.folderOf(slug);
        if (taken.isEmpty()) {
            NewFolder.writeInBulk(folder, files);
            return new Result(suite, Fate.IMPORTED, slug, "");
        }
        String advice = "another problem is called " + slug + ". Import this suite alone, with --slug";
        return isImportOf(taken.get(), origin)
                ? new Result(suite, Fate.THERE_ALREADY, slug, "")
                : new Result(suite, Fate.SKIPPED, slug, advice);
    }

    private static boolean isImportOf(Path folder, Problem.Origin origin) {
        try {
            Summary there = Summary.of(ProblemFile.load(folder));
            return there.isSuite() && there.listing().origins().contains(origin);
        } catch (Refusal broken) {
            return false;
        }
    }

    private static Map<String, String> files(Path suite, Manifest manifest, Problem.Origin origin) {
        Map<String, String> files = new HashMap<>();
        for (LanguageId language : LanguageId.values()) {
            Path solution = suite.resolve("sol" + language.extension());
            if (Files.isRegularFile(solution) && solution.toFile().length() > 0) {
                requireInside(solution, suite);
                files.put(SuiteBuild.solutionPath(language), TextFiles.decode(SourceFiles.bytes(solution)));
            }
        }
        if (files.isEmpty()) {
            throw new Refusal("it has no solution in " + Notation.listed(LanguageId.titles(any -> true), "or"));
        }
        if (manifest.root().get("tests").items().isEmpty()) {
            throw new Refusal("it has no tests");
        }
        SuiteSignature method =
                new SuiteSignature(manifest, Optional.ofNullable(files.get(SuiteBuild.solutionPath(LanguageId.JAVA))));
        Signature signature = method.read();
        String title = titleOf(manifest.title());
        Map<String, Object> description = JsonText.object(
                "formatVersion",
                ProblemFile.FORMAT_VERSION,
                "title",
                title,
                "difficulty",
                "unrated",
                "collection",
                Problem.Listing.SUITES,
                "tags",
                tags(signature),
                "order",
                FIRST_PLACE + new Range(0, 900_000).clamp(manifest.number()),
                "sources",
                List.of(origin),
                "signature",
                signature.toString(),
                "groups",
                Map.of("main", 100));
        List<String> otherNames = method.methodNames().stream()
                .filter(name -> !name.equals(signature.name()))
                .toList();
        if (!otherNames.isEmpty()) {
            description.put("otherMethodNames", otherNames);
        }
        files.put(ProblemFile.NAME, ProblemFile.format(description));
        files.put(
                "statement.md",
                "The statement is on LeetCode: <https://leetcode.com/problems/" + NewFolder.slugOf(manifest.title())
                        + "/>\n\nThe tests and the solutions are from openleetcode.\n");
        return files;
    }

    private static String titleOf(String title) {
        if (!title.equals(title.toLowerCase(Locale.ROOT))) {
            return title;
        }
        String words = Pattern.compile("[^- ]+")
                .matcher(title)
                .results()
                .map(MatchResult::group)
                .map(word -> word.matches("i{1,3}|iv|vi{0,3}|ix|bst|xor|gcd|ip")
                        ? word.toUpperCase(Locale.ROOT)
                        : word.matches("a|an|the|of|in|on|to|and|or|for|by|at|with|from") ? word : capitalised(word))
                .collect(joining(" "));
        return words.isEmpty() ? title : capitalised(words);
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    /** A suite has none, so they say what the inputs are. */
    private static List<String> tags(Signature signature) {
        return signature.parameters().stream()
                .map(Signature.Parameter::type)
                .flatMap(type -> Stream.of(
                        type.depth() > 1 ? "matrix" : type.depth() == 1 ? "array" : "",
                        switch (type.innermost().kind()) {
                            case STRING -> "string";
                            case LIST_NODE -> "linked-list";
                            case TREE_NODE -> "tree";
                            default -> "";
                        }))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .toList();
    }
}
