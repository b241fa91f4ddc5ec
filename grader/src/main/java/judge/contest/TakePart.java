package judge.contest;

import judge.contest.rules.Contest;
import judge.contest.store.ContestEntries;
import judge.contest.store.Messages;
import judge.contest.store.Teams;
import judge.engine.model.Declined;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.platform.store.Submissions;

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
            throw Declined.notAllowed(
                    "The host is not a contestant. Try the problem under Problems, or join as a team in another browser.");
        }
        if (contest.phase(now) != Contest.Phase.RUNNING) {
            throw Declined.notAllowed(contest.name() + " is not running, so this was not submitted.");
        }
    }

    /** Returns the submission's id once it is stored. From then on it is sure to be judged. */
    public long submit(Submissions.Draft draft) {
        return new ContestEntries(store).add(draft);
    }
}
