package judge.engine.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Value;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFolderTest {
    @TempDir
    Path folder;

    private Set<Value> answers() {
        return CaseFiles.load(ProblemFile.load(folder)).stream()
                .map(Case::expected)
                .collect(Collectors.toSet());
    }

    private void write(String name, int answer) {
        Stream.of("sample", "a", "b")
                .forEach(group -> TextFiles.write(
                        folder.resolve(name).resolve(group + ".json"),
                        "[{input: {n: [1]}, expected: " + answer + "}]"));
    }

    @BeforeEach
    void describe() {
        TextFiles.write(
                folder.resolve("problem.json"),
                "{formatVersion: 1, title: 'T', signature: 'int f(long[] n)', groups: {a: 50, b: 50}}");
    }

    /** The old cases have the answer 1, and the new ones 2. */
    @ParameterizedTest
    @CsvSource({"cases,.cases-draft-1,1", "cases,.cases-ready,1", ".cases-old,.cases-ready,2", ".cases-old,cases,2"})
    void aKillAtAnyRenameLeavesTheOldCasesOrTheNewAndTheNextBuildTidies(String old, String next, int answer)
            throws IOException {
        write(old, 1);
        write(next, 2);
        assertThat(answers()).containsExactly(Value.of(answer));

        TextFiles.write(folder.resolve("cases/notes.txt"), "mine");
        Problem problem = ProblemFile.load(folder);
        CaseFolder.replace(
                problem,
                CaseFiles.load(problem).stream()
                        .map(one -> new Case(one.group(), 1, one.arguments(), Value.of(3)))
                        .toList());
        assertThat(answers()).containsExactly(Value.of(3));
        assertThat(folder.resolve("cases/notes.txt")).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cases", "problem.json");
    }

    @Test
    void aLargeFileGivesTheSameCasesAsASmallOne() {
        write("cases", 1);
        Problem problem = ProblemFile.load(folder);
        List<Case> cases = IntStream.rangeClosed(1, 4)
                .mapToObj(index -> new Case(
                        "a",
                        index,
                        List.of(Value.of(new Random(index)
                                .longs(60_000, 0, index % 2 == 0 ? 1L << 40 : 1 << 30)
                                .boxed()
                                .toList())),
                        Value.of(index)))
                .toList();
        TextFiles.write(CaseFiles.path(problem, "a"), CaseFiles.format(problem.signature(), cases));
        assertThat(CaseFiles.isLarge(CaseFiles.path(problem, "a"))).isTrue();
        assertThat(CaseFiles.load(problem, "a").equals(cases)).isTrue();
    }
}
