package judge.engine.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Stream;

/** Files that hold logins, answers or other people's work, and so are for their owner alone. On Windows the user's profile sees to that. */
public final class PrivateFiles {
    private static final Set<PosixFilePermission> OWNERS = PosixFilePermissions.fromString("rwx------");

    private PrivateFiles() {}

    private static boolean hasModes(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    static FileAttribute<?>[] mode(Path path, String letters) {
        return hasModes(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters))
                }
                : new FileAttribute<?>[0];
    }

    /** Makes a folder, and those above it that are missing. */
    public static Path createFolders(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, mode(folder, "rwx------"));
    }

    /** Opens a file for writing. If it is missing, it is made, with its folders. */
    public static FileChannel open(Path file) throws IOException {
        createFolders(requireNonNull(file.toAbsolutePath().getParent()));
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), mode(file, "rw-------"));
    }

    /** Whether no other account may use it or, while it is missing, the folder that it would be made in. */
    public static boolean isPrivate(Path path) throws IOException {
        Path there = path.toAbsolutePath();
        while (!Files.exists(there) && there.getParent() != null) {
            there = there.getParent();
        }
        return hasModes(there) && OWNERS.containsAll(Files.getPosixFilePermissions(there));
    }

    /** Restricts each file and folder of a copy, which has its original's modes. */
    public static void restrictTree(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            all.filter(path -> !Files.isSymbolicLink(path)).forEach(PrivateFiles::restrict);
        }
    }

    /** Shuts other accounts out of a file, or out of a folder and so of all in it. */
    public static void restrict(Path path) {
        try {
            if (hasModes(path) && Files.exists(path) && !isPrivate(path)) {
                Set<PosixFilePermission> kept = Files.getPosixFilePermissions(path);
                kept.retainAll(OWNERS);
                Files.setPosixFilePermissions(path, kept);
            }
        } catch (IOException anothersOrOnADiskWithoutModes) {
            // Then it is not this account's to decide.
        }
    }
}
