package judge.engine.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class CppLanguageTest extends LanguageContract {
    /** Has g++ run, in place of its first stage, a shell that signals itself: once for each line of a file. */
    private static final String STAGES_ARE_KILLED = """
            #!/bin/sh
            case "$*" in *main.cpp*)
                if read -r signal < "$0.signals"; then
                    sed -i 1d "$0.signals"
                    set -- "$@" -wrapper "/bin/sh,-c,kill -$signal \\$\\$"
                fi
            esac
            exec '%s' "$@"
            """;

    @Override
    LanguageId language() {
        return LanguageId.CPP;
    }

    @Override
    String solution(String comment) {
        return "bool firstWillWin(int n) { // " + comment + "\n    return n % 3 != 0;\n}\n";
    }

    private Verdict verdict() {
        return verdict(Fixtures.JUDGE);
    }

    private Verdict verdict(Judge judge) {
        return Fixtures.onSamples(judge, "coins-in-a-line", Fixtures.source(language(), solution("")))
                .verdict();
    }

    @Test
    void aStageOfTheCompilerKilledFromOutsideIsRunAgainAndNeverBlamedOnTheCode(@TempDir Path folder)
            throws IOException {
        Fixtures.require(Fixtures.SANDBOX.find("g++").isPresent(), "g++ is not installed");
        Path signals = Files.createFile(folder.resolve("bwrap.signals"));
        try (Sandbox sandbox = Fixtures.sandboxBehind(folder, STAGES_ARE_KILLED)) {
            Judge judge = Fixtures.judge(sandbox, true);
            Files.writeString(signals, "TERM\n");
            assertThat(verdict(judge)).isEqualTo(Verdict.AC);
            assertThat(signals).isEmptyFile();
            Files.writeString(signals, "KILL\nTERM\n");
            assertThat(verdict(judge)).isEqualTo(Verdict.JE);
        }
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

    @Test
    void aBadIndexIsAnErrorWithItsLineInEveryContainer() {
        List<String> uses = List.of(
                "vector<bool>(3)[3]",
                "as_const(flags)[3]",
                "bitset<3>()[3]",
                "as_const(bits)[3]",
                "array<int, 3>()[3]",
                "deque<int>(3)[3]",
                "string(3, 'a')[4]",
                "string_view(\"abc\")[3]",
                "valarray<int>(3)[3]");
        String text = "vector<bool> flags(3); bitset<3> bits; bool firstWillWin(int n) { switch (n) {\n"
                + IntStream.range(0, uses.size())
                        .mapToObj(i -> "case " + i + ": return " + uses.get(i) + ";\n")
                        .collect(joining())
                + "} return vector<bool>().back(); }";
        try (Trial trial = Fixtures.JUDGE.open(
                Fixtures.CATALOG.find("coins-in-a-line"), Fixtures.source(language(), text), "", Author.OWNER)) {
            for (int i = 0; i <= uses.size(); i++) {
                assertThat(trial.run(List.of(new Value.Int(i)), trial.request().limits())
                                .message())
                        .isEqualTo((i < uses.size()
                                        ? "used an index that is out of range"
                                        : "took an item from an empty container")
                                + " (line " + (i + 2) + ")");
            }
        }
    }

    @Test
    void twoFilesMayEachKeepANameToThemselves() {
        Fixtures.require(LanguageId.CPP);
        String own =
                "const int PERIOD = %d;\nstatic int rest(int n) { return n %% PERIOD; }\nnamespace { int calls = 0; }\n";
        String member = "struct %s { static const int SIZE; };\nconst int %s::SIZE = 1;\n";
        Source source = Source.of(List.of(
                new Source(
                        "main.cpp",
                        LanguageId.CPP,
                        own.formatted(1) + member.formatted("A", "A")
                                + "bool wins(int n);\nbool firstWillWin(int n) { return wins(n + rest(n) + calls); }"),
                new Source(
                        "wins.cpp",
                        LanguageId.CPP,
                        own.formatted(3) + member.formatted("B", "B")
                                + "bool wins(int n) { return rest(n + calls) != 0; }")));
        Judgement judgement = Fixtures.onSamples(Fixtures.JUDGE, "coins-in-a-line", source);
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }
}
