package judge.contest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import judge.contest.rules.Cell;
import judge.contest.rules.Contest;
import judge.contest.rules.Standings;
import judge.contest.store.ContestEntries;
import judge.contest.store.Contests;
import judge.engine.model.Declined;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.platform.store.Submission;

/** How a finished contest went for one team. */
public record TeamReview(Account team, Standings standings, Optional<FinalRank> place, List<Part> parts) {
    /**
     * One problem.
     *
     * @param solvers how many of the board's teams solved it
     * @param first the team that did so first, with its cell
     * @param submissions the team's own, the oldest first
     */
    public record Part(
            Contests.Task task,
            Optional<Cell> cell,
            long solvers,
            Optional<First> first,
            List<Submission> submissions) {}

    public record First(String team, long millis) {}

    public static TeamReview of(Store store, Contest contest, Standings standings, Account team, long now) {
        if (contest.phase(now) != Contest.Phase.FINISHED) {
            throw Declined.notAllowed(
                    "The review opens once " + contest.name() + " is finished and its results are shown.");
        }
        Optional<Standings.Line> line = standings.lineOf(Long.toString(team.id()));
        List<Submission> sent = new ContestEntries(store).ofTeam(contest.id(), team);
        List<Part> parts = new ArrayList<>();
        for (Contests.Task task : new Contests(store).tasks(contest.id())) {
            int column = parts.size();
            List<First> solves = standings.rows().stream()
                    .filter(row -> row.cells().get(column).solved())
                    .map(row ->
                            new First(row.team().name(), row.cells().get(column).millis()))
                    .toList();
            Optional<First> first = solves.stream().min(Comparator.comparingLong(First::millis));
            List<Submission> tries = sent.stream()
                    .filter(one -> one.problem().equals(task.slug()))
                    .sorted(Comparator.comparingLong(Submission::id))
                    .toList();
            parts.add(new Part(task, line.map(own -> own.cells().get(column)), solves.size(), first, tries));
        }
        return new TeamReview(team, standings, FinalRank.of(contest, standings, team), parts);
    }
}
