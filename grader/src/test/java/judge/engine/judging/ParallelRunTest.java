package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.Fixtures;
import judge.engine.language.Language;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Slow solutions, which meet the helpers. */
class ParallelRunTest {
    private static final Problem NIM = Fixtures.CATALOG.find("nim-game");

    /**
     * Logs each run. Heap 1 spins for over half the limit, which brings a helper. Heaps 2 and 3 wait for each
     * other, so they can pass only side by side. So do 5 and 6 on their first run, and then run the given statement.
     */
    private static final String MEETING = """
            #include <fcntl.h>
            #include <signal.h>
            #include <unistd.h>
            string note(char mark) {
                int log = open("%1$s", O_RDWR | O_CREAT | O_APPEND, 0600);
                char text[99] = {};
                if (mark) write(log, &mark, 1);
                pread(log, text, 98, 0);
                close(log);
                return text;
            }
            void spin(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) {} }
            bool canWinNim(int n) {
                string log = note('0' + n);
                if (n == 1) spin(0.6);
                if (n == 2 || n == 3) while (note(0).find('0' + 5 - n) == string::npos) usleep(1000);
                if (n >= 5 && count(log.begin(), log.end(), '0' + n) == 1) {
                    while (note(0).find('0' + 11 - n) == string::npos) usleep(1000);
                    %2$s;
                }
                return n %% 4 != 0;
            }""";

    @TempDir
    Path folder;

    private static Case heap(String group, int n) {
        return new Case(group, n, List.of(new Value.Int(n)), new Value.Bool(n % 4 != 0));
    }

    private Judgement meet(String statement, List<Case> cases) {
        Fixtures.require(LanguageId.CPP);
        Fixtures.require(Processors.independent() > 1, "there is one core");
        Source source = Fixtures.source(LanguageId.CPP, MEETING.formatted(folder.resolve("log"), statement));
        try (Sandbox bare = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", "off"));
                Trial trial = Judge.on(bare, notice -> {}, 1)
                        .open(new Language.CompileRequest(source, NIM, new Limits(1000, 256), ""))) {
            return trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
        }
    }

    @Tag("slow")
    @Test
    void casesRunSideBySideAndAreReportedInOrder() {
        List<Case> cases = List.of(heap("small", 1), heap("small", 2), heap("small", 3), heap("small", 4));
        Judgement judgement = meet("", cases);
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
        assertThat(judgement.cases()).extracting(CaseResult::testCase).isEqualTo(cases);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"1.1", "9"})
    void aRunThatCompanyTookOverTheLimitIsConfirmedAlone(String seconds) {
        Judgement judgement = meet(
                "if (n == 5) spin(" + seconds + ")", List.of(heap("small", 1), heap("small", 5), heap("small", 6)));
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
        assertThat(folder.resolve("log")).content().matches("1(56|65)5");
    }

    @Test
    void casesKilledSideBySideAreBothRunAgain() {
        Judgement judgement = meet("raise(SIGKILL)", List.of(heap("small", 1), heap("small", 5), heap("small", 6)));
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
        assertThat(folder.resolve("log")).content().matches("1(56|65){2}");
    }

    @Test
    void theFirstFailureInOrderDecidesEvenIfALaterOneCameFirst() {
        Source source = Fixtures.source(LanguageId.JAVA, """
                class Solution { boolean canWinNim(int n) { while (n == 2) {} return 1 / (n - 3) < 9 && n % 4 != 0; } }""");
        Judgement judgement = Fixtures.JUDGE.judge(
                NIM,
                source,
                List.of(
                        heap("small", 1),
                        heap("small", 2),
                        heap("small", 3),
                        heap("edges", 3),
                        heap("edges", 4),
                        heap("large", 5)));
        assertThat(judgement.cases())
                .extracting(CaseResult::verdict)
                .containsExactly(Verdict.AC, Verdict.TLE, Verdict.RE, Verdict.AC);
        assertThat(judgement.verdict()).isEqualTo(Verdict.TLE);
        assertThat(judgement.score()).hasToString("40");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"50,AC", "500,TLE"})
    void sleepHasABudgetForTheWholeSubmission(int millis, Verdict verdict) {
        Source source = Fixtures.source(
                LanguageId.JAVA,
                "class Solution { boolean canWinNim(int n) throws Exception { Thread.sleep(" + millis
                        + "); return n % 4 != 0; } }");
        Judgement judgement = Fixtures.JUDGE.judge(NIM, source, CaseFiles.load(NIM));
        assertThat(judgement.verdict()).isEqualTo(verdict);
        // No line is expected: the budget may run out just as a sleep ends, when the code has already returned.
        assertThat(judgement.message()).contains(verdict == Verdict.AC ? "Passed" : "for 10 s over all its cases");
    }
}
