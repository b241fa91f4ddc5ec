package judge.engine.language.cpp;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Folders;

/** Removes the precompiled headers of other versions and compilers, which take 150 MB each. */
final class OldHeaders {
    /** Two judges, or two compilers, may be in use in turn, and must not keep rebuilding. */
    private static final Duration SPARED = Duration.ofDays(1);

    private OldHeaders() {}

    /** Marks a folder as used now. Of the others, only the one used last is kept, and that for a day. */
    static void removeBeside(Path current) {
        long now = System.currentTimeMillis();
        current.toFile().setLastModified(now);
        List<Path> others = new ArrayList<>();
        for (Path other : TextFiles.list(requireNonNull(current.getParent()))) {
            if (TextFiles.name(other).startsWith(PrecompiledHeaders.FOLDER_PREFIX) && !other.equals(current)) {
                others.add(other);
            }
        }
        long latest = now - SPARED.toMillis();
        for (Path other : others) {
            latest = Math.max(latest, other.toFile().lastModified());
        }
        for (Path other : others) {
            if (other.toFile().lastModified() < latest) {
                Folders.delete(other);
            }
        }
    }
}
