package judge.marking.cli;

import static judge.Classes.PARTLY;
import static judge.Classes.RIGHT;
import static judge.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.Classes;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands add to their use cases: flags in, and words out. */
class MarkingCommandsTest {
    @TempDir
    Path folder;

    @Test
    void gradeSaysWhatItReadAndWhoNeedsAttention() throws IOException {
        Files.write(folder.resolve("class.zip"), zip("a.java", RIGHT, "b.java", PARTLY));
        Files.writeString(folder.resolve("book.csv"), "id,Quiz,Nim\na,,\nb,,\nc,,\n");
        assertThat(new Cli(folder)
                        .run("grade class.zip --problems 292 --gradebook book.csv --column Nim --points 10 --out marks"
                                .split(" "))
                        .succeeded()
                        .out())
                .containsSubsequence(
                        "Layout: a file for each student, 2 submissions",
                        "Column: Nim, out of 10",
                        "Marked 2 of 3 students, median 85 of 100 (2 files judged",
                        "c (no mark): Handed in nothing",
                        "report.html");
        assertThat(folder.resolve("marks/gradebook.csv")).hasContent("id,Quiz,Nim\na,,10\nb,,7\nc,,\n");
    }

    @Test
    void theFlagAloneLetsOtherPeoplesPythonRunUnconfined() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Files.write(folder.resolve("class.zip"), zip("b.py", "def canWinNim(n): return n % 4 != 0"));
        Cli bare = new Cli(folder).with("JUDGE_SANDBOX", "off");
        String call = "grade class.zip --problems 292 --out marks";
        assertThat(bare.run(call.split(" ")).succeeded().out()).contains("--no-sandbox");
        assertThat(Classes.scores(folder)).isEqualTo("b=null");
        bare.run((call + " --no-sandbox").split(" ")).succeeded();
        assertThat(Classes.scores(folder)).isEqualTo("b=100");
    }

    @Test
    void creditAndReplaceAreFlagsAndARerunListsItsChanges() throws IOException {
        Files.write(folder.resolve("class.zip"), zip("b.java", PARTLY));
        Files.writeString(folder.resolve("book.csv"), "id,mark\nb,5\n");
        String call = "grade class.zip --problems 292 --gradebook book.csv --out marks";
        assertThat(new Cli(folder).run(call.split(" ")).succeeded().out()).contains("b: The gradebook has 5");
        assertThat(new Cli(folder)
                        .run((call + " --credit cases --replace").split(" "))
                        .succeeded()
                        .out())
                .containsSubsequence("Changed since the last run: 1", "b, 70 to 94");
        assertThat(folder.resolve("marks/gradebook.csv")).hasContent("id,mark\nb,94\n");
    }

    @Test
    void anAssignmentFileIsNeverOverwritten() {
        new Cli(folder).run("assignment", "new", "hw.json").succeeded();
        new Cli(folder).run("assignment", "new", "hw.json").wasRefused("already exists");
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
        assertThat(common).as("a source that many copied").isEqualTo(1);
        assertThat(new Cli(folder)
                        .run("similar", "entries", "--show", "0")
                        .out()
                        .lines())
                .hasSizeLessThan(8)
                .anyMatch(line -> line.endsWith("26 others"));
        new Cli(folder)
                .run("similar", "entries", "--pair", "copy", "original.java")
                .succeeded();
        assertThat(org.jsoup.Jsoup.parse(folder.resolve("pair.html").toFile()).select(".sides pre"))
                .hasSize(2);
        new Cli(folder).run("similar", "entries", "--pair", "cpy", "other.java").wasRefused("Did you mean 'copy'?");
    }
}
