package judge.cli;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import judge.language.Outcome;
import judge.model.Notation;
import judge.model.Verdict;
import judge.practice.Growth;

/** Growth, plotted in text: a bar for each size, on a logarithmic scale. */
final class GrowthView {
    private static final int BAR = 16;

    private GrowthView() {}

    static void print(Screen out, Growth growth) {
        out.add(Screen.Ink.BOLD, "\nGrowth: " + growth.own().title())
                .line(Screen.Ink.DIM, "  (the reference: " + growth.reference().title() + ")");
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
        out.line(
                Screen.Ink.DIM,
                Screen.rightAligned(growth.sizeName(), width)
                        + Screen.padded("   yours (time on a log scale)", BAR + 17) + "   the reference");
        for (Growth.Point point : points) {
            out.add(Screen.rightAligned(Notation.grouped(point.size()), width));
            cells(out, point.own(), nanos, Screen.Ink.CYAN);
            cells(out, point.reference(), nanos, Screen.Ink.DIM);
            out.line();
        }
        if (growth.stop() != Verdict.AC) {
            out.line((points.isEmpty()
                            ? "Even the smallest input"
                            : "It manages up to about " + growth.sizeName() + " = "
                                    + Notation.grouped(
                                            points.get(points.size() - 1).size()) + ". A larger input")
                    + " ends in " + growth.stop().title() + ".");
        }
    }

    /** The scale spans a factor of 100 at least, so that noise does not look like growth. */
    private static void cells(Screen out, Outcome.Usage usage, LongSummaryStatistics nanos, Screen.Ink ink) {
        double least = (double) Math.max(100_000, nanos.getMin());
        double share = Math.log(Math.max(1, (double) usage.cpuNanos() / least))
                / Math.log(Math.max(100, (double) nanos.getMax() / least));
        out.add(Screen.rightAligned(Notation.duration(usage.cpuNanos()), 9) + " ")
                .add(ink, Screen.padded("#".repeat(1 + (int) Math.round(share * (BAR - 1))), BAR))
                .add(Screen.rightAligned(usage.memoryBytes() > 0 ? Notation.size(usage.memoryBytes()) : "", 7));
    }
}
