package judge.contest.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.store.Teams;
import judge.platform.store.Account;
import judge.platform.store.Store;

/**
 * What nearly every request needs to know of the contests, kept in memory. Each request first asks the database for its
 * stamp, so a change made by any process counts at once.
 */
public final class ContestCache {
    private final Store store;

    private final Cache<Long, Set<Long>> entries = cache(100_000);
    private final Cache<Contest, List<Messages.Message>> messages = cache(4);
    private volatile Snapshot latest = new Snapshot(new Contests.Stamp(-1, -1), List.of());

    /** The contests, the newest first, as they were at a stamp or later. */
    public record Snapshot(Contests.Stamp stamp, List<Contest> contests) {}

    public ContestCache(Store store) {
        this.store = store;
    }

    private static <K, V> Cache<K, V> cache(int size) {
        return Caffeine.newBuilder()
                .maximumSize(size)
                .expireAfterWrite(Duration.ofMinutes(1))
                .executor(Runnable::run)
                .build();
    }

    public Snapshot snapshot() {
        Contests.Stamp stamp = new Contests(store).stamp();
        Snapshot known = latest;
        if (!known.stamp().equals(stamp)) {
            known = new Snapshot(stamp, new Contests(store).all());
            latest = known;
        }
        return known;
    }

    /** No team leaves a contest once it has started, so a yes can then be remembered. */
    boolean isIn(Account account, Contest contest, long now) {
        Set<Long> known = entries.getIfPresent(account.id());
        if (known != null && known.contains(contest.id())) {
            return true;
        }
        Set<Long> entered = new Teams(store).contestsOf(account);
        entries.put(
                account.id(),
                latest.contests().stream()
                        .filter(one -> entered.contains(one.id()) && one.phase(now) != Contest.Phase.WAITING)
                        .map(Contest::id)
                        .collect(Collectors.toSet()));
        return entered.contains(contest.id());
    }

    List<Messages.Message> messages(Contest contest, Account reader) {
        return Messages.seenBy(messages.get(contest, key -> new Messages(store).of(contest.id())), reader);
    }

    public boolean isInALiveRoom(Account account, List<Contest> all, long now) {
        return !account.isHost()
                && all.stream()
                        .anyMatch(contest -> !contest.isSolo() && contest.isLive(now) && isIn(account, contest, now));
    }
}
