package judge.authoring.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.model.Refusal;
import judge.engine.problem.Family;
import judge.platform.cli.Invocation;
import judge.platform.cli.Services;
import judge.platform.cli.Shell;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;

/** Where the commands put a new problem, and what they then say. */
public final class ProblemPlaces {
    public static final String DIR_HELP =
            "Where problems are kept. The default is the first folder in JUDGE_PROBLEMS, or else problems/; for suites, problems/ in JUDGE_HOME.";

    private ProblemPlaces() {}

    /** The folder for a new problem. */
    public static Path destination(Invocation io, Services services, @Nullable String dir, String slug) {
        if (services.catalog().has(slug) || services.catalog().family(slug).isPresent()) {
            throw new Refusal(
                    "There is a problem '" + slug + "' already, and it was left as it is. Choose another name.");
        }
        Path root = dir != null
                ? io.path(dir)
                : services.ownProblemFolders().stream()
                        .findFirst()
                        .or(() -> services.checkout().map(checkout -> checkout.resolve("problems")))
                        .orElse(io.path("problems"));
        if (!slug.matches("[^/\\\\\\x00]+")) {
            throw new Refusal("'" + slug + "' cannot name a problem. Give a name alone, and its place with --dir.");
        }
        return root.resolve(slug);
    }

    /** Notes a new problem, or a folder of them, for backups. */
    public static void remember(Invocation io, Services services, Path place) {
        Path absolute = place.toAbsolutePath().normalize();
        Path root = Family.isProblemOrFamily(absolute) ? requireNonNull(absolute.getParent()) : absolute;
        try {
            services.home()
                    .rememberProblemPlaces(
                            List.of(place), services.catalog().places().contains(root));
        } catch (Refusal e) {
            io.notice("Warning: a backup will find it only through JUDGE_PROBLEMS. " + e.getMessage());
        }
    }

    public static void adviseIfUnlisted(Invocation io, Services services, Path folder) {
        Path root = requireNonNull(folder.toAbsolutePath().normalize().getParent());
        if (!services.ownProblemFolders().contains(root)
                && !root.equals(services.catalog().ownFolder())
                && !services.checkout()
                        .map(checkout -> checkout.resolve("problems"))
                        .equals(Optional.of(root))) {
            io.out().line("For the judge to find it: " + Shell.current().setting("JUDGE_PROBLEMS", root.toString()));
        }
    }

    public static void listLosses(Invocation io, List<String> losses) {
        if (!losses.isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "Not carried over:");
        }
        losses.forEach(loss -> io.out().line("  - " + loss));
    }
}
