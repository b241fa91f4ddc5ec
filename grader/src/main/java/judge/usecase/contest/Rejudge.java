package judge.usecase.contest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.problem.Catalog;
import judge.problem.ProblemFile;
import judge.store.Contests;
import judge.store.Store;

/** Starts a rejudge on the problems as their folders are now, which is how a mended case or statement reaches a contest. */
public record Rejudge(Store store, Catalog catalog) {
    /** {@code problem} is a letter or a slug, or empty for all. */
    public void start(long contest, String problem) {
        Map<String, String> bundles = new LinkedHashMap<>();
        for (Contests.Task task : problem.isEmpty()
                ? store.contests().tasks(contest)
                : List.of(store.contests().task(contest, problem))) {
            bundles.put(task.slug(), latest(task));
        }
        store.rejudges().start(contest, bundles);
    }

    /** The host's own problem is looked up by its slug, which another may share, only once its folder is gone, as after a restore. */
    private String latest(Contests.Task task) {
        boolean hasMoved = !task.ownFolder().isEmpty()
                && !Files.exists(Path.of(task.ownFolder()))
                && catalog.folderOf(task.slug())
                        .filter(folder -> !catalog.isShipped(folder)
                                && ProblemFile.load(folder).listing().title().equals(task.title()))
                        .isPresent();
        Catalog home =
                task.ownFolder().isEmpty() || hasMoved ? catalog : new Catalog(List.of(Path.of(task.ownFolder())));
        return home.slugs().contains(task.slug()) ? store.bundles().put(home.find(task.slug())) : task.bundle();
    }
}
