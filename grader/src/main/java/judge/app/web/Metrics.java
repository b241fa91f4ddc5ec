package judge.app.web;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import judge.engine.model.LanguageId;
import judge.platform.store.Workers;

/** The queue's load, for Prometheus. */
final class Metrics {
    static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;
    private static final Pattern VALUE = Pattern.compile("(?m)(?<= )\\d+\\.\\d+(E\\d+)?$");

    private Metrics() {}

    static String of(Workers.Load load) {
        Workers.Recent recent = load.recent();
        MetricSnapshots gauges = MetricSnapshots.of(
                gauge("workers", "Workers that are alive.", load.alive()),
                gauge("slots", "Jobs that the workers can run at once.", load.slots()),
                byLanguage("queue_waiting", "Jobs that have not started.", load, Workers.Backlog::waiting),
                byLanguage("queue_running", "Jobs that have started and not finished.", load, Workers.Backlog::running),
                gauge(
                        "queue_oldest_wait_seconds",
                        "How long the oldest job has waited to start.",
                        (double) load.oldestWaitMillis() / 1000),
                gauge("recent_judgings", "Jobs finished in the last five minutes.", recent.judged()),
                gauge("recent_judge_errors", "Of those, the ones that ended as JE.", recent.faults()),
                gauge("recent_mean_wait_seconds", "Their mean wait to start.", (double) recent.meanWaitMillis() / 1000),
                gauge(
                        "recent_longest_wait_seconds",
                        "Their longest wait to start.",
                        (double) recent.longestWaitMillis() / 1000),
                gauge(
                        "server_threads",
                        "The server's live threads.",
                        ManagementFactory.getThreadMXBean().getThreadCount()),
                gauge(
                        "server_heap_bytes",
                        "The server's heap in use.",
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, gauges);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // The library prints 70655680 as 7.065568E7, which a shell script would read as 7.
        return VALUE.matcher(text.toString(StandardCharsets.UTF_8))
                .replaceAll(value ->
                        new BigDecimal(value.group()).stripTrailingZeros().toPlainString());
    }

    private static GaugeSnapshot gauge(String name, String help, Number value) {
        return GaugeSnapshot.builder()
                .name("judge_" + name)
                .help(help)
                .dataPoint(GaugeDataPointSnapshot.builder()
                        .value(value.doubleValue())
                        .build())
                .build();
    }

    private static GaugeSnapshot byLanguage(
            String name, String help, Workers.Load load, ToIntFunction<Workers.Backlog> count) {
        GaugeSnapshot.Builder gauge =
                GaugeSnapshot.builder().name("judge_" + name).help(help);
        for (LanguageId language : LanguageId.values()) {
            int value = load.backlogs().stream()
                    .filter(backlog -> backlog.language() == language)
                    .mapToInt(count)
                    .sum();
            gauge.dataPoint(GaugeDataPointSnapshot.builder()
                    .labels(Labels.of("language", language.code()))
                    .value(value)
                    .build());
        }
        return gauge.build();
    }
}
