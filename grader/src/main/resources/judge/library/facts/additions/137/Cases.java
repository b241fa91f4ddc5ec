/** All but one number are there three times. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Loners.add(1, 3, Integer.MAX_VALUE, inputs, dice);
    }

    public String violation(int[] nums) {
        return Loners.are(1, 3, Tally.of(nums)) ? null : "one number must be there once, and each other three times";
    }
}
