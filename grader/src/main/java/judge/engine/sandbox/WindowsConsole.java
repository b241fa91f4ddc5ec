package judge.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Pointer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Windows' console, which takes UTF-16 whatever its code page, and shows colours only once it is asked to. */
public final class WindowsConsole extends OutputStream {
    private static final int STANDARD_INPUT = -10;
    private static final int ESCAPE_SEQUENCES = 0x1 | 0x4;

    /** A quote with the backslashes before it, a blank, or other text. */
    private static final Pattern PART = Pattern.compile("(\\\\*)\"|[ \t]|\\\\+|[^ \t\"\\\\]+");

    private final Pointer handle;
    private final boolean takesEscapes;
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();

    private WindowsConsole(Pointer handle, boolean takesEscapes) {
        this.handle = handle;
        this.takesEscapes = takesEscapes;
    }

    /** Empty if that standard stream goes to a file or a pipe. */
    public static Optional<WindowsConsole> of(int descriptor) {
        Pointer handle = Win32.handle("GetStdHandle", STANDARD_INPUT - descriptor);
        int[] mode = new int[1];
        return handle != null && Win32.call("GetConsoleMode", handle, mode)
                ? Optional.of(
                        new WindowsConsole(handle, Win32.call("SetConsoleMode", handle, mode[0] | ESCAPE_SEQUENCES)))
                : Optional.empty();
    }

    public boolean takesEscapes() {
        return takesEscapes;
    }

    @Override
    public void write(int next) {
        waiting.write(next);
    }

    @Override
    public void flush() throws IOException {
        char[] text = waiting.toString(UTF_8).toCharArray();
        waiting.reset();
        if (text.length > 0 && !Win32.call("WriteConsoleW", handle, text, text.length, new int[1], null)) {
            throw new IOException("The console has gone");
        }
    }

    /** The arguments as they were typed. Java gets them in the system's code page, which loses other scripts. */
    public static String[] arguments(String[] given) {
        Pointer line = Win32.handle("GetCommandLineW");
        List<String> typed = line == null ? List.of() : words(line.getWideString(0));
        int jar = typed.indexOf("-jar");
        List<String> own = typed.subList(jar < 0 ? typed.size() : jar + 2, typed.size());
        // Otherwise Java's are kept, since it has expanded their wildcards.
        CharsetEncoder page =
                Charset.forName(System.getProperty("native.encoding")).newEncoder();
        return own.stream().allMatch(page::canEncode) ? given : own.toArray(String[]::new);
    }

    /** By the rules that Java follows. Windows' own CommandLineToArgvW ends the quotes at a doubled quote. */
    static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        boolean quoted = false;
        for (Matcher part = PART.matcher(line); part.find(); ) {
            if (" \t".contains(part.group()) && !quoted) {
                words.addAll(word == null ? List.of() : List.of(word.toString()));
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (part.group(1) == null) {
                word.append(part.group());
                continue;
            }
            word.append("\\".repeat(part.group(1).length() / 2));
            if (part.group(1).length() % 2 == 1) {
                word.append('"');
            } else if (quoted && line.startsWith("\"", part.end())) {
                word.append('"');
                part.region(part.end() + 1, line.length());
            } else {
                quoted = !quoted;
            }
        }
        words.addAll(word == null ? List.of() : List.of(word.toString()));
        return words;
    }
}
