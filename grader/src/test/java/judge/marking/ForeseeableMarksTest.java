package judge.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.Client;
import judge.Fixtures;
import judge.engine.files.CsvTable;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Sandbox;
import judge.marking.marks.Mark;
import judge.marking.settings.WeakProblems;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No mark of {@code grade} depends on what the teacher cannot see. */
class ForeseeableMarksTest {
    private static final String LATE_RULE =
            "{problems: {'nim-game': 100}, due: '2031-03-10', late: {percentPerDay: 10}, extensions: {%s}}";

    @TempDir
    Path folder;

    private static byte[] zip(String name, String text) {
        return Zip.of(Map.of(name, text.getBytes(UTF_8)), Set.of());
    }

    @Test
    void anExtensionThatTheDueTimeHasOvertakenMakesNobodyLate() {
        var graded = new GradedClass(folder)
                .assignment(LATE_RULE.formatted("bob: '2031-03-06'"))
                .grade(zip("HW_bob_attempt_2031-03-09-12-00-00_A.java", Client.NIM));
        assertThat(graded.report().marks()).singleElement().satisfies(mark -> {
            assertThat(mark.id()).isEqualTo("bob");
            assertThat(mark.score()).hasValue(100);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anExtensionIsItsOwnersWhoeverOfTheGroupUploaded(int uploader) {
        TextFiles.write(
                folder.resolve("book.csv"),
                "Student,ID,Section,Nim (1)\nPoints Possible,,,10\nAa,1,,\nBb,2,,\nCc,3,,\n");
        TextFiles.write(folder.resolve("groups.csv"), "name,canvas_user_id,group_name\nAa,1,Oak\nBb,2,Oak\nCc,3,Oak\n");
        var graded = new GradedClass(folder)
                .assignment(LATE_RULE.formatted("'1': '2031-03-20'"))
                .gradebook("book.csv")
                .groups("groups.csv")
                .grade(zip("oak_LATE_" + uploader + "_88317_A.java", Client.NIM));
        Map<String, Boolean> marked = new TreeMap<>();
        graded.report()
                .marks()
                .forEach(mark -> mark.rows()
                        .forEach(row -> marked.put(row.name(), mark.score().isPresent())));
        assertThat(marked)
                .as("the others are late by an unknown time")
                .isEqualTo(Map.of("Aa", true, "Bb", false, "Cc", false));
    }

    @Test
    void aRerunThatCanJudgeLessIsRefusedAndChangesNothing() {
        Fixtures.require(LanguageId.PYTHON);
        byte[] download = Zip.of(
                Map.of(
                        "ada/a.py",
                        "def canWinNim(n): return n % 4 > 0".getBytes(UTF_8),
                        "bo/A.java",
                        Client.NIM.getBytes(UTF_8)),
                Set.of());
        try (Sandbox bare = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", "off"))) {
            Judge careful = Fixtures.judge(bare, true);
            new GradedClass(folder).judgedBy(careful.allowingUnconfined()).grade(download);
            String before = TextFiles.read(folder.resolve("marks/results.json"));
            assertThatThrownBy(() -> new GradedClass(folder).judgedBy(careful).grade(download))
                    .hasMessageContaining("1 student (ada) would lose the mark")
                    .hasMessageContaining("--no-sandbox");
            assertThat(TextFiles.read(folder.resolve("marks/results.json"))).isEqualTo(before);
        }
    }

    @Test
    void aListOfTheCasesGetsNoMarkInGradeOrInGradescope() {
        String table = IntStream.rangeClosed(1, 100)
                .filter(n -> n % 7 < 2)
                .mapToObj(Integer::toString)
                .collect(joining(
                        ", ",
                        "class Result { static String gameOfStones(int n) { return List.of(",
                        ").contains(n) ? \"Second\" : \"First\"; } }"));
        var report = new GradedClass(folder)
                .assignment("{problems: {'game-of-stones': 100}}")
                .grade(zip("ada/A.java", table))
                .report();
        Mark mark = report.marks().get(0);
        assertThat(mark.score()).isEmpty();
        assertThat(mark.attention()).asString().contains("lists the cases' own inputs", "would score 100");
        assertThat(Gradescope.results(report.settings(), mark, folder.resolve("none.json")))
                .startsWith("{\"score\":0,")
                .contains("not final");
    }

    @Test
    void onlyTheProblemsThatAConstantOrASmallTableSolvesAreNamed() {
        assertThat(WeakProblems.of(Fixtures.CATALOG.all()))
                .map(warning -> warning.replaceFirst("[:,].*", ""))
                .containsExactlyInAnyOrder(
                        "stone-game is solved by a constant",
                        "game-of-stones has only 100 possible inputs",
                        "chessboard-game has only 225 possible inputs",
                        "guess-number-higher-or-lower-ii has only 200 possible inputs",
                        "divisor-game has only 1");
    }

    @Test
    void aRosterOrADownloadFarPastItsLimitIsRefused() throws IOException {
        assertThatThrownBy(() -> CsvTable.of("Ada Ash\n".repeat(1_000_000).getBytes(UTF_8), "roster.csv"))
                .hasMessageContaining("10,000 people at most");
        Map<String, byte[]> notes = IntStream.range(0, 70_000)
                .boxed()
                .collect(Collectors.toMap(i -> "notes/" + i + ".txt", i -> new byte[0]));
        byte[] zip = Zip.of(notes, Set.of());
        assertThat(Zip.open(new SeekableInMemoryByteChannel(zip), 69_999))
                .as("more than the old format can count")
                .isEmpty();
        assertThatThrownBy(() -> new GradedClass(folder).grade(zip)).hasMessageContaining("over 10,000 students");
    }

    @Test
    void gradescopeTooShowsThreeFailingInputsInAll() {
        Path metadata = folder.resolve("submission_metadata.json");
        List<String> results = new ArrayList<>();
        for (int from : List.of(12, 16, 20, 24, 16)) {
            var report = new GradedClass(folder)
                    .grade(zip(
                            "ada/A.java",
                            "class A { boolean canWinNim(int n) { return n % 4 != 0 || n >= " + from + "; } }"))
                    .report();
            results.add(Gradescope.results(report.settings(), report.marks().get(0), metadata));
            TextFiles.write(
                    metadata,
                    results.stream()
                            .map(one -> "{\"results\": " + one + "}")
                            .collect(joining(",", "{\"previous_submissions\": [{\"results\": null},", "]}")));
        }
        assertThat(results).map(text -> text.contains("canWinNim(")).containsExactly(true, true, true, false, true);
    }

    @Test
    void whatAProblemAddsToEachSolutionIsNotTheStudentsAndAFailedSampleCostsUnderAnyCredit() {
        String cases = IntStream.rangeClosed(2, 5)
                .mapToObj(n -> "{input: {stdin: '%d'}, expected: '%d'}".formatted(n, n))
                .collect(joining(",", "[", "]"));
        Map.of(
                        "problem.json", "{formatVersion: 1, title: 'T', textForm: 'standard', groups: {secret: 100}}",
                        "cases/sample.json", "[{input: {stdin: '1'}, expected: '1'}]",
                        "cases/secret.json", cases,
                        "include/java/Helper.java", "class Helper { static int same(int n) { return Math.abs(n); } }")
                .forEach((name, text) -> TextFiles.write(folder.resolve("echo").resolve(name), text));
        String source =
                "class A { public static void main(String[] a) { int n = new Scanner(System.in).nextInt(); System.out.println(%s); } }";
        var graded = new GradedClass(folder)
                .assignment("{problems: {'" + Fixtures.inSource(folder.resolve("echo"))
                        + "': 100}, credit: 'cases', forbid: {java: ['Math.abs']}}")
                .grade(Zip.of(
                        Map.of(
                                "ada/A.java",
                                source.formatted("n").getBytes(UTF_8),
                                "bo/A.java",
                                source.formatted("n > 1 ? n : 77").getBytes(UTF_8)),
                        Set.of()));
        assertThat(GradedClass.named(graded, "ada").score()).hasValue(100);
        assertThat(GradedClass.named(graded, "bo").score().orElseThrow()).isBetween(1.0, 99.0);
    }
}
