package judge.engine.language;

/** A line of a source that uses something of the library, under the name that it was asked for by. */
public record Use(String name, long line) {}
