package judge.engine.judging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaseScheduleTest {
    /** Each RE is a stack overflow. */
    private static final List<Verdict> KINDS = Stream.of("AC AC AC AC AC AC AC AC AC AC WA TLE RE RE RE".split(" "))
            .map(Verdict::valueOf)
            .toList();

    @ParameterizedTest
    @EnumSource
    void inWhateverOrderCasesFinishTheResultsAreThoseOfRunningInOrder(Trial.Extent extent) {
        Random random = new Random(extent.ordinal());
        for (int round = 0; round < 2000; round++) {
            List<CaseResult> truth = new ArrayList<>();
            for (int i = 0, group = 0, size = 1 + random.nextInt(25); i < size; i++, group += random.nextInt(5) / 4) {
                Case one = new Case("g" + group, i, List.of(), Value.NULL);
                Verdict verdict = KINDS.get(random.nextInt(KINDS.size()));
                truth.add(new CaseResult(
                        one,
                        verdict,
                        "",
                        new Outcome(
                                verdict,
                                Value.NULL,
                                "",
                                "",
                                "",
                                Outcome.Usage.NONE,
                                0,
                                verdict == Verdict.RE,
                                0,
                                false)));
            }
            assertThat(shuffled(truth, extent, random)).isEqualTo(inOrder(truth, extent));
        }
    }

    private static List<CaseResult> inOrder(List<CaseResult> truth, Trial.Extent extent) {
        List<CaseResult> results = new ArrayList<>();
        for (CaseResult result : truth) {
            String inItsGroup = results.stream()
                    .filter(earlier ->
                            earlier.testCase().group().equals(result.testCase().group()))
                    .map(earlier -> earlier.verdict().name())
                    .collect(joining(" "));
            boolean runs = switch (extent) {
                case EVERY_CASE -> true;
                case TO_FIRST_FAILURE -> results.stream().allMatch(CaseResult::passed);
                case EACH_GROUP_TO_FIRST_FAILURE -> inItsGroup.matches("(AC ?)*");
                case EACH_GROUP_TO_FIRST_OVERRUN -> !inItsGroup.contains("TLE") && !inItsGroup.contains("RE RE RE");
            };
            if (runs) {
                results.add(result);
            }
        }
        return results;
    }

    /** Up to four at once, of which any may finish next, or be called off. */
    private static List<CaseResult> shuffled(List<CaseResult> truth, Trial.Extent extent, Random random) {
        CaseSchedule schedule =
                new CaseSchedule(truth.stream().map(CaseResult::testCase).toList(), extent, List.of());
        List<Integer> running = new ArrayList<>();
        List<CaseResult> results = new ArrayList<>();
        while (!schedule.isFinished()) {
            for (int place = schedule.next(); place >= 0 && running.size() < 4; place = schedule.next()) {
                schedule.start(place);
                running.add(place);
            }
            int place = running.remove(random.nextInt(running.size()));
            if (random.nextInt(5) == 0) {
                schedule.reopen(place);
            } else {
                schedule.finish(place, truth.get(place));
            }
            for (CaseResult due = schedule.due(); due != null; due = schedule.due()) {
                results.add(due);
                schedule.advance();
            }
        }
        return results;
    }
}
