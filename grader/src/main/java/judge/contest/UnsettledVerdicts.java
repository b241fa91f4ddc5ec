package judge.contest;

import judge.contest.rules.Contest;
import judge.contest.store.ContestEntries;
import judge.contest.store.Rejudges;
import judge.engine.model.Notation;
import judge.platform.store.Store;

/** What could still change a contest's standings once it is over. */
public record UnsettledVerdicts(boolean rejudgeIsOpen, int judgeErrors) {
    public static UnsettledVerdicts of(Store store, Contest contest) {
        return new UnsettledVerdicts(
                new Rejudges(store).isOpen(contest.id()), new ContestEntries(store).faults(contest));
    }

    public boolean any() {
        return rejudgeIsOpen || judgeErrors > 0;
    }

    /** For the host; empty if there is nothing to warn of. */
    public String warning() {
        String rejudge = rejudgeIsOpen ? " A rejudge is open: apply or discard it." : "";
        String count = Notation.count(judgeErrors, "submission") + (judgeErrors == 1 ? " counts" : " count");
        String errors = judgeErrors == 0 ? "" : " With a judge error, " + count + " for nothing: rejudge or overrule.";
        return any() ? "These standings may be wrong." + rejudge + errors : "";
    }
}
