package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GoLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.GO;
    }

    @Override
    String solution(String comment) {
        return "func firstWillWin(n int) bool { // " + comment + "\n    return n%3 != 0\n}\n";
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }

    @Test
    @Tag("slow")
    void godsNeedsNoImportWhereItIsInstalled() {
        Fixtures.require(
                Fixtures.JUDGE.language(language()).extras().stream()
                        .anyMatch(extra -> extra.words().startsWith("gods at")),
                "gods is not installed");
        String text =
                "func firstWillWin(n int) bool { rests := treemap.NewWithIntComparator(); rests.Put(n%3, n); _, lost := rests.Get(0); return !lost }";

        Judgement judgement = Fixtures.onSamples(Fixtures.JUDGE, "coins-in-a-line", Fixtures.source(language(), text));

        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
    }
}
