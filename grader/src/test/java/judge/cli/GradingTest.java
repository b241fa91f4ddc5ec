package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static judge.cli.Classes.PARTLY;
import static judge.cli.Classes.RIGHT;
import static judge.cli.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.model.LanguageId;
import judge.problem.CaseFiles;
import judge.problem.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradingTest {
    private static final String DIVISOR = "class Solution { boolean divisorGame(int n) { return n % 2 == 0; } }";

    @TempDir
    Path folder;

    private Cli.Result grade(byte[] zip, String... options) throws IOException {
        return Classes.grade(new Cli(folder), folder, zip, options);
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
                        "class {"))
                .succeeded();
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
                Arguments.of(
                        "seems to need",
                        zip("Helper.java", "class Helper {}", "B.java", RIGHT.replace("n % 4", "Helper.n"))),
                Arguments.of("nothing readable", zip("empty/", "")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unmarkable")
    void workThatCannotBeMarkedIsNeverASilentZero(String reason, byte[] work) throws IOException {
        grade(zip("a/work.zip", work, "b/", "")).succeeded();
        assertThat(Classes.scores(folder)).isEqualTo("a=null b=null");
        assertThat(attention("a")).contains(reason);
    }

    @Test
    void filesAreMatchedToProblemsAndWeighted() throws IOException {
        Files.writeString(
                folder.resolve("hw.json"), "{problems: {'nim-game': 10, 'divisor-game': 30}, languages: ['java']}");
        grade(
                        zip(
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
                                "def canWinNim(n): pass"),
                        "--assignment",
                        "hw.json")
                .succeeded();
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
        grade(download).succeeded();
        assertThat(Classes.scores(folder)).isEqualTo("honest=100 table=100");
        new Cli(folder)
                .run("assignment", "new", "hw.json", "--problems", "nim-game")
                .succeeded();
        new Cli(folder).run("assignment", "new", "hw.json").wasRefused("already exists");
        Fixtures.replace(folder.resolve("hw.json"), "\"feedback\": \"counterexample\"", "\"feedback\": \"verdicts\"");
        grade(download, "--assignment", "hw.json").succeeded();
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
    void aRegradeJudgesOnlyWhatChangedAndKeepsTheOverrides() throws IOException {
        assertThat(grade(zip("a.java", RIGHT, "b.java", PARTLY, "c.pdf", "%PDF"))
                        .out())
                .contains("2 files judged");
        String rulings = "id;score;comment\nc;62,5;Read by hand\nb;;See me\nz;1;\n";
        Files.writeString(folder.resolve("marks/overrides.csv"), rulings);
        assertThat(grade(zip("a.java", PARTLY + "\n", "b.java", PARTLY, "c.pdf", "%PDF"))
                        .out())
                .contains("1 file judged", "'z', but no student");
        assertThat(Classes.scores(folder)).isEqualTo("a=70 b=70 c=62.5");
        assertThat(Classes.feedback(folder).get("b/feedback.txt")).contains("See me");
        assertThat(folder.resolve("marks/overrides.csv")).hasContent(rulings);
        Files.writeString(folder.resolve("marks/overrides.csv"), "id,score,comment\nc,101,\n");
        grade(zip("a.java", RIGHT)).wasRefused("row 2", "from 0 to 100");
        assertThat(Classes.scores(folder)).isEqualTo("a=70 b=70 c=62.5");
    }

    @Test
    void otherPeoplesPythonNeedsTheSandboxOrConsent() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        byte[] download = zip("a.java", RIGHT, "b.py", "def canWinNim(n): return n % 4 != 0");
        Cli bare = new Cli(folder).with("JUDGE_SANDBOX", "off");
        assertThat(Classes.grade(bare, folder, download).succeeded().out()).contains("--no-sandbox");
        assertThat(Classes.scores(folder)).isEqualTo("a=100 b=null");
        Classes.grade(bare, folder, download, "--no-sandbox").succeeded();
        assertThat(Classes.scores(folder)).isEqualTo("a=100 b=100");
    }

    @Test
    void namesCodeAndOutputStayText() throws Exception {
        String hostile =
                "class A { boolean canWinNim(int n) { throw new Error(\"<script>alert(1)<\" + \"/script>\\0]]>\"); } } // </pre><img src=x>";
        grade(zip("=SUM(1)<b>/A.java", hostile, "plain/A.java", RIGHT)).succeeded();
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
        grade(zip("a.java", RIGHT), "--gradebook", "marks/grades.csv").wasRefused("would replace");
        grade("not a zip".getBytes(UTF_8)).wasRefused("not a whole zip");
        new Cli(folder).run("grade", ".", "--problems", "292", "--out", "marks").wasRefused("inside the submissions");
    }

    @Test
    void similaritySeesThroughRenamingAndReorderingButNotBrevity() throws IOException {
        Path entries = folder.resolve("entries");
        String original = Files.readString(Path.of(Cli.solution("predict-the-winner/accepted/BestTotal.java")));
        int helper = original.indexOf("    private int best");
        String reordered = "class Mine { // my own\n" + original.substring(helper, original.lastIndexOf('}'))
                + original.substring(original.indexOf('{') + 1, helper) + "}";
        TextFiles.write(entries.resolve("original.java"), original);
        TextFiles.write(
                entries.resolve("copy/Mine.java"),
                reordered
                        .replace("memo", "cache")
                        .replace("best", "solve")
                        .replace("20", "25")
                        .replace("\n    ", "\n\n\t")
                        .replace("class Mine {", "class Mine"));
        TextFiles.write(
                entries.resolve("other.java"),
                Files.readString(Path.of(Cli.solution("predict-the-winner/accepted/Table.java"))));
        TextFiles.write(entries.resolve("short1.java"), RIGHT);
        TextFiles.write(entries.resolve("short2.java"), RIGHT);
        JsonNode raised =
                new Cli(folder).run("similar", "entries", "--json").succeeded().json();
        assertThat(raised.get("pairs")).hasSize(1);
        assertThat(raised.at("/pairs/0/a").asText() + " "
                        + raised.at("/pairs/0/b").asText())
                .isEqualTo("copy original.java");
        assertThat(raised.at("/pairs/0/similarity").asDouble()).isGreaterThan(0.9);
        assertThat(raised.get("shipped").findValuesAsText("b"))
                .contains("predict-the-winner/solutions/accepted/Table.java");
        assertThat(new Cli(folder)
                        .run("similar", "entries", "--json", "--min", "0")
                        .json()
                        .get("pairs"))
                .hasSize(10);
        for (int i = 0; i < 30; i++) {
            TextFiles.write(entries.resolve("many" + i + ".java"), original);
        }
        double common = new Cli(folder)
                .run("similar", "entries", "--json")
                .json()
                .at("/pairs/0/similarity")
                .asDouble();
        assertThat(common).as("a source that many copied").isBetween(0.85, 0.99);
    }
}
