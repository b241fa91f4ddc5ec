package judge.contest.clics;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import judge.contest.clics.FeedEvents.Event;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.ContestLog;
import judge.contest.rules.ContestLog.Column;
import judge.contest.rules.ContestLog.Place;
import judge.contest.rules.ContestLog.Sent;
import judge.contest.rules.ContestLog.Team;
import judge.contest.rules.ScoredVerdict;
import judge.contest.rules.Scoring;
import judge.contest.rules.Standings;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Value;

/**
 * A contest as a CLICS event feed tells it.
 *
 * @param state the feed's last state, with each time as it was written
 */
public record EventFeed(String name, ContestLog log, OptionalLong startsAt, Map<String, Object> state) {
    /** Those that a feed need not define. The empty one is a judgement that is still running. */
    private static final String USUAL_VERDICTS = "|AC|WA|TLE|RTE|RE|MLE|OLE|SV|CE|JE";

    public static EventFeed read(Path file) {
        FeedEvents events = new FeedEvents(file);
        Event contest = events.contest();
        if (contest.text("scoreboard_type").equals("score")) {
            throw new Refusal(
                    file + " is from a contest with partial scores. Replay ranks pass-fail contests, by ICPC rules.");
        }
        String penalty = contest.text("penalty_time");
        ContestFormat format = new ContestFormat(
                Scoring.ICPC,
                contest.reltime("duration"),
                contest.text("scoreboard_freeze_duration").isEmpty()
                        ? 0
                        : contest.reltime("scoreboard_freeze_duration"),
                penalty.isEmpty()
                        ? Scoring.ICPC.penaltyMinutes()
                        : penalty.matches("\\d{1,6}")
                                ? Integer.parseInt(penalty)
                                : (int) (contest.reltime("penalty_time") / 60_000));
        Map<String, Object> state = new LinkedHashMap<>();
        for (String field : Clics.STATE) {
            String time = events.all("state").values().stream()
                    .map(last -> last.text(field))
                    .collect(joining());
            state.put(field, time.isEmpty() ? Value.NULL : time);
        }
        ContestLog log = new ContestLog(format, columns(events), teams(events), submissions(events));
        return new EventFeed(contest.text("name"), log, instant(contest.text("start_time")), state);
    }

    private static OptionalLong instant(String time) {
        try {
            return OptionalLong.of(OffsetDateTime.parse(time).toInstant().toEpochMilli());
        } catch (DateTimeParseException notScheduled) {
            return OptionalLong.empty();
        }
    }

    private static List<Column> columns(FeedEvents events) {
        return events.all("problems").entrySet().stream()
                .sorted(Comparator.comparingInt(
                        problem -> problem.getValue().data().path("ordinal").asInt()))
                .map(problem -> new Column(
                        problem.getKey(),
                        problem.getValue().text("label"),
                        problem.getValue().text("name"),
                        Points.of(1)))
                .toList();
    }

    private static List<Team> teams(FeedEvents events) {
        List<Team> teams = new ArrayList<>();
        String main = events.contest().text("main_scoreboard_group_id");
        events.all("teams").forEach((id, team) -> {
            boolean hidden = team.is("hidden", false);
            boolean competes = main.isEmpty();
            for (JsonNode groupId : team.data().path("group_ids")) {
                Event group = events.all("groups").get(groupId.asText());
                hidden |= group != null && group.is("hidden", false);
                competes |= groupId.asText().equals(main);
            }
            if (competes && !hidden) {
                teams.add(new Team(id, team.text(team.text("display_name").isEmpty() ? "name" : "display_name")));
            }
        });
        return teams;
    }

    private static List<Sent> submissions(FeedEvents events) {
        Map<String, String> verdicts = new HashMap<>();
        for (Event judgement : events.all("judgements").values()) {
            if (judgement.is("current", true) && judgement.is("valid", true)) {
                // A feed for the public may tell no more than the simplified verdict.
                String verdict = judgement.text(
                        judgement.text("judgement_type_id").isEmpty()
                                ? "simplified_judgement_type_id"
                                : "judgement_type_id");
                if (!verdict.matches(USUAL_VERDICTS)
                        && !events.all("judgement-types").containsKey(verdict)) {
                    throw new Refusal("The feed has a verdict '" + verdict
                            + "' but does not say what it means. Add a judgement-types event for it.");
                }
                verdicts.put(judgement.text("submission_id"), verdict);
            }
        }
        List<Sent> submissions = new ArrayList<>();
        events.all("submissions")
                .forEach((id, sent) -> submissions.add(new Sent(
                        id,
                        new Place(sent.text("team_id"), sent.text("problem_id")),
                        sent.reltime("contest_time"),
                        sent.text("language_id"),
                        scored(events, verdicts.getOrDefault(id, "")))));
        return submissions;
    }

    /** The feed's own flags come before the usual meaning of a code. */
    private static ScoredVerdict scored(FeedEvents events, String verdict) {
        ScoredVerdict usual = ScoredVerdict.of(verdict, Map.of());
        Event type = events.all("judgement-types").get(verdict);
        if (type == null) {
            return usual;
        }
        ScoredVerdict.Effect effect =
                usual.effect() == ScoredVerdict.Effect.PENDING ? usual.effect() : ScoredVerdict.Effect.FREE;
        if (type.is("solved", usual.effect() == ScoredVerdict.Effect.SOLVED)) {
            effect = ScoredVerdict.Effect.SOLVED;
        } else if (type.is("penalty", usual.effect() == ScoredVerdict.Effect.PENALISED)) {
            effect = ScoredVerdict.Effect.PENALISED;
        }
        return new ScoredVerdict(verdict, effect, Map.of());
    }

    /** The scoreboard at the contest's end. */
    public Map<String, Object> scoreboard(Standings standings) {
        long duration = log.format().durationMillis();
        return Clics.scoreboard(standings, startsAt.orElse(0) + duration, duration, state);
    }
}
