package judge.engine.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;

/** Writes values for people to read and to type back in. */
public final class Notation {
    private static final int BRIEF_LENGTH = 100;
    private static final int TAIL_LENGTH = 20;

    private Notation() {}

    /** One line that keeps both ends of a long value and says how long it is. */
    public static String brief(Value value) {
        String full = value.notation();
        if (full.length() <= BRIEF_LENGTH) {
            return full;
        }
        int head = BRIEF_LENGTH - 2 * TAIL_LENGTH;
        int tail = full.length() - TAIL_LENGTH;
        if (value instanceof Value.Seq sequence) {
            int headComma = full.lastIndexOf(',', head);
            int tailComma = full.indexOf(',', tail);
            return full.substring(0, headComma < 0 ? head : headComma + 1) + " ... "
                    + full.substring(tailComma < 0 ? tail : tailComma) + " ("
                    + count(sequence.items().size(), "item") + ")";
        }
        int length = value instanceof Value.Text text ? text.value().length() : full.length();
        return full.substring(0, head) + " ... " + full.substring(tail) + " (" + count(length, "character") + ")";
    }

    /** The start of a long text, with dots for the rest. */
    public static String shortened(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "..." : text;
    }

    /** Digits in groups of three, whatever the machine's locale. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String duration(long nanos) {
        if (nanos >= 1_000_000_000L) {
            return tenths(nanos / 1e9) + " s";
        }
        return (nanos >= 10_000_000 ? Long.toString(Math.round(nanos / 1e6)) : tenths(nanos / 1e6)) + " ms";
    }

    public static String size(long bytes) {
        return bytes >= 1 << 20 ? Math.round(bytes / 1048576.0) + " MB" : Math.round(bytes / 1024.0) + " KB";
    }

    private static String tenths(double number) {
        long tenths = Math.round(number * 10);
        return tenths / 10 + (tenths % 10 == 0 && tenths > 0 ? "" : "." + tenths % 10);
    }

    public static void append(StringBuilder out, Value value, String separator) {
        if (value instanceof Value.Seq sequence) {
            out.append('[');
            String before = "";
            for (Value item : sequence.items()) {
                append(out.append(before), item, separator);
                before = separator;
            }
            out.append(']');
        } else if (value instanceof Value.Text text) {
            quote(out, text.value());
        } else if (value instanceof Value.Real real) {
            out.append(decimal(real.value()));
        } else {
            out.append(value.plain());
        }
    }

    /** The fewest digits that read back exactly. Double.toString differs between JDKs, and built cases must not. */
    private static String decimal(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        BigDecimal rounded;
        int digits = 1;
        do {
            rounded = new BigDecimal(number).round(new MathContext(digits++, RoundingMode.HALF_EVEN));
        } while (rounded.doubleValue() != number);
        if (Math.abs(rounded.scale()) > 20) {
            return rounded.toString();
        }
        return rounded.setScale(Math.max(1, rounded.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }

    private static void quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int escape = "\"\\\n\r\t".indexOf(next);
            if (escape >= 0) {
                out.append('\\').append("\"\\nrt".charAt(escape));
            } else if (Character.isISOControl(next) || Character.isSurrogate(next)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(next));
            } else {
                out.append(next);
            }
        }
        out.append('"');
    }

    /** {@code a, b and c}, for the conjunction {@code and}. */
    public static String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** A score with two decimals at most. */
    public static String score(double score) {
        return rounded(score).toPlainString();
    }

    public static BigDecimal rounded(double score) {
        return new BigDecimal(BigDecimal.valueOf(score)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
    }
}
