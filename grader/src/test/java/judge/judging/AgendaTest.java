package judge.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import judge.language.Outcome;
import judge.model.Case;
import judge.model.Value;
import judge.model.Verdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgendaTest {
    @ParameterizedTest
    @EnumSource
    void inWhateverOrderCasesFinishTheResultsAreThoseOfRunningInOrder(Trial.Extent extent) {
        Random random = new Random(extent.ordinal());
        for (int round = 0; round < 2000; round++) {
            List<CaseResult> truth = new ArrayList<>();
            for (int i = 0, group = 0, size = 1 + random.nextInt(25); i < size; i++, group += random.nextInt(5) / 4) {
                Case one = new Case("g" + group, i, List.of(), Value.NULL);
                truth.add(new CaseResult(
                        one,
                        random.nextInt(6) == 0 ? Verdict.WA : Verdict.AC,
                        "",
                        Outcome.returned(Value.NULL, Outcome.Usage.NONE)));
            }
            assertThat(shuffled(truth, extent, random)).isEqualTo(inOrder(truth, extent));
        }
    }

    private static List<CaseResult> inOrder(List<CaseResult> truth, Trial.Extent extent) {
        List<CaseResult> results = new ArrayList<>();
        for (CaseResult result : truth) {
            if (extent == Trial.Extent.EVERY_CASE
                    || results.stream()
                            .noneMatch(earlier -> !earlier.passed()
                                    && (extent == Trial.Extent.TO_FIRST_FAILURE
                                            || earlier.testCase()
                                                    .group()
                                                    .equals(result.testCase().group())))) {
                results.add(result);
            }
        }
        return results;
    }

    /** Up to four at once, of which any may finish next, or be called off. */
    private static List<CaseResult> shuffled(List<CaseResult> truth, Trial.Extent extent, Random random) {
        Agenda agenda = new Agenda(truth.stream().map(CaseResult::testCase).toList(), extent);
        List<Integer> running = new ArrayList<>();
        List<CaseResult> results = new ArrayList<>();
        while (!agenda.isFinished()) {
            for (int place = agenda.next(); place >= 0 && running.size() < 4; place = agenda.next()) {
                agenda.start(place);
                running.add(place);
            }
            int place = running.remove(random.nextInt(running.size()));
            if (random.nextInt(5) == 0) {
                agenda.reopen(place);
            } else {
                agenda.finish(place, truth.get(place));
            }
            for (CaseResult due = agenda.due(); due != null; due = agenda.due()) {
                results.add(due);
                agenda.advance();
            }
        }
        return results;
    }
}
