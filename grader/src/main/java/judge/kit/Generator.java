package judge.kit;

/**
 * What a problem's {@code Cases.java} implements.
 *
 * <p>For a rule that bounds cannot state, add {@code public String violation(...)} with the problem's own parameters.
 * It returns null for a valid input, and otherwise the rule that is broken.
 */
public interface Generator {
    /** Adds every input. All chance must come from the dice, so that one seed always gives the same cases. */
    void generate(Inputs inputs, Dice dice);

    /** The arguments of a hard input of this size, for measuring growth. With none, they are drawn from the bounds. */
    default Object[] ofSize(int size, Dice dice) {
        return new Object[0];
    }
}
