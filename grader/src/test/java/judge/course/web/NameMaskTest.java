package judge.course.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import judge.Client;
import judge.app.web.OneServer;
import judge.course.Lesson;
import judge.engine.model.LanguageId;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameMaskTest extends OneServer {
    private static final NameMask ADA = NameMask.of(List.of("Ash, Ada-María"), List.of("4101", "aash@school.test"));

    @ParameterizedTest
    @CsvSource({
        "AdaAshHW1.java,anonHW1.java",
        "HW1Ada.py,HW1anon.py",
        "adaashhw1.cpp,anonhw1.cpp",
        "ASH_4101_maria.zip,anon_anon_anon.zip",
        "aash-late.txt,anon-late.txt",
        "HashMap adapts 41010,HashMap adapts 41010"
    })
    void aNameGoesWhereverItIsAWord(String text, String masked) {
        assertThat(ADA.text(text)).isEqualTo(masked);
    }

    @Test
    void aNameIsHiddenInTheLineThatNamesAGameToo() {
        NameMask mask = NameMask.of(List.of("Łukasz Sørensen"), List.of("a+b@x.org"));
        assertThat(mask.text("Game 7F3A90C2D1 of %C5%81ukasz S%C3%B8rensen (a%2Bb@x.org)."))
                .doesNotContain("ukasz", "rensen", "2Bb");
    }

    @Test
    void codeStillMeansWhatItDid() {
        NameMask max = NameMask.of(List.of("Max Alice"), List.of());
        assertThat(max.code(
                        "/*\n by Max\n*/ class MaxHw { String f() { int max = Math.max(1, 2); return \"Alice\"; } String by = \"Max Alice\"; }",
                        LanguageId.JAVA))
                .isEqualTo(
                        "/*\n by anon\n*/ class anonHw { String f() { int max = Math.max(1, 2); return \"Alice\"; } String by = \"anon\"; }");
        assertThat(max.code(
                        "'''\nHomework\nby Max\n'''\n__author__ = 'Alice'\nx = max(1, 2)  # Alice", LanguageId.PYTHON))
                .isEqualTo("'''\nHomework\nby anon\n'''\n__author__ = 'anon'\nx = max(1, 2)  # anon");
    }

    @Test
    void aNameThatIsAlsoAnIdentifierStaysOneEverywhere() {
        NameMask max = NameMask.of(List.of("Max Weber"), List.of());
        assertThat(max.code(
                        "#define MAX_N 9 // Max\nint dp[MAX_N]; int name = max(1, 2); auto author = \"Max\";",
                        LanguageId.CPP))
                .isEqualTo("#define MAX_N 9 // anon\nint dp[MAX_N]; int name = max(1, 2); auto author = \"anon\";");
    }

    @ParameterizedTest
    @CsvSource({
        "Use a anon for the sum.,Use a long for the sum.",
        "Use a anon for it. This anon overflow.,Use a long for it. This will overflow.",
        "No mask.,No mask."
    })
    void eachWordComesBackToItsOwnSentence(String typed, String stored) {
        assertThat(NameMask.of(List.of("Will Long"), List.of())
                        .restored(typed, "This will overflow. Use a long for the sum."))
                .isEqualTo(stored);
    }

    @Test
    void noPageOfAMarkersHasTheNameAndSavingAMaskedCommentKeepsIt() {
        var lesson = new Lesson(served, "'nearMissPercent': 50");
        lesson.upload(
                        lesson.ada,
                        "AdaAshHW1.java",
                        "/*\n  Homework of\n  Ada Ash\n*/\nclass AdaAshHW1 { boolean canWinNim(int n) { return n % 5 != 0; } } // Ada")
                .ok();
        lesson.score("s1");
        lesson.teacher
                .post(lesson.api + "/marks/s1", "adjust", -1, "comment", "Well done, Ada.")
                .ok();
        lesson.teacher
                .post(lesson.api + "/marks/s1", "problem", "nim-game", "adjust", -1, "comment", "Nearly, Ada.")
                .ok();
        lesson.comment(lesson.teacher, "s1", 5, "Look again, Ada");
        lesson.teacher.post(lesson.api + "/names", "hidden", true).ok();
        Client marker = Lesson.assistant(served, "Tam", "", "");
        String review = Jsoup.parse(marker.get(lesson.page + "/parts/marks").body())
                .select("tr:has(.verdict) a")
                .attr("href");
        for (String page :
                List.of(review, lesson.page + "/marks", lesson.page + "/parts/marks", lesson.page + "/overview")) {
            assertThat(marker.get(page).ok().body()).as(page).doesNotContain("Ada", "Ash");
        }
        String api = review.replace("/review/", "/marks/").replace("/assignments", "/api/assignments");
        assertThat(marker.get(api + "/files/1/0").ok().body())
                .contains("class anonHW1")
                .doesNotContain("Ada", "Ash");
        Client.Answer stale = marker.post(api, "comment", "Mine", "version", 0);
        assertThat(stale.status() + stale.body()).startsWith("409").doesNotContain("Ada");
        marker.post(api, "comment", "Well done, anon. Mind the edges.", "version", 1)
                .ok();
        lesson.teacher.post(lesson.api + "/names", "hidden", false).ok();
        assertThat(lesson.review("s1")).contains("Well done, Ada. Mind the edges.");
    }
}
