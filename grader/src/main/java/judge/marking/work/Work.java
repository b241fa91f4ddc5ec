package judge.marking.work;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import judge.engine.files.HandedFile;
import judge.engine.model.Source;

/**
 * All that one student or group has handed in. It is the input to marking, from an LMS's download and from a course alike.
 *
 * @param attempts the latest first
 * @param fault why it cannot be told whose this is, or which attempt counts; empty if it can
 */
public record Work(Attribution attribution, List<Attempt> attempts, String fault) {
    /** What was handed in at one time. {@code label} is what to call it where it has no time, and may be empty. */
    public record Attempt(Optional<LocalDateTime> time, String label, Content content) {
        public static Attempt of(Optional<LocalDateTime> time, List<HandedFile> files) {
            return new Attempt(time, "", new Unsorted(files));
        }

        /** None where they were sorted as they came in. */
        public List<HandedFile> files() {
            return content instanceof Unsorted unsorted ? unsorted.files() : List.of();
        }
    }

    public sealed interface Content {}

    /** Files that are still to be matched to the problems. */
    public record Unsorted(List<HandedFile> files) implements Content {}

    /** At most one source for each problem, and what else came with them that a person should look at. */
    public record Sorted(List<Answer> answers, List<String> doubts) implements Content {}

    public record Answer(String problem, String path, Source source) {}
}
