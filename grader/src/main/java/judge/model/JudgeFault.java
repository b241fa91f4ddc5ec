package judge.model;

/** The judge or its machine failed. It is never counted against a submission. */
public class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
