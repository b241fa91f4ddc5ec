package judge.practice.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Platform;

/**
 * Waits for a file's content to change. It reads the file by name again and again, which works whether an editor
 * writes in place or renames, and on shared folders that send no events.
 */
final class Watcher {
    private static final long PAUSE_MILLIS = 10;

    /** Some file systems keep times in steps of two seconds. */
    private static final long TRUSTED_STAMP_NANOS = 500_000_000;

    private final Path path;
    private final Supplier<byte[]> content;
    private List<Long> stamp = List.of();

    private long readAt;
    private byte[] seen;

    Watcher(Path path, Supplier<byte[]> content, byte[] seen) {
        this.path = path;
        this.content = content;
        this.seen = seen;
    }

    /** Returns once the content is new and has stopped changing. A file that is missing or empty is in mid-save. */
    void awaitChange() throws InterruptedException {
        byte[] before = seen;
        long pause = PAUSE_MILLIS;
        while (true) {
            Thread.sleep(Arrays.equals(before, seen) || before.length == 0 ? pause : PAUSE_MILLIS / 3);
            long start = System.nanoTime();
            byte[] now =
                    Platform.current() == Platform.WINDOWS && Arrays.equals(before, seen) ? readIfTouched() : read();
            // A folder takes longer to read, and watching it must not keep a core busy.
            pause = Math.max(PAUSE_MILLIS, (System.nanoTime() - start) / 50_000);
            if (now.length > 0 && Arrays.equals(now, before) && !Arrays.equals(now, seen)) {
                seen = now;
                return;
            }
            before = now;
        }
    }

    /** On Windows an editor may fail to save a file while it is being read, so that is done seldom. */
    private byte[] readIfTouched() {
        List<Long> now = List.of(path.toFile().lastModified(), path.toFile().length());
        if (now.equals(stamp) && System.nanoTime() - readAt < TRUSTED_STAMP_NANOS) {
            return seen;
        }
        stamp = now;
        readAt = System.nanoTime();
        return read();
    }

    private byte[] read() {
        try {
            return content.get();
        } catch (Refusal beingReplaced) {
            return new byte[0];
        }
    }
}
