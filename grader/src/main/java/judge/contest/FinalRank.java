package judge.contest;

import java.util.Optional;
import judge.contest.rules.Contest;
import judge.contest.rules.Standings;
import judge.platform.store.Account;

/** Where a team stands in a finished contest that had others. */
public record FinalRank(int rank, int teams, boolean isShared, boolean isAgainstRivals) {
    /** Empty for a team that is alone on the board, or not on it. */
    public static Optional<FinalRank> of(Contest contest, Standings standings, Account team) {
        return standings
                .lineOf(Long.toString(team.id()))
                .filter(line -> standings.rows().size() > 1)
                .map(line -> new FinalRank(
                        line.rank(),
                        standings.rows().size(),
                        standings.rows().stream()
                                        .filter(row -> row.rank() == line.rank())
                                        .count()
                                > 1,
                        contest.isSitting()));
    }

    public String words() {
        return (isAgainstRivals ? "You would have ranked " : "Rank ") + rank + " of " + teams
                + (isShared ? ", in a tie." : ".");
    }
}
