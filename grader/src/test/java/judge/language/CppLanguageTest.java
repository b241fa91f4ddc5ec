package judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import judge.Fixtures;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.problem.TextFiles;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CppLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.CPP;
    }

    @Override
    String solution(String comment) {
        return "bool firstWillWin(int n) { // " + comment + "\n    return n % 3 != 0;\n}\n";
    }

    private Verdict verdict() {
        return Fixtures.onSamples(Fixtures.JUDGE, "coins-in-a-line", Fixtures.source(language(), solution("")))
                .verdict();
    }

    @Test
    @Tag("slow")
    void aDamagedCacheIsRebuiltEvenWhenItsSizesAndTimesLookRight() throws IOException {
        assertThat(verdict()).isEqualTo(Verdict.AC);
        List<Path> objects = TextFiles.list(Fixtures.CACHE.resolve("judge")).stream()
                .map(folder -> folder.resolve("runtime.o"))
                .filter(Files::exists)
                .toList();
        assertThat(objects).isNotEmpty();
        for (Path object : objects) {
            FileTime time = Files.getLastModifiedTime(object);
            Files.setLastModifiedTime(Files.write(object, new byte[(int) Files.size(object)]), time);
        }
        assertThat(verdict()).isEqualTo(Verdict.AC);
    }
}
