package judge.platform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.Map;
import judge.engine.files.TextFiles;
import judge.engine.model.Verdict;

/** One output stream. All text passes through {@link #safe}, so nothing that a submission prints can drive the terminal. */
public final class Terminal {
    private final OutputStream stream;
    private final PrintWriter out;
    private final boolean terminal;
    private final boolean coloured;

    public enum Ink {
        PLAIN("0"),
        BOLD("1"),
        DIM("2"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("1;33"),
        CYAN("36");

        private final String code;

        Ink(String code) {
            this.code = code;
        }

        public static Ink of(Verdict verdict) {
            return verdict == Verdict.AC ? GREEN : verdict == Verdict.JE || verdict == Verdict.CE ? YELLOW : RED;
        }
    }

    public Terminal(OutputStream stream, boolean terminal, Map<String, String> environment) {
        this.stream = stream;
        this.out = new PrintWriter(new OutputStreamWriter(stream, UTF_8));
        this.terminal = terminal && !"dumb".equals(environment.get("TERM"));
        this.coloured =
                this.terminal && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    public PrintWriter writer() {
        return out;
    }

    public boolean isTerminal() {
        return terminal;
    }

    public boolean isColoured() {
        return coloured;
    }

    public Terminal add(String text) {
        out.print(safe(text));
        return this;
    }

    public Terminal add(Ink ink, String text) {
        out.print(coloured && ink != Ink.PLAIN ? "\u001b[" + ink.code + "m" + safe(text) + "\u001b[0m" : safe(text));
        return this;
    }

    public void line() {
        out.print('\n');
        out.flush();
    }

    public void line(String text) {
        add(text).line();
    }

    public void line(Ink ink, String text) {
        add(ink, text).line();
    }

    /** A label, and beside it a text that may run over several lines. */
    public void field(String label, String text) {
        add(Ink.DIM, "  " + padded(label, 10)).line(text.replace("\n", "\n" + " ".repeat(12)));
    }

    /** A field that is to be pasted, so its further lines are not indented. */
    public void command(String label, String text) {
        add(Ink.DIM, "  " + padded(label, 10)).line(text);
    }

    /** A file's content: exactly, unless it is going to a terminal. */
    public void bytes(byte[] content) throws IOException {
        if (terminal) {
            line(TextFiles.decode(content).stripTrailing());
        } else {
            stream.write(content);
        }
    }

    /** Starts a new page. */
    public void clear() {
        out.print(terminal ? "\u001b[H\u001b[2J" : "\n");
    }

    /** Replaces the line that the cursor is on. Only a terminal shows it. */
    public void status(String text) {
        if (terminal) {
            out.print("\r\u001b[K" + safe(text));
            out.flush();
        }
    }

    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String rightAligned(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    static String safe(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean reordersText = (next >= '\u202A' && next <= '\u202E') || (next >= '\u2066' && next <= '\u2069');
            if (next == '\n' || next == '\t' || !(Character.isISOControl(next) || reordersText)) {
                safe.append(next);
            } else if (next != '\r') {
                safe.append("\\u").append(HexFormat.of().toHexDigits(next));
            }
        }
        return safe.toString();
    }
}
