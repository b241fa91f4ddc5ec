package judge.engine.language.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolboxTest {
    private static boolean isKill(String printed, Measurement.Stop stop) {
        return Toolbox.stageWasKilled(
                new Sandbox.Finished(1, "", new Measurement(0, printed, printed.length(), stop, 0, false)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g++: fatal error: Killed signal terminated program cc1plus",
                "x86_64-linux-gnu-g++-12: fatal error: Terminated signal terminated program as",
                "g++: internal compiler error: Hangup signal terminated program cc1plus",
                "collect2: fatal error: ld terminated with signal 15 [Terminated]",
                "clang: error: unable to execute command: Killed"
            })
    void aKilledStageIsRecognisedUnlessTheJudgeStoppedIt(String printed) {
        assertThat(isKill(printed, Measurement.Stop.NONE)).isTrue();
        assertThat(isKill(printed, Measurement.Stop.CPU)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solution.cpp:1:2: error: #error g++: fatal error: Killed signal terminated program cc1plus",
                "g++: internal compiler error: File size limit exceeded signal terminated program as",
                "collect2: fatal error: ld terminated with signal 25 [File size limit exceeded]"
            })
    void whatTheCodeItselfCausesIsNoKill(String printed) {
        assertThat(isKill(printed, Measurement.Stop.NONE)).isFalse();
    }
}
