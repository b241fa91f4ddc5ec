package judge.marking.judging;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import judge.engine.files.JsonText;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.InspectionOptions;
import judge.platform.queue.Dispatcher;
import judge.platform.store.Account;
import judge.platform.store.Secrets;
import judge.platform.store.Store;
import judge.platform.store.SubmissionKind;
import judge.platform.store.Submissions;
import judge.platform.store.Workers;

/** Has a class's files judged by whichever workers share a database. */
public final class RemoteFileJudge implements AssignmentJudge.FileJudge {
    private static final Duration POLL = Duration.ofMillis(250);

    /** How long a file waits for a worker that takes its language before it is held for the teacher. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Store store;
    private final Clock clock;
    private final Dispatcher dispatcher;
    private final Workers.Load atStart;
    private final Map<Path, String> bundles = new ConcurrentHashMap<>();

    public RemoteFileJudge(Store store, Clock clock) {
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

    /** The options travel as the job's input. */
    @Override
    public Finding judge(Problem problem, Source source, List<Case> cases, InspectionOptions options) {
        String bundle = bundles.computeIfAbsent(
                problem.folder(), folder -> store.bundles().put(problem, cases));
        String input = JsonText.of(options);
        String key = Secrets.token();
        Submissions.Draft draft = new Submissions.Draft(
                SubmissionKind.GRADE, Account.HOST, null, problem.slug(), bundle, source, input, key, clock.millis());
        long id = 0;
        long hopefulAt = clock.millis();
        for (int polls = 1; clock.millis() - hopefulAt < PATIENCE.toMillis(); polls++) {
            try {
                id = id > 0 ? id : dispatcher.submit(draft);
                if (store.submissions().find(id).orElseThrow().isDone()) {
                    return Finding.fromJson(store.submissions().result(id)).orElseThrow();
                }
                if (polls % 40 == 0 && store.workers().load().takes(source.language())) {
                    hopefulAt = clock.millis();
                }
            } catch (JudgeFault databaseIsAway) {
                Logger.getLogger("judge").warning(databaseIsAway.getMessage());
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        throw new JudgeFault("the database is out of reach, or " + noWorker(source.language()));
    }
}
