package judge.contest.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.model.Points;

/** Everything that standings are a function of. Hidden teams are not in it. */
public record ContestLog(ContestFormat format, List<Column> columns, List<Team> teams, List<Sent> submissions) {
    /** Ids are texts, but "9" was given out before "10". */
    private static final Comparator<Sent> AS_RECEIVED = Comparator.comparingLong(Sent::contestMillis)
            .thenComparingInt(sent -> sent.id().length())
            .thenComparing(Sent::id);

    public record Column(String id, String label, String name, Points points) {}

    public record Team(String id, String name) {}

    /** One team's work on one problem. */
    public record Place(String teamId, String problemId) {}

    public record Sent(String id, Place place, long contestMillis, String language, ScoredVerdict scored) {}

    /** Keeps the submissions that count, in the order in which they were received. */
    public ContestLog {
        Set<String> teamIds = teams.stream().map(Team::id).collect(Collectors.toSet());
        Set<String> problemIds = columns.stream().map(Column::id).collect(Collectors.toSet());
        submissions = submissions.stream()
                .filter(sent -> format.counts(sent.contestMillis())
                        && teamIds.contains(sent.place().teamId())
                        && problemIds.contains(sent.place().problemId()))
                .sorted(AS_RECEIVED)
                .toList();
    }

    /** The log as the public may know it. The frozen verdicts are gone from it, so nothing made from it can leak one. */
    public ContestLog frozen(Set<Place> revealed) {
        List<Sent> known = submissions.stream()
                .map(sent -> isFrozen(sent) && !revealed.contains(sent.place())
                        ? new Sent(
                                sent.id(), sent.place(), sent.contestMillis(), sent.language(), ScoredVerdict.UNKNOWN)
                        : sent)
                .toList();
        return new ContestLog(format, columns, teams, known);
    }

    private boolean isFrozen(Sent sent) {
        return sent.contestMillis() >= format.freezesAt();
    }

    /** The leftmost frozen cell of the lowest row that has one. */
    public Optional<Place> nextToReveal(Set<Place> revealed) {
        Set<Place> covered = submissions.stream()
                .filter(sent -> isFrozen(sent) && !revealed.contains(sent.place()))
                .map(Sent::place)
                .collect(Collectors.toSet());
        List<Standings.Line> rows = Standings.of(frozen(revealed)).rows();
        for (int i = rows.size() - 1; i >= 0; i--) {
            for (Cell cell : rows.get(i).cells()) {
                if (cell.pending() > 0 && covered.contains(cell.place())) {
                    return Optional.of(cell.place());
                }
            }
        }
        return Optional.empty();
    }
}
