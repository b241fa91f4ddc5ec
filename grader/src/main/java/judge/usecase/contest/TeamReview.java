package judge.usecase.contest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import judge.contest.Cell;
import judge.contest.Contest;
import judge.contest.Standings;
import judge.model.Declined;
import judge.store.Account;
import judge.store.ContestEntries;
import judge.store.Contests;
import judge.store.Store;
import judge.store.Submission;

/** How a finished contest went for one team. */
public record TeamReview(Account team, Standings standings, Optional<Placing> place, List<Part> parts) {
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
            throw new Declined(
                    Declined.Reason.NOT_ALLOWED,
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
            parts.add(new Part(
                    task,
                    line.map(own -> own.cells().get(column)),
                    solves.size(),
                    solves.stream().min(Comparator.comparingLong(First::millis)),
                    sent.stream()
                            .filter(one -> one.problem().equals(task.slug()))
                            .sorted(Comparator.comparingLong(Submission::id))
                            .toList()));
        }
        return new TeamReview(team, standings, Placing.of(contest, standings, team), parts);
    }
}
