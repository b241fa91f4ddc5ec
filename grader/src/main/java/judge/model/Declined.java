package judge.model;

/** A refusal with a reason that a front end can act on, as the server does for its status. */
public final class Declined extends Refusal {
    private final Reason reason;

    public enum Reason {
        UNKNOWN,
        NOT_ALLOWED,
        TOO_LARGE,
        TOO_MANY,
        UNSUPPORTED,
        /** Someone else has changed it meanwhile, or it is not ready. */
        CONFLICT
    }

    public Declined(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
