package judge.library.facts;

import java.util.List;
import judge.engine.files.Json;
import judge.engine.model.Coded;
import judge.engine.model.Signature;
import judge.engine.model.text.Spelling;

/**
 * What judging needs to know of a LeetCode problem.
 *
 * @param rules formulas, with the further functions that {@link StatedShapes} turns into bounds
 * @param doubts what its statement says of the inputs and no rule does; nothing is drawn unless there are none
 */
public record Facts(int number, String signature, List<String> rules, List<String> doubts, Answers answers) {
    public enum Answers implements Coded {
        ONE,
        ANY_ORDER,
        ANY_ORDER_INSIDE,
        /** Only a checker can tell whether one is right. */
        SEVERAL
    }

    public static Facts read(Json json) {
        return new Facts(
                (int) json.get("number").integer(0, Integer.MAX_VALUE),
                json.get("signature").text(),
                json.texts("rules"),
                json.texts("doubts"),
                json.get("answers").constant(Answers.values()));
    }

    /** Of the method or the class. A number alone does not show that two sources mean one problem. */
    public boolean isAbout(String name) {
        return Spelling.folded(name)
                .equals(Spelling.folded(Signature.parse(signature).name()));
    }
}
