package judge.cli.practice;

import java.nio.file.Path;
import java.util.Arrays;
import judge.language.SourceFiles;
import judge.model.Refusal;

/**
 * Waits for a file's content to change. It reads the file by name again and again, which works whether an editor
 * writes in place or renames, and on shared folders that send no events.
 */
final class Watcher {
    private static final long PAUSE_MILLIS = 10;

    private final Path file;
    private byte[] seen;

    Watcher(Path file, byte[] seen) {
        this.file = file;
        this.seen = seen;
    }

    /** Returns once the content is new and has stopped changing. A file that is missing or empty is in mid-save. */
    void awaitChange() throws InterruptedException {
        byte[] before = seen;
        while (true) {
            Thread.sleep(Arrays.equals(before, seen) || before.length == 0 ? PAUSE_MILLIS : PAUSE_MILLIS / 3);
            byte[] now = read();
            if (now.length > 0 && Arrays.equals(now, before) && !Arrays.equals(now, seen)) {
                seen = now;
                return;
            }
            before = now;
        }
    }

    private byte[] read() {
        try {
            return SourceFiles.bytes(file);
        } catch (Refusal beingReplaced) {
            return new byte[0];
        }
    }
}
