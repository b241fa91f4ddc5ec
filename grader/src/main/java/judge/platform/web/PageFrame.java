package judge.platform.web;

import gg.jte.html.HtmlContent;

/**
 * What every page needs: who looks at it, where it is, and the server's time.
 *
 * @param hasCourse whether the visitor takes, marks or may set assignments
 */
public record PageFrame(Visitor visitor, String path, long now, HtmlContent notices, boolean hasCourse) {
    /** For {@code aria-current}. */
    public String current(String pattern) {
        return path.matches(pattern) ? "page" : "false";
    }
}
