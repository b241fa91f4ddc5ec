/** Courses that can all be taken, and some that cannot. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Prerequisites.add(inputs, dice);
    }
}
