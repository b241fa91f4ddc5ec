package judge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Random;
import judge.Client;
import judge.Fixtures;
import judge.language.SourceFiles;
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
                "windows-1252|\u00A0\u00A0\u00A0\u00A0return zähler",
                "windows-1252|x = \"Müller\"",
                "UTF-8|int\u00A0x;",
                "UTF-16BE|x = 1",
                "UTF-16LE|// 硬币排成线的解法，先手必胜的条件",
                "Shift_JIS|// これは石を取るゲームの解答です。先手が勝つかどうかを調べて、その結果を返します。表"
            })
    void oneLineInASolutionIsReadAsItWasSaved(String charset, String line) {
        String text = line + "\n" + Client.NIM + "\n";
        assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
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
        "windows-1252,Müller"
    })
    void everyShippedSolutionIsReadRightUnderAComment(String charset, String comment) {
        assertThat(Fixtures.CATALOG.all().stream()
                        .flatMap(problem -> Solutions.of(problem).stream())
                        .map(filed -> "#" + comment + "\n" + TextFiles.read(filed.file())))
                .hasSizeGreaterThan(100)
                .allSatisfy(text -> assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset))))
                        .isEqualTo(text));
    }
}
