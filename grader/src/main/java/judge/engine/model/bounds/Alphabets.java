package judge.engine.model.bounds;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import judge.engine.model.Refusal;
import judge.engine.model.Value;

/** Sets of characters, written with ranges as in {@code a-z0-9}. A dash that is first or last stands for itself. */
public final class Alphabets {
    private Alphabets() {}

    /** Each character once, in order. */
    public static String expanded(String spelled) {
        BitSet members = new BitSet();
        for (int i = 0; i < spelled.length(); i++) {
            char first = spelled.charAt(i);
            char last = first;
            if (i + 2 < spelled.length() && spelled.charAt(i + 1) == '-') {
                i += 2;
                last = spelled.charAt(i);
            }
            if (last < first || last > 127) {
                throw new Refusal(
                        "an alphabet has ASCII characters and rising ranges of them, such as a-z0-9. Put a dash itself last");
            }
            members.set(first, last + 1);
        }
        return members.stream().mapToObj(Character::toString).collect(joining());
    }

    static String spelled(String alphabet) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        while (start < alphabet.length()) {
            int end = start;
            while (end + 1 < alphabet.length()
                    && alphabet.charAt(end + 1) == alphabet.charAt(end) + 1
                    && Character.isLetterOrDigit(alphabet.charAt(end + 1))
                    && Character.isLetterOrDigit(alphabet.charAt(end))) {
                end++;
            }
            text.append(
                    end - start > 2
                            ? alphabet.charAt(start) + "-" + alphabet.charAt(end)
                            : alphabet.substring(start, end + 1));
            start = end + 1;
        }
        return new Value.Text(text.toString()).notation();
    }
}
