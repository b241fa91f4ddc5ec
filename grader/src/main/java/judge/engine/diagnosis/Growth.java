package judge.engine.diagnosis;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import judge.engine.judging.JudgementReport;
import judge.engine.language.Outcome;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * How a solution's cost grows with its input, beside the reference's.
 *
 * @param stop how the first run that failed ended; AC if none did
 * @param failure that run's input and its message, with the user's lines; empty if there was none
 */
public record Growth(
        String sizeName, List<Point> points, GrowthClass own, GrowthClass reference, Verdict stop, String failure) {
    public record Point(long size, Outcome.Usage own, Outcome.Usage reference) {}

    /** Growth as scripts and pages get it. The last three are null unless a run failed. */
    public record Report(
            String size,
            @JsonProperty("class") String ownClass,
            String referenceClass,
            List<ReportedPoint> points,
            @Nullable Verdict stoppedBy,
            @Nullable Long largestSize,
            @Nullable String failure) {}

    public record ReportedPoint(
            long size, double cpuMillis, long memoryBytes, double referenceCpuMillis, long referenceMemoryBytes) {}

    public Report report() {
        List<ReportedPoint> reported = points.stream()
                .map(point -> new ReportedPoint(
                        point.size(),
                        JudgementReport.millis(point.own().cpuNanos()),
                        point.own().memoryBytes(),
                        JudgementReport.millis(point.reference().cpuNanos()),
                        point.reference().memoryBytes()))
                .toList();
        long largest = points.isEmpty() ? 0 : points.get(points.size() - 1).size();
        return stop == Verdict.AC
                ? new Report(sizeName, own.title(), reference.title(), reported, null, null, null)
                : new Report(sizeName, own.title(), reference.title(), reported, stop, largest, failure);
    }
}
