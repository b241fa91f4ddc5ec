package judge.library.imports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import judge.authoring.NewFolder;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import org.jspecify.annotations.Nullable;

/**
 * Gives each problem of a source a folder, or adds it to the one that its number has. It runs nothing, and goes on where an earlier
 * one was cut short.
 */
public final class LibraryImport {
    private final Catalog catalog;
    private final Path into;
    private final @Nullable String chosenSlug;
    private final List<Summary> shipped;
    private final Map<Problem.Origin, Path> folders = new HashMap<>();
    private final Set<Integer> met = new HashSet<>();

    public enum Fate {
        IMPORTED,
        UPDATED,
        THERE_ALREADY,
        SKIPPED
    }

    /** {@code slug} is empty where it was skipped, and {@code reason} where it was not. */
    public record Result(Path from, Fate fate, String slug, String reason) {}

    /** {@code catalog} has the problems that are here already, which none may hide. A slug is chosen only for a lone problem. */
    public LibraryImport(Catalog catalog, Path into, @Nullable String chosenSlug) {
        this.catalog = catalog;
        this.into = into;
        this.chosenSlug = chosenSlug;
        this.shipped = catalog.shipped();
        for (Summary problem : catalog.changed(List.of(into), Set.of()).summaries()) {
            if (problem.listing().isOfLibrary()
                    && !problem.isHandout()
                    && (chosenSlug == null || chosenSlug.equals(problem.slug()))) {
                problem.listing().origins().forEach(origin -> folders.putIfAbsent(origin, problem.folder()));
            }
        }
    }

    /** A file of a source's folder. A link could lead to any of the user's own. */
    public static Path inside(Path folder, String name) {
        try {
            if (!folder.resolve(name).toRealPath().startsWith(folder.toRealPath())) {
                throw new Refusal(name + " is a link that leads out of its folder");
            }
            return folder.resolve(name);
        } catch (IOException e) {
            throw new Refusal("cannot read " + name + ": " + TextFiles.reason(e), e);
        }
    }

    /** Reads on all cores, and writes in order, so that the same one of two with one title wins each time. */
    public List<Result> run(List<Path> places, Function<Path, LibraryEntry> reader, IntConsumer progress) {
        List<Result> results = new ArrayList<>();
        int batch = 16 * Runtime.getRuntime().availableProcessors();
        for (int from = 0; from < places.size(); from += batch) {
            List<Supplier<Result>> writings =
                    places.subList(from, Math.min(places.size(), from + batch)).parallelStream()
                            .map(place -> prepared(place, reader))
                            .toList();
            writings.forEach(writing -> results.add(writing.get()));
            progress.accept(results.size());
        }
        return results;
    }

    private Supplier<Result> prepared(Path place, Function<Path, LibraryEntry> reader) {
        try {
            LibraryEntry entry = reader.apply(place);
            String slug = chosenSlug != null ? chosenSlug : entry.slug();
            NewFolder.requireSlug(slug);
            for (Summary other : shipped) {
                if (other.slug().equals(slug)
                        || (chosenSlug == null && other.listing().origins().contains(entry.origin()))) {
                    throw new Refusal("the judge ships this problem, as " + other.slug());
                }
            }
            return () -> write(place, entry, slug);
        } catch (Refusal e) {
            return () -> new Result(place, Fate.SKIPPED, "", e.getMessage());
        }
    }

    private Result write(Path place, LibraryEntry entry, String slug) {
        if (!met.add(entry.number())) {
            return new Result(place, Fate.SKIPPED, "", "an earlier one has its number");
        }
        Path known = folders.get(entry.origin());
        if (known != null) {
            LibraryFolder folder = new LibraryFolder(known);
            boolean isThere = folder.holds(entry);
            if (!isThere) {
                folder.add(entry);
            }
            return new Result(place, isThere ? Fate.THERE_ALREADY : Fate.UPDATED, TextFiles.name(known), "");
        }
        if (Files.exists(into.resolve(slug)) || catalog.has(slug)) {
            return new Result(
                    place,
                    Fate.SKIPPED,
                    "",
                    "another problem is called " + slug + ". Import this one alone, with --slug");
        }
        new LibraryFolder(into.resolve(slug)).create(entry);
        return new Result(place, Fate.IMPORTED, slug, "");
    }
}
