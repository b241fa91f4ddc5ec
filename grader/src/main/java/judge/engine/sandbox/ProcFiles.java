package judge.engine.sandbox;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Reads Linux's {@code /proc}. A process that has gone reads as empty. */
final class ProcFiles {
    private ProcFiles() {}

    static String read(String path) {
        try (InputStream in = new FileInputStream(path)) {
            byte[] bytes = new byte[4096];
            return new String(bytes, 0, Math.max(0, in.read(bytes)), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }

    /** The word at this index after a label, or nothing. */
    static String field(String path, String label, int index) {
        String text = read(path);
        int start = text.indexOf("\n" + label);
        if (start < 0) {
            return "";
        }
        StringTokenizer words = new StringTokenizer(text.substring(start + 1 + label.length()));
        for (int i = 0; i < index; i++) {
            words.nextToken();
        }
        return words.nextToken();
    }

    static long kilobytesAsBytes(long pid, String label) {
        String kilobytes = field("/proc/" + pid + "/status", label, 0);
        return kilobytes.isEmpty() ? 0 : Long.parseLong(kilobytes) << 10;
    }

    /** Whether any thread of a process runs or waits for a core. A wait in the kernel does not count: a program can make one last. */
    static boolean wantsToRun(long pid) {
        String[] threads = new File("/proc/" + pid + "/task").list();
        for (String thread : threads == null ? new String[0] : threads) {
            String stat = read("/proc/" + pid + "/task/" + thread + "/stat");
            int state = stat.lastIndexOf(')') + 2;
            if (stat.startsWith("R", state)) {
                return true;
            }
        }
        return false;
    }

    /** The CPU time of a process, its threads, and the children that it has waited for. */
    static long cpuNanos(long pid) {
        String stat = read("/proc/" + pid + "/stat");
        if (stat.isEmpty()) {
            return 0;
        }
        // The name in brackets may hold anything. After it, the 12th to 15th fields count ticks of 10 ms.
        int at = stat.lastIndexOf(')') + 1;
        long ticks = 0;
        for (int field = 1; field <= 15; field++) {
            int end = stat.indexOf(' ', at + 1);
            ticks += field >= 12 ? Long.parseLong(stat, at + 1, end, 10) : 0;
            at = end;
        }
        return ticks * 10_000_000;
    }
}
