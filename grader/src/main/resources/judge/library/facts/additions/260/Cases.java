/** All but two numbers are there twice. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Loners.add(2, 2, Integer.MAX_VALUE, inputs, dice);
    }

    public String violation(int[] nums) {
        return Loners.are(2, 2, Tally.of(nums)) ? null : "two numbers must be there once, and each other twice";
    }
}
