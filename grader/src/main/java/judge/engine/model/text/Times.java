package judge.engine.model.text;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.model.Refusal;

/** Lengths of time as people type them, and as CLICS writes them. */
public final class Times {
    public static final long LONGEST_CONTEST = Duration.ofDays(30).toMillis();

    private static final Pattern RELTIME = Pattern.compile("(-?)(\\d{1,9}):(\\d\\d):(\\d\\d)(?:\\.(\\d+))?");
    private static final Pattern TYPED = Pattern.compile(
            "(?:(\\d{1,4})d(?:ays?)?)?(?:(\\d{1,4}(?:\\.\\d{1,3})?)h(?:rs?|ours?)?)?(?:(\\d{1,6})(?:m|mins?|minutes?|$))?(?:(\\d{1,7})s(?:ecs?|econds?)?)?");
    private static final DateTimeFormatter INSTANT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private Times() {}

    /** Reads {@code 90}, {@code 90m}, {@code 1h30m}, {@code 1.5h}, {@code 45s}, {@code 1:30} or {@code 1:30:00}, in milliseconds. */
    public static long typed(String text) {
        String bare = text.replaceAll("\\s", "").replace(',', '.').toLowerCase(Locale.ROOT);
        OptionalLong millis = reltime(bare.matches("\\d+:\\d\\d") ? bare + ":00" : bare);
        Matcher parts = TYPED.matcher(bare);
        if (millis.isEmpty() && !bare.isEmpty() && parts.matches()) {
            long[] units = {86_400_000, 3_600_000, 60_000, 1000};
            millis = OptionalLong.of(IntStream.range(0, units.length)
                    .filter(i -> parts.group(i + 1) != null)
                    .mapToLong(i -> Math.round(Double.parseDouble(parts.group(i + 1)) * (double) units[i]))
                    .sum());
        }
        if (millis.isEmpty() || millis.getAsLong() < 0 || millis.getAsLong() > LONGEST_CONTEST) {
            throw new Refusal(
                    "'" + text + "' is not a length of time of up to 30 days. Write it like 90m, 2h or 1h30m.");
        }
        return millis.getAsLong();
    }

    /** The reverse of {@link #typed}: {@code 1h30m}. */
    public static String asTyped(long millis) {
        long seconds = millis / 1000;
        return seconds == 0
                ? "0"
                : (seconds / 3600 + "h" + seconds / 60 % 60 + "m" + seconds % 60 + "s")
                        .replaceAll("(?<!\\d)0[hms]", "");
    }

    public static OptionalLong reltime(String text) {
        Matcher parts = RELTIME.matcher(text);
        if (!parts.matches()) {
            return OptionalLong.empty();
        }
        long seconds = Long.parseLong(parts.group(2)) * 3600
                + Long.parseLong(parts.group(3)) * 60
                + Long.parseLong(parts.group(4));
        long millis = seconds * 1000
                + Long.parseLong((Objects.requireNonNullElse(parts.group(5), "") + "000").substring(0, 3));
        return OptionalLong.of(parts.group(1).isEmpty() ? millis : -millis);
    }

    public static String reltime(long millis) {
        return (millis < 0 ? "-" : "")
                + clock(Math.abs(millis))
                + String.format(Locale.ROOT, ".%03d", Math.abs(millis) % 1000);
    }

    /** {@code 1:05:09} */
    public static String clock(long millis) {
        long seconds = millis / 1000;
        return String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    public static String instant(long epochMillis) {
        return INSTANT.format(Instant.ofEpochMilli(epochMillis));
    }
}
