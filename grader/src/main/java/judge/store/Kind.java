package judge.store;

import judge.judging.Author;

/** What a stored source was sent for. */
public enum Kind {
    PRACTICE,
    CONTEST,
    /** The samples or an input of one's own, for no score. */
    RUN,
    GROWTH,
    /** One student's file, from {@code judge grade}. */
    GRADE,
    /** A practice submission again, with a search for the smallest fix, and for no score. */
    FIX;

    /** A class's files come under the host's account, but are the students'. */
    public Author authorFor(long account) {
        return account == Account.HOST.id() && this != GRADE ? Author.OWNER : Author.OTHERS;
    }
}
