package judge.authoring.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands add to their use cases: flags in, and words out. */
class ProblemCommandsTest {
    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder).with("JUDGE_PROBLEMS", folder);
    }

    @Test
    void theGuideWorksWordForWord() throws IOException {
        String guide = Files.readString(Fixtures.ROOT.resolve("docs/teacher/your-own-problem.md"));
        cli().run("problem", "new", "two-sum", "--signature", "int[] twoSum(int[] nums, int target)")
                .succeeded();
        cli().run("problem", "build", "two-sum").wasRefused("two-sum was not built");
        Matcher files = Pattern.compile("(?s)`two-sum/([\\w/.]+)`:\n\n```\\w*\n(.*?)```")
                .matcher(guide);
        assertThat(files.results()
                        .peek(file -> TextFiles.write(folder.resolve("two-sum").resolve(file.group(1)), file.group(2)))
                        .toList())
                .hasSize(4);
        assertThat(guide)
                .contains(cli().run("problem", "build", "two-sum").succeeded().out());
        cli().run("problem", "verify", "two-sum").succeeded();
        cli().run("problem", "new", "two-sum", "--stdio").wasRefused("already");
    }

    @Test
    void filesSavedByOtherEditorsAreRead() throws IOException {
        Path nim = Fixtures.myNim(folder);
        for (String name : List.of("problem.json", "cases/small.json")) {
            String text = Files.readString(nim.resolve(name)).replaceFirst("}\n( *])", "}, // the last\n$1");
            Files.writeString(nim.resolve(name), "\uFEFF/* mine */" + text.replace("\n", "\r\n"));
        }
        cli().run("submit", "my-nim", Cli.solution("nim-game/reference/Solution.java"))
                .succeeded();
    }

    @Test
    void aGroupWithoutCasesIsRefused() throws Exception {
        Path nim = Fixtures.myNim(folder);
        Files.writeString(nim.resolve("cases/small.json"), "[]");
        cli().run("submit", "my-nim", Cli.solution("nim-game/reference/Solution.java"))
                .wasRefused("holds no cases");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"bounds\"|\"bonuds\"|line 13, \"bonuds\": unknown key. Did you mean 'bounds'?",
                "2147483647|2147483648|\"bounds.n.max\": expected a whole number from 1",
                "\"large\": 40|\"large\": 50|add up to 110",
                "(int n)|(integer n)|'integer' is not a type",
                "\"formatVersion\": 2|\"formatVersion\": 4|Update the judge",
                "\"easy\",|\"easy\"|line 5: this is not valid JSON",
                "\"order\": 10|\"title\": \"x\"|Duplicate field"
            })
    void aFaultInTheDescriptionIsNamedAndHidesNoOtherProblem(String old, String replacement, String cause)
            throws IOException {
        Fixtures.replace(Fixtures.myNim(folder).resolve("problem.json"), old, replacement);
        cli().run("show", "my-nim").wasRefused("problem.json", cause);
        Cli.Result list = cli().run("list", "--json").succeeded();
        assertThat(list.json()).hasSize(14);
        assertThat(list.err()).contains(cause);
    }

    @Tag("slow")
    @Test
    void aGapComesWithTheCommandThatClosesIt() throws IOException {
        Fixtures.myNimWithAGap(folder);
        cli().run("problem", "build", "my-nim", "--keep=24").succeeded();
        Cli.Result verified = cli().run("problem", "verify", "my-nim", "--mutants");
        assertThat(verified.status()).isEqualTo(1);
        assertThat(verified.out()).contains("judge problem build my-nim --keep=20", "1 gap");
    }

    @Test
    void importAndExportSayWhatWasLeftBehind() {
        assertThat(cli().run(
                                "problem",
                                "import",
                                Fixtures.TESTDATA.resolve("packages/halves").toString())
                        .succeeded()
                        .out())
                .containsSubsequence("Wrote", "Not carried over", "halves.hs");
        assertThat(cli().run("problem", "export", "halves", "--out", "out/again")
                        .succeeded()
                        .out())
                .contains("Wrote");
    }

    @Test
    void aNewProblemIsPrivateAndAnOlderHomeBecomesSo() throws IOException {
        Fixtures.assumeUnix();
        var open = PosixFilePermissions.fromString("rwxr-xr-x");
        Path home = Files.setPosixFilePermissions(Files.createDirectories(folder.resolve("home/problems")), open)
                .getParent();
        Files.setPosixFilePermissions(home, open);
        Files.writeString(home.resolve("holiday.txt"), "Not the judge's.");
        cli().run("list").succeeded();
        assertThat(Fixtures.openToOthers(home)).contains(home).doesNotContain(home.resolve("problems"));
        Files.delete(home.resolve("holiday.txt"));
        Path shared = Files.setPosixFilePermissions(Files.createDirectory(folder.resolve("shared")), open);
        cli().run("problem", "new", "exam", "--stdio", "--dir", "shared").succeeded();
        assertThat(ProblemFile.load(shared.resolve("exam")).listing().isPrivate())
                .isTrue();
        assertThat(Fixtures.openToOthers(shared)).containsExactly(shared);
        assertThat(Fixtures.openToOthers(home)).isEmpty();
    }

    @Test
    void whatIsNotTheJudgesKeepsItsModeAndWhatHoldsASeedOrAnswersIsPrivate() throws IOException {
        Fixtures.assumeUnix();
        var open = PosixFilePermissions.fromString("rwxr-xr-x");
        Path home = Files.setPosixFilePermissions(
                Files.createDirectories(folder.resolve("home/.git")).getParent(), open);
        Path shared = Files.setPosixFilePermissions(Files.createDirectory(folder.resolve("shared")), open);
        Files.createSymbolicLink(home.resolve("problems"), shared);
        cli().run("list").succeeded();
        assertThat(List.of(home, shared))
                .allSatisfy(
                        kept -> assertThat(Files.getPosixFilePermissions(kept)).isEqualTo(open));
        cli().run("assignment", "new", "shared/exam.json").succeeded();
        TextFiles.write(
                folder.resolve("class/ada/Solution.java"),
                "class Solution { boolean canWinNim(int n) { return true; } }");
        cli().run("grade", "class", "--assignment", "shared/exam.json", "--out", "shared/marks")
                .succeeded();
        assertThat(Fixtures.openToOthers(shared)).containsExactly(shared);
    }

    @Test
    void aBackupNamesAPlaceThatIsAwayAndPublishesNothingThatWasOnNoList() throws IOException {
        cli().run("problem", "new", "final", "--stdio", "--dir", "exams").succeeded();
        cli().run("problem", "new", "resit", "--stdio", "--dir", "stick").succeeded();
        Files.move(folder.resolve("stick"), folder.resolve("away"));
        assertThat(cli().run("backup", "copy").succeeded().out())
                .contains("Not in it: " + folder.resolve("stick/resit"));
        assertThat(folder.resolve("copy/backup.json")).content().contains("resit");
        assertThat(folder.resolve("copy/other-problems/final/problem.json")).exists();
        assertThat(folder.resolve("copy/problems/final")).doesNotExist();
        assertThat(folder.resolve("copy/other-problems/nim-game/statement.md"))
                .as("a shipped one that lies in a folder, where it can be edited")
                .hasSameBinaryContentAs(Fixtures.ROOT.resolve("problems/nim-game/statement.md"));
        assertThat(folder.resolve("copy/problems/nim-game")).doesNotExist();
    }
}
