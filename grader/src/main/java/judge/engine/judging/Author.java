package judge.engine.judging;

/** Whose code it is, which decides whether it may run unconfined. */
public enum Author {
    /** Whoever owns this machine. */
    OWNER,
    /** Whoever wrote the problem: the owner, unless it was imported. */
    PROBLEM,
    OTHERS
}
