package judge.marking.work;

import java.time.LocalDateTime;
import java.util.Optional;

/**
 * Whose some work is, as far as its source can tell.
 *
 * @param path a file's path within the student's own work; empty for a file that is not part of it
 * @param prefix what an LMS put before that path
 * @param late an LMS's own word that it came late
 */
public record Attribution(
        String id, String name, String path, String prefix, Optional<LocalDateTime> time, boolean late) {
    public static Optional<Attribution> of(String id, String name, String path, String prefix) {
        return Optional.of(new Attribution(id, name, path, prefix, Optional.empty(), false));
    }
}
