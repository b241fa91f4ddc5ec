package judge.platform.cli;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import judge.engine.model.JudgeFault;
import judge.engine.model.text.Times;

/** Prints warnings as single lines, and the same one no more than twice a minute. */
final class Logs extends Handler {
    private static final long QUIET_MILLIS = 30_000;

    /** These report through the judge's own messages, or warn of what is normal here, such as a job in another language. */
    private static final Pattern SPOKEN_FOR = Pattern.compile(
            "(io\\.javalin|org\\.eclipse\\.jetty|com\\.zaxxer|org\\.flywaydb|org\\.postgresql|.*\\.TaskResolver).*");

    private final Terminal err;
    private final Services services;
    private final Map<String, Long> printedAt = new HashMap<>();

    private Logs(Terminal err, Services services) {
        this.err = err;
        this.services = services;
    }

    static void sendTo(Terminal err, Services services) {
        LogManager.getLogManager().reset();
        Logger.getLogger("").setLevel(Level.WARNING);
        Logger.getLogger("").addHandler(new Logs(err, services));
    }

    @Override
    public synchronized void publish(LogRecord record) {
        if (services.isClosed()
                || SPOKEN_FOR.matcher(String.valueOf(record.getLoggerName())).matches()) {
            return;
        }
        Throwable cause = record.getThrown();
        while (cause != null && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String line = String.valueOf(record.getLoggerName()).startsWith("com.github.kagkarlsson")
                ? "The job queue lost touch with the database, or with a job. Whatever is unjudged is tried again."
                : (record.getMessage()
                                + (cause == null
                                        ? ""
                                        : " ("
                                                + (cause instanceof IOException || cause instanceof JudgeFault
                                                        ? cause.getMessage()
                                                        : cause)
                                                + ")"))
                        .replace('\n', ' ');
        long now = services.clock().millis();
        printedAt.values().removeIf(time -> now - time > QUIET_MILLIS);
        if (printedAt.putIfAbsent(line, now) == null) {
            err.add(Terminal.Ink.YELLOW, Times.instant(now) + " ").line(line);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
