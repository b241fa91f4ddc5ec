package judge.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static judge.Classes.PARTLY;
import static judge.Classes.RIGHT;
import static judge.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Classes;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.CaseFiles;
import judge.engine.sandbox.Sandbox;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradingTest {
    private static final String DIVISOR = "class Solution { boolean divisorGame(int n) { return n % 2 == 0; } }";

    @TempDir
    Path folder;

    private GradeClass.Graded grade(byte[] zip) {
        return new GradedClass(folder).grade(zip);
    }

    private String attention(String id) throws IOException {
        return Classes.students(folder).get(id).get("attention").toString();
    }

    @Test
    void untidyWorkIsMarked() throws IOException {
        grade(zip(
                "__MACOSX/a/._Solution.java",
                "\0",
                "nested/w.zip",
                zip("w/x.zip", zip("Solution (1).java.txt", RIGHT)),
                "ide/src/main/Nim.java",
                "package a.b; " + RIGHT,
                "ide/src/test/NimTest.java",
                "class NimTest { void t() { new Solution().canWinNim(4); } }",
                "ide/target/Old.java",
                PARTLY,
                "twice/Solution.java",
                RIGHT,
                "twice/copy/Solution.java",
                RIGHT,
                "noExtension/nim",
                RIGHT,
                "typo/Solution.java",
                "class {"));
        assertThat(Classes.scores(folder)).isEqualTo("ide=100 nested=100 noExtension=100 twice=100 typo=0");
        assertThat(attention("ide")).isEqualTo("[]");
        assertThat(attention("typo")).contains("does not compile");
        assertThat(Classes.feedback(folder).get("typo/feedback.txt")).contains("Solution.java:1: error");
    }

    static Stream<Arguments> unmarkable() throws IOException {
        byte[] damaged = zip("Solution.java", RIGHT);
        damaged[50] ^= 4;
        return Stream.of(
                Arguments.of("A.java scores 100, work.zip/B.java scores 70", zip("A.java", RIGHT, "B.java", PARTLY)),
                Arguments.of("no source", zip("Solution.class", "x")),
                Arguments.of("for a person", zip("work.docx", zip("Solution.java", RIGHT))),
                Arguments.of("other than a zip", zip("A.java", PARTLY, "final.rar", "Rar!")),
                Arguments.of("damaged zip", "PK".getBytes(UTF_8)),
                Arguments.of("cannot be read", damaged),
                Arguments.of("is a link", zip("Solution.java", "LINK")),
                Arguments.of("leads out", zip("../../Solution.java", RIGHT)),
                Arguments.of("other zips", zip("2.zip", zip("3.zip", zip("4.zip", zip("A.java", RIGHT))))),
                Arguments.of("256 KB", zip("Solution.java", new byte[80 << 20])),
                Arguments.of("damaged tar", zip("work.tar.gz", "not a tar")),
                Arguments.of("over 1,000 characters", zip("a".repeat(65_000), "x")),
                Arguments.of("nothing readable", zip("empty/", "")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unmarkable")
    void workThatCannotBeMarkedIsNeverASilentZero(String reason, byte[] work) throws IOException {
        grade(zip("a/work.zip", work, "b/", ""));
        assertThat(Classes.scores(folder)).isEqualTo("a=null b=null");
        assertThat(attention("a")).contains(reason);
    }

    @Test
    void filesAreMatchedToProblemsAndWeighted() throws IOException {
        new GradedClass(folder)
                .assignment("{problems: {'nim-game': 10, 'divisor-game': 30}, languages: ['java']}")
                .grade(zip(
                        "both/1.java",
                        PARTLY,
                        "both/2.java",
                        DIVISOR,
                        "oneFile/All.java",
                        RIGHT + DIVISOR.replace("Solution", "Other"),
                        "half/A.java",
                        RIGHT,
                        "byPath/nim-game/A.java",
                        "class A {}",
                        "byPath/B.java",
                        DIVISOR,
                        "unsure/A.java",
                        RIGHT,
                        "unsure/photo.png",
                        "x",
                        "python/a.py",
                        "def canWinNim(n): pass"));
        assertThat(Classes.scores(folder)).isEqualTo("both=37 byPath=30 half=10 oneFile=40 python=null unsure=null");
        assertThat(attention("half")).contains("No file for divisor-game");
        assertThat(attention("python")).contains("does not allow");
        assertThat(Classes.feedback(folder).get("both/feedback.txt"))
                .contains("Score: 37 of 40", "small    WA  0/30", "Smallest failure found: canWinNim(8) returned true")
                .doesNotContain("First failure");
    }

    @Test
    void aPrivateSeedDefeatsATableOfThePublishedAnswers() throws IOException {
        String losing = CaseFiles.load(Fixtures.CATALOG.find("nim-game")).stream()
                .filter(one -> !one.expected().asBoolean())
                .map(one -> one.arguments().get(0).notation())
                .collect(joining(","));
        byte[] download = zip(
                "table.java",
                "class A { boolean canWinNim(int n) { return !List.of(" + losing + ").contains(n); } }",
                "honest.java",
                RIGHT);
        grade(download);
        assertThat(Classes.scores(folder)).isEqualTo("honest=100 table=null");
        String assignment = AssignmentSettings.template(List.of(Fixtures.CATALOG.find("nim-game")), 7)
                .replace("\"feedback\": \"counterexample\"", "\"feedback\": \"verdicts\"");
        new GradedClass(folder).assignment(assignment).grade(download);
        assertThat(Classes.students(folder)
                        .get("table")
                        .at("/problems/0/verdict")
                        .asText())
                .isEqualTo("WA");
        assertThat(Classes.students(folder).get("honest").get("score").asInt()).isEqualTo(100);
        assertThat(Classes.feedback(folder).get("table/feedback.txt"))
                .contains("large    WA")
                .doesNotContain("canWinNim(");
    }

    @Test
    void aRegradeJudgesOnlyWhatChanged() throws IOException {
        assertThat(grade(zip("a.java", RIGHT, "b.java", PARTLY)).judged()).isEqualTo(2);
        assertThat(grade(zip("a.java", PARTLY + "\n", "b.java", PARTLY)).judged())
                .isEqualTo(1);
        assertThat(Classes.scores(folder)).isEqualTo("a=70 b=70");
    }

    @Test
    void overridesCountAndTheirFileIsLeftAsItIs() throws IOException {
        String rulings = "id;score;comment\nc;62,5;Read by hand\nb;;See me\nz;1;\n";
        TextFiles.write(folder.resolve("marks/overrides.csv"), rulings);
        assertThat(grade(zip("b.java", PARTLY, "c.pdf", "%PDF")).report().warnings())
                .singleElement()
                .asString()
                .contains("'z', but no student");
        assertThat(Classes.scores(folder)).isEqualTo("b=70 c=62.5");
        assertThat(Classes.feedback(folder).get("b/feedback.txt")).contains("See me");
        assertThat(folder.resolve("marks/overrides.csv")).hasContent(rulings);
    }

    @Test
    void aBadOverrideLeavesTheEarlierMarks() throws IOException {
        byte[] download = zip("a.java", RIGHT);
        grade(zip("a.java", PARTLY));
        Files.writeString(folder.resolve("marks/overrides.csv"), "id,score,comment\na,101,\n");
        assertThatThrownBy(() -> grade(download))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("row 2", "from 0 to 100");
        assertThat(Classes.scores(folder)).isEqualTo("a=70");
    }

    @Test
    void whatAStudentIsToldDependsOnTheReasonAndNotOnItsWords() throws IOException {
        Files.writeString(folder.resolve("book.csv"), "id,mark\na,\nb,\n");
        Files.writeString(folder.resolve("own.csv"), "id,score\nb,50\nstranger,50\n");
        GradeClass.Graded graded = new GradedClass(folder)
                .gradebook("book.csv")
                .overrides("own.csv")
                .grade(zip("a/the gradebook.pdf", "%PDF", "b/the gradebook.pdf", "%PDF", "stranger/x.pdf", "%PDF"));
        assertThat(Classes.feedback(folder).get("a/feedback.txt")).contains("Handed in nothing readable");
        assertThat(GradedClass.named(graded, "b").attention()).isEmpty();
        assertThat(GradedClass.named(graded, "stranger").remarks())
                .extracting(Mark.Remark::reason)
                .containsExactly(Mark.Reason.GRADEBOOK, Mark.Reason.NOTE);
    }

    @Test
    void thoseWhoFailAlikeAreGroupedWhateverTheLine() throws IOException {
        String crashes = RIGHT.replace("n % 4", "9 / (n % 4)");
        String typo = RIGHT.replace(";", "");
        assertThat(grade(zip("a.java", crashes, "b.java", "\n" + crashes, "c.java", typo, "d.java", "\n" + typo))
                        .report()
                        .failures())
                .hasSize(2)
                .allSatisfy(failure -> {
                    assertThat(failure.students()).hasSize(2);
                    assertThat(failure.example()).doesNotContainIgnoringCase("line");
                });
    }

    @Test
    void aStudentIsToldWhichClassWasJudgedAndNothingOfFlags() throws IOException {
        grade(zip("a.java", RIGHT + RIGHT.replace("Solution", "Other")));
        assertThat(Classes.feedback(folder).get("a/feedback.txt"))
                .contains("Judged Solution.")
                .doesNotContain("--class");
    }

    @Test
    void otherPeoplesPythonNeedsTheSandboxOrConsent() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        byte[] download = zip("a.java", RIGHT, "b.py", "def canWinNim(n): return n % 4 != 0");
        try (Sandbox bare = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", "off"))) {
            Judge judge = Judge.on(bare, notice -> {}, 1);
            new GradedClass(folder).judgedBy(judge).grade(download);
            assertThat(Classes.scores(folder)).isEqualTo("a=100 b=null");
            assertThat(attention("b")).contains("--no-sandbox");
            new GradedClass(folder).judgedBy(judge.allowingUnconfined()).grade(download);
            assertThat(Classes.scores(folder)).isEqualTo("a=100 b=100");
        }
    }

    @Test
    void namesCodeAndOutputStayText() throws Exception {
        String hostile =
                "class A { boolean canWinNim(int n) { throw new Error(\"<script>alert(1)<\" + \"/script>\\0]]>\"); } } // </pre><img src=x>";
        grade(zip("=SUM(1)<b>/A.java", hostile, "plain/A.java", RIGHT));
        org.jsoup.nodes.Document report =
                org.jsoup.Jsoup.parse(folder.resolve("marks/report.html").toFile());
        assertThat(report.select("script")).hasSize(1);
        assertThat(report.select("img, [src], link")).isEmpty();
        assertThat(report.text()).contains("=SUM(1)<b>", "</pre><img src=x>", "<script>alert(1)");
        assertThat(folder.resolve("marks/grades.csv")).content(UTF_8).contains("\n'=SUM(1)<b>,'=SUM(1)<b>,0,100");
        var xml = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("marks/junit.xml").toFile());
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent()).contains("<script>alert(1)");
    }

    @Test
    void inputsAreNeverReplaced() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("marks")).resolve("grades.csv"), "id,mark\na,\n");
        assertThatThrownBy(() ->
                        new GradedClass(folder).gradebook("marks/grades.csv").grade(zip("a.java", RIGHT)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("would replace");
        assertThatThrownBy(() -> new GradedClass(folder).grade(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("inside the submissions");
    }

    @Test
    void whatIsNoZipIsRefused() {
        assertThatThrownBy(() -> grade("not a zip".getBytes(UTF_8)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not a whole zip");
    }
}
