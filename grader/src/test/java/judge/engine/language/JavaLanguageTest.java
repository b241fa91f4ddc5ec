package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import judge.Fixtures;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import org.junit.jupiter.api.Test;

class JavaLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.JAVA;
    }

    @Override
    String solution(String comment) {
        return "class Solution { // " + comment + "\n    boolean firstWillWin(int n) { return n % 3 != 0; }\n}\n";
    }

    @Test
    void anErrorOnTheFirstLineIsMarkedAtTheUsersOwnColumn() {
        Judgement judgement =
                Fixtures.onSamples(Fixtures.JUDGE, "nim-game", Fixtures.source(language(), "class A { int x = y; }\n"));
        assertThat(judgement.details()).contains("class A { int x = y; }\n" + " ".repeat(18) + "^");
    }

    @Test
    void nestingThatOverflowsTheCompilerIsACompileError() {
        String nested = "class A { int x = " + "(".repeat(120_000) + "1" + ")".repeat(120_000) + "; }";
        assertThat(Fixtures.onSamples(Fixtures.JUDGE, "nim-game", Fixtures.source(language(), nested))
                        .verdict())
                .isEqualTo(Verdict.CE);
    }
}
