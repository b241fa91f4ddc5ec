package judge.authoring.verify;

import java.util.LinkedHashMap;
import java.util.Map;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Range;
import judge.engine.problem.ProblemFile;

/** Time limits from what solutions were measured to take. */
public final class TimeLimits {
    /** Room for a right solution that is less tuned than the problem's own. */
    private static final int MARGIN = 5;

    /** How much longer plain loops take in a language whose usual limit is longer. */
    private static final int INTERPRETED = 10;

    private TimeLimits() {}

    /** From the slowest case's nanoseconds in some languages. No limit is under the usual one, which covers a runtime's warming up. */
    public static Map<String, Long> suggested(Map<LanguageId, Long> measured, double timeScale) {
        Map<String, Long> limits = new LinkedHashMap<>();
        for (LanguageId language : LanguageId.values()) {
            double nanos =
                    measured.containsKey(language) ? (double) measured.get(language) : estimate(language, measured);
            long millis = (long) Math.ceil(MARGIN * nanos / timeScale / 500e6) * 500;
            limits.put(language.code(), new Range(ProblemFile.usualMillis(language), 600_000).clamp(millis));
        }
        return limits;
    }

    private static double estimate(LanguageId language, Map<LanguageId, Long> measured) {
        return measured.entrySet().stream()
                .mapToDouble(other -> (double) other.getValue() * slowness(language) / slowness(other.getKey()))
                .max()
                .orElse(0);
    }

    private static int slowness(LanguageId language) {
        LanguageDescriptor.Pace pace = language.descriptor().pace();
        return pace.usualSeconds() > pace.factor() ? INTERPRETED : pace.factor();
    }
}
