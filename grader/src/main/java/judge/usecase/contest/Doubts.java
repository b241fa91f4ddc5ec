package judge.usecase.contest;

import judge.contest.Contest;
import judge.model.Notation;
import judge.store.ContestEntries;
import judge.store.Rejudges;
import judge.store.Store;

/** What could still change a contest's standings once it is over. */
public record Doubts(boolean rejudgeIsOpen, int judgeErrors) {
    public static Doubts of(Store store, Contest contest) {
        return new Doubts(new Rejudges(store).isOpen(contest.id()), new ContestEntries(store).faults(contest.id()));
    }

    public boolean any() {
        return rejudgeIsOpen || judgeErrors > 0;
    }

    /** For the host; empty if there is nothing to warn of. */
    public String warning() {
        return !any()
                ? ""
                : "These standings may be wrong."
                        + (rejudgeIsOpen ? " A rejudge is open: apply or discard it." : "")
                        + (judgeErrors == 0
                                ? ""
                                : " With a judge error, " + Notation.count(judgeErrors, "submission")
                                        + (judgeErrors == 1 ? " counts" : " count")
                                        + " for nothing: rejudge or overrule.");
    }
}
