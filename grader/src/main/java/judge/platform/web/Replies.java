package judge.platform.web;

/** Answers that routes of any feature give. */
public final class Replies {
    /** A change, with a sentence to show. */
    public record Notice(String notice) {}

    /** The page to open. */
    public record Next(String next) {}

    public record Stored(long id) {}

    public record Failure(String error) {}

    private Replies() {}
}
