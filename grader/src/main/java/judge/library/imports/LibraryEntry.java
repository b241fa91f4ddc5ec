package judge.library.imports;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import judge.engine.files.JsonText;
import judge.engine.model.Coded;
import judge.engine.model.text.Digests;
import judge.engine.problem.Problem;
import judge.library.facts.Facts;
import org.jspecify.annotations.Nullable;

/**
 * One problem as a source offers it.
 *
 * @param keys of its {@code problem.json}
 * @param files by their paths in its folder
 * @param facts as they were read, before any addition; null where none are known
 * @param doubts why no inputs can be drawn for it; none if they can
 */
public record LibraryEntry(
        Source source,
        int number,
        String slug,
        Map<String, Object> keys,
        Map<String, String> files,
        @Nullable Facts facts,
        List<String> doubts) {
    public enum Source implements Coded {
        /** Of doocs/leetcode. It describes a problem in place of a suite, which then only adds tests and solutions. */
        CLONE,
        /** Of openleetcode. */
        SUITE
    }

    Problem.Origin origin() {
        return new Problem.Origin("LeetCode", Integer.toString(number));
    }

    /** Changes with the source, and with what this judge makes of it. */
    String digest() {
        return Digests.of(JsonText.of(List.of(keys, new TreeMap<>(files))));
    }
}
