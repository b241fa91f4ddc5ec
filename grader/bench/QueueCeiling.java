import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.logging.LogManager;
import java.util.stream.IntStream;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.Scoring;
import judge.contest.store.ContestEntries;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.contest.store.Teams;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Catalog;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;
import judge.platform.queue.QueueWorker;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Jobs;
import judge.platform.store.PostgresAddress;
import judge.platform.store.Store;
import judge.platform.store.SubmissionKind;
import judge.platform.store.Submissions;

/** Stores, queues, claims and finishes a contest's submissions with no judging. Give it an empty PostgreSQL, or nothing for SQLite. */
public final class QueueCeiling {
    private static final int JOBS = 3000;
    private static final int TEAMS = 1000;
    private static final int SENDERS = 4;

    public static void main(String[] args) throws Exception {
        LogManager.getLogManager().reset();
        Path folder = Files.createTempDirectory("judge-queue");
        try (Sandbox sandbox = new Sandbox(System.getenv());
                Database database = args.length > 0
                        ? Database.postgres(PostgresAddress.parse(args[0], false, System.getenv()), 20)
                        : Database.sqlite(folder.resolve("judge.db"), sandbox.folders())) {
            Store store = Store.on(database, sandbox.folders(), Clock.systemUTC());
            if (!new Contests(store).all().isEmpty()) {
                throw new IllegalArgumentException(database + " is in use. Name an empty database.");
            }
            jobsASecond(store);
            System.out.printf("%.0f jobs a second%n", jobsASecond(store));
        } finally {
            Folders.delete(folder);
        }
    }

    private static double jobsASecond(Store store) throws InterruptedException {
        String bundle = store.bundles().put(new Catalog(List.of(Path.of("problems"))).find("nim-game"));
        long contest = new ContestSetups(store)
                .create(new ContestSetups.Setup(
                        "Ceiling",
                        new ContestFormat(Scoring.ICPC, 3_600_000, 0, 20),
                        Contest.Admission.ROSTER,
                        List.of(new Contests.Task("A", "nim-game", "Nim", Points.of(1), bundle, "")),
                        IntStream.range(0, TEAMS)
                                .mapToObj(team -> new Contests.Entrant("Team " + team, ""))
                                .toList()))
                .id();
        new Contests(store).change(contest, (known, now) -> known.started(now, 0));
        List<Account> teams =
                new Teams(store).of(contest).stream().map(Teams.Member::account).toList();
        Source source = new Source("A.java", LanguageId.JAVA, "x".repeat(1000));
        Points full = Points.of(100);
        Jobs.Decision decision = new Jobs.Decision(Verdict.AC, full, full, Map.of(), "\"" + "x".repeat(12_000) + "\"");
        CountDownLatch left = new CountDownLatch(JOBS);
        List<QueueWorker> crews = new ArrayList<>();
        for (String name : List.of("first", "second")) {
            QueueWorker.Settings settings = new QueueWorker.Settings(name, EnumSet.allOf(LanguageId.class), 4);
            crews.add(new QueueWorker(
                            store,
                            (job, progress, onSlow) -> decision,
                            settings,
                            Clock.systemUTC(),
                            id -> left.countDown())
                    .start());
        }
        long start = System.nanoTime();
        for (int sender = 0; sender < SENDERS; sender++) {
            int first = sender;
            new Thread(() -> {
                        for (int job = first; job < JOBS; job += SENDERS) {
                            crews.get(job % crews.size())
                                    .dispatcher()
                                    .hurry(new ContestEntries(store)
                                            .add(new Submissions.Draft(
                                                    SubmissionKind.CONTEST,
                                                    teams.get(job % TEAMS),
                                                    contest,
                                                    "nim-game",
                                                    bundle,
                                                    source,
                                                    null,
                                                    null,
                                                    System.currentTimeMillis())));
                        }
                    })
                    .start();
        }
        left.await();
        double rate = JOBS / ((System.nanoTime() - start) / 1e9);
        crews.forEach(QueueWorker::close);
        return rate;
    }
}
