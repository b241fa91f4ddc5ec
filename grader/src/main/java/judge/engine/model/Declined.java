package judge.engine.model;

/** A refusal with a reason that a front end can act on, as the server does for its status. */
public final class Declined extends Refusal {
    private final Reason reason;

    public enum Reason {
        UNKNOWN,
        NOT_ALLOWED,
        TOO_LARGE,
        TOO_MANY,
        UNSUPPORTED,
        CONFLICT
    }

    public Declined(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public static Declined unknown(String message) {
        return new Declined(Reason.UNKNOWN, message);
    }

    public static Declined notAllowed(String message) {
        return new Declined(Reason.NOT_ALLOWED, message);
    }

    public static Declined tooLarge(String message) {
        return new Declined(Reason.TOO_LARGE, message);
    }

    /** Someone else has changed it meanwhile, or it is not ready. */
    public static Declined conflict(String message) {
        return new Declined(Reason.CONFLICT, message);
    }

    public Reason reason() {
        return reason;
    }
}
