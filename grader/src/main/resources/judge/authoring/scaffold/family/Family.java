// Invents one game's rules, and fills them into the templates. See docs/teacher/families.md.
class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        int[] takes = dice.distinct(3, 1, 9);
        int divisor = dice.between(3, 9);
        blanks.fill("title", "Coins by " + Blanks.listed("or", takes));
        blanks.fill("takes", takes).fill("takesInWords", Blanks.listed("or", takes));
        blanks.fill("divisor", divisor).fill("bonus", dice.between(2, 20));

        // A rule that only some games have: the templates show it in a section.
        boolean hasFee = dice.oneIn(2);
        blanks.fill("hasFee", hasFee).fill("fee", dice.between(1, 9));

        // Each of these is the reference with some blanks filled otherwise.
        blanks.mistake("Leaves out the bonus", "The bonus changes which move is best.")
                .fill("bonus", 0);
        if (hasFee) {
            blanks.mistake("Leaves out the fee", "A turn that leaves an odd number of coins costs its player.")
                    .fill("hasFee", false);
        }
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }
}
