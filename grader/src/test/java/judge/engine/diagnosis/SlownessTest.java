package judge.engine.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import judge.Fixtures;
import judge.engine.judging.Author;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.practice.Solution;
import judge.practice.Submit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a learner is told of a solution that does not finish. */
class SlownessTest {
    private static Submit.Submitted submit(String slug, Source source, boolean growth, Submit.Listener listener) {
        Problem problem = Fixtures.CATALOG.find(slug);
        return new Submit(Fixtures.JUDGE)
                .submit(
                        Submit.Request.forPractice(
                                new Solution(problem, source, "", Author.OWNER),
                                CaseFiles.load(problem),
                                false,
                                growth ? Set.of(Submit.Extra.GROWTH) : Set.of()),
                        listener);
    }

    private static Source nim(String statement) {
        return Fixtures.source(
                LanguageId.JAVA,
                "class Solution { boolean canWinNim(int n) {\n" + statement + "\nreturn n % 4 != 0; } }");
    }

    @Test
    void aLoopThatOneSmallInputNeverLeavesIsStuckAndGrowthDoesNotCallItQuick() {
        Submit.Submitted submitted = submit("nim-game", nim("while (n == 13) {}"), true, Submit.Listener.NONE);
        assertThat(submitted.slowness().orElseThrow().words()).contains("stuck on a tiny input (n = 13)");
        assertThat(submitted.growth().orElseThrow().own()).isEqualTo(GrowthClass.UNKNOWN);
        assertThat(submitted.growth().orElseThrow().failure()).contains("canWinNim(13)", "(line 2)");
    }

    @Test
    void aSmallerCaseThatWasHeldUpOnceDoesNotHideThatItIsStuck() {
        Problem problem = Fixtures.CATALOG.find("nim-game");
        List<Case> cases = CaseFiles.load(problem);
        String stuck = "while (n == 13) {}";
        String heldUp = "for (long t = System.nanoTime(); n == 12 && System.nanoTime() - t < 50_000_000; ) {}";
        try (Trial always = Fixtures.JUDGE.open(problem, nim(heldUp + stuck), "", Author.OWNER);
                Trial never = Fixtures.JUDGE.open(problem, nim(stuck), "", Author.OWNER)) {
            Judgement judgement = always.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
            assertThat(Slowness.stuck(judgement, never)).isPresent();
            assertThat(Slowness.stuck(judgement, always)).isEmpty();
        }
    }

    @Test
    void oneSlowInputAmongQuickOnesOfItsSizeIsNotBlamedOnGrowth() {
        Problem problem = Fixtures.CATALOG.find("nim-game");
        assertThat(Slowness.growing(problem, 9_999, 10_000).words()).contains("worst case");
        assertThat(Slowness.growing(problem, 30, 31).words()).contains("grows too fast");
    }

    @Test
    void growthShowsTheExceptionOfCodeThatCrashes() {
        Growth growth = submit("nim-game", nim("n /= n - n;"), true, Submit.Listener.NONE)
                .growth()
                .orElseThrow();
        assertThat(growth.own()).isEqualTo(GrowthClass.UNKNOWN);
        assertThat(growth.failure()).contains("ArithmeticException", "(line 2)");
    }

    @Test
    @Tag("slow")
    void plainRecursionInCppIsExponential() {
        Fixtures.require(LanguageId.CPP);
        Source source = SourceFiles.read(
                Fixtures.ROOT.resolve("problems/coins-in-a-line/solutions/time-limit/plain_search.cpp"));
        assertThat(submit("coins-in-a-line", source, true, Submit.Listener.NONE)
                        .growth()
                        .orElseThrow()
                        .own())
                .isEqualTo(GrowthClass.EXPONENTIAL);
    }

    @Test
    void theVerdictIsToldWhileLaterGroupsStillRun() {
        List<String> heard = new CopyOnWriteArrayList<>();
        submit("nim-game", nim("if (n == 4) return true; while (n > 99) {}"), false, new Submit.Listener() {
            @Override
            public void decided(CaseResult failure) {
                heard.add(failure.message());
            }

            @Override
            public void judged(Judgement judgement) {
                heard.add("score " + judgement.score());
            }
        });
        assertThat(heard).containsExactly("canWinNim(4) returned true; expected false", "score 0");
    }
}
