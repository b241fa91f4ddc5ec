package judge.contest.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.contest.rules.ContestLog.Column;
import judge.contest.rules.ContestLog.Place;
import judge.contest.rules.ContestLog.Sent;
import judge.contest.rules.ContestLog.Team;
import judge.engine.model.Points;
import judge.engine.model.text.Times;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private static final long MINUTE = 60_000;
    private static final List<String> VERDICTS = List.of("AC", "AC", "WA", "TLE", "CE", "JE", "");

    private static ContestLog log(Scoring scoring, List<Sent> sent) {
        return new ContestLog(
                new ContestFormat(scoring, 100 * MINUTE, 20 * MINUTE, scoring.penaltyMinutes()),
                IntStream.range(0, 3)
                        .mapToObj(i -> new Column("ABC".substring(i, i + 1), "", "", scoring.points(i, Points.of(100))))
                        .toList(),
                Stream.of("w", "x", "y", "z").map(id -> new Team(id, id)).toList(),
                sent);
    }

    /** Each is "team problem seconds verdict", and then group=score. */
    private static ContestLog log(Scoring scoring, String... lines) {
        var sent = new ArrayList<Sent>();
        for (String line : lines) {
            String[] words = line.split(" ");
            Map<String, Double> groups = Stream.of(words)
                    .skip(4)
                    .collect(Collectors.toMap(word -> word.split("=")[0], word -> Double.valueOf(word.split("=")[1])));
            sent.add(new Sent(
                    "" + (sent.size() + 8),
                    new Place(words[0], words[1]),
                    Math.round(Double.parseDouble(words[2]) * 1000),
                    "java",
                    ScoredVerdict.of(words[3], groups)));
        }
        return log(scoring, sent);
    }

    private static List<String> table(ContestLog log) {
        Standings standings = Standings.of(log);
        return standings.rows().stream()
                .map(line -> line.rank() + " " + line.team().name() + " "
                        + line.score().points() + " " + standings.time(line) + " "
                        + line.cells().stream().map(standings::brief).collect(joining("|")))
                .toList();
    }

    @Test
    void icpcCountsWholeMinutesAndOnlyFailuresBeforeASolve() {
        assertThat(table(log(
                        Scoring.ICPC,
                        "w A 10 CE",
                        "w A 20 WA",
                        "w A 59.99 AC",
                        "w A 70 WA",
                        "w B 80 WA",
                        "x A -1 AC",
                        "x B 6000 AC",
                        "y C 5999.999 AC",
                        "z A 5 JE")))
                .containsExactly("1 w 1 20 +1 (0)|-1|", "2 y 1 99 ||+ (99)", "3 x 0 0 ||", "3 z 0 0 ?1||");
    }

    @Test
    void icpcTiesGoToTheEarlierLastMinuteAndThenShareARank() {
        assertThat(table(log(Scoring.ICPC, "w A 1260 AC", "y A 5 WA", "y A 61 AC", "x A 5 WA", "x A 119 AC")))
                .containsExactly("1 x 1 21 +1 (1)||", "1 y 1 21 +1 (1)||", "3 w 1 21 + (21)||", "4 z 0 0 ||");
    }

    @Test
    void submissionsOfOneInstantAreTakenInTheOrderOfTheirIds() {
        assertThat(table(log(Scoring.ICPC, "x A 0 CE", "w A 60 WA", "w A 60 AC")))
                .first()
                .isEqualTo("1 w 1 21 +1 (1)||");
    }

    @Test
    void ioiAddsTheBestOfEachGroup() {
        assertThat(table(log(
                        Scoring.IOI,
                        "w A 1 WA a=40 b=0",
                        "w A 2 TLE a=0 b=60",
                        "x A 900 AC a=40 b=60",
                        "y A 1 WA a=40 b=0",
                        "y A 2 WA a=40 b=0")))
                .containsExactly("1 w 100  100||", "1 x 100  100||", "3 y 40  40||", "4 z 0  ||");
    }

    @Test
    void leetCodeRanksByPointsAndThenByFinishTime() {
        assertThat(table(log(
                        Scoring.LEETCODE,
                        "w A 10 AC",
                        "x C 20 WA",
                        "x C 30 CE",
                        "x C 61 AC",
                        "x B 70 WA",
                        "y C 360 AC")))
                .startsWith("1 y 5 0:06:00 ||+ (6)", "2 x 5 0:06:01 |-1|+1 (1)", "3 w 3 0:00:10 + (0)||");
    }

    @Test
    void fromTheFreezeOnEverySubmissionIsPending() {
        assertThat(table(
                        log(Scoring.ICPC, "w A 4799.999 AC", "w A 4900 WA", "x A 4800 CE", "x A 4801 AC", "x A 4802 WA")
                                .frozen(Set.of())))
                .startsWith("1 w 1 79 + (79)||", "2 x 0 0 ?3||");
    }

    @Test
    void theRevealTakesTheLowestRowsLeftmostCellAndRanksAgain() {
        ContestLog log = log(Scoring.ICPC, "w A 60 AC", "w B 5000 WA", "z C 5000 WA", "z B 5000 AC", "x A 5100 WA");
        assertThat(revealAll(log))
                .containsExactly(new Place("z", "B"), new Place("x", "A"), new Place("z", "C"), new Place("w", "B"));
    }

    private static Set<Place> revealAll(ContestLog log) {
        var revealed = new LinkedHashSet<Place>();
        for (var next = log.nextToReveal(revealed); next.isPresent(); next = log.nextToReveal(revealed)) {
            assertThat(revealed.add(next.get())).isTrue();
        }
        return revealed;
    }

    private static ScoredVerdict scored(Random random) {
        String verdict = VERDICTS.get(random.nextInt(VERDICTS.size()));
        return ScoredVerdict.of(verdict, Map.of(random.nextBoolean() ? "a" : "b", verdict.equals("WA") ? 50.0 : 0.0));
    }

    private static List<Sent> history(Random random) {
        return IntStream.range(0, random.nextInt(40))
                .mapToObj(id -> new Sent(
                        "" + id,
                        new Place("" + "wxyz".charAt(random.nextInt(4)), "" + "ABC".charAt(random.nextInt(3))),
                        (random.nextInt(22) - 1) * 5 * MINUTE,
                        "java",
                        scored(random)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Property(seed = "1", tries = 300)
    void theOrderOfTheLogMakesNoDifference(@ForAll long seed, @ForAll Scoring scoring) {
        var random = new Random(seed);
        List<Sent> sent = history(random);
        Standings before = Standings.of(log(scoring, sent));
        Collections.shuffle(sent, random);
        assertThat(Standings.of(log(scoring, sent))).isEqualTo(before);
    }

    @Property(seed = "2", tries = 300)
    void theFrozenBoardIsTheSameWhateverTheFrozenVerdicts(@ForAll long seed, @ForAll Scoring scoring) {
        var random = new Random(seed);
        List<Sent> sent = history(random);
        List<Sent> other = sent.stream()
                .map(one -> one.contestMillis() >= 80 * MINUTE ? ruled(one, scored(random)) : one)
                .toList();
        assertThat(Standings.of(log(scoring, other).frozen(Set.of())))
                .isEqualTo(Standings.of(log(scoring, sent).frozen(Set.of())));
    }

    private static Sent ruled(Sent sent, ScoredVerdict scored) {
        return new Sent(sent.id(), sent.place(), sent.contestMillis(), sent.language(), scored);
    }

    @Property(seed = "3", tries = 300)
    void theRevealEndsOnTheFinalBoard(@ForAll long seed, @ForAll Scoring scoring) {
        ContestLog log = log(scoring, history(new Random(seed)));
        assertThat(Standings.of(log.frozen(revealAll(log)))).isEqualTo(Standings.of(log));
    }

    @Property(seed = "4", tries = 300)
    void aFirstSolveThatIsShownIsNeverTakenBackByALaterVerdict(@ForAll long seed) {
        var random = new Random(seed);
        List<Sent> truth = history(random).stream()
                .filter(one -> one.scored().effect() != ScoredVerdict.Effect.PENDING)
                .toList();
        List<Sent> known = new ArrayList<>(
                truth.stream().map(one -> ruled(one, ScoredVerdict.UNKNOWN)).toList());
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, truth.size()).boxed().toList());
        Collections.shuffle(order, random);
        List<Sent> solves = truth.stream()
                .filter(one -> one.scored().verdict().equals("AC")
                        && one.contestMillis() >= 0
                        && one.contestMillis() < 100 * MINUTE)
                .toList();
        Set<Place> earliest = solves.stream()
                .filter(one -> solves.stream()
                        .noneMatch(rival ->
                                rival.place().problemId().equals(one.place().problemId())
                                        && rival.contestMillis() < one.contestMillis()))
                .map(Sent::place)
                .collect(Collectors.toSet());
        for (int arriving : order) {
            known.set(arriving, truth.get(arriving));
            assertThat(earliest).containsAll(firsts(known));
        }
        assertThat(firsts(known)).isEqualTo(earliest);
    }

    private static Set<Place> firsts(List<Sent> sent) {
        return Standings.of(log(Scoring.ICPC, sent)).rows().stream()
                .flatMap(line -> line.cells().stream())
                .filter(Cell::first)
                .map(Cell::place)
                .collect(Collectors.toSet());
    }

    @Property(seed = "5", tries = 200)
    void aSittingsBoardIsAtEachMomentWhatTheOriginalsWasThen(@ForAll long seed, @ForAll Scoring scoring) {
        var random = new Random(seed);
        ContestLog original = log(scoring, history(random));
        long elapsed = random.nextInt(21) * 5 * MINUTE;
        ContestLog sitting = Rivals.of(original, Team::name)
                .joining(new ContestLog(original.format(), original.columns(), List.of(), List.of()), elapsed);
        assertThat(table(sitting))
                .isEqualTo(table(log(
                        scoring,
                        original.submissions().stream()
                                .filter(one -> one.contestMillis() <= elapsed)
                                .toList())));
    }

    @Property(seed = "6", tries = 100)
    void lookingBackShowsEachStepOfTheRevealAsItWas(@ForAll long seed, @ForAll Scoring scoring) {
        ContestLog log = log(scoring, history(new Random(seed)));
        List<Place> order = List.copyOf(revealAll(log));
        Contest ended =
                new Contest(1, "", log.format(), Contest.Admission.CODE, "", 0L, Contest.Reveal.UNDER_WAY, 0, 0, 0);
        Contest done = ended.with(Contest.Reveal.DONE);
        for (int step = 0; step < order.size(); step++) {
            RevealView then = RevealView.of(ended, 100 * MINUTE, log, order.subList(0, step), Long.MAX_VALUE);
            assertThat(RevealView.of(done, 100 * MINUTE, log, order, step))
                    .usingRecursiveComparison()
                    .ignoringFields("steps")
                    .isEqualTo(then);
        }
        RevealView atOnce = RevealView.of(done, 100 * MINUTE, log, List.of(), Long.MAX_VALUE);
        assertThat(atOnce.isFinal()).isTrue();
        assertThat(atOnce.standings()).isEqualTo(Standings.of(log));
    }

    @Property(seed = "7", tries = 300)
    void aLengthOfTimeIsReadBackAsItIsShown(@ForAll long seed) {
        long millis = 1000L * Math.floorMod(seed, 30 * 86_400);
        assertThat(Times.typed(Times.asTyped(millis))).isEqualTo(millis);
    }

    private static Standings ioi(List<String> teams, ScoredVerdict... rulings) {
        return Standings.of(new ContestLog(
                new ContestFormat(Scoring.IOI, 60_000, 0, 0),
                List.of(new Column("A", "", "", Points.of(100))),
                teams.stream().map(name -> new ContestLog.Team(name, name)).toList(),
                IntStream.range(0, rulings.length)
                        .mapToObj(i -> new Sent("" + i, new Place(teams.get(0), "A"), i, "java", rulings[i]))
                        .toList()));
    }

    @Test
    void tiedTeamsAreInTheOrderOfADictionary() {
        assertThat(ioi(List.of("Zed", "Łucja", "Émile", "ab", "a z", "Mo", "Øre"))
                        .rows())
                .map(line -> line.team().name())
                .containsExactly("a z", "ab", "Émile", "Łucja", "Mo", "Øre", "Zed");
    }

    @Test
    void anAcceptedAnswerEarnsOnlyItsScoreAndThirdsAddUpToTheWhole() {
        ScoredVerdict two = ScoredVerdict.of("AC", Map.of("a", 100.0 / 3, "b", 100.0 / 3, "c", 0.0));
        Cell partly = ioi(List.of("T"), two).rows().get(0).cells().get(0);
        assertThat(partly.points()).hasToString("66.67");
        assertThat(partly.solved()).isFalse();
        assertThat(ioi(List.of("T"), two, ScoredVerdict.of("WA", Map.of("c", 100.0 / 3)))
                        .rows()
                        .get(0)
                        .cells()
                        .get(0)
                        .solved())
                .isTrue();
    }
}
