package judge.platform.store;

import judge.engine.judging.Author;

/** What a stored source was sent for. */
public enum SubmissionKind {
    PRACTICE,
    CONTEST,
    /** The samples or an input of one's own, for no score. */
    RUN,
    GROWTH,
    /** One student's file, from {@code judge grade}. */
    GRADE,
    /** A practice submission again, with a search for the smallest fix, and for no score. */
    FIX,
    /** A student's answer to one problem of an assignment. */
    HAND_IN,
    /** A source that an assignment's marks rest on, from an LMS or for a new marking. */
    MARK,
    /** A marker's changed copy of a student's source. */
    MEND,
    /** A run in an assignment, which is not told the reference's answer. */
    TRYOUT,
    /** An earlier source again, as practice would judge it, and for no score. */
    CAUSE;

    public boolean isRun() {
        return this == RUN || this == TRYOUT;
    }

    /** Whether it is judged as a class's files are, and so has a finding for its result. */
    public boolean isMarked() {
        return this == GRADE || this == HAND_IN || this == MARK || this == MEND;
    }

    /** Whether it belongs to an assignment in the web app, and not to practice or a contest. */
    public boolean isCoursework() {
        return this == HAND_IN || this == MARK || this == MEND || this == TRYOUT;
    }

    /** A class's files come under the host's account, but are the students'. */
    public Author authorFor(long account) {
        return account == Account.HOST.id() && !isMarked() ? Author.OWNER : Author.OTHERS;
    }
}
