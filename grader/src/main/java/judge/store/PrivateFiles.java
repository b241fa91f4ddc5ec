package judge.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;
import judge.model.Refusal;
import judge.problem.TextFiles;

/** Files that hold logins or other people's work, and so are for their owner alone. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Opens a file for writing. If it is missing, it is made, with its folders. */
    public static FileChannel open(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Set<StandardOpenOption> options = EnumSet.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? FileChannel.open(
                        file,
                        options,
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(file, options);
    }

    public static void write(Path file, String text) {
        try {
            open(file).close();
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new Refusal("Cannot write " + file + ": " + TextFiles.reason(e) + ".", e);
        }
    }
}
