package judge.engine.problem;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;

/**
 * A folder from which games are drawn, each an ordinary problem.
 *
 * @param outline what all its games share. It stands for them in an assignment, and has no cases
 * @param technique what solving any of them takes
 * @param teaches the slugs of the problems that need the same technique
 */
public record Family(Problem outline, String technique, List<String> teaches) {
    public static final String FILE = "family.json";
    public static final String CODE = "Family.java";
    public static final String TEMPLATES = "template/";

    private static final List<String> KEYS = List.of(
            "formatVersion",
            "title",
            "technique",
            "teaches",
            "difficulty",
            "order",
            "tags",
            "private",
            "signature",
            "bounds",
            "rules",
            "limits",
            "groups");

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    /** Whether a folder is one problem or one family, as opposed to a folder of them. */
    public static boolean isProblemOrFamily(Path folder) {
        return Catalog.isProblem(folder) || isIn(folder);
    }

    public static Family load(Path folder) {
        Json root = Json.read(folder.resolve(FILE))
                .ofFormat(ProblemFile.FORMAT_VERSION)
                .withKeys(KEYS);
        Problem outline = ProblemFile.read(folder, root.without("technique", "teaches"), Problem.Listing.FAMILIES);
        if (outline.signature().isClass() || outline.groups().size() < 2) {
            throw root.get("signature")
                    .fault("a family's games are one method, with a group of cases that earns points");
        }
        return new Family(outline, root.get("technique").text(), root.texts("teaches"));
    }

    /** Those in these folders that load, from easy to hard. Of two with one name, the earlier. */
    static List<Family> among(List<Path> folders, Consumer<Refusal> broken) {
        List<Family> families = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Path folder : folders) {
            if (isIn(folder) && taken.add(TextFiles.name(folder))) {
                try {
                    families.add(load(folder));
                } catch (Refusal e) {
                    broken.accept(e);
                }
            }
        }
        families.sort(Comparator.comparingInt((Family family) -> Problem.Listing.DIFFICULTIES.indexOf(
                        family.outline().listing().difficulty()))
                .thenComparingInt(family -> family.outline().listing().order())
                .thenComparing(Family::name));
        return families;
    }

    /** Most are ruled out by their text, since loading them all would add 10 ms to every accepted solution. */
    static Stream<Family> covering(Problem problem, Stream<Path> folders) {
        if (problem.listing().isOfLibrary()) {
            return Stream.empty();
        }
        List<Path> likely = folders.filter(folder -> Files.isReadable(folder.resolve(FILE))
                        && (problem.listing().isDrawn()
                                || TextFiles.read(folder.resolve(FILE)).contains(problem.slug())))
                .toList();
        return among(likely, broken -> {}).stream().filter(family -> family.covers(Summary.of(problem)));
    }

    public static Family of(Problem outline) {
        return load(outline.folder());
    }

    public String name() {
        return outline.slug();
    }

    public String title() {
        return outline.listing().title();
    }

    /** The keys of a game's {@code problem.json} that come from here. */
    public Map<String, Object> sharedKeys() {
        return Json.read(outline.folder().resolve(FILE))
                .without("technique", "teaches", "order")
                .plainMembers();
    }

    /** All that its games depend on. */
    public static List<Path> paths(Path folder) {
        List<Path> paths = new ArrayList<>(List.of(folder.resolve(FILE), folder.resolve(CODE)));
        addBelow(folder.resolve(TEMPLATES), paths);
        return paths;
    }

    private static void addBelow(Path folder, List<Path> paths) {
        for (Path entry : TextFiles.list(folder)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                addBelow(entry, paths);
            } else if (!Solutions.isSetAside(TextFiles.name(entry))) {
                paths.add(entry);
            }
        }
    }

    /** Their texts, by their paths in the folder. */
    public SortedMap<String, String> files() {
        SortedMap<String, String> files = new TreeMap<>();
        paths(outline.folder())
                .forEach(file -> files.put(
                        outline.folder().relativize(file).toString().replace('\\', '/'), TextFiles.read(file)));
        return files;
    }

    /** Changes with any of them, though not with how they were saved. */
    public String version() {
        return Digests.of(JsonText.of(files())).substring(0, 12);
    }

    /** The slug of one of its games. The label is letters or digits. */
    public String slugOf(String label) {
        return name() + "-" + label;
    }

    /** The name of the family that a game of this slug was drawn from, if it was drawn. */
    public static String nameIn(String slug) {
        return slug.replaceFirst("-[0-9a-z]+$", "");
    }

    /** Whether a problem is one of its games, or takes the same technique. */
    public boolean covers(Summary problem) {
        return problem.listing().isDrawn() ? nameIn(problem.slug()).equals(name()) : teaches.contains(problem.slug());
    }
}
