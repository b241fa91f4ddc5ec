package judge.kit;

/** What a family's {@code Family.java} implements. See docs/teacher/families.md. */
public interface Inventor {
    /**
     * Invents one game's rules, as the words and the code that go into the family's templates. All chance must come from
     * the dice. The game may be dull: the judge measures it, and then asks again.
     */
    void invent(Blanks blanks, Dice dice);
}
