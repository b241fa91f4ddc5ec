package judge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.stream.IntStream;

/** Windows' console, which takes UTF-16 whatever its code page, and shows colours only once it is asked to. */
public final class WindowsConsole extends OutputStream {
    private static final int STANDARD_INPUT = -10;
    private static final int ESCAPE_SEQUENCES = 0x1 | 0x4;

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
        if (line == null || line.getWideString(0).chars().allMatch(next -> next < 128)) {
            return given;
        }
        int[] count = new int[1];
        String[] typed = NativeLibrary.getInstance("shell32")
                .getFunction("CommandLineToArgvW")
                .invokePointer(new Object[] {line, count})
                .getWideStringArray(0, count[0]);
        String[] restored = given.clone();
        for (int back = 1; back <= Math.min(given.length, typed.length); back++) {
            String word = typed[typed.length - back];
            if (isLossyCopy(given[given.length - back], word)) {
                restored[given.length - back] = word;
            }
        }
        return restored;
    }

    /** Java splits a line with doubled quotes or wildcards in its own way, and then the words do not pair up. */
    private static boolean isLossyCopy(String copy, String word) {
        return copy.length() == word.length()
                && IntStream.range(0, word.length())
                        .allMatch(i -> word.charAt(i) >= 128 || word.charAt(i) == copy.charAt(i));
    }
}
