package judge.library.suites;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.library.facts.Facts;
import judge.library.facts.Judging;
import judge.library.facts.KnownFacts;
import judge.library.imports.LibraryEntry;
import judge.library.imports.LibraryFolder;
import judge.library.imports.LibraryImport;

/** Makes an entry of the library from a suite's folder. It runs nothing. */
public final class Suite {
    private static final int DEEPEST = 6;

    private Suite() {}

    /** The folders with a manifest: this one, or those below it. */
    public static List<Path> foldersIn(Path folder) {
        return foldersIn(folder, 0);
    }

    private static List<Path> foldersIn(Path folder, int depth) {
        if (manifestIn(folder).isPresent()) {
            return List.of(folder);
        }
        return depth == DEEPEST
                        || Files.exists(folder.resolve("problem.yaml"))
                        || Files.exists(folder.resolve(ProblemFile.NAME))
                ? List.of()
                : TextFiles.list(folder).stream()
                        .flatMap(inner -> foldersIn(inner, depth + 1).stream())
                        .toList();
    }

    private static Optional<String> manifestIn(Path folder) {
        return Stream.of(Manifest.NAME, "manifest.yml")
                .filter(name -> Files.isRegularFile(folder.resolve(name)))
                .findFirst();
    }

    public static LibraryEntry read(Path suite) {
        Path file = LibraryImport.inside(suite, manifestIn(suite).orElseThrow());
        Manifest manifest = Manifest.read(file);
        Map<String, String> files = solutions(suite);
        if (manifest.root().get("tests").items().isEmpty()) {
            throw new Refusal("it has no tests");
        }
        SuiteSignature method =
                new SuiteSignature(manifest, Optional.ofNullable(files.get(solutionPath(LanguageId.JAVA))));
        int number = (int) new Range(0, Integer.MAX_VALUE).clamp(manifest.number());
        Facts facts = KnownFacts.of(number, method.name()).orElse(null);
        Signature signature = facts == null ? method.read() : Signature.parse(facts.signature());
        Judging judging = facts == null
                ? new Judging(
                        JsonText.object("signature", signature.toString()),
                        Map.of(),
                        List.of("its constraints are not known"))
                : Judging.of(facts, List.of());
        Map<String, Object> keys = JsonText.object(
                "title",
                titleOf(manifest.title()),
                "difficulty",
                "unrated",
                "collection",
                Problem.Listing.SUITES,
                "tags",
                tags(signature));
        keys.putAll(judging.keys());
        List<String> otherNames = method.methodNames().stream()
                .filter(name -> !name.equals(signature.name()))
                .toList();
        if (!otherNames.isEmpty()) {
            keys.put("otherMethodNames", otherNames);
        }
        String slug = NewFolder.slugOf(manifest.title());
        files.putAll(judging.code());
        files.put(Problem.SUITE, TextFiles.read(file));
        files.put(
                "statement.md",
                "The statement is on LeetCode: <https://leetcode.com/problems/" + slug
                        + "/>\n\nThe tests and the solutions are from openleetcode.\n");
        return new LibraryEntry(LibraryEntry.Source.SUITE, number, slug, keys, files, facts, judging.doubts());
    }

    private static String solutionPath(LanguageId language) {
        return LibraryFolder.SOURCES + "/" + language.starterFile();
    }

    private static Map<String, String> solutions(Path suite) {
        Map<String, String> files = new HashMap<>();
        for (LanguageId language : LanguageId.basic()) {
            String name = "sol" + language.extension();
            if (Files.isRegularFile(suite.resolve(name))
                    && suite.resolve(name).toFile().length() > 0) {
                files.put(
                        solutionPath(language), TextFiles.decode(SourceFiles.bytes(LibraryImport.inside(suite, name))));
            }
        }
        if (files.isEmpty()) {
            throw new Refusal(
                    "it has no solution in " + Notation.listed(LanguageId.titles(LanguageId.basic()::contains), "or"));
        }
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
