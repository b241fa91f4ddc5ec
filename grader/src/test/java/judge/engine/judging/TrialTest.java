package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import judge.Fixtures;
import judge.engine.language.Language;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    /** Spins on its own CPU clock for its first few runs, which it counts in a file. No other state outlives a run. */
    private static final String SLOW_AT_FIRST = """
        #include <fcntl.h>
            #include <unistd.h>
            bool canWinNim(int n) {
                int tally = open("%1$s", O_WRONLY | O_CREAT | O_APPEND, 0600);
                bool slow = write(tally, "x", 1) == 1 && lseek(tally, 0, SEEK_END) <= %2$d;
            while (slow && clock() < %3$s * CLOCKS_PER_SEC) {}
            return n %% 4 != 0;
        }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aJudgeErrorOnOneReadingOfAFileNeverLetsTheOthersFailureStand(boolean hitsTheRegion) {
        Problem nim = Fixtures.CATALOG.find("nim-game");
        Source source = Fixtures.source(
                LanguageId.JAVA,
                "// @lc code=start\nclass Solution { boolean canWinNim(int n) { return n / (n - n) > 0; } }\n// @lc code=end\n");
        Trial crashing = Fixtures.JUDGE.open(nim, source, "", Author.OWNER);
        Language unable = (Language) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Language.class}, (proxy, method, arguments) -> {
                    throw new JudgeFault("Cannot start a process");
                });
        Trial faulty = new Trial(
                unable, crashing.request(), Fixtures.JUDGE.code(nim), new Cores(1).turn(() -> {}), Optional.empty());
        try (crashing;
                Trial chosen =
                        new PartChoice(part -> part.equals(source) == hitsTheRegion ? crashing : faulty).open(source)) {
            assertThat(chosen.judge(nim.examples(), Trial.Extent.TO_FIRST_FAILURE, result -> {})
                            .verdict())
                    .isEqualTo(Verdict.JE);
        }
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0} runs of {1} s against a limit of 0.8 s")
    @CsvSource({"1,0.9,AC,2", "9,0.9,TLE,3", "9,5.0,TLE,1"})
    void aRunJustOverTheLimitIsRepeatedAndOneFarOverItIsNot(int slowRuns, String seconds, Verdict verdict, int runs) {
        Fixtures.require(LanguageId.CPP);
        Path tally = folder.resolve("runs");
        Problem nim = Fixtures.CATALOG.find("nim-game");
        Source source = Fixtures.source(LanguageId.CPP, SLOW_AT_FIRST.formatted(tally, slowRuns, seconds));
        try (Sandbox bare = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", "off"));
                Trial trial = Judge.on(bare, notice -> {}, 1)
                        .open(new Language.CompileRequest(source, nim, new Limits(800, 256), ""))) {
            assertThat(trial.attempt(nim.examples().get(0), trial.request().limits())
                            .verdict())
                    .isEqualTo(verdict);
        }
        assertThat(tally).hasSize(runs);
    }

    @Test
    void otherPeoplesCodeOpensNoTrialWhereItCannotBeConfined() {
        Source source = Fixtures.source(LanguageId.CPP, "bool canWinNim(int n) { return true; }");
        try (Sandbox bare = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", "off"))) {
            assertThatThrownBy(() -> Judge.on(bare, notice -> {}, 1)
                            .open(Fixtures.CATALOG.find("nim-game"), source, "", Author.OTHERS))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContainingAll("other people's", "C++", "runs only in the sandbox");
        }
    }
}
