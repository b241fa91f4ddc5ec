package judge.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.Classes.PARTLY;
import static judge.Classes.RIGHT;
import static judge.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import judge.Classes;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.marking.marks.Mark;
import judge.marking.settings.CreditRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What work earns under an assignment's rules. */
class CreditRulesTest {
    private static final String ONE_MISTAKE = RIGHT.replace("% 4", "% 5");

    @TempDir
    Path folder;

    @Test
    void aGroupEarnsByWhatItPassesBeyondAConstant() throws IOException {
        new GradedClass(folder)
                .assignment("{problems: {'nim-game': 10}, credit: 'cases'}")
                .grade(zip(
                        "partly.java",
                        PARTLY,
                        "true.java",
                        RIGHT.replace("n % 4 != 0", "true"),
                        "false.java",
                        RIGHT.replace("n % 4 != 0", "false")));
        // Of the 20 small cases it fails one, and true passes 15: four fifths of 30.
        assertThat(Classes.scores(folder)).isEqualTo("false=0 partly=9.4 true=0");
        assertThat(Classes.feedback(folder).get("partly/feedback.txt"))
                .contains("24/30", "19 of 20 passed", "above 15", "9.4 of 10");
    }

    @Test
    void aGroupThatAConstantPassesIsAllOrNothingAndOneEndsAtItsFirstOverrun() throws IOException {
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'stone-game': 100, 'nim-game': 100}, credit: 'cases'}")
                .grade(zip(
                        "b/",
                        "",
                        "a/S.java",
                        "class S { boolean stoneGame(int[] p) { return p[0] % 2 != 0; } }",
                        "a/N.java",
                        "class N { boolean canWinNim(int n) { while (n == 8) {} return n % 4 != 0; } }"));
        Mark mark = GradedClass.named(graded, "a");
        assertThat(mark.percent("stone-game")).isZero();
        assertThat(mark.answer("stone-game").orElseThrow().finding().groups()).anyMatch(group -> group.passed() > 10);
        assertThat(mark.answer("nim-game")
                        .orElseThrow()
                        .finding()
                        .groups()
                        .get(1)
                        .passed())
                .isLessThan(8);
        assertThat(mark.percent("nim-game")).isEqualTo(70);
    }

    @Test
    void aGroupGoesOnAfterAStackOverflowButNotAfterThreeInARow() throws IOException {
        String endless = "boolean canWinNim(int n) { return %s ? !canWinNim(n) : n %% 4 != 0; }";
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'292': 100}, credit: 'cases'}")
                .grade(zip(
                        "once.java", endless.formatted("n == 8"), "thrice.java", endless.formatted("n > 7 && n < 11")));
        assertThat(graded.report().marks())
                .extracting(
                        mark -> mark.answers().get(0).finding().groups().get(1).passed())
                .containsExactly(19, 7);
    }

    @net.jqwik.api.Property(seed = "14", tries = 300)
    void creditRisesWithTheCasesPassedAndIsFullOnlyForAll(@net.jqwik.api.ForAll Random random) {
        CreditRules creditRules = CreditRules.PLAIN.withCredit(CreditRules.Credit.CASES);
        int size = 1 + random.nextInt(250);
        int constant = random.nextInt(size + 1);
        int worth = 1 + random.nextInt(100);
        List<Double> points = IntStream.range(0, size)
                .mapToObj(passed -> creditRules.points(
                        new Finding.GroupScore("g", Verdict.WA, Points.NONE, Points.of(worth), passed, size, constant)))
                .toList();
        assertThat(points).isSorted().allMatch(earned -> earned < worth);
        assertThat(points.subList(0, Math.min(size, constant + 1))).containsOnly(0.0);
    }

    @Test
    void aNearMissEarnsItsShareUnlessItBreaksARule() throws IOException {
        String sorting = "{ Arrays.sort(new int[0]);\n return";
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment(
                        "{problems: {'nim-game': 100}, nearMissPercent: 90, forbid: {java: ['java.util.Arrays.sort']}}")
                .grade(zip(
                        "near.java", "\n" + ONE_MISTAKE,
                        "sorts.java", RIGHT.replace("{ return", sorting),
                        "typo.java", RIGHT.replace("{ return", sorting).replace("0;", "0"),
                        "greedy.java", RIGHT.replace("% 4", "% 3")));
        assertThat(Classes.scores(folder)).isEqualTo("greedy=90 near=90 sorts=0 typo=0");
        assertThat(Classes.feedback(folder).get("near/feedback.txt"))
                .contains("one change from right", "line 2 of near.java");
        assertThat(GradedClass.named(graded, "sorts").attention())
                .singleElement()
                .asString()
                .contains("java.util.Arrays.sort (line 1 of sorts.java)");
        assertThat(Classes.students(folder)
                        .get("greedy")
                        .at("/problems/0/mistake")
                        .asText())
                .isEqualTo("Takes the largest move for the period");
        assertThat(folder.resolve("marks/report.html")).content(UTF_8).contains("Known mistakes", "Near misses (2)");
    }

    @Test
    void aForbiddenNameThatDoesNotExistIsRefused() {
        assertThatThrownBy(() ->
                        new GradedClass(folder).assignment("{problems: {'292': 1}, forbid: {java: ['Arrays.srot']}}"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("Arrays.srot", "would forbid nothing");
    }

    @Test
    void aTableASilentZeroAndAnIdleSeedAreFlagged() throws IOException {
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'game-of-stones': 100}, seed: 5}")
                .grade(zip(
                        "table.java",
                        "String gameOfStones(int n) { return \"" + "0011111".repeat(15)
                                + "\".charAt(n) == '1' ? \"First\" : \"Second\"; }",
                        "crash.java",
                        "String gameOfStones(int n) { throw new Error(); }"));
        assertThat(Classes.scores(folder)).isEqualTo("crash=0 table=null");
        assertThat(GradedClass.named(graded, "table").attention()).asString().contains("own inputs or answers");
        assertThat(GradedClass.named(graded, "crash").attention())
                .singleElement()
                .asString()
                .contains("never gave an answer");
        assertThat(graded.report().warnings()).singleElement().asString().contains("no fresh case to game-of-stones");
    }

    @Test
    void theAttemptThatEarnsMostAfterTheLateRuleCounts() throws IOException {
        String file = "Nim_%s_attempt_2031-03-%s-10-00-00_%s";
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'292': 100}, due: '2031-03-04', late: {percentPerDay: 20}}")
                .grade(zip(
                        file.formatted("early", "04", "A.java"), PARTLY,
                        file.formatted("early", "06", "A.java"), RIGHT,
                        file.formatted("later", "04", "A.java"), PARTLY,
                        file.formatted("later", "05", "A.java"), RIGHT,
                        file.formatted("paper", "03", "A.java"), PARTLY,
                        file.formatted("paper", "04", "A.pdf"), "%PDF",
                        file.formatted("gone", "20", "A.java"), RIGHT));
        assertThat(Classes.scores(folder)).isEqualTo("early=70 gone=0 later=80 paper=null");
        assertThat(GradedClass.named(graded, "early").notes())
                .singleElement()
                .asString()
                .contains("2031-03-04 10:00 counts", "earns 60");
        assertThat(GradedClass.named(graded, "gone").attention())
                .singleElement()
                .asString()
                .contains("loses it all");
    }

    @Test
    void helpersTestsTarsAndAWrongNameNeedNoMarkingByHand() throws IOException {
        String divisor = "class D { boolean divisorGame(int n) { return n % 2 == 0; } }";
        new GradedClass(folder)
                .assignment("{problems: {'nim-game': 10, 'divisor-game': 30}}")
                .grade(zip(
                        "tar/hw.tar-1.gz",
                                Classes.tarGz(
                                        "./hw/A.java",
                                        RIGHT.replace("4", "Util.N"),
                                        "./hw/Util.java",
                                        "class Util { static int N = 4; }",
                                        "./hw/D.java",
                                        divisor),
                        "junit/src/main/A.java", RIGHT,
                        "junit/src/test/ATest.java",
                                "import org.junit.Test; class ATest { @Test void canWinNim() { new Solution(); } }",
                        "junit/D.java", divisor,
                        "named/Heap.java", RIGHT.replace("canWinNim", "nimWinner"),
                        "named/D.java", divisor,
                        "better/Old.java", PARTLY,
                        "better/Test.java", RIGHT));
        assertThat(Classes.scores(folder)).isEqualTo("better=null junit=40 named=30 tar=40");
        assertThat(Classes.feedback(folder).get("named/feedback.txt"))
                .contains("Expected: boolean canWinNim", "Found:    boolean nimWinner");
    }

    @Test
    void feedbackHasTheWholeCounterexampleAndNothingOfACheckersCrash() throws IOException {
        new GradedClass(folder)
                .assignment("{problems: {'stone-game': 1}}")
                .grade(zip("a.java", "boolean stoneGame(int[] piles) { return piles.length < 100; }"));
        assertThat(Classes.feedback(folder).get("a/feedback.txt")).containsPattern("Input: .*\\[(\\d+, ?){99,}\\d+]");

        Path nim = Fixtures.myNim(folder);
        Fixtures.replace(nim.resolve("problem.json"), "\"groups\"", "\"comparison\": {\"checker\": true}, \"groups\"");
        TextFiles.write(nim.resolve("Checker.java"), "class Check implements Checker { broken }");
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'" + Fixtures.inSource(nim) + "': 1}, feedback: 'cases'}")
                .grade(zip("a.java", RIGHT));
        assertThat(GradedClass.named(graded, "a").attention()).anyMatch(text -> text.contains(nim.toString()));
        assertThat(Classes.feedback(folder).get("a/feedback.txt"))
                .contains("could not mark")
                .doesNotContain(folder.toString());
    }
}
