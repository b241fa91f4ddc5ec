package judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import judge.Fixtures;
import judge.judging.Judgement;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.sandbox.Sandbox;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.PYTHON;
    }

    @Override
    String solution(String comment) {
        return "def firstWillWin(n):  # " + comment + "\n    return n % 3 != 0\n";
    }

    @ParameterizedTest
    @ValueSource(strings = {"--symlinks", "--copies"})
    void aVirtualEnvironmentsPythonWorks(String kind, @TempDir Path folder) {
        if (kind.equals("--symlinks")) {
            Fixtures.assumeUnix();
        }
        Path programs = Fixtures.virtualEnvironment(folder, kind);
        Path bwrap = Fixtures.SANDBOX.find("bwrap").orElse(folder.resolve("none"));
        try (Sandbox sandbox = Fixtures.sandbox(Map.of("PATH", programs + File.pathSeparator + bwrap.getParent()))) {
            Judgement judgement = Fixtures.onSamples(
                    Fixtures.judge(sandbox, true), "coins-in-a-line", Fixtures.source(language(), solution("")));
            assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
        }
    }
}
