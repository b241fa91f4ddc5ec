package judge.platform.web;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;

/** A rate limit for each of many keys: a burst, and then one more for every period. */
public final class Throttle {
    private final LoadingCache<String, Bucket> buckets;
    private final String complaint;

    public Throttle(int burst, Duration period, String complaint) {
        this.complaint = complaint;
        this.buckets = Caffeine.newBuilder()
                .maximumSize(100_000)
                .expireAfterAccess(period.multipliedBy(burst))
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(burst).refillGreedy(1, period))
                        .build());
    }

    public void take(Object key) {
        if (!buckets.get(key.toString()).tryConsume(1)) {
            throw new HttpRefusal(429, complaint);
        }
    }

    /** Only failures count, but they are paid for first, so that many guesses at once cannot get past the limit. */
    public void giveBack(Object key) {
        buckets.get(key.toString()).addTokens(1);
    }
}
