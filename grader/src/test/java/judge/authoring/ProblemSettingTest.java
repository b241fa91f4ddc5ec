package judge.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.authoring.packages.PackageExport;
import judge.authoring.packages.PackageImport;
import judge.authoring.verify.CheckLog;
import judge.authoring.verify.Gap;
import judge.authoring.verify.GapSearch;
import judge.authoring.verify.Verifier;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.problem.ProblemFile;
import judge.engine.sandbox.Folders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class ProblemSettingTest {
    @TempDir
    Path folder;

    public record Checked(List<String> passed, List<String> warnings, List<String> faults) implements CheckLog {
        @Override
        public void passed(String what) {
            passed.add(what);
        }

        @Override
        public void warning(String what) {
            warnings.add(what);
        }

        @Override
        public void fault(String what) {
            faults.add(what);
        }
    }

    public static Checked verify(Path problem) {
        Checked checked = new Checked(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Verifier.verify(Fixtures.JUDGE, ProblemFile.load(problem), checked);
        return checked;
    }

    private static void build(Path problem, String... kept) {
        CaseBuilder.build(Fixtures.JUDGE, ProblemFile.load(problem), null, List.of(kept));
    }

    private static List<Gap> gaps(Path problem) {
        return new GapSearch(Fixtures.JUDGE, ProblemFile.load(problem))
                .run(status -> {})
                .gaps();
    }

    private static void assertRefused(Runnable use, String... mentions) {
        assertThatThrownBy(use::run).isInstanceOf(Refusal.class).hasMessageContainingAll(mentions);
    }

    private Path fixture(String slug) throws IOException {
        return Fixtures.copy(Fixtures.TESTDATA.resolve("problems").resolve(slug), folder.resolve(slug));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "two-sum",
                "reverse-list",
                "mirror-tree",
                "weighted-mean",
                "flip-grid",
                "any-longest-word",
                "copy-graph",
                "mirror-family"
            })
    void everyTypeAndComparisonWorksInAllThreeLanguages(String slug) throws IOException {
        Stream.of(LanguageId.values()).forEach(Fixtures::require);
        build(fixture(slug));
        Checked checked = verify(folder.resolve(slug));
        assertThat(checked.faults()).isEmpty();
        assertThat(checked.passed()).asString().contains(".java: AC", ".py: AC", ".cpp: AC");
    }

    @Test
    void verifyReportsEveryFaultInOneRun() throws IOException {
        Path nim = Fixtures.myNim(folder);
        Fixtures.replace(
                nim.resolve("cases/small.json"), "{\"n\": 8}, \"expected\": false", "{\"n\": 8}, \"expected\": true");
        Fixtures.replace(nim.resolve("cases/small.json"), "{\"n\": 9}", "{\"n\": 0}");
        Fixtures.replace(nim.resolve("Game.java"), "Math.min(3,", "Math.min(2,");
        TextFiles.write(
                nim.resolve("solutions/time-limit/Quick.java"),
                "class A { boolean canWinNim(int n) { return true; } }");
        TextFiles.write(nim.resolve("solutions/wrong_answer/Lost.java"), "");
        assertThat(verify(nim).faults())
                .asString()
                .contains(
                        "small.json, line 10: n must be",
                        "small.json, case 8: the reference disagrees",
                        "not what a build makes",
                        "disagrees with a search of Game.java",
                        "Quick.java must get TLE, but gets WA",
                        "Did you mean 'wrong-answer'?");
    }

    @Tag("slow")
    @Test
    void verifyFindsAThinTimeMargin() throws IOException {
        Path sum = fixture("two-sum");
        Stream.of("accepted", "wrong-answer")
                .forEach(shelf -> Folders.delete(sum.resolve("solutions").resolve(shelf)));
        build(sum);
        Fixtures.require(LanguageId.PYTHON);
        Fixtures.replace(
                sum.resolve("problem.json"),
                "\"groups\"",
                "\"limits\": {\"timeMillis\": {\"python\": 300}}, \"groups\"");
        // These spin on their own CPU clock, so a busy machine does not change what is measured.
        String spin = "import time\ndef twoSum(nums, target):\n    start = time.process_time()\n"
                + "    while len(nums) == 2 and time.process_time() < start + %s: pass\n"
                + "    return next(p for p in combinations(range(len(nums)), 2) if nums[p[0]] + nums[p[1]] == target)\n";
        TextFiles.write(sum.resolve("solutions/accepted/slow.py"), spin.formatted(0.2));
        TextFiles.write(sum.resolve("solutions/time-limit/barely.py"), spin.formatted(0.35));
        assertThat(verify(sum)).asString().contains("more than half the limit", "barely.py needs less than 1.5 times");
    }

    @Tag("slow")
    @Test
    void mutantsFindAGapThatAKeptInputCloses() throws IOException {
        Path nim = Fixtures.myNimWithAGap(folder);
        build(nim);
        assertThat(gaps(nim)).singleElement().satisfies(gap -> {
            assertThat(gap.finding()).contains("(20) for 21");
            assertThat(gap.input()).containsExactly(Value.of(20));
        });
        build(nim, "20");
        build(nim, "24");
        assertThat(gaps(nim)).isEmpty();
    }

    @Test
    void aBuildIsTheSameEachTimeAndAFailedOneChangesNothing() throws IOException {
        Path nim = Fixtures.myNim(folder);
        Folders.delete(nim.resolve("cases"));
        build(nim);
        Fixtures.replace(
                nim.resolve("solutions/reference/Solution.java"),
                "n % 4 != 0",
                "n % 4 != 0 ^ n == 8 ^ 1 / (Integer.MAX_VALUE - n) > 9");
        assertRefused(() -> build(nim), "fails on n = 2147483647", "/ by zero");
        for (Path file : TextFiles.list(Fixtures.ROOT.resolve("problems/nim-game/cases"))) {
            assertThat(nim.resolve("cases").resolve(file.getFileName())).hasSameBinaryContentAs(file);
        }
    }

    @Test
    void aProblemsOwnCodeIsConfined() throws IOException {
        Path nim = Fixtures.myNim(folder);
        Fixtures.replace(
                nim.resolve("Cases.java"),
                "inputs.add(\"small\", n);",
                "new File(\"" + Fixtures.inSource(folder.resolve("written")) + "\").mkdir();");
        assertRefused(() -> build(nim), "Cases.java", "java.io.File.mkdir");
        assertThat(folder.resolve("written")).doesNotExist();
    }

    @Test
    void aPackageSurvivesImportExportAndImport() {
        Stream.of(LanguageId.values()).forEach(Fixtures::require);
        Path halves = folder.resolve("halves");
        assertThat(PackageImport.run(
                        Fixtures.JUDGE, Fixtures.TESTDATA.resolve("packages/halves"), halves, status -> {}, () -> true))
                .asString()
                .contains("halves.hs", "input_validators");
        Checked checked = verify(halves);
        assertThat(checked.faults()).isEmpty();
        assertThat(checked.passed())
                .asString()
                .contains(".java: AC", ".py: AC", ".cpp: AC", "rounds_down.py: WA", "of 1.5 s");
        PackageExport.run(ProblemFile.load(halves), folder.resolve("out/again"));
        PackageImport.run(
                Fixtures.JUDGE, folder.resolve("out/again"), folder.resolve("again"), status -> {}, () -> true);
        for (String name : List.of("problem.json", "statement.md", "cases/secret.json")) {
            assertThat(folder.resolve("again").resolve(name)).hasSameTextualContentAs(halves.resolve(name));
        }
    }

    @Test
    void aProblemWithAMethodIsNotExported() {
        assertRefused(
                () -> PackageExport.run(Fixtures.CATALOG.find("nim-game"), folder.resolve("out")),
                "solved by a method");
    }

    @Test
    void aPackageThatWouldBeJudgedWronglyIsNotOpened() throws IOException {
        Path source = Fixtures.copy(
                Fixtures.TESTDATA.resolve("packages/halves"),
                Files.createDirectory(folder.resolve("in")).resolve("halves"));
        Fixtures.replace(source.resolve("problem.yaml"), "limits:", "validation: custom interactive\nlimits:");
        assertRefused(
                () -> PackageImport.run(Fixtures.JUDGE, source, folder.resolve("halves"), status -> {}, () -> true),
                "interactive");
        Fixtures.replace(source.resolve("problem.yaml"), " interactive", "");
        assertRefused(
                () -> PackageImport.run(Fixtures.JUDGE, source, folder.resolve("halves"), status -> {}, () -> true),
                "needs an output validator");
        assertThat(folder.resolve("halves")).doesNotExist();
    }
}
