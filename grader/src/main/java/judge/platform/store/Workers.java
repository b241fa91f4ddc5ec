package judge.platform.store;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import judge.engine.model.LanguageId;

/** The machines that judge, and how the queue is doing. */
public final class Workers {
    public static final Duration BEAT = Duration.ofSeconds(5);

    static final long SILENCE_MILLIS = 3 * BEAT.toMillis();
    private static final long TOO_LONG_MILLIS = 20_000;
    private static final long RECENT_MILLIS = Duration.ofMinutes(5).toMillis();

    private final Database database;
    private final Clock clock;

    /** A worker. Its languages are their codes, with spaces between. */
    public record Machine(String name, String languages, int slots, long seenAt, int running, int judged) {
        public List<String> codes() {
            return List.of(languages.split(" "));
        }
    }

    /** One language's unfinished jobs. */
    public record Backlog(LanguageId language, int waiting, int running, long oldestWaitMillis) {}

    /** What was finished in the last five minutes. A wait runs from being queued to being started. */
    public record Recent(int judged, int faults, long meanWaitMillis, long longestWaitMillis) {}

    public record Load(long now, List<Machine> machines, List<Backlog> backlogs, Recent recent) {
        public boolean isAlive(Machine machine) {
            return now - machine.seenAt() < SILENCE_MILLIS;
        }

        public long alive() {
            return machines.stream().filter(this::isAlive).count();
        }

        /** Of the workers that are alive. */
        public int slots() {
            return machines.stream()
                    .filter(this::isAlive)
                    .mapToInt(Machine::slots)
                    .sum();
        }

        public int waiting() {
            return backlogs.stream().mapToInt(Backlog::waiting).sum();
        }

        public long oldestWaitMillis() {
            return backlogs.stream().mapToLong(Backlog::oldestWaitMillis).max().orElse(0);
        }

        /** Whether people are waiting for longer than they will put up with. */
        public boolean isBehind() {
            return oldestWaitMillis() > TOO_LONG_MILLIS || recent.meanWaitMillis() > TOO_LONG_MILLIS / 2;
        }

        public boolean takes(LanguageId language) {
            return machines.stream()
                    .anyMatch(machine -> isAlive(machine) && machine.codes().contains(language.code()));
        }
    }

    Workers(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public void beat(String name, Collection<LanguageId> languages, int slots) {
        database.execute(
                "insert into worker values (?, ?, ?, ?) on conflict (name) do update set seen_at = excluded.seen_at",
                name,
                languages.stream().map(LanguageId::code).collect(joining(" ")),
                slots,
                clock.millis());
    }

    /** Also forgets the machines that went silent over an hour ago. */
    public void leave(String name) {
        database.execute(
                "delete from worker where name = ? or seen_at < ?",
                name,
                clock.millis() - Duration.ofHours(1).toMillis());
    }

    /** Whether a live worker takes the language, or none is alive, so that one may yet come. */
    public boolean mayTake(LanguageId language) {
        List<String> each = languagesOfEach();
        return each.isEmpty()
                || each.stream().anyMatch(codes -> List.of(codes.split(" ")).contains(language.code()));
    }

    /** For each live worker, the codes of its languages. */
    public List<String> languagesOfEach() {
        return database.list(
                String.class, "select languages from worker where seen_at > ?", clock.millis() - SILENCE_MILLIS);
    }

    public Load load() {
        long now = clock.millis();
        long since = now - RECENT_MILLIS;
        return new Load(
                now,
                database.list(Machine.class, """
                        select name, languages, slots, seen_at,
                            (select count(*) from judging where worker = name and finished_at is null) as running,
                            (select count(*) from judging where worker = name and finished_at > ?) as judged
                        from worker where seen_at > ? order by name""", since, since),
                database.list(Backlog.class, """
                        select task as language, count(*) - count(started_at) as waiting, count(started_at) as running,
                            coalesce(max(case when started_at is null then ? - queued_at end), 0) as oldest_wait_millis
                        from judging where finished_at is null group by task order by task""", now),
                database.one(Recent.class, """
                        select count(*) as judged, count(case when verdict = 'JE' then 1 end) as faults,
                            cast(coalesce(avg(started_at - queued_at), 0) as bigint) as mean_wait_millis,
                            coalesce(max(started_at - queued_at), 0) as longest_wait_millis
                        from judging where finished_at > ?""", since));
    }
}
