package judge.library.doocs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.library.constraints.Constraints;
import judge.library.constraints.StatementText;
import judge.library.facts.Additions;
import judge.library.facts.Facts;
import judge.library.facts.Judging;
import judge.library.imports.LibraryEntry;
import judge.library.imports.LibraryFolder;
import judge.library.imports.LibraryImport;
import judge.library.imports.StatedTest;

/** Makes an entry of the library from one problem's folder in the clone. It runs nothing. */
public final class CloneProblem {
    private static final String ENGLISH = "README_EN.md";
    private static final String LICENCE =
            "[doocs/leetcode](https://github.com/doocs/leetcode), under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)";
    private static final String FIRST_APPROACH = LibraryFolder.SOURCES + "/doocs-1";
    private static final int MOST_APPROACHES = 3;
    private static final Map<String, String> UNJUDGED = Map.of(
            "interactive",
            "it is interactive",
            "randomized",
            "its answers are random",
            "concurrency",
            "it is about threads",
            "database",
            "it is about SQL",
            "shell",
            "it is about the shell");

    private final Path folder;
    private final ClonePage page;
    private final Map<String, String> files = new TreeMap<>();

    private final Signature signature;
    private final List<StatedTest> examples;
    private final Facts facts;

    private CloneProblem(Path folder) {
        this.folder = folder;
        this.page = ClonePage.read(LibraryImport.inside(folder, ENGLISH));
        page.tags().stream().filter(UNJUDGED::containsKey).findFirst().ifPresent(tag -> {
            throw new Refusal(requireNonNull(UNJUDGED.get(tag)));
        });
        addSolutions();
        StatementText text = PageText.of(page.description());
        List<PageExample> written = PageExample.in(text);
        String java = files.get(FIRST_APPROACH + ".java");
        if (java == null || written.isEmpty()) {
            throw new Refusal(java == null ? "it has no solution in Java" : "it has no examples");
        }
        Signature declared = signature(
                new SolutionSignature(java, files.getOrDefault(FIRST_APPROACH + ".py", ""), written.get(0), text));
        this.signature = declared;
        this.examples = written.stream()
                .flatMap(example -> example
                        .arguments(declared)
                        .map(input -> new StatedTest(
                                "",
                                input,
                                example.answer(declared, input).stream().toList(),
                                true))
                        .stream())
                .toList();
        if (examples.isEmpty()) {
            throw new Refusal("its examples are not the arguments of its method");
        }
        this.facts = Constraints.read(
                page.number(),
                signature,
                text,
                examples.stream().map(StatedTest::input).toList());
    }

    /** The problems' folders in a clone, or in its {@code solution} folder, one of the hundreds in that, or one problem's. */
    public static List<Path> foldersIn(Path place) {
        if (TextFiles.name(place).matches("\\d+\\..*") && Files.isRegularFile(place.resolve(ENGLISH))) {
            return List.of(place);
        }
        return TextFiles.list(place).stream()
                .filter(inner -> TextFiles.name(inner).matches("solution|\\d+-\\d+|\\d+\\..*")
                        && Files.isDirectory(inner, LinkOption.NOFOLLOW_LINKS))
                .flatMap(inner -> foldersIn(inner).stream())
                .toList();
    }

    public static LibraryEntry read(Path folder) {
        return new CloneProblem(folder).entry();
    }

    /** Also of one that is skipped for its several answers. */
    public static Facts facts(Path folder) {
        return new CloneProblem(folder).facts;
    }

    private LibraryEntry entry() {
        Judging judging =
                Judging.of(facts, examples.stream().map(StatedTest::input).toList());
        files.put(LibraryFolder.EXAMPLES, StatedTest.format(signature, examples));
        Map<String, Object> keys = listing();
        keys.putAll(judging.keys());
        keys.put(
                "examples",
                examples.stream()
                        .filter(example -> !example.stated().isEmpty())
                        .map(example -> new ProblemFile.Example(
                                signature.byName(example.input()),
                                example.stated().get(0)))
                        .toList());
        keys.put("shownExamples", List.of());
        keys.put("limits", Map.of("memoryMegabytes", Judging.MEGABYTES));
        files.putAll(judging.code());
        return new LibraryEntry(
                LibraryEntry.Source.CLONE, page.number(), page.slug(), keys, files, facts, judging.doubts());
    }

    private Signature signature(SolutionSignature solution) {
        try {
            return Signature.parse(solution.declaration(page.number()));
        } catch (Refusal e) {
            throw e.getMessage().contains("is not a type")
                    ? new Refusal("it takes or returns a type that the judge does not have", e)
                    : e.getMessage().startsWith("it") ? e : new Refusal("the judge cannot call its solution", e);
        }
    }

    private static String solutionPath(int approach, LanguageId language) {
        return LibraryFolder.SOURCES + "/doocs-" + approach + language.extension();
    }

    private void addSolutions() {
        for (int approach = 1; approach <= MOST_APPROACHES; approach++) {
            for (LanguageId language : LanguageId.basic()) {
                String name = "Solution" + (approach == 1 ? "" : approach) + language.extension();
                if (folder.resolve(name).toFile().length() > 0) {
                    files.put(
                            solutionPath(approach, language),
                            TextFiles.decode(SourceFiles.bytes(LibraryImport.inside(folder, name))));
                }
            }
        }
    }

    /** Also adds the texts, each with its credit. */
    private Map<String, Object> listing() {
        files.put(
                "statement.md",
                PageMarkdown.of(page.description()) + "\n\n*From [LeetCode](" + page.address() + "), as it is in "
                        + LICENCE + ".*\n");
        String caution = new Additions(page.number(), signature.name()).replacesSolutions()
                ? "**At least one of these solutions is wrong on some legal inputs.**\n\n"
                : "";
        files.put("editorial.md", caution + page.approaches() + "\n\n*From " + LICENCE + ".*\n");
        Map<String, Object> keys = JsonText.object(
                "title",
                page.title(),
                "difficulty",
                page.difficulty(),
                "collection",
                Problem.Listing.LEETCODE,
                "tags",
                page.tags());
        page.about()
                .find("rating")
                .filter(rating -> rating.isScalar() && rating.text().matches("\\d{1,4}(\\.\\d*)?"))
                .ifPresent(rating -> keys.put("rating", rating.number().intValue()));
        if (Files.exists(folder.resolve("README.md"))) {
            try {
                ClonePage chinese = ClonePage.read(LibraryImport.inside(folder, "README.md"));
                files.put(
                        Problem.CHINESE_STATEMENT,
                        PageMarkdown.of(chinese.description()) + "\n\n*来源：[力扣](" + chinese.address() + ")，"
                                + LICENCE.replace(", under ", "，") + "。*\n");
                keys.put("aliases", chinese.title().equals(page.title()) ? List.of() : List.of(chinese.title()));
            } catch (Refusal unreadable) {
                // The problem is whole without it.
            }
        }
        return keys;
    }
}
