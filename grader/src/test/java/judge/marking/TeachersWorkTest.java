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
import judge.Classes;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Folders;
import judge.marking.marks.Mark;
import judge.marking.report.ClassReport;
import judge.marking.report.MarkChange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that the teacher has decided is lost or misread. */
class TeachersWorkTest {
    private static final String TWO =
            "{problems: {'nim-game': 100, 'divisor-game': 100}, due: '2031-03-04', late: {percentPerDay: 10}}";

    @TempDir
    Path folder;

    private GradedClass withBook(String rows) {
        TextFiles.write(folder.resolve("book.csv"), "id,Mark /20\n" + rows.replace(" ", "\n"));
        return new GradedClass(folder).gradebook("book.csv");
    }

    private void override(String text) {
        TextFiles.write(folder.resolve("marks/overrides.csv"), text);
    }

    private String cells() {
        return TextFiles.read(folder.resolve("marks/gradebook.csv"))
                .lines()
                .skip(1)
                .collect(joining(" "));
    }

    @Test
    void aCellStaysUnlessTheJudgeWroteItOrIsToldToReplaceIt() throws IOException {
        GradeClass.Graded first = withBook("a, b,16 c,20 d,excused")
                .grade(zip("a.java", RIGHT, "b.java", RIGHT, "c.java", RIGHT, "d.java", RIGHT));
        assertThat(cells()).isEqualTo("a,20 b,16 c,20 d,excused");
        assertThat(first.report().needingAttention()).extracting(Mark::id).containsExactly("b", "d");
        assertThat(Classes.feedback(folder).get("b/feedback.txt")).containsPattern("In the gradebook +16 of 20");

        Folders.delete(folder.resolve("marks/.judged"));
        byte[] worse = zip("a.java", PARTLY, "b.java", PARTLY, "c.java", PARTLY);
        withBook("a,20.00 b,16 c,20").grade(worse);
        assertThat(cells())
                .as("c's mark was the teacher's before it was the judge's")
                .isEqualTo("a,14 b,16 c,20");

        GradeClass.Graded replaced = withBook("a,20 b,16 c,").replacing().grade(worse);
        assertThat(cells()).isEqualTo("a,14 b,14 c,14");
        assertThat(replaced.report().needingAttention())
                .flatExtracting(Mark::attention)
                .containsExactly("The gradebook's 16 was replaced by 14.");
    }

    @Test
    void whatTheTeacherWroteAroundTheJudgesCommentStays() throws IOException {
        String old = "Score: 100/100. nim-game: Accepted, 100%.";
        String now = "Score: 70/100. nim-game: Wrong Answer, 70%.";
        GradedClass course = new GradedClass(folder).gradebook("book.csv");
        TextFiles.write(folder.resolve("book.csv"), "id,mark,comment\na,,\nb,,\nc,,\n");
        override("id,comment\nc,See me\n");
        course.grade(zip("a.java", RIGHT, "b.java", RIGHT, "c.java", RIGHT));
        TextFiles.write(
                folder.resolve("book.csv"),
                "id,mark,comment\na,100,\"@ Well done!\"\nb,100,\"Good. @\"\nc,100,\"@ See me || Neat\"\n"
                        .replace("@", old));
        override("id,comment\nc,Seen\n");
        course.grade(zip("a.java", PARTLY, "b.java", PARTLY, "c.java", PARTLY));
        assertThat(cells().replace(now, "@"))
                .isEqualTo("a,70,\"@ || Well done!\" b,70,\"@ || Good.\" c,70,\"@ Seen || Neat\"");
    }

    @Test
    void overridesOnSeveralAttemptsDoWhatTheySay() throws IOException {
        String file = "HW_%s_attempt_2031-03-%s-12-00-00_%s.java";
        String divisor = "class D { boolean divisorGame(int n) { return n % 2 == 0; } }";
        byte[] download = zip(
                file.formatted("scored", "04", "N"),
                RIGHT.replace("!=", "=="),
                file.formatted("scored", "07", "N"),
                RIGHT,
                file.formatted("days", "04", "N"),
                RIGHT,
                file.formatted("days", "07", "N"),
                RIGHT,
                file.formatted("apart", "03", "N"),
                RIGHT,
                file.formatted("apart", "04", "D"),
                divisor,
                file.formatted("both", "07", "N"),
                RIGHT);
        GradedClass course = new GradedClass(folder).assignment(TWO);
        assertThat(GradedClass.named(course.grade(download), "apart").attention())
                .asString()
                .contains("name the earlier one's file")
                .doesNotContain("scores 0");
        assertThat(Classes.scores(folder)).isEqualTo("apart=null both=70 days=100 scored=70");
        override(
                "id,problem,score,daysLate,file,adjust\nscored,nim-game,80\ndays,,,1\napart,nim-game,,,N.java\nboth,,,1,,5\n");
        assertThat(GradedClass.named(course.grade(download), "both").attention())
                .noneMatch(text -> text.contains("override"));
        assertThat(Classes.scores(folder)).isEqualTo("apart=200 both=95 days=100 scored=80");
    }

    @Test
    void anOlderJudgesResultsTellWhatItWrote() throws IOException {
        withBook("a,").grade(zip("a.java", RIGHT));
        Files.delete(folder.resolve("marks/.marks.json"));
        assertThat(withBook("a,20").grade(zip("a.java", PARTLY)).report().changes())
                .singleElement()
                .extracting(MarkChange::span)
                .isEqualTo("100 to 70");
        assertThat(cells()).isEqualTo("a,14");
    }

    @Test
    void anOutputThatWasEditedIsSetAside() throws IOException {
        withBook("a,").grade(zip("a.java", RIGHT));
        Fixtures.replace(folder.resolve("marks/gradebook.csv"), "a,20", "a,17");
        assertThat(withBook("a,").grade(zip("a.java", RIGHT)).report().warnings())
                .singleElement()
                .asString()
                .contains("edited-1-gradebook.csv");
        assertThat(folder.resolve("marks/edited-1-gradebook.csv")).content().contains("a,17");
    }

    @Test
    void overridesNameAProblemAdjustAssignAFileAndGiveDaysLate() throws IOException {
        override("""
                id,problem,score,adjust,file,Days late,comment,scroe
                one,292,90,,,,A semicolon
                paper,divisor-game,8 of 10,,,,
                plus,,,+5,,,
                plus,nim-game,,-20,,,
                rivals,nim-game,,,b.java,,
                late,,,5,,2,
                """);
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment(TWO)
                .grade(zip(
                        "one/A.java",
                        PARTLY,
                        "paper/A.java",
                        RIGHT,
                        "paper/rest.pdf",
                        "%PDF",
                        "plus/A.java",
                        PARTLY,
                        "rivals/A.java",
                        RIGHT,
                        "rivals/B.java",
                        PARTLY,
                        "late/A.java",
                        RIGHT));
        assertThat(Classes.scores(folder)).isEqualTo("late=85 one=90 paper=180 plus=55 rivals=70");
        assertThat(GradedClass.named(graded, "paper").attention()).isEmpty();
        assertThat(graded.report().warnings())
                .anyMatch(text -> text.contains("'scroe', was not read. Did you mean 'score'?"));
        assertThat(Classes.feedback(folder).get("late/feedback.txt").replaceAll(" +", " "))
                .containsSubsequence(
                        "nim-game 100 of 100", "2 days late -20 20% off", "By the teacher +5", "Total 85 of 200");
        assertThat(Classes.feedback(folder).get("one/feedback.txt"))
                .contains("70% as judged; set to 90", "nim-game: A semicolon");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,problem,score | a,chess,5      | 'chess' is not a problem
            id,problem,score | a,nim-game,101 | from 0 to 100
            id,score         | a,+5           | a column 'adjust'
            id,adjust        | a,much         | the adjust must be a number
            id,daysLate      | a,1.5          | whole number
            id,file          | a,A.java       | needs the problem
            """)
    void anOverrideThatIsUnclearIsRefused(String header, String row, String complaint) {
        override(header + "\n" + row);
        assertThatThrownBy(() -> new GradedClass(folder).assignment(TWO).grade(zip("a.java", RIGHT)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("row 2", complaint);
    }

    @Test
    void aRerunSaysWhatChangedAndFlagsAnOverrideUntilItIsLookedAt() throws IOException {
        override("id,score,adjust,comment\nset,80,,\nplus,,-10,\n");
        GradedClass course = new GradedClass(folder);
        assertThat(course.grade(zip("set.java", PARTLY, "plus.java", PARTLY, "same.java", PARTLY))
                        .report()
                        .changes())
                .isEmpty();
        byte[] better = zip("set.java", RIGHT, "plus.java", RIGHT, "same.java", PARTLY);
        assertThat(course.grade(better).report().changes())
                .containsExactly(new MarkChange(
                        "plus",
                        "plus",
                        60.0,
                        90.0,
                        List.of("nim-game went from WA 70 to AC 100, as other code was marked.")));
        assertThat(GradedClass.named(course.grade(better), "set").attention())
                .singleElement()
                .asString()
                .contains("gave 70, and it now gives 100");

        override("id,score,adjust,comment\nset,80,,Still 80\nplus,,-10,\nsame,75,,\n");
        ClassReport report = course.grade(better).report();
        assertThat(report.needingAttention()).extracting(Mark::id).containsExactly("plus");
        assertThat(report.changes()).flatExtracting(MarkChange::why).containsExactly("An override: set to 75.");
    }

    @Test
    void anOverrideOnTheGradebooksScaleIsFlaggedUnlessItStatesOne() throws IOException {
        override("id,score\na,16\nb,16/20\nc,16%\nd,7.25E+01\n");
        GradeClass.Graded graded = withBook("a, b, c, d,").grade(zip("a.pdf", "%PDF"));
        assertThat(cells()).isEqualTo("a,3.2 b,16 c,3.2 d,14.5");
        assertThat(graded.report().needingAttention())
                .flatExtracting(Mark::attention)
                .singleElement()
                .asString()
                .contains("as 3.2 in the gradebook", "'16 of 20'");
    }

    @Test
    void anIdFromTheTableNamesItsStudentWhateverTheFolderHeld() throws IOException {
        override("id,score\nZoë,50\nred?[31m,60\n");
        new GradedClass(folder).grade(zip("Zoe\u0308/a.pdf", "%PDF", "red\u001B[31m/a.pdf", "%PDF"));
        assertThat(folder.resolve("marks/grades.csv"))
                .content(UTF_8)
                .contains(",50,100", "red?[31m,60,100")
                .doesNotContain("\u001B");
    }
}
