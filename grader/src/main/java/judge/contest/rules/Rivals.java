package judge.contest.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import judge.engine.model.Verdict;

/** The teams of a finished contest with all that they sent, for another contest's board. It holds no code. */
public record Rivals(long durationMillis, List<String> teams, List<Sent> submissions) {
    /** Keeps their ids apart from those of accounts and of stored submissions. */
    private static final String PREFIX = "r";

    /** {@code team} is a place in the list of teams, from 0, and {@code problem} a letter. */
    public record Sent(
            int team, String problem, long millis, String language, Verdict verdict, Map<String, Double> groupScores) {}

    public static Rivals of(ContestLog log, Function<ContestLog.Team, String> naming) {
        Map<String, Integer> places = new HashMap<>();
        log.teams().forEach(team -> places.put(team.id(), places.size()));
        return new Rivals(
                log.format().durationMillis(),
                log.teams().stream().map(naming).toList(),
                log.submissions().stream()
                        .map(sent -> new Sent(
                                requireNonNull(places.get(sent.place().teamId())),
                                sent.place().problemId(),
                                sent.contestMillis(),
                                sent.language(),
                                Verdict.named(sent.scored().verdict()).orElse(Verdict.JE),
                                sent.scored().groupScores()))
                        .toList());
    }

    public Rivals lasting(long millis) {
        return new Rivals(millis, teams, submissions);
    }

    public static boolean isRival(ContestLog.Team team) {
        return team.id().startsWith(PREFIX);
    }

    /** The log with what the rivals had sent by then. They keep their whole time, even if its own team finished early. */
    public ContestLog joining(ContestLog own, long elapsed) {
        List<ContestLog.Team> all = new ArrayList<>();
        own.teams()
                .forEach(team -> all.add(
                        teams.contains(team.name()) ? new ContestLog.Team(team.id(), team.name() + " (again)") : team));
        for (int i = 0; i < teams.size(); i++) {
            all.add(new ContestLog.Team(PREFIX + i, teams.get(i)));
        }
        List<ContestLog.Sent> sent = new ArrayList<>(own.submissions());
        for (int i = 0; i < submissions.size(); i++) {
            Sent one = submissions.get(i);
            if (one.millis() <= elapsed) {
                ContestLog.Place place = new ContestLog.Place(PREFIX + one.team(), one.problem());
                ScoredVerdict scored = ScoredVerdict.of(one.verdict().name(), one.groupScores());
                sent.add(new ContestLog.Sent(PREFIX + i, place, one.millis(), one.language(), scored));
            }
        }
        return new ContestLog(
                own.format().lasting(durationMillis, own.format().freezeMillis()), own.columns(), all, sent);
    }
}
