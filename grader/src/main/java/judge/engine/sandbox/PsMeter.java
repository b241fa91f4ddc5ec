package judge.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The meter for macOS, where Java is told nothing of another process and {@code ps} is. Starting that takes longer than
 * most cases do, so it is asked only about a step that lasts, and the step's first moments go uncounted.
 */
final class PsMeter implements Meter {
    private static final int SAMPLES_FOR_A_READING = 3;
    /** Its id, state, kilobytes, and time as minutes, seconds and hundredths. */
    private static final Pattern ROW =
            Pattern.compile("(?m)^ *(\\d+) +(\\S+) +(\\d+) +(?:(\\d+):(\\d\\d)[.,](\\d\\d))?");

    private final ProcessHandle root;
    private final Path ps;
    private final EstimatedCpu estimate = new EstimatedCpu();
    private final Map<Long, Long> nanosByProcess = new HashMap<>();
    private long rootAtStart = -1;
    private int samples;
    private boolean running;
    private boolean blind;
    private long residentBytes;

    PsMeter(ProcessHandle root, Path ps) {
        this.root = root;
        this.ps = ps;
    }

    @Override
    public void begin() {
        estimate.begin();
        nanosByProcess.clear();
        rootAtStart = -1;
        samples = 0;
        running = true;
        residentBytes = 0;
    }

    @Override
    public void refresh(boolean still) {
        estimate.tick();
        if (++samples % SAMPLES_FOR_A_READING != 0) {
            return;
        }
        Matcher row = ROW.matcher(ask());
        running = false;
        blind = true;
        residentBytes = 0;
        while (row.find()) {
            long pid = Long.parseLong(row.group(1));
            long nanos = nanosIn(row);
            if (pid == root.pid()) {
                blind = false;
                rootAtStart = rootAtStart < 0 ? nanos : rootAtStart;
                nanos -= rootAtStart;
            }
            nanosByProcess.merge(pid, nanos, Math::max);
            running |= row.group(2).startsWith("R");
            residentBytes = Math.max(residentBytes, Long.parseLong(row.group(3)) << 10);
        }
    }

    /** Another Unix's {@code ps} gives whole seconds, and there Java can do better. */
    private static long nanosIn(Matcher row) {
        if (row.group(4) == null) {
            return ProcessHandle.of(Long.parseLong(row.group(1)))
                    .flatMap(process -> process.info().totalCpuDuration())
                    .orElse(Duration.ZERO)
                    .toNanos();
        }
        return (Long.parseLong(row.group(4)) * 6000 + Long.parseLong(row.group(5) + row.group(6))) * 10_000_000;
    }

    private String ask() {
        String ids = Stream.concat(Stream.of(root), root.descendants())
                .map(process -> Long.toString(process.pid()))
                .collect(joining(","));
        try (InputStream rows = new ProcessBuilder(
                        ps.toString(), "-o", "pid=", "-o", "state=", "-o", "rss=", "-o", "time=", "-p", ids)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .getInputStream()) {
            return new String(rows.readAllBytes(), UTF_8);
        } catch (IOException leftToTheBackstop) {
            return "";
        }
    }

    @Override
    public long cpuNanos() {
        long total = 0;
        for (long nanos : nanosByProcess.values()) {
            total += nanos;
        }
        return blind ? Math.max(total, estimate.cpuNanos()) : total;
    }

    @Override
    public boolean wantsToRun() {
        return running || blind;
    }

    @Override
    public long residentBytes() {
        return residentBytes;
    }

    @Override
    public long peakBytes() {
        return 0;
    }

    @Override
    public void askToStop() {
        Signals.terminateCase(root);
    }
}
