package judge.engine.model;

import java.util.Locale;

/** A constant that JSON, files and pages name in lower case. */
public interface Coded {
    String name();

    default String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
