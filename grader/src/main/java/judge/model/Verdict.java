package judge.model;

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

    public String title() {
        return title;
    }
}
