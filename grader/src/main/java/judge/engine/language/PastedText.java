package judge.engine.language;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import judge.engine.model.LanguageId;
import org.jspecify.annotations.Nullable;

/** Undoes what web pages and chat programs do to code, without moving any line. */
final class PastedText {
    private static final String INVISIBLE = "\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF\u00AD\u001A";
    private static final String CURLY = "“”‘’–—（）；，：｛｝［］＝";

    private PastedText() {}

    static String clean(String text, LanguageId language) {
        StringJoiner lines = new StringJoiner("\n");
        for (String line : text.split("\n", -1)) {
            lines.add(fenceTag(line) == null ? line : "");
        }
        return withPlainSpaces(withoutLineNumbers(lines.toString()), language);
    }

    /** What follows the opening of a Markdown fence; null if the line is no fence. */
    static @Nullable String fenceTag(String line) {
        String text = line.strip();
        return (text.startsWith("```") || text.startsWith("~~~")) && text.matches("[`~]+ ?[\\w+#]*( ?\\[.*])?")
                ? text.replaceAll("^[`~]+ ?| ?\\[.*", "")
                : null;
    }

    /** Drops a margin in which every line carries its own number. */
    private static String withoutLineNumbers(String text) {
        List<String> lines = new ArrayList<>(text.stripTrailing().lines().toList());
        // A fence has left a blank line before them.
        int first = (int) lines.stream().takeWhile(String::isBlank).count();
        if (lines.size() < first + 2) {
            return text;
        }
        for (int i = first; i < lines.size(); i++) {
            String line = lines.get(i).stripLeading();
            String number = Integer.toString(i - first + 1);
            if (!line.startsWith(number)) {
                return text;
            }
            lines.set(i, line.substring(number.length()).replaceFirst("^[.:|]?[ \\t]?", ""));
        }
        return String.join("\n", lines) + "\n";
    }

    /** String literals keep theirs, since there they may be meant. */
    private static String withPlainSpaces(String text, LanguageId language) {
        StringBuilder plain = new StringBuilder();
        int from = 0;
        for (Lexer.Token token : Lexer.tokens(text, language)) {
            if (token.kind() == Lexer.Kind.STRING) {
                appendPlain(plain, text.substring(from, token.start()));
                plain.append(token.text());
                from = token.end();
            }
        }
        appendPlain(plain, text.substring(from));
        return plain.toString();
    }

    private static void appendPlain(StringBuilder out, String code) {
        for (int i = 0; i < code.length(); i++) {
            char next = code.charAt(i);
            if (INVISIBLE.indexOf(next) < 0) {
                out.append(Character.isSpaceChar(next) ? ' ' : next);
            }
        }
    }

    /** Whether a line that the compiler refused reads like a sentence or a heading. It only chooses the message. */
    static boolean isProse(String line, LanguageId language) {
        if (line.matches("(#+ |\\*\\*|> )\\P{Punct}.*") && !line.matches("# *(include|define|if|pragma).*")) {
            return true;
        }
        if (line.matches("(?s).*([;{}=\\[]|//|\\):).*")
                || language.vocabulary().isReserved(line.replaceFirst("(?s)\\W.*", ""))) {
            return false;
        }
        int run = 0;
        for (Lexer.Token token : Lexer.tokens(line, language)) {
            run = token.kind() == Lexer.Kind.WORD ? run + 1 : 0;
            if (run >= 3 || (run > 0 && Character.isIdeographic(token.text().codePointAt(0)))) {
                return true;
            }
        }
        return line.matches("\\p{Lu}[\\p{L}' ]+[:!.]|\\p{Lu}[\\p{L} ]+: .*");
    }

    static boolean hasCurlyPunctuation(String line, LanguageId language) {
        return Lexer.tokens(line, language).stream()
                .anyMatch(token -> token.kind() == Lexer.Kind.SYMBOL && CURLY.contains(token.text()));
    }
}
