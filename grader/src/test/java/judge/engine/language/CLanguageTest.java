package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.C;
    }

    @Override
    String solution(String comment) {
        return "bool firstWillWin(int n) { // " + comment + "\n    return n % 3 != 0;\n}\n";
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }

    @Test
    void everyNameThatTheWorkerTakesFromTheLibraryIsKeptFromASolution() {
        Fixtures.onSamples(Fixtures.JUDGE, "coins-in-a-line", Fixtures.source(language(), solution("")));
        Fixtures.require(Fixtures.SANDBOX.find("nm").isPresent(), "binutils is not installed");
        Path newest = TextFiles.list(Fixtures.CACHE.resolve("judge")).stream()
                .filter(folder -> TextFiles.name(folder).startsWith("c-"))
                .max(Comparator.comparingLong(folder -> folder.toFile().lastModified()))
                .orElseThrow();
        Assumptions.assumeTrue(Fixtures.SANDBOX.isLinux(), "other systems spell their symbols otherwise");

        String symbols = Fixtures.SANDBOX
                .runTrusted(List.of(
                        "nm",
                        "--extern-only",
                        "--portability",
                        newest.resolve(ForkingWorker.OBJECT).toString()))
                .output();

        assertThat(symbols.lines()
                        .map(line -> line.split(" ")[0])
                        .filter(name -> !name.matches("_.*|judge_.*|main|stdout")))
                .contains("read")
                .isSubsetOf(ForkingWorker.LIBRARY_NAMES);
    }
}
