package judge.engine.language.calls;

/** A result that can be no answer. The message follows the word "returned". */
public final class Unfit extends Exception {
    Unfit(String what) {
        super(what, null, false, false);
    }
}
