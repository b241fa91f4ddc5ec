package judge.engine.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Waits until what was written would outlast a power failure. */
public final class Disk {
    private Disk() {}

    /** A file's content, or the names in a folder. */
    public static void sync(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            try (FileChannel file = FileChannel.open(
                    path,
                    Platform.current() == Platform.WINDOWS ? StandardOpenOption.WRITE : StandardOpenOption.READ)) {
                file.force(true);
            }
            return;
        }
        try (FileChannel folder = FileChannel.open(path, StandardOpenOption.READ)) {
            folder.force(true);
        } catch (IOException notOnThisSystem) {
            // Windows cannot open a folder, and some network disks cannot sync one.
        }
    }

    /** With all that is in it. */
    public static void syncTree(Path top) throws IOException {
        if (Files.isDirectory(top, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(top)) {
                for (Path entry : entries) {
                    syncTree(entry);
                }
            }
        }
        if (!Files.isSymbolicLink(top)) {
            sync(top);
        }
    }

    /** Puts a file or a folder in place, so that after a power failure it is there whole or not at all. */
    public static void commit(Path draft, Path target) throws IOException {
        syncTree(draft);
        Folders.replace(draft, target);
        sync(requireNonNull(target.toAbsolutePath().getParent()));
    }
}
