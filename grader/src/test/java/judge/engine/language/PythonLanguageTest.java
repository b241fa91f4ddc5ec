package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.Fixtures;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Sandbox;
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

    @ParameterizedTest
    @ValueSource(strings = {"python3.12", "python3.13"})
    void recursionThroughAConstructorOrMapGoesAsDeepAsOnOlderPythons(String name, @TempDir Path folder)
            throws IOException {
        Fixtures.assumeUnix();
        // A version manager's shim goes by its own name, so the program behind it is asked for.
        Optional<Path> python = Fixtures.SANDBOX.findAll(name).stream()
                .map(found -> Fixtures.SANDBOX.runTrusted(
                        List.of(found.toString(), "-c", "import sys; print(sys.executable)")))
                .filter(Sandbox.Finished::succeeded)
                .map(asked -> Path.of(asked.output().strip()))
                .findFirst();
        Fixtures.require(python.isPresent(), name + " is not on the PATH");
        Files.createSymbolicLink(folder.resolve("python3"), python.get());
        try (Sandbox sandbox = Fixtures.sandbox(Map.of("PATH", Fixtures.firstOnThePath(folder)))) {
            Judge judge = Fixtures.judge(sandbox, true);
            assertThat(judge.language(language()).toolchain()).contains(name.substring("python".length()));
            Judgement judgement = Fixtures.onSamples(judge, "coins-in-a-line", Fixtures.source(language(), """
                    import threading
                    class Chain:
                        def __init__(self, n):
                            self.length = Chain(n - 1).length + 1 if n else 0
                    def depth(n):
                        return sum(map(depth, [n - 1])) + 1 if n else 0
                    def firstWillWin(n):
                        found = []
                        thread = threading.Thread(target=lambda: found.append(Chain(9000).length))
                        thread.start()
                        thread.join()
                        return (Chain(30000).length + depth(30000) + found[0] + n) % 3 != 0
                    """));
            assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
        }
    }
}
