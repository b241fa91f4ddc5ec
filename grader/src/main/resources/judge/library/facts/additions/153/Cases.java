/** A rotated array. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Rotated.draw(false, dice, (group, nums) -> inputs.add(group, nums));
    }

    public String violation(int[] nums) {
        return Rotated.violation(nums);
    }
}
