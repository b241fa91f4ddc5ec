package judge.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.language.Outcome;
import judge.model.Case;
import judge.model.Limits;
import judge.problem.JsonText;
import judge.problem.Problem;

/** A judgement in the JSON that scripts rely on. */
public final class JudgementJson {
    private JudgementJson() {}

    public static Map<String, Object> of(Judgement judgement) {
        Problem problem = judgement.problem();
        Limits limits = judgement.assignment().limits();
        List<Object> groups = new ArrayList<>();
        for (GroupResult group : judgement.groups()) {
            groups.add(JsonText.object(
                    "name",
                    group.group().name(),
                    "verdict",
                    group.verdict().name(),
                    "score",
                    group.score(),
                    "maxScore",
                    group.group().points(),
                    "passed",
                    group.passedCount(),
                    "size",
                    group.size()));
        }
        List<Object> cases = new ArrayList<>();
        for (CaseResult result : judgement.cases()) {
            cases.add(summary(result));
        }
        Map<String, Object> json = JsonText.object(
                "problem",
                problem.slug(),
                "language",
                judgement.assignment().source().language().code(),
                "verdict",
                judgement.verdict().name(),
                "score",
                judgement.score(),
                "maxScore",
                problem.maxScore(),
                "message",
                judgement.message(),
                "details",
                judgement.details(),
                "notes",
                judgement.notes(),
                "cpuMillis",
                millis(judgement.cpuNanos()),
                "memoryBytes",
                judgement.memoryBytes(),
                "limits",
                JsonText.object("cpuMillis", limits.cpuMillis(), "memoryMegabytes", limits.memoryMegabytes()),
                "groups",
                groups,
                "cases",
                cases);
        judgement.failure().ifPresent(failure -> json.put("failure", failure(problem, failure)));
        return json;
    }

    private static Map<String, Object> summary(CaseResult result) {
        Outcome.Usage usage = result.outcome().usage();
        Map<String, Object> json = JsonText.object(
                "group",
                result.testCase().group(),
                "index",
                result.testCase().index(),
                "verdict",
                result.verdict().name(),
                "cpuMillis",
                millis(usage.cpuNanos()));
        if (!usage.printed().isEmpty()) {
            json.put(
                    "printed",
                    usage.printed().substring(0, Math.min(usage.printed().length(), 1000)));
        }
        return json;
    }

    /** A failed case in full. {@code actual} is null where there was no answer. */
    public static Map<String, Object> failure(Problem problem, CaseResult result) {
        Case failed = result.testCase();
        return JsonText.object(
                "input",
                JsonText.input(problem.signature(), failed.arguments()),
                "expected",
                failed.expected(),
                "actual",
                result.outcome().answer(),
                "verdict",
                result.verdict().name(),
                "message",
                result.message());
    }

    public static double millis(long nanos) {
        return Math.round(nanos / 1e4) / 100.0;
    }
}
