package judge.problem;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import judge.model.Refusal;
import judge.model.Spelling;

/** The problems on this machine. A broken folder is reported when it is asked for, and hides no other. */
public final class Catalog {
    private final Map<String, Path> folders = new LinkedHashMap<>();
    private final Set<String> shipped = new HashSet<>();

    /** Each root is a problem folder or a folder of them. Where two share a slug, the earlier root wins. */
    public Catalog(List<Path> roots) {
        for (Path root : roots) {
            for (Path folder : isProblem(root) ? List.of(root) : TextFiles.list(root)) {
                if (isProblem(folder)) {
                    folders.putIfAbsent(TextFiles.name(folder), folder);
                }
            }
        }
    }

    private static boolean isProblem(Path folder) {
        return Files.exists(folder.resolve(ProblemFile.NAME)) || Files.exists(folder.resolve("statement.md"));
    }

    /** With the problems in some more folders, and then without some slugs. */
    public Catalog changed(List<Path> added, Set<String> removed) {
        Catalog changed = new Catalog(added);
        changed.folders.putAll(folders);
        changed.shipped.addAll(shipped);
        changed.folders.keySet().removeAll(removed);
        return changed;
    }

    /** The same, knowing that the problems in this root are public, and not the owner's own. */
    public Catalog shipping(Path root) {
        Catalog knowing = changed(List.of(), Set.of());
        for (Map.Entry<String, Path> problem : folders.entrySet()) {
            if (problem.getValue().startsWith(root)) {
                knowing.shipped.add(problem.getKey());
            }
        }
        return knowing;
    }

    public boolean isShipped(String slug) {
        return shipped.contains(slug);
    }

    public Set<String> slugs() {
        return Collections.unmodifiableSet(folders.keySet());
    }

    /** The problems that load, along the suggested path. */
    public List<Problem> all(Consumer<Refusal> broken) {
        List<Problem> problems = new ArrayList<>();
        for (Path folder : folders.values()) {
            try {
                problems.add(ProblemFile.load(folder));
            } catch (Refusal e) {
                broken.accept(e);
            }
        }
        problems.sort(
                Comparator.comparingInt((Problem problem) -> problem.listing().order())
                        .thenComparing(Problem::slug));
        return problems;
    }

    public List<Problem> all() {
        return all(broken -> {});
    }

    /** Finds a problem by its slug, title, alias, LeetCode number, site and number, or the path of its folder. */
    public Problem find(String name) {
        Optional<Problem> known = name.contains("/") ? Optional.empty() : named(name);
        if (known.isPresent()) {
            return known.get();
        }
        try {
            if (isProblem(Path.of(name))) {
                return ProblemFile.load(Path.of(name).toAbsolutePath().normalize());
            }
        } catch (InvalidPathException e) {
            throw unknown(name);
        }
        throw unknown(name);
    }

    /** The same, but never by a path. */
    public Optional<Problem> named(String name) {
        Path folder = folders.get(name);
        if (folder != null) {
            return Optional.of(ProblemFile.load(folder));
        }
        for (Problem problem : all()) {
            if (namesOf(problem).contains(Spelling.folded(name))) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
    }

    private Refusal unknown(String name) {
        return new Refusal("There is no problem '" + name + "'." + Spelling.suggestion(name, new TreeSet<>(slugs()))
                + " 'judge list' shows them all.");
    }

    /** Every name that a problem goes by, folded. */
    public static Set<String> namesOf(Problem problem) {
        List<String> names = new ArrayList<>(problem.listing().aliases());
        names.add(problem.slug());
        names.add(problem.listing().title());
        for (Problem.Origin origin : problem.listing().origins()) {
            names.add(origin.toString());
            if (origin.site().equalsIgnoreCase("LeetCode")) {
                names.add(origin.id());
            }
        }
        Set<String> folded = new HashSet<>();
        for (String name : names) {
            folded.add(Spelling.folded(name));
        }
        folded.remove("");
        return folded;
    }
}
