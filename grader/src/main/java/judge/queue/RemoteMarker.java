package judge.queue;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import judge.classroom.Examiner;
import judge.classroom.Finding;
import judge.classroom.Scrutiny;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.model.Source;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Kind;
import judge.store.Secrets;
import judge.store.Store;
import judge.store.Submissions;
import judge.store.Workers;

/** Has a class's files judged by whichever workers share a database. */
public final class RemoteMarker implements Examiner.Marker {
    private static final Duration POLL = Duration.ofMillis(250);

    /** How long a file waits for a worker that takes its language before it is held for the teacher. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Store store;
    private final Clock clock;
    private final Dispatcher dispatcher;
    private final Workers.Load atStart;
    private final Map<String, String> bundles = new ConcurrentHashMap<>();

    public RemoteMarker(Store store, Clock clock) {
        this.store = store;
        this.clock = clock;
        this.dispatcher = new Dispatcher(store, clock);
        this.atStart = store.workers().load();
        if (atStart.alive() == 0) {
            throw new Refusal(
                    "No worker is using " + store.database() + ". Start 'judge worker' on some machine first.");
        }
    }

    /** Twice the workers' slots, so that each has its next file waiting. */
    @Override
    public int width() {
        return 2 * atStart.slots() + 2;
    }

    @Override
    public String setting(Problem problem, LanguageId language) {
        if (!atStart.takes(language)) {
            throw new Refusal(noWorker(language));
        }
        return store.database().toString();
    }

    private static String noWorker(LanguageId language) {
        return "no worker takes " + language.title() + ". Start one that does, and grade again.";
    }

    /** The scrutiny travels as the job's input. */
    @Override
    public Finding mark(Problem problem, Source source, List<Case> cases, Scrutiny scrutiny) {
        String bundle =
                bundles.computeIfAbsent(problem.slug(), slug -> store.bundles().put(problem, cases));
        Submissions.Draft draft = new Submissions.Draft(
                Kind.GRADE,
                Account.HOST,
                null,
                problem.slug(),
                bundle,
                source,
                JsonText.of(scrutiny),
                Secrets.token(),
                clock.millis());
        long id = 0;
        long hopefulAt = clock.millis();
        for (int polls = 1; clock.millis() - hopefulAt < PATIENCE.toMillis(); polls++) {
            try {
                id = id > 0 ? id : dispatcher.submit(draft);
                if (store.submissions().find(id).orElseThrow().isDone()) {
                    return checked(
                            Finding.fromJson(store.submissions().result(id)).orElseThrow(), scrutiny);
                }
                if (polls % 40 == 0 && store.workers().load().takes(source.language())) {
                    hopefulAt = clock.millis();
                }
            } catch (JudgeFault databaseIsAway) {
                Crew.LOG.warning(databaseIsAway.getMessage());
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        throw new JudgeFault("the database is out of reach, or " + noWorker(source.language()));
    }

    /** An older worker ignores the scrutiny, and its finding would cost the student marks. It counts no cases. */
    private static Finding checked(Finding finding, Scrutiny scrutiny) {
        return scrutiny.equals(Scrutiny.PLAIN) || finding.groups().stream().allMatch(group -> group.size() > 0)
                ? finding
                : Finding.unjudged(
                        "a worker is too old for this assignment's rules. Update every worker, and grade again.");
    }
}
