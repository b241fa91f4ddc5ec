package judge.platform.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import judge.engine.families.DrawnGame;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.sandbox.Folders;

/** Problem folders, stored under the hash of their content. A job names a hash, so no machine can judge it on other cases. */
public final class Bundles {
    private final Database database;
    private final Folders folders;
    private final Map<Path, Stamped> stored = new ConcurrentHashMap<>();
    private final Cache<String, Bundle> opened =
            Caffeine.newBuilder().maximumSize(32).executor(Runnable::run).build();

    /** A problem as it was when it was stored. */
    public record Bundle(Problem problem, List<Case> cases) {}

    private record Stamped(String stamp, String hash) {}

    Bundles(Database database, Folders folders) {
        this.database = database;
        this.folders = folders;
    }

    /** Stores a problem as its folder is now, and returns its hash. The folder is read again only when a file has changed. */
    public String put(Problem problem) {
        String stamp = ProblemArchive.stamp(problem);
        return stored.compute(
                        problem.folder(),
                        (folder, known) -> known != null && known.stamp().equals(stamp)
                                ? known
                                : new Stamped(stamp, put(problem, CaseFiles.load(problem))))
                .hash();
    }

    /** Stores a problem with these cases in place of its own. */
    public String put(Problem problem, List<Case> cases) {
        return put(problem.slug(), ProblemArchive.of(problem, cases));
    }

    /** Stores a game that has no folder. */
    public String put(String slug, DrawnGame game) {
        return put(slug, ProblemArchive.of(game));
    }

    private String put(String slug, ProblemArchive archive) {
        String hash = archive.hash(slug);
        if (slugOf(hash).isEmpty()) {
            database.execute(
                    "insert into bundle values (?, ?, ?) on conflict do nothing", hash, slug, archive.zipped());
        }
        return hash;
    }

    private Optional<String> slugOf(String hash) {
        return database.first(String.class, "select slug from bundle where hash = ?", hash);
    }

    public Bundle get(String hash) {
        Bundle known = opened.getIfPresent(hash);
        if (known != null && !known.problem().isThere()) {
            opened.invalidate(hash);
        }
        return opened.get(hash, this::open);
    }

    /** By their paths in the problem's folder. */
    public Map<String, byte[]> files(String hash) {
        return ProblemArchive.in(get(hash).problem().folder()).files();
    }

    /** Changes with any of the problem's code that a bundle would hold. */
    public static String codeDigest(Problem problem) {
        ProblemArchive archive = ProblemArchive.in(problem.folder());
        archive.files().keySet().removeIf(name -> name.startsWith("cases/") || name.matches("[^/]*\\.(json|md)"));
        return archive.hash("");
    }

    /** A copy in the cache is used only if it still has the hash. */
    private Bundle open(String hash) {
        String slug = slugOf(hash).orElseThrow(() -> new JudgeFault("The database has no problem " + hash));
        Path home = folders.cache().resolve("problems").resolve(hash);
        Path folder = home.resolve(slug).normalize();
        if (!hash.matches("\\p{XDigit}+") || !home.equals(folder.getParent())) {
            throw new JudgeFault("The database's copy of " + slug + " is damaged");
        }
        if (!ProblemArchive.in(folder).hash(slug).equals(hash)) {
            ProblemArchive archive = ProblemArchive.unzipped(
                    database.one(byte[].class, "select content from bundle where hash = ?", hash));
            if (!archive.hash(slug).equals(hash)) {
                throw new JudgeFault("The database's copy of " + slug + " is damaged");
            }
            archive.writeTo(folder);
        }
        Problem problem = ProblemFile.load(folder);
        // An imported contest's problem has no folder but this copy. One that came before imports were marked says so
        // in no other way.
        boolean isImported = !database.list(
                        Long.class,
                        "select contest_id from contest_problem join contest on id = contest_id where admission = 'IMPORTED' and bundle = ? and own_folder like ?",
                        hash,
                        "%" + hash + "%")
                .isEmpty();
        return new Bundle(isImported ? problem.asImported() : problem, CaseFiles.load(problem));
    }
}
