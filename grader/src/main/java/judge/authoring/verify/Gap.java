package judge.authoring.verify;

import java.util.List;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/** What is wrong with a problem's cases, in words, and the input that mends it. */
public record Gap(String finding, List<Value> input) {
    /** For a solution, or a way to guess the answer, that the cases let through. */
    static Gap wrongOn(String solution, Signature signature, List<Value> input) {
        return new Gap(solution + ": passes the cases, but is wrong on " + signature.describe(input), input);
    }
}
