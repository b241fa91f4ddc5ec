package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.judging.Judgement;
import judge.engine.language.python.PythonLanguage;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What LeetCode has beside the languages themselves. */
class SiteEnvironmentTest {
    private static final String SORTED = "def canWinNim(n): return SortedList([3, n % 4])[0] > 0";
    private static final String OWN_OBJECT =
            "bool canWinNim(int n) { auto f = [](this auto&& self, int k) -> bool { return k > 7 ? self(k % 4) : k % 4; }; return f(n); }";

    @TempDir
    Path folder;

    private Judgement judged(Map<String, String> environment, LanguageId language, String source) {
        try (Sandbox sandbox = Fixtures.sandbox(environment)) {
            return Fixtures.onSamples(Fixtures.judge(sandbox, true), "nim-game", Fixtures.source(language, source));
        }
    }

    @Test
    void sortedContainersIsSuppliedWhereTheUsersPythonHasIt() {
        Fixtures.require(LanguageId.PYTHON);
        Optional<String> python = Stream.of("/usr/bin", System.getenv("PATH"))
                .map(Fixtures::firstOnThePath)
                .filter(path -> {
                    try (Sandbox sandbox = Fixtures.sandbox(Map.of("PATH", path))) {
                        return new PythonLanguage(sandbox).extras().get(0).present();
                    }
                })
                .findFirst();
        Fixtures.require(python.isPresent(), "sortedcontainers is not installed");
        for (String imports : List.of("", "from sortedcontainers import SortedList\n")) {
            assertThat(judged(Map.of("PATH", python.orElseThrow()), LanguageId.PYTHON, imports + SORTED)
                            .verdict())
                    .isEqualTo(Verdict.AC);
        }
    }

    @Test
    void withoutItTheErrorSaysHowToInstallIt() {
        Map<String, String> bare = Map.of(
                "PATH", Fixtures.firstOnThePath(Fixtures.virtualEnvironment(folder, "--copies")), "PYTHONPATH", "");
        for (String imports : List.of("", "from sortedcontainers import SortedList\n")) {
            Judgement judgement = judged(bare, LanguageId.PYTHON, imports + SORTED);
            assertThat(judgement.verdict()).isEqualTo(Verdict.CE);
            assertThat(judgement.message()).contains("pip install sortedcontainers");
        }
        assertThat(judged(bare, LanguageId.PYTHON, "SortedList = sorted\n" + SORTED)
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Tag("slow")
    @Test
    void aFileTooNewForTheUsualCompilerGoesToANewerOne() {
        Fixtures.require(LanguageId.CPP);
        Fixtures.require(
                Fixtures.JUDGE.language(LanguageId.CPP).extras().stream().allMatch(Language.Extra::present),
                "no C++ compiler knows 'this auto'");
        assertThat(judged(Map.of(), LanguageId.CPP, OWN_OBJECT).verdict()).isEqualTo(Verdict.AC);
        assertThat(judged(Map.of(), LanguageId.CPP, OWN_OBJECT.replace("f(n)", "g(n)"))
                        .message())
                .contains("'g'")
                .doesNotContain("newer");
    }
}
