package judge.practice.cli;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import judge.engine.diagnosis.Growth;
import judge.engine.language.Outcome;
import judge.engine.model.Notation;
import judge.engine.model.Verdict;
import judge.platform.cli.Terminal;

/** Growth, plotted in text: a bar for each size, on a logarithmic scale. */
final class GrowthView {
    private static final int BAR = 16;

    private GrowthView() {}

    static void print(Terminal out, Growth growth) {
        out.add(Terminal.Ink.BOLD, "\nGrowth: " + growth.own().title())
                .line(
                        Terminal.Ink.DIM,
                        "  (the reference: " + growth.reference().title() + ")");
        List<Growth.Point> points = growth.points();
        int width = Math.max(
                        growth.sizeName().length(),
                        points.isEmpty()
                                ? 0
                                : Notation.grouped(points.get(points.size() - 1).size())
                                        .length())
                + 2;
        LongSummaryStatistics nanos = points.stream()
                .flatMapToLong(point ->
                        LongStream.of(point.own().cpuNanos(), point.reference().cpuNanos()))
                .summaryStatistics();
        if (!points.isEmpty()) {
            out.line(
                    Terminal.Ink.DIM,
                    Terminal.rightAligned(growth.sizeName(), width)
                            + Terminal.padded("   yours (time on a log scale)", BAR + 17) + "   the reference");
        }
        for (Growth.Point point : points) {
            out.add(Terminal.rightAligned(Notation.grouped(point.size()), width));
            cells(out, point.own(), nanos, Terminal.Ink.CYAN);
            cells(out, point.reference(), nanos, Terminal.Ink.DIM);
            out.line();
        }
        if (growth.stop() != Verdict.AC) {
            out.line((points.isEmpty()
                            ? "Even the smallest input"
                            : "It manages up to about " + growth.sizeName() + " = "
                                    + Notation.grouped(
                                            points.get(points.size() - 1).size()) + ". Another input")
                    + " ends in " + growth.stop().title() + ":");
            out.line(growth.failure().indent(2).stripTrailing());
        }
    }

    /** The scale spans a factor of 100 at least, so that noise does not look like growth. */
    private static void cells(Terminal out, Outcome.Usage usage, LongSummaryStatistics nanos, Terminal.Ink ink) {
        double least = (double) Math.max(100_000, nanos.getMin());
        double share = Math.log(Math.max(1, (double) usage.cpuNanos() / least))
                / Math.log(Math.max(100, (double) nanos.getMax() / least));
        out.add(Terminal.rightAligned(Notation.duration(usage.cpuNanos()), 9) + " ")
                .add(ink, Terminal.padded("#".repeat(1 + (int) Math.round(share * (BAR - 1))), BAR))
                .add(Terminal.rightAligned(usage.memoryBytes() > 0 ? Notation.size(usage.memoryBytes()) : "", 7));
    }
}
