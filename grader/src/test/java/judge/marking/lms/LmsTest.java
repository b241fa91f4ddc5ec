package judge.marking.lms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static judge.Classes.PARTLY;
import static judge.Classes.RIGHT;
import static judge.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.Classes;
import judge.contest.TeamList;
import judge.engine.files.CsvTable;
import judge.engine.model.Refusal;
import judge.marking.GradeClass;
import judge.marking.GradedClass;
import judge.marking.marks.Mark;
import judge.marking.report.ClassReport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each system's download goes in, and its own gradebook must come back with only the marks changed. */
class LmsTest {
    @TempDir
    Path folder;

    private GradedClass course;

    @BeforeEach
    void startACourse() {
        course = new GradedClass(folder).gradebook("grades.csv");
    }

    /** In the sheet, {@code ‹old¦new›} stands for a cell before and after. */
    private GradeClass.Graded roundTrip(byte[] zip, String sheet, Charset charset) throws IOException {
        Files.writeString(folder.resolve("grades.csv"), sheet.replaceAll("‹(.*?)¦(.*?)›", "$1"), charset);
        GradeClass.Graded result = course.grade(zip);
        assertThat(Files.readString(folder.resolve("marks/gradebook.csv"), charset))
                .isEqualTo(sheet.replaceAll("‹(.*?)¦(.*?)›", "$2"));
        return result;
    }

    @Test
    void canvas() throws IOException {
        byte[] download = zip(
                "same_4102_88317_Solution-2.java",
                RIGHT,
                "same_LATE_4107_88402_my_2_3_nim.zip",
                zip("a/Nim.java", PARTLY),
                "group_1_4110_88403_A.java",
                RIGHT,
                "typed_4111_text.html",
                "<h1>Nim: a student</h1><div><p>class Solution {</p><p>boolean canWinNim(int n) { return n % 4 &gt; 0; }<br>}</p></div>",
                "excused_4112_88404_A.java",
                RIGHT,
                "stranger_9999_88405_A.java",
                RIGHT,
                "notes.txt",
                "mine");
        String sheet = """
                \uFEFFStudent;ID;SIS User ID;Section;Quiz (5530);Nim (5531);Current Score\r
                ;;;;;Manual Posting;\r
                    Points Possible;;;;5,00;10,00;(read only)\r
                "Same, Name";4102;9999;A;1,00;‹¦10,00›;85,00\r
                "Same, Name";4107;S2;A;;‹""¦"7,00"›;\r
                Group;4110;S3;A;;‹¦10,00›;\r
                Typed;4111;S4;A;;‹¦10,00›;\r
                Excused;4112;S5;A;;EX;\r
                Absent;4113;S6;A;;3,50;\r
                "Student, Test";4114;;A;;;\r
                """;
        course.column("nim");
        GradeClass.Graded graded = roundTrip(download, sheet, UTF_8);
        assertThat(graded.report().layout()).isEqualTo("Canvas");
        assertThat(Files.readString(folder.resolve("marks/gradebook-column.csv"))
                        .split("\r\n"))
                .containsExactly(
                        "\uFEFFStudent;ID;SIS User ID;Section;Nim (5531)",
                        ";;;;Manual Posting",
                        "    Points Possible;;;;10,00",
                        "\"Same, Name\";4102;9999;A;10,00",
                        "\"Same, Name\";4107;S2;A;\"7,00\"",
                        "Group;4110;S3;A;10,00",
                        "Typed;4111;S4;A;10,00");
        assertThat(graded.report().needingAttention())
                .extracting(mark -> mark.name() + ": " + mark.attention())
                .asString()
                .contains("Absent: [Handed in nothing", "excused", "under the id 9999", "notes.txt")
                .doesNotContain("Test");
        assertThat(Classes.feedback(folder)).containsKeys("group_1_4110_88403_feedback.txt", "send-by-hand/4111.txt");
        assertThat(Classes.feedback(folder).get("same_4102_88317_feedback.txt").lines())
                .allMatch(line -> line.startsWith("//"));
        assertThat(Classes.feedback(folder).get("same_LATE_4107_88402_feedback.txt"))
                .startsWith("PK");
        assertThatThrownBy(() -> course.column("").grade(download))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("--column", "'Quiz (5530)', 'Nim (5531)'");
    }

    @Test
    void aCanvasGroupIsUnderOneMember() throws IOException {
        byte[] download = zip("teamoak_1_88317_A.java", RIGHT, "mullerzoe_3_88318_A.java", PARTLY);
        String sheet =
                "Student,ID,Section,Nim (1)\nPoints Possible,,,10\nAa,1,,‹¦10›\nBb,2,,%s\n\"Müller, Zoë\",3,,‹¦7›\n";
        assertThat(GradedClass.named(roundTrip(download, sheet.formatted(""), UTF_8), "Bb")
                        .attention())
                .singleElement()
                .asString()
                .contains("'teamoak'", "--groups");
        Files.writeString(
                folder.resolve("groups.csv"), "name,canvas_user_id,group_name\nAa,1,Renamed\nBb,2,renamed.\nZoë,3,\n");
        course.groups("groups.csv");
        roundTrip(download, sheet.formatted("‹¦10›"), UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Identificador,Nome completo,Endereço de email,Status,Nota,Nota máxima,Nota pode ser alterada,Última modificação (envio),Última modificação (nota),Comentários | Participante | Rascunho (não enviado) | Sim | Não
            ID,氏名,メールアドレス,ステータス,評点,最大評点,評定の変更可,最終更新日時 (提出),最終更新日時 (評定),フィードバックコメント | 参加者 | 下書き (未提出) | Yes | No
            """)
    void aMoodleWorksheetInAnyLanguageTakesMarksAndComments(
            String header, String who, String draft, String yes, String no) throws IOException {
        GradeClass.Graded graded = roundTrip(
                zip("A_1_assignsubmission_file/A.java", RIGHT, "B_2_assignsubmission_file/A.java", RIGHT),
                header + "\n" + who + " 1,Aa,a@example.org," + draft + ",‹¦10.00›,10.00," + yes
                        + ",-,-,‹¦\"Score: 100/100. nim-game: Accepted, 100%.\"›\n" + who
                        + " 2,Bb,b@example.org,x,,10.00," + no + ",-,-,\n",
                UTF_8);
        assertThat(GradedClass.named(graded, "Aa").attention())
                .singleElement()
                .asString()
                .contains("a draft");
    }

    @Test
    void aCanvasExportIsARosterOfItsRealStudents() throws IOException {
        Path file = Files.writeString(
                folder.resolve("roster.csv"),
                "Student,ID,Section,HW (1)\n,,,Manual Posting\n    Points Possible,,,20\n\"Quill, Ada\",1,A,\n\"Student, Test\",2,A,\n");
        assertThat(TeamList.read(file)).containsExactly("Quill, Ada");
    }

    @Test
    void moodleInGermanWithAGroup() throws IOException {
        byte[] download = zip(
                "Jörg A_7315_assignsubmission_file/src/Solution.java",
                PARTLY,
                "B B_7316_assignsubmission_file_Solution.java",
                RIGHT,
                "Team Oak_7319_assignsubmission_file_/Solution.java",
                RIGHT);
        String full = "Score: 100/100. nim-game: Accepted, 100%.";
        roundTrip(download, """
                \uFEFFID,"Vollständiger Name",Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
                Teilnehmer/in7315,"Jörg A",,‹¦"10,50"›,"15,00",Ja,-,‹Gut¦"Score: 70/100. nim-game: Wrong Answer, 70%. || Gut"›
                Teilnehmer/in7316,"B B",,"1,00","15,00",Nein,-,
                Teilnehmer/in7317,"C C","Team Oak",‹¦"15,00"›,"15,00",Ja,-,‹¦"FULL"›
                Teilnehmer/in7318,"D D","Team Oak",‹¦"15,00"›,"15,00",Ja,-‹¦,"FULL"›
                Teilnehmer/in7319,"E E",,,"15,00",Ja,-,
                """.replace("FULL", full), UTF_8);
        assertThat(Classes.feedback(folder))
                .containsOnlyKeys(
                        "Jörg A_7315_assignsubmission_file/feedback.txt",
                        "B B_7316_assignsubmission_file_feedback.txt",
                        "Team Oak_7319_assignsubmission_file_/feedback.txt");
        assertThat(Classes.students(folder).values())
                .as("a student whose id is also a group's")
                .anyMatch(student -> student.get("name").asText().equals("E E"));
    }

    @Test
    void blackboardWithItsLatestAttemptAndALateRule() throws IOException {
        course.assignment(
                "{problems: {'292': 20}, due: '2031-03-04 23:59', late: {percentPerDay: 10}, extensions: {c: '2031-03-06'}}");
        byte[] download = zip(
                "Week_3_a_b_attempt_2031-03-01-10-00-00_Solution.java",
                PARTLY,
                "Week_3_a_b_attempt_2031-03-04-23-59-59_Solution.java",
                RIGHT,
                "Week_3_a_b_attempt_2031-03-04-23-59-59.txt",
                "Name: A B (a_b)\n",
                "Week_3_b_attempt_2031-03-06-00-00-01_Solution.java",
                RIGHT,
                "Week_3_c_attempt_2031-03-06-00-00-01_Solution.java",
                RIGHT);
        roundTrip(download, """
                \uFEFF"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 10 Score] |1"\t"Week_3 [Total Pts: 10 Score] |90417"\r
                "B"\t"A"\t"a_b"\t""\t"‹Needs Grading¦10›"\r
                "B"\t"B"\t"b"\t""\t"‹¦8›"\r
                "C"\t"C"\t"c"\t""\t"‹¦10›"\r
                """, StandardCharsets.UTF_16LE);
    }

    @Test
    void brightspaceJoinsByNameAndNeverGuessesBetweenTwins() throws IOException {
        byte[] download = zip(
                "index.html",
                "",
                "30412-7788 - Zoé Aa - Mar 4, 2031 915 PM/Solution.java",
                RIGHT,
                "30412-7788 - Zoé Aa - Mar 4, 2031 1005 AM/Solution.java",
                PARTLY,
                "30413-7788 - Twin Bb - Mar 4, 2031 9:15 PM/Solution.java",
                RIGHT,
                "30414-7788 - Cc Dd - Mar 3, 2031 915 PM/Solution.java",
                RIGHT,
                "30414-7788 - Cc Dd - Mar 4, 2031 915 PM/notes.pdf",
                "%PDF");
        assertThat(roundTrip(download, """
                OrgDefinedId,Last Name,First Name,Nim Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator
                #S1,Aa,Zoé,‹¦8›,#
                #S2,Bb,Twin,,#
                #S3,Bb,Twin,,#
                #S4,Dd,Cc,2,#""", Charset.forName("windows-1252"))
                        .report()
                        .needingAttention())
                .flatExtracting(Mark::attention)
                .contains("Matches several rows of the gradebook: S2, S3.");
    }

    @Test
    void aMoodleGroupsNumberNeverSelectsAStudent() throws IOException {
        Files.writeString(folder.resolve("own.csv"), "id,score\n61,50\n");
        course.overrides("own.csv");
        byte[] download = zip(
                "Team AB_62_assignsubmission_file/A.java",
                RIGHT,
                "1_2_assignsubmission_file/A.java",
                RIGHT,
                "Renamed_65_assignsubmission_file/A.java",
                RIGHT,
                ". Solo_66_assignsubmission_file/A.java",
                RIGHT);
        roundTrip(download, """
                Identifier,Full name,Group,Grade,Maximum Grade
                Participant 60,Aa,Team A/B,‹¦10›,10
                Participant 61,Bb,Team A/B,‹¦5›,10
                Participant 62,Cc,Team Elm,,10
                Participant 63,Dd,1,‹¦10›,10
                Participant 64,Ee,2,,10
                Participant 65,Ff,Team Fir,,10
                Participant 66,. Solo,,‹¦10›,10
                """, UTF_8);
    }

    @Test
    void blackboardsTypedTextAndALargeMaximum() throws IOException {
        roundTrip(
                zip(
                        "Nim_a_attempt_2031-03-01-10-00-00.txt",
                        "Name: A A (a)\nSubmission Field:\n" + RIGHT + "\n\nComments:\nNone (really).\n"),
                "Username,\"Nim [Total Pts: 1,000 Score] |9\",Feedback to Learner\na,‹¦1000›,‹Score: 3 for style¦\"Score: 100/100. nim-game: Accepted, 100%. || Score: 3 for style\"›\n",
                UTF_8);
    }

    @Test
    void aClassOfOneAndADateThatIsNoMaximum() throws IOException {
        GradeClass.Graded graded =
                roundTrip(zip("4101/Nim.java", RIGHT), "id,name,Mark 12/03\n4101.0,Aa,‹¦100›\n,New Bb,\n", UTF_8);
        assertThat(GradedClass.named(graded, "New Bb").score()).isEmpty();
        assertThat(graded.report().warnings()).singleElement().asString().contains("out of 100");
    }

    @Test
    void aCanvasNameThatFitsTwoStudentsIsNobodys() throws IOException {
        roundTrip(
                zip("lab_101_4103_88318_A.java", RIGHT, "other_7_88319_A.java", RIGHT),
                "Student,ID,Section,Nim (1)\nPoints Possible,,,10\nAa,101,,\nBb,4103,,\nCc,7,,‹¦10›\n",
                UTF_8);
    }

    @Test
    void gitHubClassroom() throws IOException {
        byte[] download = zip(
                "week-3-submissions/week-3-a-b/.git/HEAD",
                "",
                "week-3-submissions/week-3-a-b/src/Solution.java",
                PARTLY,
                "week-3-submissions/week-3-a-c/Solution.java",
                RIGHT);
        assertThat(roundTrip(download, """
                "github_username","roster_identifier","student_repository_name","points_awarded","points_available"
                "a-b","First","week-3-a-b","‹0¦35›","50"
                "a-c","Second","week-3-a-c","‹0¦50›","50"
                """, UTF_8).report().layout()).isEqualTo("GitHub Classroom");
    }

    @Test
    void aFileForEachStudentAndASheetOfOnesOwn() throws IOException {
        ClassReport report = roundTrip(
                        Classes.zipIn("GBK", "班级/张三.java", RIGHT, "班级/b_nim-game.java", PARTLY),
                        "Week 3\n\nUsername,Mark\n张三,‹¦100›\nB,‹¦70›\n",
                        UTF_8)
                .report();
        assertThat(report.layout()).isEqualTo("a file for each student");
        assertThat(report.warnings()).singleElement().asString().contains("out of 100", "--points");
    }

    /** A few names among English headings, which is all that a charset can be told by. */
    @ParameterizedTest
    @CsvSource({
        "GBK,王梓涵 李思睿 张喆 陈雨桐 刘俊博 杨欣怡",
        "windows-1252,Zoë José Müller Søren O’Neil Ann",
        "windows-1252,Núñez Ann Tom"
    })
    void aClassesGradebookInAnOlderCharsetIsReadRight(String charset, String some) throws IOException {
        List<String> names = IntStream.range(0, 30)
                .mapToObj(i -> some.split(" ")[i % some.split(" ").length] + " " + i)
                .toList();
        String rows = IntStream.range(0, 30)
                .mapToObj(i -> "Participant " + (100 + i) + "," + names.get(i) + ",s" + i
                        + "@example.org,Submitted for grading," + (i == 0 ? "‹¦10›" : "") + ",10\n")
                .collect(joining());
        assertThat(roundTrip(
                                zip("A_100_assignsubmission_file/A.java", RIGHT),
                                "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n" + rows,
                                Charset.forName(charset))
                        .report()
                        .marks())
                .extracting(Mark::name)
                .isEqualTo(names);
    }

    @net.jqwik.api.Property(seed = "6", tries = 200)
    void settingACellChangesThatCellAlone(@net.jqwik.api.ForAll Random random) throws IOException {
        List<String> scraps =
                List.of("", "x", "\"\"", "\"a,b\"", "\"two\r\nlines\"", "\"say \"\"x\"\"\"", " pad ", "é");
        List<List<String>> cells = IntStream.range(0, 4)
                .mapToObj(row -> new ArrayList<>(IntStream.range(0, 3)
                        .mapToObj(column -> row == 0 ? "h" : scraps.get(random.nextInt(scraps.size())))
                        .toList()))
                .collect(Collectors.toList());
        Supplier<String> text =
                () -> cells.stream().map(row -> String.join(",", row)).collect(joining("\r\n"));
        Path file = Files.writeString(Files.createTempFile("table", ".csv"), text.get());
        CsvTable table = CsvTable.read(file);
        Files.delete(file);
        int row = 1 + random.nextInt(3);
        int column = random.nextInt(3);
        table.set(row, column, "8,5");
        cells.get(row).set(column, "\"8,5\"");
        assertThat(new String(table.bytes(), UTF_8)).isEqualTo(text.get());
    }
}
