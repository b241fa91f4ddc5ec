package judge.judging;

import java.util.Optional;

/** What a checker or a validator makes of an answer. */
record Check(Optional<String> rejection, Credit credit) {
    Check(Optional<String> rejection) {
        this(rejection, Credit.FULL);
    }
}
