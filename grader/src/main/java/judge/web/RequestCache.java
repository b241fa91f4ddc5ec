package judge.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.Contest;
import judge.model.Digests;
import judge.store.Account;
import judge.store.Contests;
import judge.store.Messages;
import judge.store.Store;
import judge.store.Teams;

/**
 * What nearly every request needs from the database, kept in memory. Each request first asks the database for its
 * stamp, so a change made by any process counts at once.
 */
final class RequestCache {
    private final Store store;
    private final Cache<String, Account> holders = cache(100_000);
    private final Cache<Long, Set<Long>> entries = cache(100_000);
    private final Cache<Contest, List<Messages.Message>> messages = cache(4);
    private volatile Snapshot latest = new Snapshot(new Contests.Stamp(-1, -1), List.of());

    /** The contests, the newest first, as they were at a stamp or later. */
    record Snapshot(Contests.Stamp stamp, List<Contest> contests) {}

    RequestCache(Store store) {
        this.store = store;
    }

    private static <K, V> Cache<K, V> cache(int size) {
        return Caffeine.newBuilder()
                .maximumSize(size)
                .expireAfterWrite(Duration.ofMinutes(1))
                .executor(Runnable::run)
                .build();
    }

    Snapshot snapshot() {
        Contests.Stamp stamp = new Contests(store).stamp();
        Snapshot known = latest;
        if (!known.stamp().equals(stamp)) {
            known = new Snapshot(stamp, new Contests(store).all());
            latest = known;
        }
        return known;
    }

    /** A token that runs out may be honoured for a minute longer. One that is cancelled is not. */
    Optional<Account> holderOf(String token, Snapshot now) {
        String key = now.stamp().revocations() + " " + Digests.of(token);
        Optional<Account> holder = Optional.ofNullable(holders.getIfPresent(key));
        if (holder.isEmpty()) {
            holder = store.accounts().holderOf(token);
            holder.ifPresent(account -> holders.put(key, account));
        }
        return holder;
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
}
