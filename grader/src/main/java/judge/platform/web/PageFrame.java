package judge.platform.web;

import gg.jte.html.HtmlContent;
import java.util.function.Predicate;
import judge.engine.model.LanguageId;

/**
 * What every page needs: who looks at it, where it is, and the server's time.
 *
 * @param hasCourse whether the visitor takes, marks or may set assignments
 * @param isJudged whether this server, or a worker of its, has a language
 */
public record PageFrame(
        Visitor visitor,
        String path,
        long now,
        HtmlContent notices,
        boolean hasCourse,
        Predicate<LanguageId> isJudged) {
    /** For {@code aria-current}. */
    public String current(String pattern) {
        return path.matches(pattern) ? "page" : "false";
    }
}
