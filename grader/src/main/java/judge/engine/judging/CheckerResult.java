package judge.engine.judging;

import java.util.Optional;

/** What a checker or a validator makes of an answer. {@code judgeMessage} is for the judges alone, and may be empty. */
record CheckerResult(Optional<String> rejection, Credit credit, String judgeMessage) {
    CheckerResult(Optional<String> rejection) {
        this(rejection, Credit.FULL, "");
    }
}
