package judge.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command, and all of the machine that it may see.
 *
 * @param command the program's absolute path, then its arguments
 * @param readable files and folders that it may read, besides the system's shared libraries
 * @param writable the one folder that it may write to
 * @param environment its whole environment
 * @param dataBytes the most private memory that it may map
 * @param stackBytes the size of its main thread's stack
 */
public record Launch(
        List<String> command,
        List<Path> readable,
        @Nullable Path writable,
        Map<String, String> environment,
        long dataBytes,
        long stackBytes) {
    public static final long USUAL_STACK = 8 << 20;
}
