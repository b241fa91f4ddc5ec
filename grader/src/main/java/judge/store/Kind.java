package judge.store;

/** What a stored source was sent for. */
public enum Kind {
    PRACTICE,
    CONTEST,
    /** The samples or an input of one's own, for no score. */
    RUN,
    GROWTH,
    /** One student's file, from {@code judge grade}. */
    GRADE
}
