package judge.platform.cli;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.zip.CRC32C;
import judge.engine.judging.Background;

/**
 * Ends a long-running command whose jar is written over. Java loads each class when it is first needed, so such a
 * process would go on answering while more and more of it fails. A jar that is replaced by a new file does no harm.
 */
public final class JarWatch {
    private static final long PERIOD_MILLIS = 200;
    private static final long ORDERLY_EXIT_MILLIS = 3000;

    private JarWatch() {}

    public static void start(Terminal err) {
        File jar = Services.jar().toFile();
        if (!jar.isFile()) {
            return;
        }
        // All that is needed afterwards is made now, while classes can still be loaded.
        String message = "judge: " + jar + " was overwritten while the judge ran from it, so it stops. "
                + "Nothing is lost: start it again, and what was waiting is judged.";
        Thread exit = new Thread(() -> System.exit(Exit.JUDGE_FAULT));
        Background.start("jar watch", () -> {
            try {
                awaitChange(jar);
                err.line(message);
                // Any thread may now miss a class, and its stack trace would bury the cause.
                System.err.close();
                exit.start();
                Thread.sleep(ORDERLY_EXIT_MILLIS);
                Runtime.getRuntime().halt(Exit.JUDGE_FAULT);
            } catch (IOException | InterruptedException e) {
                err.line("Warning: cannot watch " + jar + " for changes: " + e);
            }
        });
    }

    /** The open file stays the one that classes come from, whatever becomes of its name. */
    private static void awaitChange(File jar) throws IOException, InterruptedException {
        try (RandomAccessFile open = new RandomAccessFile(jar, "r")) {
            long modified = jar.lastModified();
            long checksum = checksum(open);
            while (true) {
                Thread.sleep(PERIOD_MILLIS);
                if (jar.lastModified() != modified) {
                    modified = jar.lastModified();
                    if (checksum(open) != checksum) {
                        return;
                    }
                }
            }
        }
    }

    private static long checksum(RandomAccessFile file) throws IOException {
        CRC32C checksum = new CRC32C();
        byte[] buffer = new byte[1 << 16];
        file.seek(0);
        for (int size = file.read(buffer); size > 0; size = file.read(buffer)) {
            checksum.update(buffer, 0, size);
        }
        return checksum.getValue();
    }
}
