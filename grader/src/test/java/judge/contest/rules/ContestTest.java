package judge.contest.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import judge.Fixtures;
import judge.contest.Draw;
import judge.engine.model.Refusal;
import judge.engine.model.text.Times;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContestTest {
    private static final Contest RUNNING = new Contest(
            1,
            "Test",
            new ContestFormat(Scoring.ICPC, 100, 20, 20),
            Contest.Admission.CODE,
            "",
            1000L,
            Contest.Reveal.NOT_BEGUN,
            0,
            0,
            0);

    @ParameterizedTest
    @CsvSource({
        "999,WAITING,false",
        "1000,RUNNING,false",
        "1079,RUNNING,false",
        "1080,RUNNING,true",
        "1099,RUNNING,true",
        "1100,ENDED,true"
    })
    void theClockTellsThePhase(long now, Contest.Phase phase, boolean frozen) {
        assertThat(RUNNING.phase(now)).isEqualTo(phase);
        assertThat(RUNNING.isFrozen(now)).isEqualTo(frozen);
    }

    @Test
    void anExtensionMovesOnlyAFreezeThatHasNotBegun() {
        assertThat(RUNNING.extended(1079, 50).format().freezesAt()).isEqualTo(130);
        assertThat(RUNNING.extended(1080, 50).format().freezesAt()).isEqualTo(80);
        assertThat(RUNNING.extended(1120, 50).phase(1120)).isEqualTo(Contest.Phase.RUNNING);
        assertThatThrownBy(() -> RUNNING.extended(1200, 50)).hasMessageContaining("more than that");
        assertThatThrownBy(() -> RUNNING.with(Contest.Reveal.UNDER_WAY).extended(1120, 50))
                .hasMessageContaining("have been shown");
        assertThatThrownBy(() -> RUNNING.endedAt(1010).extended(1020, 50)).hasMessageContaining("have been shown");
    }

    @Test
    void endingEarlyKeepsWhatWasReceivedAndAFreezeThatHasBegun() {
        assertThat(RUNNING.endedAt(1050).format().counts(50)).isTrue();
        assertThat(RUNNING.endedAt(1050).phase(1051)).isEqualTo(Contest.Phase.FINISHED);
        assertThat(RUNNING.frozenFrom(1010)
                        .frozenFrom(1020)
                        .endedAt(1050)
                        .format()
                        .freezesAt())
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "90|5400",
                "90m|5400",
                "1h30m|5400",
                "1h30|5400",
                "1.5h|5400",
                "1,5 hours|5400",
                "1:30|5400",
                "1:30:00|5400",
                "45s|45",
                "2D|172800",
                "90 min|5400"
            })
    void lengthsOfTimeAreReadAsPeopleTypeThem(String typed, long seconds) {
        assertThat(Times.typed(typed)).isEqualTo(seconds * 1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "-5", "-1:00", "31d", "99999999999999999999", "1.5"})
    void otherLengthsAreRefused(String typed) {
        assertThatThrownBy(() -> Times.typed(typed)).isInstanceOf(Refusal.class).hasMessageContaining("like 90m");
    }

    @Test
    void aDrawKeepsToTheDifficultiesAndRepeatsNothing() {
        for (int seed = 0; seed < 20; seed++) {
            List<Problem> drawn =
                    Draw.of(Fixtures.CATALOG.all(), List.of("8", "3hard", "easy"), new Random(seed), any -> false);
            assertThat(drawn).hasSize(12).extracting(Problem::slug).doesNotHaveDuplicates();
            assertThat(drawn)
                    .extracting(problem -> problem.listing().difficulty())
                    .startsWith("easy")
                    .endsWith("hard", "hard", "hard");
        }
        assertThatThrownBy(() -> Draw.of(Fixtures.CATALOG.all(), List.of("9hard"), new Random(1), any -> false))
                .hasMessageContaining("not that many hard");
    }
}
