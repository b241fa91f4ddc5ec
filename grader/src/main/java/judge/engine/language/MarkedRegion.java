package judge.engine.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.model.Source;

/** The part of a file that an editor's LeetCode tool marks as the solution. What lies outside may need that tool. */
public record MarkedRegion(Source source, int firstLine, int lastLine) {
    /** Imports above the mark are kept, since the solution may lean on them, and unused ones do no harm. */
    private static final String IMPORT = "(import |from \\S+ import )[^(\\\\]*";

    /** The lines outside are blanked, so that none moves. */
    public static Optional<MarkedRegion> of(Source whole) {
        if (whole.hasSeveralFiles()
                || (!whole.text().contains("@lc code=") && !whole.text().contains("leetcode submit region"))) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(whole.text().lines().toList());
        int first = find(lines, "@lc code=(start|begin)|leetcode submit region begin", 0);
        int last = find(lines, "@lc code=end|leetcode submit region end", first + 1);
        if (last == lines.size()) {
            return Optional.empty();
        }
        for (int i = 0; i < lines.size(); i++) {
            if (i >= last || (i <= first && !lines.get(i).matches(IMPORT))) {
                lines.set(i, "");
            }
        }
        return Optional.of(new MarkedRegion(whole.withText(String.join("\n", lines) + "\n"), first + 2, last));
    }

    /** The number of lines if there is no such mark. */
    private static int find(List<String> lines, String mark, int from) {
        Pattern pattern = Pattern.compile(mark);
        return IntStream.range(from, lines.size())
                .filter(i -> pattern.matcher(lines.get(i)).find())
                .findFirst()
                .orElse(lines.size());
    }
}
