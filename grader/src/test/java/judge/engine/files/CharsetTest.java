package judge.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Random;
import java.util.Set;
import judge.Client;
import judge.Fixtures;
import judge.engine.language.SourceFiles;
import judge.engine.problem.Solutions;
import judge.marking.lms.ClassList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharsetTest {
    /** Outside comments too, where another reading would change the verdict. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GBK|int\u3000x;",
                "GBK|结果 = 1",
                "GBK|print(\"是\")",
                "windows-1252|print(\"Hyvää päivää\")",
                "windows-1252|int\u00A0x;",
                "windows-1252|\u00A0 \u00A0 return x",
                "windows-1252|\u00A0\u00A0\u00A0\u00A0return zähler",
                "UTF-8|int\u00A0x;",
                "UTF-16BE|x = 1",
                "x-UTF-16LE-BOM|// 硬币排成线的解法，先手必胜的条件",
                "Shift_JIS|// これは石を取るゲームの解答です。先手が勝つかどうかを調べて、その結果を返します。表"
            })
    void oneLineInASolutionIsReadAsItWasSaved(String charset, String line) {
        String text = line + "\n" + Client.NIM + "\n";
        assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "EUC-KR,김민준,이서연",
        "Shift_JIS,山田太郎,佐藤花子",
        "Big5,陳大文,林美玲",
        "GBK,张三,李四",
        "windows-1251,Ada Quill,Иван Петров",
        "UTF-16,张三,Zoë"
    })
    void aRosterIsReadAsItWasSavedAndKeepsItsBytes(String charset, String first, String second) {
        byte[] saved = ("id,name\r\n1," + first + "\r\n2," + second + "\r\n").getBytes(Charset.forName(charset));
        CsvTable table = CsvTable.of(saved, "roster.csv");
        assertThat(ClassList.read(table, Set.of())).map(ClassList.Student::name).containsExactly(first, second);
        assertThat(table.bytes()).isEqualTo(saved);
    }

    @Test
    void aStrayByteDoesNotOutweighAByteOrderMark() {
        byte[] bytes = "\uFEFFint x; // ?".getBytes(UTF_8);
        bytes[bytes.length - 1] = (byte) 0xE9;
        assertThat(TextFiles.decode(bytes)).startsWith("int x;");
    }

    @Property(seed = "12", tries = 300)
    void noiseIsNeverTakenForASource(@ForAll Random random) {
        byte[] noise = new byte[2000];
        random.nextBytes(noise);
        assertThatThrownBy(() -> SourceFiles.decode("A.java", noise, null)).hasMessageContaining("binary");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-16LE,硬币排成线的解法，先手必胜的条件",
        "UTF-16BE,硬币排成线的解法，先手必胜的条件",
        "UTF-16LE,решение задачи о камнях",
        "GBK,解法",
        "windows-1252,Müller",
        "windows-1252,Hyvää päivää",
        "windows-1251,решение задачи",
        "EUC-KR,돌 게임 풀이",
        "Shift_JIS,石を取るゲーム",
        "Big5,硬幣遊戲的解法"
    })
    void everyShippedSolutionIsReadRightUnderAComment(String charset, String comment) {
        assertThat(Fixtures.CATALOG.all().stream()
                        .flatMap(problem -> Solutions.of(problem).stream())
                        .map(filed -> "#" + comment + "\n" + filed.text()))
                .hasSizeGreaterThan(100)
                .allSatisfy(text -> assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset))))
                        .isEqualTo(text));
    }
}
