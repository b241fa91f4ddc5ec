package judge.problem;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Tells the charset of what is not UTF-8. docs/architecture.md has the reason why ICU does not decide alone. */
final class OlderCharsets {
    /** ICU's confidence for a charset that is merely possible. */
    private static final int POSSIBLE = 10;

    /** ICU cannot tell these apart by a few names. */
    private static final Pattern LATIN = Pattern.compile("ISO-8859-[129]|windows-125[024]");

    private static final Charset GBK = Charset.forName("GB18030");

    private OlderCharsets() {}

    static Charset detect(byte[] bytes) {
        // Without a BOM, ICU misses UTF-16 that goes on in another script. Code and tables start in ASCII.
        if (bytes.length % 2 == 0 && Math.min(bytes[0], bytes[1]) == 0 && Math.max(bytes[0], bytes[1]) > 0) {
            return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        if (isEverydayChinese(new String(bytes, GBK))) {
            return GBK;
        }
        CharsetMatch match = new CharsetDetector().setText(bytes).detect();
        return Charset.forName(
                match == null
                                || match.getConfidence() <= POSSIBLE
                                || LATIN.matcher(match.getName()).matches()
                                || !Charset.isSupported(match.getName())
                        ? "windows-1252"
                        : match.getName());
    }

    /** Western text that is valid GBK by accident has rare characters, or one inside a word, as "Núñez" does. */
    private static boolean isEverydayChinese(String text) {
        CharsetEncoder common = Charset.forName("GB2312").newEncoder();
        return text.indexOf('\uFFFD') < 0
                && text.indexOf(0) < 0
                && text.replaceAll("(?<=[A-Za-z])\\p{IsHan}(?=[a-z])", "\uFFFD")
                                .chars()
                                .filter(next -> next > 127)
                                .map(next -> common.canEncode((char) next) ? 1 : -1)
                                .sum()
                        > 0;
    }
}
