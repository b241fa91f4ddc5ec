package judge.engine.model;

import java.util.Optional;
import java.util.stream.Stream;

/** How a submission, or one run of it, ended. The constant's name is the code in JSON. */
public enum Verdict {
    AC("Accepted"),
    WA("Wrong Answer"),
    TLE("Time Limit Exceeded"),
    MLE("Memory Limit Exceeded"),
    RE("Runtime Error"),
    CE("Compile Error"),
    OLE("Output Limit Exceeded"),
    SV("Security Violation"),
    JE("Judge Error");

    private final String title;

    Verdict(String title) {
        this.title = title;
    }

    /** Empty for any other text. */
    public static Optional<Verdict> named(String code) {
        return Stream.of(values())
                .filter(verdict -> verdict.name().equals(code))
                .findFirst();
    }

    public String title() {
        return title;
    }
}
