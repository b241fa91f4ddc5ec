package judge.practice.history;

import java.util.function.BooleanSupplier;
import judge.engine.model.Verdict;

/** A verdict as a list of submissions gives it. Passing a problem that is only partly checked is never called accepted. */
public record ShownVerdict(Verdict verdict, boolean isPartlyChecked) {
    public static ShownVerdict of(Verdict verdict, BooleanSupplier isOfAPartialProblem) {
        return new ShownVerdict(verdict, verdict == Verdict.AC && isOfAPartialProblem.getAsBoolean());
    }

    public String title() {
        return isPartlyChecked ? "Passed, partly checked" : verdict.title();
    }

    /** The class that gives it its colour on a page. */
    public String tone() {
        return isPartlyChecked ? "partial" : verdict.name();
    }
}
