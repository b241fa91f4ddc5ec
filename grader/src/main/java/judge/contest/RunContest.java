package judge.contest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.contest.rules.Contest;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.store.Rejudges;
import judge.contest.store.Teams;
import judge.engine.model.text.Times;
import judge.engine.problem.Catalog;
import judge.engine.problem.ProblemFile;
import judge.platform.access.NewPassword;
import judge.platform.store.Store;

/** All that the host does to a contest once it is made. A change to its clock returns the contest as it then is. */
public record RunContest(Store store, long id) {
    /** {@code countdown} is a length of time as it was typed. */
    public Contest start(String countdown) {
        long delay = Times.typed(countdown.isBlank() ? "0" : countdown);
        return new Contests(store).change(id, (contest, now) -> contest.started(now, delay));
    }

    public Contest extend(String extra) {
        return new Contests(store).change(id, (contest, now) -> contest.extended(now, Times.typed(extra)));
    }

    public Contest freeze() {
        return new Contests(store).change(id, Contest::frozenFrom);
    }

    public Contest end() {
        return new Contests(store).change(id, Contest::endedAt);
    }

    /** The next frozen cell, or all of them. */
    public Contest reveal(boolean all) {
        return new Contests(store).reveal(id, all);
    }

    /** Only one that has not started, or was imported. */
    public void remove() {
        new ContestSetups(store).remove(id, store.clock().millis());
    }

    public void announce(String text) {
        new Messages(store).announce(id, text);
    }

    public void answer(long question, String text, boolean toEveryone) {
        new Messages(store).answer(id, question, text, toEveryone);
    }

    public void hide(Teams.Member team, boolean hidden) {
        new Teams(store).hide(id, team, hidden);
    }

    /** Also signs the team out. */
    public NewPassword newPassword(Teams.Member team) {
        return NewPassword.of(team.account(), store.accounts().resetPassword(team.account()));
    }

    /**
     * Judges again on the problems as their folders are now, which is how a mended case or statement reaches a contest.
     * {@code problem} is a letter or a slug, or empty for all.
     */
    public void startRejudge(Catalog catalog, String problem) {
        Contests contests = new Contests(store);
        Map<String, String> bundles = new LinkedHashMap<>();
        for (Contests.Task task : problem.isEmpty() ? contests.tasks(id) : List.of(contests.task(id, problem))) {
            bundles.put(task.slug(), latest(task, catalog));
        }
        new Rejudges(store).start(id, bundles);
    }

    /** The host's own problem is looked up by its slug, which another may share, only once its folder is gone, as after a restore. */
    private String latest(Contests.Task task, Catalog catalog) {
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

    public void applyRejudge() {
        new Rejudges(store).apply(id);
    }

    public void discardRejudge() {
        new Rejudges(store).discard(id);
    }

    /** Makes a judge error a runtime error. */
    public void overrule(long submission) {
        new Rejudges(store).overrule(id, submission);
    }
}
