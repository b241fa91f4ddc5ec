package judge.engine.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.Trial;
import judge.engine.language.SourceFiles;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {
    /** Java's class comes from counted steps, so it is the same on any machine. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "nim-game,reference/Solution,CONSTANT",
        "nim-game,time-limit/RollingTable,LINEAR",
        "coins-in-a-line,accepted/Table,LINEAR",
        "stone-game-iii,accepted/Memo,LINEAR",
        "predict-the-winner,accepted/Table,QUADRATIC",
        "stone-game,accepted/BestTotal,QUADRATIC",
        "guess-number-higher-or-lower-ii,reference/Solution,CUBIC",
        "predict-the-winner,accepted/PlainSearch,EXPONENTIAL",
        "can-i-win,reference/Solution,EXPONENTIAL"
    })
    void aShippedApproachGetsItsKnownClass(String slug, String name, GrowthClass known) {
        Problem problem = Fixtures.CATALOG.find(slug);
        Source source = SourceFiles.read(problem.folder().resolve("solutions/" + name + ".java"));
        try (Trial trial = Fixtures.JUDGE.open(problem, source, "", Author.OWNER);
                Coach coach = new Coach(Fixtures.JUDGE, trial, CaseFiles.load(problem))) {
            Growth growth = coach.growth(trial.judge(List.of(), Trial.Extent.EVERY_CASE, result -> {}), size -> {});
            assertThat(growth.own()).isEqualTo(known);
            assertThat(growth.stop()).isEqualTo(name.startsWith("time-limit") ? Verdict.TLE : Verdict.AC);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1e5,LINEAR", "2,1e3,QUADRATIC", "3,10,CUBIC", "2,1,TOO_FAST_TO_TELL", "0,1,TOO_FAST_TO_TELL"})
    void aTimedClassSeesThroughOverheadAndNoise(int power, double nanosAStep, GrowthClass known) {
        Random random = new Random(power);
        for (int round = 0; round < 100; round++) {
            NavigableMap<Long, Long> nanos = new TreeMap<>();
            for (long size = 2; size <= 500; size += 1 + size / 2) {
                nanos.put(size, 3_000_000 + random.nextInt(500_000) + (long) (Math.pow(size, power) * nanosAStep));
            }
            assertThat(GrowthClass.of(nanos, 1_500_000)).isEqualTo(known);
        }
    }
}
