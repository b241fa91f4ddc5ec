package judge.contest.clics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import judge.contest.rules.Cell;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestLog;
import judge.contest.rules.Scoring;
import judge.contest.rules.Standings;
import judge.engine.model.Points;
import judge.engine.model.text.Times;
import org.jspecify.annotations.Nullable;

/** A CLICS scoreboard with the fields of the 2023-06 schema alone. {@link Clics#scoreboard} has more, which the schema refuses. */
public record StrictScoreboard(String time, String contest_time, Map<String, Object> state, List<Row> rows) {
    public record Row(int rank, String team_id, Total score, List<Entry> problems) {}

    /** Either the first two, or {@code score}. {@code time} is the minute of the last gain. */
    public record Total(
            @Nullable Integer num_solved,
            @Nullable Long total_time,
            @Nullable Points score,
            @Nullable Long time) {}

    public record Entry(
            String problem_id,
            int num_judged,
            int num_pending,
            @Nullable Boolean solved,
            @Nullable Points score,
            @Nullable Long time) {}

    public static StrictScoreboard of(Contest contest, ContestLog log, long now) {
        Map<ContestLog.Place, List<ContestLog.Sent>> sent =
                log.submissions().stream().collect(Collectors.groupingBy(ContestLog.Sent::place));
        boolean passFail = log.format().scoring().countsSolves();
        List<Row> rows = new ArrayList<>();
        for (Standings.Line line : Standings.of(log).rows()) {
            List<Entry> entries = line.cells().stream()
                    .map(cell -> new Entry(
                            cell.place().problemId(),
                            cell.judged(),
                            cell.pending(),
                            passFail ? cell.solved() : null,
                            passFail ? null : cell.points(),
                            minuteOfLastGain(cell, sent.getOrDefault(cell.place(), List.of()))))
                    .toList();
            Long last = entries.stream()
                    .map(Entry::time)
                    .filter(Objects::nonNull)
                    .max(Long::compare)
                    .orElse(null);
            Standings.Score score = line.score();
            Total total = passFail
                    ? new Total(score.solved(), score.seconds() / 60, null, last)
                    : new Total(null, null, score.points(), last);
            rows.add(new Row(line.rank(), line.team().id(), total, entries));
        }
        return new StrictScoreboard(
                Times.instant(now),
                Times.reltime(contest.startsAt() == null ? 0 : contest.elapsed(now)),
                Clics.state(contest, now, contest.phase(now) == Contest.Phase.FINISHED),
                rows);
    }

    private static @Nullable Long minuteOfLastGain(Cell cell, List<ContestLog.Sent> sent) {
        if (cell.solved()) {
            return cell.minute();
        }
        // Had the problem been worth what the team has, this is when it would have been solved.
        return cell.points().isNone()
                ? null
                : Cell.of(cell.place(), sent, Scoring.IOI, cell.points()).minute();
    }
}
