package judge.judging;

/** Whose code it is, which decides whether it may run unconfined. */
public enum Author {
    /** Whoever owns this machine, and with it the problems. */
    OWNER,
    OTHERS
}
