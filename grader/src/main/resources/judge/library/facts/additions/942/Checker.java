/** Any permutation that rises and falls as s says will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(1, nums.length)
                        .allMatch(i -> nums[i - 1] < nums[i] == (((String) arguments.get(0)).charAt(i - 1) == 'I'))
                ? null
                : "the numbers do not rise and fall as s says";
    }
}
