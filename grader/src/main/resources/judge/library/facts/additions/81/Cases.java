/** A rotated array with repeats, and a target that is mostly in it. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Rotated.draw(true, dice, (group, nums) -> inputs.add(group, nums, dice.oneOf(nums) + dice.oneOf(0, 0, 1)));
    }

    public String violation(int[] nums, int target) {
        return Rotated.violation(nums);
    }
}
