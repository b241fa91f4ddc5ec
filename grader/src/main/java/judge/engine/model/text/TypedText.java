package judge.engine.model.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;

/** Checks on the names and messages that people type. */
public final class TypedText {
    public static final int LONGEST_NAME = 60;
    public static final int LONGEST_MESSAGE = 2000;

    /** Controls, halves of characters, and the marks that turn the text around them backwards. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    private TypedText() {}

    /** One line, with its spaces tidied. {@code what} starts the sentence of a refusal. */
    public static String name(String typed, String what) {
        return line(typed, what, LONGEST_NAME);
    }

    /** The same with a limit of its own. */
    public static String line(String typed, String what, int longest) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
        return checked(key(name).isEmpty() ? "" : name, what, longest);
    }

    public static String message(String typed) {
        return checked(typed.replaceAll("\r\n?", "\n").strip(), "The message", LONGEST_MESSAGE);
    }

    /** The same for names that differ only in case, spacing or invisible characters. */
    public static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Z}\\p{C}\\u115F\\u1160\\u2800]", "")
                .toLowerCase(Locale.ROOT);
    }

    private static String checked(String text, String what, int longest) {
        if (text.isEmpty()) {
            throw new Refusal(what + " is empty. Type one.");
        }
        if (text.codePointCount(0, text.length()) > longest) {
            throw new Refusal(what + " is too long. Keep it to " + Notation.count(longest, "character") + ".");
        }
        if (FORBIDDEN.matcher(text).find()) {
            throw new Refusal(what + " has a control character in it. Type it as plain text.");
        }
        return text;
    }
}
