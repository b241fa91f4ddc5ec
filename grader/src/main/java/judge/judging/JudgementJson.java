package judge.judging;

import java.util.Map;
import judge.problem.JsonText;
import judge.problem.Problem;

/**
 * A judgement as a map.
 *
 * @deprecated use {@link JudgementReport}
 */
@Deprecated
public final class JudgementJson {
    private JudgementJson() {}

    public static Map<String, Object> of(Judgement judgement) {
        return JsonText.members(JudgementReport.of(judgement));
    }

    public static Map<String, Object> failure(Problem problem, CaseResult result) {
        return JsonText.members(JudgementReport.Failure.of(problem, result));
    }

    public static double millis(long nanos) {
        return JudgementReport.millis(nanos);
    }
}
