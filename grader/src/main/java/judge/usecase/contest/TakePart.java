package judge.usecase.contest;

import judge.contest.Contest;
import judge.model.Declined;
import judge.store.Account;
import judge.store.ContestEntries;
import judge.store.Messages;
import judge.store.Store;
import judge.store.Submissions;
import judge.store.Teams;

/** What a team does in a contest. */
public record TakePart(Store store, Contest contest, Account team) {
    public void join() {
        new Teams(store).add(contest.id(), team);
    }

    public void ask(String question) {
        new Messages(store).ask(contest.id(), team, question);
    }

    public void requireMaySubmit(long now) {
        if (team.isHost() && contest.sitterId() != team.id()) {
            throw new Declined(
                    Declined.Reason.NOT_ALLOWED,
                    "The host is not a contestant. Try the problem under Problems, or join as a team in another browser.");
        }
        if (contest.phase(now) != Contest.Phase.RUNNING) {
            throw new Declined(
                    Declined.Reason.NOT_ALLOWED, contest.name() + " is not running, so this was not submitted.");
        }
    }

    /** Returns the submission's id once it is stored. From then on it is sure to be judged. */
    public long submit(Submissions.Draft draft) {
        return new ContestEntries(store).add(draft);
    }
}
