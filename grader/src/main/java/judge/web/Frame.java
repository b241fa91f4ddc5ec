package judge.web;

import java.util.List;
import judge.contest.Contest;

/**
 * What every page needs: who looks at it, where it is, and the server's time.
 *
 * @param awaited the visitor's contests that are not finished
 * @param hasCourse whether the visitor takes, marks or may set assignments
 */
public record Frame(Visitor visitor, String path, long now, List<Contest> awaited, boolean hasCourse) {
    public Frame(Visitor visitor, String path, long now) {
        this(visitor, path, now, List.of(), false);
    }

    /** For {@code aria-current}. */
    public String current(String pattern) {
        return path.matches(pattern) ? "page" : "false";
    }

    /** Where the visitor goes for a contest: the host to its controls, and anyone else to its problems. */
    public String urlOf(Contest contest) {
        return "/contests/" + contest.id() + (visitor.isHost() && !contest.isSolo() ? "/host" : "");
    }
}
