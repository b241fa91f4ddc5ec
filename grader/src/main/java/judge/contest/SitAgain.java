package judge.contest;

import java.util.List;
import java.util.function.Function;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.ContestLog;
import judge.contest.rules.Rivals;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.engine.model.Declined;
import judge.engine.model.Refusal;
import judge.platform.store.Account;
import judge.platform.store.Store;

/** Makes a contest for one account from a finished one, whose teams become its rivals. The original is only read. */
public record SitAgain(Store store) {
    private static final int MOST_UNSTARTED = 20;

    /** A room's contest can be sat once it is finished. What someone sat alone stays theirs. */
    public static boolean isOpenTo(Contest contest, Account account, long now) {
        return contest.phase(now) == Contest.Phase.FINISHED && !contest.isAnothers(account.id());
    }

    public Contest sit(Contest original, Account sitter, long now) {
        if (original.isAnothers(sitter.id())) {
            throw Declined.notAllowed("Someone else sat this contest alone. Sit the one that it came from.");
        }
        List<Contest> all = new Contests(store).all();
        if (all.stream()
                        .filter(one -> one.isSitting() && one.sitterId() == sitter.id() && one.startsAt() == null)
                        .count()
                >= MOST_UNSTARTED) {
            throw new Declined(
                    Declined.Reason.TOO_MANY,
                    "You have " + MOST_UNSTARTED + " contests waiting for their start. Sit or remove one first.");
        }
        String own = Long.toString(sitter.id());
        Rivals rivals = teamsOf(
                store,
                original,
                now,
                team -> team.id().equals(own) && original.isSolo() ? "Earlier attempt" : team.name());
        List<Contests.Task> tasks = new Contests(store).tasks(original.id());

        ContestFormat format = original.format();
        ContestFormat unfrozen =
                new ContestFormat(format.scoring(), rivals.durationMillis(), 0, format.penaltyMinutes());
        ContestSetups.Setup setup =
                new ContestSetups.Setup(original.name(), unfrozen, Contest.Admission.SOLO, tasks, List.of());
        return new ContestSetups(store).createSitting(setup, sitter, original.id(), rivals);
    }

    static Rivals teamsOf(Store store, Contest contest, long now, Function<ContestLog.Team, String> naming) {
        if (contest.phase(now) != Contest.Phase.FINISHED) {
            throw new Refusal(contest.name() + " is not finished. Wait until it is over and its results are shown.");
        }
        ContestLog log = new Contests(store).history(contest).log();
        if (log.submissions().stream().anyMatch(sent -> !sent.scored().isJudged())) {
            throw Declined.conflict(contest.name() + " is still being judged. Try again in a moment.");
        }
        Rivals teams = Rivals.of(log, naming);
        // Whoever finished early had the whole time. A room that the host ended early did not.
        return contest.isSolo() ? teams.lasting(new Contests(store).plannedMillis(contest)) : teams;
    }
}
