package judge.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import judge.Fixtures;
import judge.contest.store.ContestEntries;
import judge.contest.store.Rejudges;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.platform.queue.QueueWorker;
import org.junit.jupiter.api.Test;

/** What the queue must do on every kind of database. */
abstract class QueueContract extends BrowsingContract {
    /** Its work is to read the verdict off the source, after the hook. */
    QueueWorker worker(Set<LanguageId> languages, Consumer<Jobs.Job> hook) {
        QueueWorker.Work work = (job, progress, onSlow) -> {
            hook.accept(job);
            return decision(store.submissions().source(job.submissionId()));
        };
        return closing(new QueueWorker(
                        store,
                        work,
                        new QueueWorker.Settings("crew" + open.size(), languages, 2),
                        Clock.systemUTC(),
                        id -> {}))
                .start();
    }

    @Test
    void oneTeamsFloodLeavesRoomForTheOthers() {
        var released = new CompletableFuture<Void>();
        QueueWorker worker = worker(
                EnumSet.allOf(LanguageId.class),
                job -> (job.accountId() == teams.get(0).id() ? released : CompletableFuture.completedFuture(null))
                        .join());
        List<Long> flood = IntStream.range(0, 8)
                .mapToObj(i -> worker.dispatcher()
                        .hurry(new ContestEntries(store).add(draft(0, LanguageId.JAVA, "TLE", null))))
                .toList();
        long other = worker.dispatcher().hurry(new ContestEntries(store).add(draft(1, LanguageId.JAVA, "AC", null)));
        Fixtures.eventually(
                "the other team has its verdict", () -> verdict(other).equals("AC"));
        assertThat(store.workers().load().backlogs())
                .singleElement()
                .satisfies(backlog -> assertThat(backlog.waiting()).isEqualTo(7));
        released.complete(null);
        Fixtures.eventually(
                "the flood is judged",
                () -> flood.stream().allMatch(id -> verdict(id).equals("TLE")));
    }

    @Test
    void aSubmissionWithoutAJobIsFoundAndTakenOnlyByAMachineWithItsLanguage() {
        long cpp = new ContestEntries(store).add(draft(0, LanguageId.CPP, "WA", null));
        long java = submit(0, "AC");
        var taken = new ConcurrentLinkedQueue<LanguageId>();
        worker(Set.of(LanguageId.JAVA), job -> taken.add(job.language()));
        Fixtures.eventually("Java is judged", () -> verdict(java).equals("AC"));
        assertThat(taken).containsExactly(LanguageId.JAVA);
        assertThat(store.submissions().find(cpp).orElseThrow().state()).isEqualTo(Submission.State.QUEUED);
        assertThat(store.workers().load().takes(LanguageId.CPP)).isFalse();
        worker(Set.of(LanguageId.CPP), job -> {});
        Fixtures.eventually("C++ is judged", () -> verdict(cpp).equals("WA"));
    }

    @Test
    void aSubmissionThatBringsAJudgeErrorOnItselfNeverGetsTheMachineAlone() {
        long id = submit(0, "JE");
        var attempts = new ConcurrentLinkedQueue<Integer>();
        worker(EnumSet.allOf(LanguageId.class), job -> attempts.add(job.attempts()));
        Fixtures.eventually("it ends", () -> verdict(id).equals("JE"));
        assertThat(attempts).containsExactly(1, 1);

        new Rejudges(store).overrule(contest.id(), id);
        assertThat(verdict(id)).isEqualTo("RE");
        assertThatThrownBy(() -> new Rejudges(store).overrule(contest.id(), id))
                .hasMessageContaining("Only a judge error");
    }

    @Test
    void aFaultIsTriedAgainAndOnlyALastingOneIsAJudgeError() {
        long lasting = submit(0, "AC");
        long passing = submit(1, "AC");
        var faults = new ArrayDeque<>(
                List.of(new Database.Unavailable("Away"), new JudgeFault("No luck"), new Database.Unavailable("Away")));
        worker(EnumSet.allOf(LanguageId.class), job -> {
            if (job.submissionId() == lasting) {
                throw new IllegalStateException("No luck");
            }
            if (!faults.isEmpty()) {
                throw faults.remove();
            }
        });
        Fixtures.eventually(
                "both end",
                () -> !verdict(lasting).isEmpty() && !verdict(passing).isEmpty());
        assertThat(List.of(verdict(lasting), verdict(passing))).containsExactly("JE", "AC");
        assertThat(store.database().list(Integer.class, "select attempts from judging"))
                .containsOnly(1);
    }

    @Test
    void aWorkersLanguageIsNotTakenForOneWhoseNameItContains() {
        store.database().execute("insert into worker values ('other', 'javascript cpp', 1, ?)", clock.millis());
        submit(0, "AC");
        new ContestEntries(store).add(draft(0, LanguageId.CPP, "AC", null));
        assertThat(store.workers().mayTake(LanguageId.JAVA)).isFalse();
        assertThat(store.jobs().ready())
                .as("C++ does not wait behind Java, which nobody takes")
                .extracting(Jobs.Ready::task)
                .containsExactly("java", "cpp");
    }

    @Test
    void jobsThatProveSlowLeaveTheirSlotsToTheNext() {
        var released = new CompletableFuture<Void>();
        QueueWorker worker = closing(new QueueWorker(
                        store,
                        (job, progress, onSlow) -> {
                            if (job.accountId() == teams.get(0).id()) {
                                onSlow.run();
                                released.join();
                            }
                            return decision(store.submissions().source(job.submissionId()));
                        },
                        new QueueWorker.Settings("crew", Set.of(LanguageId.JAVA), 1),
                        Clock.systemUTC(),
                        id -> {}))
                .start();
        long slow = worker.dispatcher().hurry(new ContestEntries(store).add(draft(0, LanguageId.JAVA, "TLE", null)));
        Fixtures.eventually(
                "the slow one runs",
                () -> store.submissions().find(slow).orElseThrow().state() == Submission.State.RUNNING);
        long quick = worker.dispatcher().hurry(new ContestEntries(store).add(draft(1, LanguageId.JAVA, "AC", null)));
        Fixtures.eventually("the quick one is judged", () -> verdict(quick).equals("AC"));
        released.complete(null);
        Fixtures.eventually("the slow one is judged", () -> verdict(slow).equals("TLE"));
    }

    @Test
    void manyRequestsAtOnceWithOneKeyAreOneSubmission() throws Exception {
        var senders = Executors.newFixedThreadPool(6);
        try {
            for (int round = 0; round < 10; round++) {
                var draft = new Submissions.Draft(
                        SubmissionKind.PRACTICE,
                        teams.get(0),
                        null,
                        "nim-game",
                        bundle,
                        new Source("A", LanguageId.JAVA, "x"),
                        null,
                        "key " + round,
                        0);
                Set<Long> ids = new HashSet<>();
                for (var sent : senders.invokeAll(Collections.<Callable<Long>>nCopies(
                        6, () -> store.submissions().add(draft)))) {
                    ids.add(sent.get());
                }
                assertThat(ids).hasSize(1);
            }
        } finally {
            senders.shutdown();
        }
    }
}
