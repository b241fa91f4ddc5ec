package judge.web;

/** What every page needs: who looks at it, where it is, and the server's time. */
public record Frame(Visitor visitor, String path, long now) {
    /** For {@code aria-current}. */
    public String current(String pattern) {
        return path.matches(pattern) ? "page" : "false";
    }
}
