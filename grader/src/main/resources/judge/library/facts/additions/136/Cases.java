/** All but one number are there twice. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Loners.add(1, 2, 30_000, inputs, dice);
    }

    public String violation(int[] nums) {
        return Loners.are(1, 2, Tally.of(nums)) ? null : "each number but one must be there twice";
    }
}
