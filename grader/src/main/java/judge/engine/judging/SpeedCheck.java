package judge.engine.judging;

import java.util.List;
import judge.engine.language.Language;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Problem;

/** Measures this machine against the one that the shipped time limits were set on. */
public final class SpeedCheck {
    /** The CPU time of the work below on that machine. */
    private static final double USUAL_MILLIS = 150;

    private static final double SLOWEST_UNSCALED = 1.4;

    private static final String WORK = """
            class Solution {
                int work(int n) {
                    Map<Integer, Integer> memo = new HashMap<>();
                    int sum = 0;
                    for (int i = 0; i < n; i++) sum += memo.merge(i * 7919 & 0x3FFF, i, Math::max) % 3;
                    return sum;
                }
            }
            """;

    private SpeedCheck() {}

    /** How many times longer this machine takes, at its best of five runs. It also proves that judging works. */
    public static double slowness(Judge judge) {
        Limits limits = new Limits(20_000, 256);
        Problem problem = Problem.bare(Signature.parse("int work(int n)"), List.of("work"), Problem.TextForm.NONE);
        long best = Long.MAX_VALUE;
        try (Trial trial = judge.open(
                new Language.CompileRequest(new Source("Solution.java", LanguageId.JAVA, WORK), problem, limits, ""))) {
            for (int i = 0; i < 5; i++) {
                Outcome outcome = trial.run(List.of(new Value.Int(2_000_000)), limits);
                if (!outcome.hasAnswer()) {
                    throw new JudgeFault("A trial submission failed: " + outcome.message());
                }
                best = Math.min(best, outcome.usage().cpuNanos());
            }
        }
        return best / 1e6 / USUAL_MILLIS;
    }

    /**
     * The limits leave accepted solutions twice their time, so small differences need no scaling. They are never
     * tightened: work that waits for memory gains much less on a fast machine than the work above, and could time out.
     */
    public static double suggestedScale(double slowness) {
        return slowness > SLOWEST_UNSCALED ? Math.ceil(slowness * 10) / 10 : 1;
    }
}
