package judge.engine.problem;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The problems on this machine, as their folders are at each moment. A broken folder is reported when it is asked for, and
 * hides no other. Finding one by its slug reads no other.
 */
public final class Catalog {
    private final List<Path> roots;
    private final Shared shared;

    /** The slugs that each root no longer offers. A root that is added later offers them again. */
    private final Map<Path, Set<String>> removed;

    /** Null where private problems are shown too. Otherwise, those of them that have been opened. */
    private final @Nullable Set<String> opened;

    /** What every view of one catalog shares. */
    private record Shared(
            @Nullable Path shipped,
            @Nullable Path own,
            @Nullable Path cacheFolder,
            UnaryOperator<Problem> builder,
            Map<Path, SummaryCache> caches) {}

    /** Each root is a problem folder or a folder of them. Where two share a slug, the earlier root wins. */
    public Catalog(List<Path> roots) {
        this(roots, new Shared(null, null, null, UnaryOperator.identity(), new ConcurrentHashMap<>()), Map.of(), null);
    }

    private Catalog(List<Path> roots, Shared shared, Map<Path, Set<String>> removed, @Nullable Set<String> opened) {
        this.roots = List.copyOf(roots);
        this.shared = shared;
        this.removed = removed;
        this.opened = opened;
    }

    /** With the problems in some more folders, and then without some slugs. */
    public Catalog changed(List<Path> added, Set<String> alsoRemoved) {
        Map<Path, Set<String>> gone = new HashMap<>();
        for (Path root : rootsWith(added)) {
            Set<String> slugs = new HashSet<>(alsoRemoved);
            slugs.addAll(added.contains(root) ? Set.of() : removedFrom(root));
            gone.put(root, slugs);
        }
        return new Catalog(rootsWith(added), shared, gone, opened);
    }

    private Set<String> removedFrom(Path root) {
        return removed.getOrDefault(root, Set.of());
    }

    private List<Path> rootsWith(List<Path> added) {
        Set<Path> all = new LinkedHashSet<>(roots);
        all.addAll(added);
        return List.copyOf(all);
    }

    /** The same, knowing that the problems in this root are public, and not the owner's own. */
    public Catalog shipping(Path root) {
        return new Catalog(
                roots,
                new Shared(root, shared.own(), shared.cacheFolder(), shared.builder(), shared.caches()),
                removed,
                opened);
    }

    /**
     * The same for a machine's owner.
     *
     * @param own where new problems go; it need not exist yet
     * @param builder makes the cases of a problem that is not built, and returns it as it then is
     */
    public Catalog keptIn(Path own, Path cacheFolder, UnaryOperator<Problem> builder) {
        return new Catalog(
                rootsWith(List.of(own)),
                new Shared(shared.shipped(), own, cacheFolder, builder, shared.caches()),
                removed,
                opened);
    }

    /** Without the private problems, apart from these. */
    public Catalog withoutPrivate(Set<String> except) {
        return new Catalog(roots, shared, removed, except);
    }

    /** Where new problems go. */
    public Path ownFolder() {
        Path own = shared.own();
        if (own == null) {
            throw new Refusal("This judge has no folder to keep new problems in.");
        }
        return own;
    }

    /** As opposed to a folder of them. */
    public static boolean isProblem(Path folder) {
        return Files.exists(folder.resolve(ProblemFile.NAME)) || Files.exists(folder.resolve("statement.md"));
    }

    public Optional<Path> folderOf(String slug) {
        return folderOf(slug, Catalog::isProblem);
    }

    private Optional<Path> folderOf(String slug, Predicate<Path> isWanted) {
        if (slug.isEmpty() || slug.startsWith(".") || slug.contains("/") || slug.contains("\\")) {
            return Optional.empty();
        }
        try {
            for (Path root : roots) {
                Path folder = Family.isProblemOrFamily(root) ? root : root.resolve(slug);
                if (!removedFrom(root).contains(slug) && isWanted.test(folder) && isCalled(folder, slug)) {
                    return Optional.of(folder).filter(this::isShown);
                }
            }
        } catch (InvalidPathException | IOException noFolderHasThatName) {
            // Then it may still be a title.
        }
        return Optional.empty();
    }

    /** Some file systems ignore the case of letters. */
    private static boolean isCalled(Path folder, String slug) throws IOException {
        return TextFiles.name(folder).equals(slug)
                && TextFiles.name(folder.toRealPath(LinkOption.NOFOLLOW_LINKS)).equals(slug);
    }

    private boolean isShown(Path folder) {
        try {
            return opened == null || isShown(Summary.of(ProblemFile.load(folder)));
        } catch (Refusal brokenAndPerhapsPrivate) {
            return false;
        }
    }

    private boolean isShown(Summary summary) {
        return opened == null
                || !summary.listing().isPrivate()
                || opened.contains(summary.slug())
                || (summary.listing().isDrawn() && opened.contains(Family.nameIn(summary.slug())));
    }

    /** Those that load, from easy to hard. */
    public List<Family> families(Consumer<Refusal> broken) {
        return Family.among(
                        roots.stream().flatMap(root -> entries(root).stream()).toList(), broken)
                .stream()
                .filter(family -> isShown(Summary.of(family.outline())))
                .toList();
    }

    public List<Family> families() {
        return families(broken -> {});
    }

    /** A problem of the same name comes first, since an assignment may have it already. */
    public Optional<Family> family(String name) {
        return has(name) ? Optional.empty() : folderOf(name, Family::isIn).map(Family::load);
    }

    /** The family that a problem was drawn from, or whose games take the same technique. */
    public Optional<Family> familyFor(Problem problem) {
        return Family.covering(problem, roots.stream().flatMap(root -> entries(root).stream()))
                .filter(family -> isShown(Summary.of(family.outline())))
                .findFirst();
    }

    /** What an assignment may be given: a problem as by {@link #find}, or a family's outline. */
    public Problem settable(String name) {
        return family(name).map(Family::outline).orElseGet(() -> find(name));
    }

    public boolean has(String slug) {
        return folderOf(slug).isPresent();
    }

    public boolean isShipped(String slug) {
        return folderOf(slug)
                .or(() -> folderOf(slug, Family::isIn))
                .filter(this::isShipped)
                .isPresent();
    }

    /** A checkout's folder of problems may hold the owner's too, which the build leaves out of the jar. */
    public boolean isShipped(Path folder) {
        Path shipped = shared.shipped();
        String description = Family.isIn(folder) ? Family.FILE : ProblemFile.NAME;
        return shipped != null
                && folder.startsWith(shipped)
                && Catalog.class.getResource("/problems/" + TextFiles.name(folder) + "/" + description) != null;
    }

    /** The folders on the disk in which problems are looked for. */
    public List<Path> places() {
        return roots.stream()
                .filter(root -> root.getFileSystem().equals(FileSystems.getDefault()))
                .toList();
    }

    /** Also those that another folder hides. */
    public List<Summary> shipped() {
        Path shipped = shared.shipped();
        return shipped == null
                ? List.of()
                : new Catalog(List.of(shipped))
                        .summaries().stream()
                                .filter(summary -> isShipped(summary.folder()))
                                .toList();
    }

    private List<Path> entries(Path root) {
        List<Path> entries = Family.isProblemOrFamily(root) ? List.of(root) : TextFiles.list(root);
        Set<String> gone = removedFrom(root);
        return gone.isEmpty()
                ? entries
                : entries.stream()
                        .filter(folder -> !gone.contains(TextFiles.name(folder)))
                        .toList();
    }

    public Set<String> slugs() {
        Set<String> slugs = new LinkedHashSet<>();
        if (opened != null) {
            summaries().forEach(summary -> slugs.add(summary.slug()));
        } else {
            roots.forEach(root -> entries(root).stream()
                    .filter(Catalog::isProblem)
                    .forEach(folder -> slugs.add(TextFiles.name(folder))));
        }
        return Collections.unmodifiableSet(slugs);
    }

    /** Of the problems that load, along the suggested path. */
    public List<Summary> summaries(Consumer<Refusal> broken) {
        List<Summary> summaries = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Path root : roots) {
            List<Path> folders = entries(root);
            Path cacheFolder = shared.cacheFolder();
            SummaryCache cache = cacheFolder == null || folders.size() < SummaryCache.WORTHWHILE
                    ? null
                    : shared.caches().computeIfAbsent(root, unused -> new SummaryCache(cacheFolder, root));
            for (Path folder : folders) {
                if (taken.add(TextFiles.name(folder))) {
                    try {
                        summaries.add(cache != null ? cache.of(folder) : Summary.of(ProblemFile.load(folder)));
                    } catch (Refusal e) {
                        if (isProblem(folder)) {
                            broken.accept(e);
                        } else {
                            taken.remove(TextFiles.name(folder));
                        }
                    }
                }
            }
            if (cache != null) {
                cache.save();
            }
        }
        summaries.removeIf(summary -> summary.listing().isFamily() || !isShown(summary));
        summaries.sort(Comparator.comparing(Summary::isOfLibrary)
                .thenComparingInt(summary -> summary.listing().order())
                .thenComparing(Summary::slug));
        return summaries;
    }

    public List<Summary> summaries() {
        return summaries(broken -> {});
    }

    /** The problems that load, along the suggested path. Pass one through {@link #built} before its cases are needed. */
    public List<Problem> all() {
        return load(summaries());
    }

    /** With only those of the library that may be meant, as loading them all takes seconds. */
    public List<Problem> all(Predicate<Summary> mayBeMeant) {
        return load(summaries().stream()
                .filter(summary -> !summary.listing().isOfLibrary() || mayBeMeant.test(summary))
                .toList());
    }

    /** Without those that were imported in bulk, whose many methods would pass for any file's helpers. */
    public List<Problem> allButLibrary() {
        return all(any -> false);
    }

    private static List<Problem> load(List<Summary> summaries) {
        List<Problem> problems = new ArrayList<>();
        for (Summary summary : summaries) {
            try {
                problems.add(ProblemFile.load(summary.folder()));
            } catch (Refusal brokenSinceItsSummary) {
                // It is reported when it is asked for.
            }
        }
        return problems;
    }

    /** An imported suite gets its cases when it is first used. */
    public Problem built(Problem problem) {
        return problem.isBuilt() && !problem.has(Problem.PROVISIONAL_SUITE)
                ? problem
                : shared.builder().apply(problem);
    }

    /** As far as its page needs: a statement without examples of its own shows those of the cases. */
    public Problem readable(Problem problem) {
        return problem.listing().hasWholeStatement() ? problem : built(problem);
    }

    /** Finds a problem by its slug, title, alias, LeetCode number, site and number, or the path of its folder. */
    public Problem find(String name) {
        return built(described(name));
    }

    /** The same, but it may not be built. */
    public Problem described(String name) {
        Optional<Path> known = name.contains("/") ? Optional.empty() : folderNamed(name);
        if (known.isPresent()) {
            return ProblemFile.load(known.get());
        }
        try {
            if (isProblem(Path.of(name))) {
                return ProblemFile.load(Path.of(name).toAbsolutePath().normalize());
            }
        } catch (InvalidPathException noPathEither) {
            // Then it is as unknown as any other name.
        }
        if (family(name).isPresent()) {
            throw new Refusal(name + " is a family of games, not one problem. To draw one: judge problem draw " + name);
        }
        throw new Refusal("There is no problem '" + name + "'." + Spelling.suggestion(name, new TreeSet<>(slugs()))
                + " 'judge list' shows them all."
                + (name.matches("\\d+")
                        ? " An import of LeetCode's problems lists those that it skips, and why."
                        : ""));
    }

    /** As {@link #find}, but never by a path. */
    public Optional<Problem> named(String name) {
        return namedUnbuilt(name).map(this::built);
    }

    public Optional<Problem> namedUnbuilt(String name) {
        return folderNamed(name).map(ProblemFile::load);
    }

    private Optional<Path> folderNamed(String name) {
        Optional<Path> folder = folderOf(name);
        if (folder.isPresent()) {
            return folder;
        }
        String folded = Spelling.folded(name);
        boolean isNumber = folded.matches("\\d+");
        Problem.Origin numbered = new Problem.Origin("LeetCode", folded);
        for (Summary summary : summaries()) {
            // Folding all the names of thousands would take longer than a verdict.
            if ((!isNumber
                            || !summary.listing().isOfLibrary()
                            || summary.listing().origins().contains(numbered))
                    && summary.names().contains(folded)) {
                return Optional.of(summary.folder());
            }
        }
        return Optional.empty();
    }

    /** Every name that a problem goes by, folded. */
    public static Set<String> namesOf(Problem problem) {
        return Summary.of(problem).names();
    }
}
