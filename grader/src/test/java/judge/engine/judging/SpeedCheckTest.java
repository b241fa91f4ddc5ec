package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedCheckTest {
    @ParameterizedTest
    @CsvSource({"0.05,1", "0.29,1", "0.6,1", "1.4,1", "1.41,1.5", "3,3"})
    void limitsWidenOnASlowMachineAndStayOnAFastOne(double slowness, double scale) {
        assertThat(SpeedCheck.suggestedScale(slowness)).isEqualTo(scale);
    }
}
