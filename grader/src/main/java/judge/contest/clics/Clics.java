package judge.contest.clics;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import judge.contest.rules.Cell;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.ContestLog;
import judge.contest.rules.ContestLog.Sent;
import judge.contest.rules.ScoredVerdict;
import judge.contest.rules.Standings;
import judge.engine.files.JsonText;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.model.text.Times;

/** Writes the CLICS scoreboard and event feed, in their 2023 form. */
public final class Clics {
    static final List<String> STATE = List.of("started", "frozen", "ended", "thawed", "finalized", "end_of_updates");

    /** What a feed says of a problem beyond its column. */
    public record Testing(double timeLimitSeconds, int cases) {}

    private Clics() {}

    public static Map<String, Object> scoreboard(Contest contest, Standings standings, long now) {
        long elapsed = contest.startsAt() == null ? 0 : contest.elapsed(now);
        return scoreboard(standings, now, elapsed, state(contest, now, contest.phase(now) == Contest.Phase.FINISHED));
    }

    static Map<String, Object> scoreboard(
            Standings standings, long time, long contestMillis, Map<String, Object> state) {
        boolean points = !standings.format().scoring().countsSolves();
        return JsonText.object(
                "time", Times.instant(time),
                "contest_time", Times.reltime(contestMillis),
                "state", state,
                "rows", standings.rows().stream().map(line -> row(line, points)).toList());
    }

    private static Map<String, Object> row(Standings.Line line, boolean points) {
        Standings.Score score = line.score();
        Object last = score.solved() == 0 ? Value.NULL : (Object) score.lastMinute();
        Map<String, Object> total =
                JsonText.object("num_solved", score.solved(), "total_time", score.seconds() / 60, "time", last);
        if (points) {
            total.put("score", score.points());
        }
        return JsonText.object(
                "rank", line.rank(),
                "team_id", line.team().id(),
                "team_name", line.team().name(),
                "score", total,
                "problems",
                        line.cells().stream().map(cell -> cell(cell, points)).toList());
    }

    private static Map<String, Object> cell(Cell cell, boolean points) {
        Map<String, Object> json = JsonText.object(
                "problem_id", cell.place().problemId(),
                "num_judged", cell.judged(),
                "num_pending", cell.pending(),
                "solved", cell.solved());
        if (cell.solved()) {
            json.put("time", cell.minute());
            json.put("first_to_solve", cell.first());
        }
        if (points) {
            json.put("score", cell.points());
        }
        return json;
    }

    /** {@code thawed} stays null, because the resolver refuses a contest that says it has been revealed. */
    static Map<String, Object> state(Contest contest, long now, boolean finalized) {
        Map<String, Object> state = new LinkedHashMap<>();
        STATE.forEach(field -> state.put(field, Value.NULL));
        ContestFormat format = contest.format();
        Map<String, Long> moments = new HashMap<>(Map.of("started", 0L, "ended", format.durationMillis()));
        if (format.freezeMillis() > 0) {
            moments.put("frozen", format.freezesAt());
        }
        if (finalized) {
            // The specification wants it after the end, and the true time is not kept.
            moments.put("finalized", format.durationMillis() + 1000);
        }
        long elapsed = contest.elapsed(now);
        moments.forEach((field, at) -> {
            if (elapsed >= Math.min(at, format.durationMillis())) {
                state.put(field, Times.instant(now - elapsed + at));
            }
        });
        return state;
    }

    /** Holds the true verdicts, frozen or not. {@code testing} is by problem id. */
    public static String feed(Contest contest, ContestLog log, Map<String, Testing> testing, long now) {
        return feed(contest(contest, log.format()), contest, log, testing, now);
    }

    /** The same without {@code penalty_time} in a contest with scores, where the schema forbids it. */
    public static String strictFeed(Contest contest, ContestLog log, Map<String, Testing> testing, long now) {
        Map<String, Object> heading = contest(contest, log.format());
        if (!log.format().scoring().countsSolves()) {
            heading.remove("penalty_time");
        }
        return feed(heading, contest, log, testing, now);
    }

    private static String feed(
            Map<String, Object> heading, Contest contest, ContestLog log, Map<String, Testing> testing, long now) {
        StringBuilder feed = new StringBuilder();
        BiConsumer<String, Map<String, Object>> event = (type, data) -> {
            Object id = type.equals("contest") ? Value.NULL : data.getOrDefault("id", Value.NULL);
            feed.append(JsonText.of(JsonText.object("type", type, "id", id, "data", data)))
                    .append('\n');
        };
        event.accept("contest", heading);
        for (Verdict verdict : Verdict.values()) {
            ScoredVerdict.Effect effect =
                    ScoredVerdict.of(verdict.name(), Map.of()).effect();
            boolean penalty = effect == ScoredVerdict.Effect.PENALISED;
            boolean solved = effect == ScoredVerdict.Effect.SOLVED;
            Map<String, Object> json = JsonText.object(
                    "id", code(verdict.name()), "name", verdict.title(), "penalty", penalty, "solved", solved);
            event.accept("judgement-types", json);
        }
        for (LanguageId language : LanguageId.values()) {
            event.accept("languages", language(language));
        }
        for (ContestLog.Column column : log.columns()) {
            Testing tested = requireNonNull(testing.get(column.id()));
            Map<String, Object> json = JsonText.object(
                    "id",
                    column.id(),
                    "label",
                    column.label(),
                    "name",
                    column.name(),
                    "ordinal",
                    log.columns().indexOf(column),
                    "max_score",
                    column.points(),
                    "time_limit",
                    tested.timeLimitSeconds(),
                    "test_data_count",
                    tested.cases());
            event.accept("problems", json);
        }
        log.teams()
                .forEach(team -> event.accept(
                        "teams",
                        JsonText.object(
                                "id", team.id(), "label", team.id(), "name", team.name(), "group_ids", List.of())));
        long start = now - contest.elapsed(now);
        log.submissions().forEach(sent -> event.accept("submissions", submission(sent, start)));
        log.submissions().stream()
                .filter(sent -> sent.scored().isJudged())
                .forEach(sent -> event.accept("judgements", judgement(log, sent, start)));
        boolean allJudged =
                log.submissions().stream().noneMatch(sent -> sent.scored().effect() == ScoredVerdict.Effect.PENDING);
        event.accept("state", state(contest, now, allJudged));
        return feed.toString();
    }

    /** The judge finds a solution's method by its signature, so no language needs an entry point. */
    private static Map<String, Object> language(LanguageId language) {
        String id = language.descriptor().contestCode();
        List<String> extensions = List.of(language.starterFile().replaceFirst(".*\\.", ""));
        return JsonText.object(
                "id", id, "name", language.title(), "entry_point_required", false, "extensions", extensions);
    }

    private static Map<String, Object> contest(Contest contest, ContestFormat format) {
        Long start = contest.startsAt();
        return JsonText.object(
                "id", Long.toString(contest.id()),
                "name", contest.name(),
                "start_time", start == null ? Value.NULL : Times.instant(start),
                "duration", Times.reltime(format.durationMillis()),
                "scoreboard_freeze_duration",
                        format.freezeMillis() == 0 ? Value.NULL : Times.reltime(format.freezeMillis()),
                "scoreboard_type", format.scoring().countsSolves() ? "pass-fail" : "score",
                "penalty_time", format.penaltyMinutes());
    }

    private static Map<String, Object> submission(Sent sent, long start) {
        return JsonText.object(
                "id",
                sent.id(),
                "team_id",
                sent.place().teamId(),
                "problem_id",
                sent.place().problemId(),
                "language_id",
                LanguageId.named(sent.language())
                        .map(known -> known.descriptor().contestCode())
                        .orElse(sent.language()),
                "time",
                Times.instant(start + sent.contestMillis()),
                "contest_time",
                Times.reltime(sent.contestMillis()),
                "entry_point",
                Value.NULL,
                "files",
                List.of(JsonText.object(
                        "href", archiveOf(sent.id()), "filename", "files.zip", "mime", "application/zip")));
    }

    /** Where an export has a submission's source, beside the feed. */
    public static String archiveOf(String submissionId) {
        return "submissions/" + submissionId + "/files.zip";
    }

    /** Dated when its submission was received, which is the only time that counts. */
    private static Map<String, Object> judgement(ContestLog log, Sent sent, long start) {
        String time = Times.instant(start + sent.contestMillis());
        String contestTime = Times.reltime(sent.contestMillis());
        Map<String, Object> json = JsonText.object(
                "id",
                sent.id(),
                "submission_id",
                sent.id(),
                "judgement_type_id",
                code(sent.scored().verdict()),
                "start_time",
                time,
                "start_contest_time",
                contestTime,
                "end_time",
                time,
                "end_contest_time",
                contestTime);
        if (!log.format().scoring().countsSolves()) {
            Points worth = log.columns().stream()
                    .filter(column -> column.id().equals(sent.place().problemId()))
                    .map(ContestLog.Column::points)
                    .reduce(Points.NONE, Points::plus);
            json.put(
                    "score",
                    Cell.of(sent.place(), List.of(sent), log.format().scoring(), worth)
                            .points());
        }
        return json;
    }

    private static String code(String verdict) {
        return verdict.equals("RE") ? "RTE" : verdict;
    }
}
