package judge.platform.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestLog;
import judge.contest.rules.Rivals;
import judge.contest.store.ContestEntries;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.practice.history.History;
import judge.practice.history.Progress;
import judge.practice.store.Drafts;
import judge.practice.store.StoredHistory;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What the pages ask of every kind of database: lists, histories, sittings and drafts. */
abstract class BrowsingContract extends StoreContract {
    @Test
    void aContestsSubmissionsAreFilteredAndEachTeamsFinalOneIsFound() {
        long solved = submit(0, "x");
        claimAll().forEach(job -> store.jobs().finish(job, decision("AC")));
        submit(0, "x");
        long failed = submit(1, "x");
        claimAll().forEach(job -> store.jobs().finish(job, decision("WA")));
        long waiting = submit(2, "x");
        ContestEntries entries = new ContestEntries(store);

        assertThat(entries.page(contest.id(), new ContestEntries.Filter(0, "", "", ""), 9)
                        .total())
                .isEqualTo(4);
        assertThat(entries.page(
                                contest.id(),
                                new ContestEntries.Filter(teams.get(2).id(), "nim-game", "java", "PENDING"),
                                1)
                        .submissions())
                .extracting(Submission::id)
                .containsExactly(waiting);
        assertThat(entries.finalOnes(contest.id())).extracting(Submission::id).containsExactly(solved, failed);
        assertThat(entries.outcomes(teams.get(0)))
                .extracting(ContestEntries.Outcome::verdict)
                .containsExactlyInAnyOrder(Verdict.AC, Verdict.WA);
        assertThat(entries.faults(contest)).isZero();
    }

    @Test
    void aHistoryIsNumberedOverAllProblemsAndPaged() {
        for (int i = 0; i < 3; i++) {
            store.submissions()
                    .add(new Submissions.Draft(
                            SubmissionKind.PRACTICE,
                            teams.get(0),
                            null,
                            i == 1 ? "other" : "nim-game",
                            bundle,
                            new Source("A", LanguageId.JAVA, "x"),
                            null,
                            null,
                            i));
        }
        claimAll().forEach(job -> store.jobs().finish(job, decision("WA")));
        History history = new StoredHistory(store, teams.get(0));
        assertThat(history.latest("nim-game", Long.MAX_VALUE, 9))
                .extracting(History.Entry::number)
                .containsExactly(3, 1);
        assertThat(history.latest("", 3, 1)).extracting(History.Entry::problem).containsExactly("other");
        assertThat(history.progress(Assertions::fail).of("other")).isEqualTo(Progress.Status.TRIED);
    }

    @Test
    void aSittingIsMadeChangedAndRemovedWithItsRivals() {
        var setup = new ContestSetups.Setup(
                "Again", contest.format(), Contest.Admission.SOLO, new Contests(store).tasks(contest.id()), List.of());
        Contest sitting = new ContestSetups(store)
                .createSitting(setup, teams.get(1), contest.id(), new Rivals(1000, List.of("队"), List.of()));
        assertThat(new Contests(store).history(sitting).log().teams())
                .extracting(ContestLog.Team::name)
                .containsExactly("b", "队");
        new Messages(store).ask(sitting.id(), teams.get(1), "Why?");
        new Messages(store).ask(sitting.id(), teams.get(1), "Why?");
        assertThat(new Messages(store).of(sitting.id())).hasSize(1);
        assertThat(new ContestSetups(store)
                        .replace(sitting.id(), setup, clock.millis())
                        .sitterId())
                .isEqualTo(Account.HOST.id());
        new ContestSetups(store).remove(sitting.id(), clock.millis());
        assertThat(new Contests(store).all()).extracting(Contest::id).containsExactly(contest.id());
    }

    @Test
    void theJudgeIsBehindOnceASubmissionHasWaitedTwentySeconds() {
        submit(0, "x");
        clock.advance(Duration.ofSeconds(20));
        assertThat(store.workers().load().isBehind()).isFalse();
        clock.advance(Duration.ofSeconds(1));
        assertThat(store.workers().load().isBehind()).isTrue();
    }

    @Test
    void theNewestDraftsAreKeptAndALateSaveChangesNothing() {
        for (int writer = 0; writer < 25; writer++) {
            new Drafts(store)
                    .save(
                            teams.get(0),
                            "nim-game",
                            new Drafts.Draft("practice", LanguageId.JAVA, "w" + writer, 2, writer, "队 " + writer));
        }
        new Drafts(store)
                .save(teams.get(0), "nim-game", new Drafts.Draft("practice", LanguageId.JAVA, "w24", 1, 99, "late"));
        assertThat(new Drafts(store).of(teams.get(0), "nim-game"))
                .extracting(Drafts.Draft::source)
                .hasSize(Drafts.KEPT_VERSIONS)
                .startsWith("队 24")
                .endsWith("队 5");
        assertThat(new Drafts(store).home().lastOldAccount()).isZero();
    }
}
