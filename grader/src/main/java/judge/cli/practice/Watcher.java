package judge.cli.practice;

import java.util.Arrays;
import java.util.function.Supplier;
import judge.model.Refusal;

/**
 * Waits for a file's content to change. It reads the file by name again and again, which works whether an editor
 * writes in place or renames, and on shared folders that send no events.
 */
final class Watcher {
    private static final long PAUSE_MILLIS = 10;

    private final Supplier<byte[]> content;
    private byte[] seen;

    Watcher(Supplier<byte[]> content, byte[] seen) {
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
            byte[] now = read();
            // A folder takes longer to read, and watching it must not keep a core busy.
            pause = Math.max(PAUSE_MILLIS, (System.nanoTime() - start) / 50_000);
            if (now.length > 0 && Arrays.equals(now, before) && !Arrays.equals(now, seen)) {
                seen = now;
                return;
            }
            before = now;
        }
    }

    private byte[] read() {
        try {
            return content.get();
        } catch (Refusal beingReplaced) {
            return new byte[0];
        }
    }
}
