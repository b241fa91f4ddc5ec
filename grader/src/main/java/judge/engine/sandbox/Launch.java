package judge.engine.sandbox;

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

    /** One heap that keeps what is freed. By default glibc hands memory back at once, which can make a right solution 40 times slower. */
    public static final String STEADY_MALLOC =
            "glibc.malloc.arena_max=1:glibc.malloc.trim_threshold=0x4000000:glibc.malloc.mmap_threshold=0x1000000";
}
