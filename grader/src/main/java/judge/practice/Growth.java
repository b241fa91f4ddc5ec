package judge.practice;

import java.util.List;
import java.util.Map;
import judge.judging.JudgementJson;
import judge.language.Outcome;
import judge.model.Verdict;
import judge.problem.JsonText;

/**
 * How a solution's cost grows with its input, beside the reference's.
 *
 * @param stop how the first run that failed ended; AC if none did
 */
public record Growth(String sizeName, List<Point> points, GrowthClass own, GrowthClass reference, Verdict stop) {
    public record Point(long size, Outcome.Usage own, Outcome.Usage reference) {}

    public Map<String, Object> toJson() {
        Map<String, Object> json = JsonText.object(
                "size",
                sizeName,
                "class",
                own.title(),
                "referenceClass",
                reference.title(),
                "points",
                points.stream()
                        .map(point -> JsonText.object(
                                "size",
                                point.size(),
                                "cpuMillis",
                                JudgementJson.millis(point.own().cpuNanos()),
                                "memoryBytes",
                                point.own().memoryBytes(),
                                "referenceCpuMillis",
                                JudgementJson.millis(point.reference().cpuNanos()),
                                "referenceMemoryBytes",
                                point.reference().memoryBytes()))
                        .toList());
        if (stop != Verdict.AC) {
            json.put("stoppedBy", stop.name());
            json.put(
                    "largestSize",
                    points.isEmpty() ? 0 : points.get(points.size() - 1).size());
        }
        return json;
    }
}
